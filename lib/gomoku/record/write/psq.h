/* lib/gomoku/record/write/psq.h: the Piskvork writer, which cannot fail. */
#ifndef BSI_RECORD_WRITE_PSQ_H
#define BSI_RECORD_WRITE_PSQ_H

#include "base/text/sink.h"
#include "gomoku/record/model.h"

void bsi_put_psq(bsi_sink *out, const bs_record *record);

/* How much of the main line the format can hold: the moves before the first pass. */
size_t bsi_psq_moves(const bs_record *record);

#endif
