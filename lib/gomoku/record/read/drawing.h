/* lib/gomoku/record/read/drawing.h: reading a drawn board, under the rules in build.h. */
#ifndef BSI_RECORD_READ_DRAWING_H
#define BSI_RECORD_READ_DRAWING_H

#include "gomoku/record/read/state.h"

/* Consumes one game, from its line of letters on, into reader->record. */
void bsi_read_drawing(bs_reader *reader);

#endif
