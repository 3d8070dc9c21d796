/* lib/gomoku/record/read/moves.h: reading a move list, under the rules in build.h. */
#ifndef BSI_RECORD_READ_MOVES_H
#define BSI_RECORD_READ_MOVES_H

#include "gomoku/record/read/state.h"

/* Consumes one game, from its first line of moves on, into reader->record. */
void bsi_read_moves(bs_reader *reader);

#endif
