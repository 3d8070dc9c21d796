/* lib/gomoku/record/write.h: the writers of the formats. */
#ifndef BSI_WRITE_H
#define BSI_WRITE_H

#include "base/text/sink.h"
#include "gomoku/record/record.h"

void bsi_put_sgf(bsi_sink *out, const bs_record *record);
void bsi_put_psq(bsi_sink *out, const bs_record *record);

/* How much of the main line a move list or a Piskvork file can hold. */
size_t bsi_writable_moves(const bs_record *record, bs_format format);

#endif
