/* lib/sudoku/reader/layout.h: where the square of cells lies in a block of rows. */
#ifndef BSI_SUDOKU_LAYOUT_H
#define BSI_SUDOKU_LAYOUT_H

#include "sudoku/reader/block.h"

typedef struct bsi_sudoku_layout {
    bsi_sudoku_block_row *rows;
    int count;
    int anchor;       /* The first row that can be nothing but a row of the grid. */
    int top;          /* The first row of the square, */
    int left;         /* and its first column. */
    int right;        /* Columns of labels after the cells. */
    int n;            /* The side of the square. */
    bool has_empties; /* Empty fields stand among the cells. */
    bool unaligned;   /* Grids follow each other directly, and it is unknown where each starts. */
    uint64_t line;    /* Of the block. */
    bs_error *error;
} bsi_sudoku_layout;

static inline uint64_t bsi_sudoku_layout_line(const bsi_sudoku_layout *grid, int row)
{
    return grid->line + (uint64_t)grid->rows[row].line;
}

static inline bool bsi_sudoku_layout_is_vacant(const bsi_sudoku_layout *grid, int row)
{
    return row >= 0 && row < grid->count && grid->rows[row].kind == BSI_ROW_VACANT;
}

/* Whether a row numbers or letters the columns. It may have a corner above the row labels. */
bool bsi_sudoku_layout_is_header(const bsi_sudoku_block_row *row);

/* Whether a row can be the anchor, as it is no header, spacer or note. A row with words can be if
 * the next row has the same words, which makes them a label. */
bool bsi_sudoku_layout_is_anchor(const bsi_sudoku_layout *grid, int index);

/* Ends the block at a repeated header or at a gap. Three kinds of gap do not end it: one between
 * bands of boxes, one that follows every row, and one after the first row if exactly n rows remain
 * with it. */
void bsi_sudoku_layout_end_at_gap(bsi_sudoku_layout *grid);

/* Refuses candidates or a stray word among `count` cells of a row. */
bs_status bsi_sudoku_layout_check_cells(const bsi_sudoku_layout *grid, int index, int from,
                                        int count);

/* Sets the side, and the columns that lie outside the square. Empty columns are given up, from the
 * right, until the rest is a size that the rows can fill. */
bs_status bsi_sudoku_layout_find_columns(bsi_sudoku_layout *grid, int side);

/* Chooses the first row. Those above the anchor row are taken only if the square needs them. */
bs_status bsi_sudoku_layout_find_top(bsi_sudoku_layout *grid);

#endif
