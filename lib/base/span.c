/* lib/base/span.c: matches prefixes and reads decimal numbers, never past the end of a span. */
#include "base/span.h"

#include <assert.h>
#include <stdlib.h>

bool bsi_span_take_prefix(bsi_span *span, const char *prefix)
{
    const char *at = span->at;

    for (; *prefix; prefix++, at++)
        if (at == span->end || bsi_tolower(*at) != bsi_tolower(*prefix))
            return false;
    span->at = at;
    return true;
}

bool bsi_span_take_number(bsi_span *span, int64_t *number)
{
    /* strtoll() needs a NUL, so it gets a copy. Twenty significant digits make it saturate. */
    char digits[21];
    size_t length = 0;

    assert(span->at <= span->end);
    if (!bsi_isdigit(bsi_span_first(*span)))
        return false;
    for (; bsi_isdigit(bsi_span_first(*span)); span->at++)
        if (length + 1 < sizeof digits && (length > 0 || *span->at != '0'))
            digits[length++] = *span->at;
    digits[length] = '\0';
    *number = strtoll(digits, NULL, 10);
    return true;
}

bool bsi_span_take_signed(bsi_span *span, int64_t *number)
{
    bsi_span rest = *span;
    bool negative = !bsi_span_take_byte(&rest, '+') && bsi_span_take_byte(&rest, '-');

    if (!bsi_span_take_number(&rest, number))
        return false;
    if (negative)
        *number = -*number;
    *span = rest;
    return true;
}
