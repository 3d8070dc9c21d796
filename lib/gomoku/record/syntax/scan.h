/* lib/gomoku/record/syntax/scan.h: picking words and numbers off the front of a span.
 *
 * Each bsi_scan_X() advances the span only if it finds an X. The locale plays no part, and a
 * full-width character or typographic punctuation counts as the ASCII that it stands for. */
#ifndef BSI_RECORD_SYNTAX_SCAN_H
#define BSI_RECORD_SYNTAX_SCAN_H

#include "base/utf8.h"
#include "gomoku/board/notation.h"

/* What parts the cells of a table. */
#define BSI_DELIMITERS ",;|\t"

/* The bytes in the space that opens `span`, or 0. Wide spaces and byte-order marks count. */
size_t bsi_space_length(bsi_span span);
void bsi_skip_spaces(bsi_span *span);
bsi_span bsi_trimmed(bsi_span span);
bool bsi_is_blank(bsi_span span);

char bsi_scan_wide(bsi_span *span); /* The part of bsi_scan_char() for a first byte past ASCII. */

/* Takes a character, and returns it in lower case; or a byte, if it stands for no ASCII. */
static inline char bsi_scan_char(bsi_span *span)
{
    if (span->at == span->end)
        return '\0';
    if ((unsigned char)*span->at > 0x7f)
        return bsi_tolower(bsi_scan_wide(span));
    return bsi_tolower(*span->at++);
}

static inline char bsi_next_char(bsi_span span)
{
    return bsi_scan_char(&span);
}

/* Takes a character that stands for one of `set`. */
bool bsi_scan_one_of(bsi_span *span, const char *set);

/* `word` is in lower case, and matches in either. */
bool bsi_scan_word(bsi_span *span, const char *word);
bool bsi_scan_spaced_word(bsi_span *span, const char *word); /* Always takes the spaces first. */
bool bsi_is_word(bsi_span span, const char *word);
bool bsi_contains(bsi_span span, const char *word);
bool bsi_has_digit(bsi_span span);

/* Digits, with any spaces before them. A number of ten digits or more is cut short. */
bool bsi_scan_number(bsi_span *span, int *number);

/* "pass", or a letter and a number, which need not be on any board. */
bool bsi_scan_move(bsi_span *span, bs_point *move);

/* "1-0", "0:1", "1/2-1/2", "*" and the like. *result opens SGF's form: B, W, 0 or ?. */
bool bsi_scan_result(bsi_span *span, char *result);

#endif
