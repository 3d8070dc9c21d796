/* lib/gomoku/record/read/table.h: reading CSV and other tables, under the rules in build.h. */
#ifndef BSI_RECORD_READ_TABLE_H
#define BSI_RECORD_READ_TABLE_H

#include "gomoku/record/read/state.h"

/* Passes over a header and empty rows, and tells whether a game comes next. */
bool bsi_finds_row(bs_reader *reader);

/* Consumes that game into reader->record. */
void bsi_read_row(bs_reader *reader);

#endif
