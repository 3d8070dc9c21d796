/* lib/gomoku/record/charset.h: names and comments that are not in UTF-8. */
#ifndef BSI_CHARSET_H
#define BSI_CHARSET_H

#include "gomoku/record/record.h"

typedef enum bsi_charset {
    BSI_CHARSET_UNKNOWN, /* Also where UTF-8 is claimed. */
    BSI_CHARSET_GBK,
    BSI_CHARSET_BIG5,
    BSI_CHARSET_SHIFT_JIS,
    BSI_CHARSET_EUC_JP, /* From here on, no byte of a character looks like "\" or "]". */
    BSI_CHARSET_EUC_KR,
    BSI_CHARSET_LATIN_2,
    BSI_CHARSET_CENTRAL,
    BSI_CHARSET_CYRILLIC,
    BSI_CHARSET_KOI8,
    BSI_CHARSET_WESTERN
} bsi_charset;

/* The C library's converter, kept from game to game because opening one is slow. */
typedef struct bsi_converter {
    bsi_charset charset;
    void *handle; /* NULL if there is none for `charset`. */
} bsi_converter;

bsi_charset bsi_charset_named(bsi_span name);

/* Whether `run`, a whole run of bytes above ASCII, ends half way through a character. */
bool bsi_ends_in_lead_byte(bsi_span run, bsi_charset charset);

/* Turns all of the text of the game in hand into UTF-8. */
void bsi_reader_decode(bs_reader *reader);
void bsi_converter_close(bsi_converter *converter);

#endif
