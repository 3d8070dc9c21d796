/* lib/gomoku/record/utf8.h: telling UTF-8 from other bytes. */
#ifndef BSI_UTF8_H
#define BSI_UTF8_H

#include "base/text.h"

/* The bytes in the first character of `text`, which is not empty; 0 if it is not well formed. */
size_t bsi_utf8_length(bsi_span text);
size_t bsi_printable_length(bsi_span text); /* 0 for a control character too. */
bool bsi_is_utf8(bsi_span text);

static inline bool bsi_is_high(char byte)
{
    return (unsigned char)byte >= 0x80;
}

#endif
