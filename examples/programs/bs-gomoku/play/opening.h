/* examples/programs/bs-gomoku/play/opening.h: how far a Swap2 opening has got, and whose turn that
 * makes it.
 *
 * A player is known by a seat, which is the colour that they would have without a swap. */
#ifndef OPENING_H
#define OPENING_H

#include <boardsearch/gomoku/board.h>

typedef enum pick { TAKE_BLACK, TAKE_WHITE, ADD_TWO } pick;
typedef enum stage { PLAYING, PLACING, PICKING } stage;

/* All zeros is a game without Swap2. The first pick follows three stones, and the second five. */
typedef struct opening {
    bool swap2;
    int made;  /* The picks in force. */
    int known; /* Those and the ones that were taken back. */
    pick picks[2];
} opening;

const char *pick_name(int i); /* "black", "white" and "two", then NULL. */

stage opening_stage(const opening *self, const bs_board *board);
bs_colour opening_seat_due(const opening *self, const bs_board *board);

/* Turns a set of seats into their colours, or colours into their seats. */
int opening_swap(const opening *self, int sides);

/* Whether the latest step of the game was a pick, not a move. */
bool opening_just_picked(const opening *self, const bs_board *board);

/* Whether these picks and the rules of Swap2 could have led to `board`. */
bool opening_fits(const opening *self, const bs_board *board);

int count_stones(const bs_board *board);

#endif
