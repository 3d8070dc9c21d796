/* lib/gomoku/record/read/json.h: reading JSON, under the rules in build.h. */
#ifndef BSI_RECORD_READ_JSON_H
#define BSI_RECORD_READ_JSON_H

#include "gomoku/record/read/state.h"

/* Passes over the punctuation of an outer array, and tells whether a game comes next. */
bool bsi_finds_json(bs_reader *reader);

/* Consumes that game into reader->record. */
void bsi_read_json(bs_reader *reader);

#endif
