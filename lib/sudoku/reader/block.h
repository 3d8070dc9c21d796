/* lib/sudoku/reader/block.h: the rows that come next in the input, seen without consuming them. */
#ifndef BSI_SUDOKU_BLOCK_H
#define BSI_SUDOKU_BLOCK_H

#include "sudoku/reader/row.h"

enum {
    BSI_BLOCK_ROWS = 128,
    BSI_BLOCK_COLUMNS = 2 * BS_SUDOKU_MAX /* Labels and a sheet's margins count too. */
};

/* A row as row.h describes it, cut to the width of a grid, with what follows it. */
typedef struct bsi_sudoku_block_row {
    bsi_sudoku_row_kind kind;
    int count;
    int box_width;
    uint32_t words;
    int line;      /* Counted from the block's first, which is 0. */
    int gaps;      /* Blank lines after it. */
    uint32_t rule; /* Tells apart the kinds of rule after it; 0 for none. */
    char stray[BSI_SUDOKU_QUOTED];
    uint8_t marks[BSI_BLOCK_COLUMNS];
} bsi_sudoku_block_row;

typedef struct bsi_sudoku_block {
    int count;
    int ending_line;    /* Of the title that ended the block, or 0. */
    uint64_t undecoded; /* The first line seen with bytes that are not UTF-8, or 0. */
    uint64_t counted;   /* The rows up to this line are known to make whole grids. */
    bsi_sudoku_block_row rows[BSI_BLOCK_ROWS];
    char normalized[BSI_SUDOKU_LONGEST_LINE]; /* Scratch memory for one line, */
    char filled[BSI_SUDOKU_LONGEST_LINE];     /* and for it with its empty cells marked. */
} bsi_sudoku_block;

/* Gathers up to `most` rows, from the next line to a title or a whole puzzle. */
void bsi_sudoku_block_gather(bsi_sudoku_block *block, bsi_text *text, int most);

/* Whether the next line, which could be a 4x4 puzzle, starts a block with larger digits. If not,
 * *lines is how many lines that holds for. */
bool bsi_sudoku_block_is_large(bsi_sudoku_block *block, bsi_text *text, int *lines);

#endif
