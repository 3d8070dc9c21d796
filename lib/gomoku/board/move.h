/* lib/gomoku/board/move.h: a move inside a search, which is a cell or BSI_NO_CELL for a pass.
 *
 * Invariant: BSI_NO_CELL lies in the wall, so it is never a point. */
#ifndef BSI_MOVE_H
#define BSI_MOVE_H

#include "gomoku/board/notation.h"
#include "gomoku/board/position.h"

/* For packing a move with other numbers. */
enum { BSI_CELL_BITS = 11, BSI_CELL_MASK = (1 << BSI_CELL_BITS) - 1 };

_Static_assert((int)BSI_CELLS <= BSI_CELL_MASK, "every cell must fit");

static inline int bsi_centre(int size)
{
    return bsi_cell((bs_point){size / 2, size / 2});
}

static inline bs_point bsi_point_or_pass(int move)
{
    return move == BSI_NO_CELL ? BSI_PASS : bsi_point(move);
}

#endif
