/* lib/gomoku/record/write/sgf.h: the SGF writer, which cannot fail and loses nothing. */
#ifndef BSI_RECORD_WRITE_SGF_H
#define BSI_RECORD_WRITE_SGF_H

#include "base/text/sink.h"
#include "gomoku/record/model.h"

void bsi_put_sgf(bsi_sink *out, const bs_record *record);

#endif
