/* lib/gomoku/record/record.h: a record as a whole, for the code that builds on one.
 *
 * The layers are syntax/, which only looks at text; the game tree in this folder; and read/ and
 * write/ for the formats. Each uses only those before it. */
#ifndef BSI_RECORD_H
#define BSI_RECORD_H

#include "gomoku/record/property.h"
#include "gomoku/record/tree.h"

/* Sets RE if the board's game is over. */
bs_status bsi_record_result(bs_record *record, const bs_board *board);

#endif
