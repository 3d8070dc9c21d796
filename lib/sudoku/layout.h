/* lib/sudoku/layout.h: where the square of cells lies in a block of rows. */
#ifndef BSI_SUDOKU_LAYOUT_H
#define BSI_SUDOKU_LAYOUT_H

#include "sudoku/block.h"

typedef struct bsi_layout {
    bsi_block_row *rows;
    int count;
    int firm; /* The first row that can be nothing but a row of the grid. */
    int top;
    int left;
    int right; /* Columns of labels after the cells. */
    int n;
    bool has_empties; /* Empty fields stand among the cells. */
    bool unaligned;   /* Grids follow each other directly, and it is unknown where each starts. */
    uint64_t line;    /* Of the block. */
    bs_error *error;
} bsi_layout;

static inline uint64_t bsi_layout_line(const bsi_layout *grid, int row)
{
    return grid->line + (uint64_t)grid->rows[row].line;
}

static inline bool bsi_layout_is_vacant(const bsi_layout *grid, int row)
{
    return row >= 0 && row < grid->count && grid->rows[row].kind == BSI_ROW_VACANT;
}

/* A header may have a corner above the row labels. */
bool bsi_layout_is_header(const bsi_block_row *row);

/* Words are a row's label if the next row has the same ones. */
bool bsi_layout_is_firm(const bsi_layout *grid, int index);

/* Ends the block at a repeated header or at a gap, unless that comes between bands or after every
 * row, or after the first of just enough rows. */
void bsi_layout_end_at_gap(bsi_layout *grid);

bs_status bsi_layout_check_cells(const bsi_layout *grid, int index, int from, int count);

/* Sets the side, and the columns that lie outside the square. Empty columns are given up, from the
 * right, until the rest is a size that the rows can fill. */
bs_status bsi_layout_find_columns(bsi_layout *grid, int side);

/* Chooses the first row. Those above the firm one are taken only if the square needs them. */
bs_status bsi_layout_find_top(bsi_layout *grid);

#endif
