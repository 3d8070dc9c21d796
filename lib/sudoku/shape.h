/* lib/sudoku/shape.h: the sizes of grid that there are, and their boxes. */
#ifndef BSI_SUDOKU_SHAPE_H
#define BSI_SUDOKU_SHAPE_H

#include "base/error.h"

#include <boardsearch/sudoku.h>

/* The rows in a box of an n by n grid, or 0 if there is no such Sudoku. Boxes are as near to
 * square as they can be, and never taller than wide. */
static inline int bsi_sudoku_box_height(int n)
{
    int height = 0;

    for (int rows = 2; n <= BS_SUDOKU_MAX && rows * rows <= n; rows++)
        if (n % rows == 0)
            height = rows;
    return height;
}

/* The side of a Sudoku of `cells` cells, or 0. */
static inline int bsi_sudoku_side(int cells)
{
    for (int n = 1; n <= BS_SUDOKU_MAX; n++)
        if (n * n == cells && bsi_sudoku_box_height(n))
            return n;
    return 0;
}

/* Says why there is no Sudoku of side n. */
static inline bs_status bsi_sudoku_refuse_size(int n, bs_error *error)
{
    if (n > BS_SUDOKU_MAX)
        return bsi_fail(error, BS_ETOOBIG, "a Sudoku is at most %dx%d, not %dx%d", BS_SUDOKU_MAX,
                        BS_SUDOKU_MAX, n, n);
    return bsi_fail(error, BS_EINVAL, "a %dx%d grid cannot be divided into boxes", n, n);
}

#endif
