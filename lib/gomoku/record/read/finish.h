/* lib/gomoku/record/read/finish.h: the last step of every format's reader, which is taken once
 * for each game. */
#ifndef BSI_RECORD_READ_FINISH_H
#define BSI_RECORD_READ_FINISH_H

#include "gomoku/record/read/state.h"

/* Gives the record its final form: options applied, text in UTF-8, main line derived. */
void bsi_reader_complete(bs_reader *reader);

#endif
