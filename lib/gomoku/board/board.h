/* lib/gomoku/board/board.h: the inside of a board, for the rest of the library to read.
 *
 * Invariant: `grid` holds the set-up stones and the moves, `stones` counts them, and `winner` and
 * `reason` are the result of that position. */
#ifndef BSI_BOARD_H
#define BSI_BOARD_H

#include "gomoku/board/grid.h"

struct bs_board {
    bsi_grid grid;
    int size;
    bs_rule rule;
    bs_colour turn;
    int stones; /* Of both colours. */
    bs_colour winner;
    bs_reason reason; /* BS_REASON_NONE while the game goes on. */
    bs_point *moves;  /* Passes included, so there may be more than the board has points. */
    size_t move_count;
    size_t move_capacity;
    bs_allocator allocator;
    bs_error error;
};

static inline bool bsi_on_board(const bs_board *board, bs_point point)
{
    return point.column >= 0 && point.column < board->size && point.row >= 0 &&
           point.row < board->size;
}

/* Whether a drawing marks the point, as wooden boards do. */
static inline bool bsi_is_star_point(int size, bs_point point)
{
    int near = size >= 13 ? 3 : 2;
    int far = size - 1 - near;

    if (2 * point.column == size - 1 && point.row == point.column)
        return true;
    return size >= 9 && (point.column == near || point.column == far) &&
           (point.row == near || point.row == far);
}

#endif
