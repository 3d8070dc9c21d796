/* lib/gomoku/record/read/playok.h: reading PlayOK, under the rules in build.h. */
#ifndef BSI_RECORD_READ_PLAYOK_H
#define BSI_RECORD_READ_PLAYOK_H

#include "gomoku/record/read/state.h"

/* Consumes one game, from its first tag or move on, into reader->record. */
void bsi_read_playok(bs_reader *reader);

#endif
