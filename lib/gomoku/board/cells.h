/* lib/gomoku/board/cells.h: sets of cells, as bitboards with a word for each row of the grid.
 *
 * Invariant: bit c of word r stands for the cell r * BSI_STRIDE + c. */
#ifndef BSI_CELLS_H
#define BSI_CELLS_H

#include "gomoku/board/grid.h"

enum { BSI_FIRST_ROW = BSI_FIRST_CELL / BSI_STRIDE };

typedef struct bsi_cells {
    uint32_t rows[BSI_CELLS / BSI_STRIDE];
} bsi_cells;

_Static_assert(BSI_STRIDE == 32, "a row of the grid must fill a word");

static inline void bsi_cells_add(bsi_cells *set, int cell)
{
    set->rows[(unsigned)cell / BSI_STRIDE] |= 1U << (unsigned)cell % BSI_STRIDE;
}

static inline void bsi_cells_remove(bsi_cells *set, int cell)
{
    set->rows[(unsigned)cell / BSI_STRIDE] &= ~(1U << (unsigned)cell % BSI_STRIDE);
}

static inline bool bsi_cells_have(const bsi_cells *set, int cell)
{
    return set->rows[(unsigned)cell / BSI_STRIDE] >> (unsigned)cell % BSI_STRIDE & 1;
}

/* Lists the members that lie on a board of `size`, in order, and returns their number. */
static inline int bsi_cells_list(const bsi_cells *set, int size, uint16_t *cells)
{
    int count = 0;

    for (int row = BSI_FIRST_ROW; row < BSI_FIRST_ROW + size; row++)
        for (uint32_t bits = set->rows[row]; bits; bits &= bits - 1)
            cells[count++] = (uint16_t)(row * BSI_STRIDE + __builtin_ctz(bits));
    return count;
}

#endif
