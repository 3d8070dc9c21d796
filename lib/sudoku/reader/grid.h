/* lib/sudoku/reader/grid.h: reads a puzzle that has a line for each row. */
#ifndef BSI_SUDOKU_GRID_H
#define BSI_SUDOKU_GRID_H

#include "sudoku/reader/block.h"

/* Consumes the grid that starts at the next line, and returns BS_OK or, if it is damaged, a fault.
 * Returns BS_DONE if that line is only a note or a spacer, and leaves it or another such spacer
 * unconsumed. `side` is the size asked for, or 0. `block` is scratch memory. `in_list` says that a
 * puzzle on one line came just before. */
bs_status bsi_sudoku_read_grid(bsi_text *text, bsi_sudoku_block *block, int side, bool in_list,
                               bsi_sudoku_draft *draft, bs_error *error);

#endif
