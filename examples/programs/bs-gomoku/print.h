/* examples/programs/bs-gomoku/print.h: output that several commands share. */
#ifndef PRINT_H
#define PRINT_H

#include <boardsearch/gomoku/record.h>

/* With spaces between them, and no newline. */
void print_points(const bs_point *points, size_t count);

/* An integer, win:PLIES or loss:PLIES, and no newline. */
void print_score(int score);

/* The board in the grid style, and a sentence on the result or the side to move. */
void print_position(const bs_board *board);

/* Returns false if the game could not be written. */
bool print_record(const bs_record *record, bs_format format);

const char *side_name(bs_colour colour); /* "Black" or "White" */

#endif
