/* lib/gomoku/record/write/moves.h: the move-list writer, which cannot fail. */
#ifndef BSI_RECORD_WRITE_MOVES_H
#define BSI_RECORD_WRITE_MOVES_H

#include "base/text/sink.h"
#include "gomoku/record/model.h"

void bsi_put_moves(bsi_sink *out, const bs_record *record);

/* How much of the main line a list can hold: the moves before the first column past z. */
size_t bsi_listable_moves(const bs_record *record);

#endif
