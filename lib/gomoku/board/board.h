/* lib/gomoku/board/board.h: the inside of a board, for the rest of the library to read. */
#ifndef BSI_BOARD_H
#define BSI_BOARD_H

#include "gomoku/board/grid.h"

/* What may stand between the points of a list. */
#define BSI_SEPARATORS " \t\r\n,"

struct bs_board {
    bsi_grid grid;
    int size;
    bs_rule rule;
    bs_colour turn;
    int stones;
    bs_colour winner;
    bs_reason reason;
    bs_point *moves;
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
bool bsi_is_star_point(int size, bs_point point);

#endif
