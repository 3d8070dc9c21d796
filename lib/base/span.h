/* lib/base/span.h: string views, and taking words and numbers off their front.
 *
 * A span borrows its bytes, need not end in a NUL, and has at <= end. Each bsi_span_take_X()
 * advances it only if it finds an X. Everything here is ASCII in every locale, unlike <ctype.h>. */
#ifndef BSI_SPAN_H
#define BSI_SPAN_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct bsi_span {
    const char *at;
    const char *end;
} bsi_span;

static inline bool bsi_isdigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline char bsi_tolower(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

static inline bool bsi_isalpha(char byte)
{
    return bsi_tolower(byte) >= 'a' && bsi_tolower(byte) <= 'z';
}

static inline bool bsi_isspace(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static inline bsi_span bsi_span_of(const char *text)
{
    return (bsi_span){text, text + strlen(text)};
}

static inline size_t bsi_span_length(bsi_span span)
{
    return (size_t)(span.end - span.at);
}

static inline bool bsi_span_is_empty(bsi_span span)
{
    return span.at == span.end;
}

/* Whether `span` is exactly `text`, in the same case. */
static inline bool bsi_span_equals(bsi_span span, const char *text)
{
    size_t length = strlen(text);

    return bsi_span_length(span) == length && memcmp(span.at, text, length) == 0;
}

/* Returns the first byte, or '\0' if there is none. */
static inline char bsi_span_first(bsi_span span)
{
    return (char)(span.at < span.end ? *span.at : '\0');
}

/* Takes `byte`, which is not '\0'. */
static inline bool bsi_span_take_byte(bsi_span *span, char byte)
{
    bool found = bsi_span_first(*span) == byte;

    span->at += found;
    return found;
}

/* Takes `prefix`, in upper or lower case. */
bool bsi_span_take_prefix(bsi_span *span, const char *prefix);

/* Takes a run of decimal digits. A value past INT64_MAX gives INT64_MAX, so the caller's range
 * check also catches an overflow. */
bool bsi_span_take_number(bsi_span *span, int64_t *number);

/* The same after an optional '+' or '-'. */
bool bsi_span_take_signed(bsi_span *span, int64_t *number);

#endif
