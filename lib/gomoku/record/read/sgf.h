/* lib/gomoku/record/read/sgf.h: reading SGF, under the rules in build.h. */
#ifndef BSI_RECORD_READ_SGF_H
#define BSI_RECORD_READ_SGF_H

#include "gomoku/record/read/state.h"

/* Consumes one game, from its "(" to its ")", into reader->record. */
void bsi_read_sgf(bs_reader *reader);

#endif
