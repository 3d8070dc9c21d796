/* lib/sudoku/reader/recovery.h: error recovery, which finds where a damaged grid ends. */
#ifndef BSI_SUDOKU_RECOVERY_H
#define BSI_SUDOKU_RECOVERY_H

#include "sudoku/reader/layout.h"

/* How many of the rows of `block` belong to the damaged grid that starts it: at least one. `failed`
 * is the layout as far as it got. `in_list` says that a puzzle on one line came just before. */
int bsi_sudoku_damaged_rows(const bsi_sudoku_layout *block, const bsi_sudoku_layout *failed,
                            bool in_list);

#endif
