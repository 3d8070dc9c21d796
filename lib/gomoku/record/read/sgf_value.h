/* lib/gomoku/record/read/sgf_value.h: the text between SGF's brackets. */
#ifndef BSI_RECORD_READ_SGF_VALUE_H
#define BSI_RECORD_READ_SGF_VALUE_H

#include "gomoku/record/read/state.h"

/* Reads from after "[" to after "]" into the reader's scratch, without escapes, and sets
 * *bare_colon as bsi_record_value has it. Returns false if the input or the game ends first. */
bool bsi_read_sgf_value(bs_reader *reader, int *bare_colon);

/* Whether the input is at "(;" and a property that only a game's root has. */
bool bsi_at_sgf_root(bsi_text *text);

#endif
