/* lib/gomoku/record/scan.h: picking words and numbers off the front of a span.
 *
 * Each bsi_scan_X() advances the span only if it finds an X. All is ASCII, whatever the locale. */
#ifndef BSI_SCAN_H
#define BSI_SCAN_H

#include "gomoku/record/record.h"

static inline bool bsi_is_space(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* The first byte, or '\0' if there is none. */
static inline char bsi_first(bsi_span span)
{
    return (char)(span.at < span.end ? *span.at : '\0');
}

/* The bytes in the space that opens `span`, or 0. Wide spaces and byte-order marks count. */
size_t bsi_space_length(bsi_span span);
void bsi_skip_spaces(bsi_span *span);
bsi_span bsi_trimmed(bsi_span span);
bool bsi_is_blank(bsi_span span);

/* `word` is in lower case, and matches in either. */
bool bsi_scan_word(bsi_span *span, const char *word);
bool bsi_is_word(bsi_span span, const char *word);
bool bsi_contains(bsi_span span, const char *word);

/* Digits, with any spaces before them. A number of ten digits or more is cut short. */
bool bsi_scan_number(bsi_span *span, int *number);

/* "pass", or a letter and a number, which need not be on any board. */
bool bsi_scan_move(bsi_span *span, bs_point *move);

/* "1-0", "0:1", "1/2-1/2", "*" and the like. *result opens SGF's form: B, W, 0 or ?. */
bool bsi_scan_result(bsi_span *span, char *result);

/* The start of some input for a message, with nothing that a terminal would act on. */
typedef struct bsi_quote {
    char text[32];
} bsi_quote;

bsi_quote bsi_quoted(bsi_span span);
bsi_quote bsi_quoted_word(bsi_span span);

#endif
