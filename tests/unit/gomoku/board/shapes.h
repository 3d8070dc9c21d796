/* The shapes of lines, worked out from their definitions without the library's tables. */
#ifndef TESTS_SHAPES_H
#define TESTS_SHAPES_H

#include "gomoku/board/lines.h"

enum { MIDDLE = 5, WINDOW = 2 * MIDDLE + 1 };

/* The points of a line round an empty one, with BSI_WALL for those off the board. */
typedef struct window {
    uint8_t at[WINDOW];
} window;

/* What a stone of `colour` in the middle would make. */
bsi_shape naive_shape(bs_rule rule, bs_colour colour, window line);

#endif
