/* lib/gomoku/record/read/psq.h: reading Piskvork, under the rules in build.h. */
#ifndef BSI_RECORD_READ_PSQ_H
#define BSI_RECORD_READ_PSQ_H

#include "gomoku/record/read/state.h"

/* Consumes one game, from its header line on, into reader->record. */
void bsi_read_psq(bs_reader *reader);

#endif
