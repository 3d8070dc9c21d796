/* A Gomoku board: stones, rules and the result. */
#ifndef BOARDSEARCH_GOMOKU_BOARD_H
#define BOARDSEARCH_GOMOKU_BOARD_H

#include <boardsearch/base.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BS_BOARD_MIN_SIZE 5
#define BS_BOARD_MAX_SIZE 26
#define BS_BOARD_DEFAULT_SIZE 15

typedef enum bs_colour { BS_EMPTY = 0, BS_BLACK = 1, BS_WHITE = 2 } bs_colour;

typedef enum bs_rule {
    BS_FREESTYLE = 0,    /* Five or more. */
    BS_STANDARD = 1,     /* Exactly five. */
    BS_RENJU = 2,        /* Black has forbidden points; White wins with five or more. */
    BS_CARO = 3,         /* Exactly five, not closed by the opponent at both ends. */
    BS_CARO_OVERLINE = 4 /* As BS_CARO, and six or more always win. */
} bs_rule;

/* Why Black may not play a point in Renju. */
typedef enum bs_foul {
    BS_FOUL_NONE = 0,
    BS_FOUL_OVERLINE = 1,
    BS_FOUL_DOUBLE_FOUR = 2,
    BS_FOUL_DOUBLE_THREE = 3
} bs_foul;

/* From zero: a1 is {0, 0}. A pass is the move {-1, -1}. */
typedef struct bs_point {
    int column;
    int row;
} bs_point;

typedef struct bs_board bs_board;

/* Creates an empty board with Black to move; a `size` of 0 selects 15. A NULL `allocator` selects
 * the C library's. The caller releases *out with bs_board_free(). On failure *out is NULL. */
BS_API bs_status bs_board_new(bs_board **out, int size, bs_rule rule, const bs_allocator *allocator,
                              bs_error *error);
BS_API void bs_board_free(bs_board *board); /* Accepts NULL. */

BS_API bs_status bs_board_play(bs_board *board, bs_point move);
BS_API bs_status bs_board_undo(bs_board *board);

BS_API int bs_board_size(const bs_board *board);
BS_API bs_rule bs_board_rule(const bs_board *board);
BS_API bs_colour bs_board_turn(const bs_board *board);
BS_API bs_colour bs_board_stone(const bs_board *board, bs_point point);
BS_API bool bs_board_over(const bs_board *board);
BS_API bs_colour bs_board_winner(const bs_board *board); /* BS_EMPTY while there is none. */

#ifdef __cplusplus
}
#endif

#endif
