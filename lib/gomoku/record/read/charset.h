/* lib/gomoku/record/read/charset.h: names and comments that are not in UTF-8. */
#ifndef BSI_RECORD_READ_CHARSET_H
#define BSI_RECORD_READ_CHARSET_H

#include "gomoku/record/read/state.h"

/* Takes note of SGF's CA. A name that the system does not know states nothing. */
void bsi_reader_state_charset(bs_reader *reader, bsi_span name);

/* What the game's values must go through, or NULL if they are to be UTF-8 as they stand. */
bsi_decoder *bsi_reader_decoder(bs_reader *reader);

/* Whether `run` ends half way through a character. */
bool bsi_ends_in_lead_byte(bsi_decoder *decoder, bsi_span run);

/* Turns the text of the game in hand into UTF-8, and warns of bytes that stay as they were. */
void bsi_reader_decode(bs_reader *reader);

#endif
