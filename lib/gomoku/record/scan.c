/* lib/gomoku/record/scan.c: the words and numbers that several formats share. */
#include "gomoku/record/scan.h"

#include "base/compiler.h"
#include "gomoku/record/utf8.h"

enum { LONGEST_QUOTE = 24, LARGEST_PREFIX = 99999999 };

size_t bsi_space_length(bsi_span span)
{
    static const char *const wide[] = {"\xc2\xa0", "\xe2\x80\x8b", "\xe2\x80\xaf", "\xe3\x80\x80",
                                       "\xef\xbb\xbf"};
    bsi_span rest = span;

    if (!bsi_is_high(bsi_first(span)))
        return bsi_is_space(bsi_first(span));
    for (size_t i = 0; i < BSI_LENGTH(wide); i++)
        if (bsi_scan_word(&rest, wide[i]))
            break;
    return (size_t)(rest.at - span.at);
}

void bsi_skip_spaces(bsi_span *span)
{
    for (size_t length; (length = bsi_space_length(*span)) > 0;)
        span->at += length;
}

bsi_span bsi_trimmed(bsi_span span)
{
    bsi_skip_spaces(&span);
    while (span.end > span.at && bsi_is_space(span.end[-1]))
        span.end--;
    return span;
}

bool bsi_is_blank(bsi_span span)
{
    bsi_skip_spaces(&span);
    return span.at == span.end;
}

bool bsi_scan_word(bsi_span *span, const char *word)
{
    const char *at = span->at;

    for (; *word; word++, at++)
        if (at == span->end || bsi_lower(*at) != *word)
            return false;
    span->at = at;
    return true;
}

bool bsi_is_word(bsi_span span, const char *word)
{
    return bsi_scan_word(&span, word) && span.at == span.end;
}

bool bsi_contains(bsi_span span, const char *word)
{
    for (; span.at < span.end; span.at++)
        if (bsi_lower(*span.at) == *word && bsi_scan_word(&span, word))
            return true;
    return false;
}

bool bsi_scan_number(bsi_span *span, int *number)
{
    bsi_span rest = *span;

    bsi_skip_spaces(&rest);
    if (!bsi_is_digit(bsi_first(rest)))
        return false;
    for (*number = 0; bsi_is_digit(bsi_first(rest)); rest.at++)
        if (*number <= LARGEST_PREFIX)
            *number = 10 * *number + (*rest.at - '0');
    *span = rest;
    return true;
}

bool bsi_scan_move(bsi_span *span, bs_point *move)
{
    int row;

    if (bsi_scan_word(span, "pass")) {
        *move = BSI_PASS;
        return true;
    }
    if (!bsi_is_letter(bsi_first(*span)))
        return false;

    bsi_span rest = {span->at + 1, span->end};
    bool spaced = !bsi_is_digit(bsi_first(rest));
    if (!bsi_scan_number(&rest, &row) || (spaced && bsi_first(rest) == '.'))
        return false;
    *move = (bs_point){bsi_lower(*span->at) - 'a', row - 1};
    *span = rest;
    return true;
}

bool bsi_scan_result(bsi_span *span, char *result)
{
    static const struct {
        const char *word;
        char result;
    } results[] = {
        {"1-0", 'B'},     {"1:0", 'B'},     {"0-1", 'W'},     {"0:1", 'W'},
        {"1/2-1/2", '0'}, {"0.5-0.5", '0'}, {"0.5:0.5", '0'}, {"\xc2\xbd-\xc2\xbd", '0'},
        {"*", '?'},
    };

    for (size_t i = 0; i < BSI_LENGTH(results); i++)
        if (bsi_scan_word(span, results[i].word)) {
            *result = results[i].result;
            return true;
        }
    return false;
}

bsi_quote bsi_quoted(bsi_span span)
{
    bsi_quote quote = {""};
    size_t length = 0;

    while (span.at < span.end && *span.at != '\n' && length < LONGEST_QUOTE) {
        size_t bytes = bsi_printable_length(span);

        memcpy(quote.text + length, bytes > 0 ? span.at : "?", BSI_MAX(bytes, 1));
        length += BSI_MAX(bytes, 1);
        span.at += BSI_MAX(bytes, 1);
    }
    if (span.at < span.end)
        memcpy(quote.text + length, "...", sizeof "...");
    return quote;
}

bsi_quote bsi_quoted_word(bsi_span span)
{
    const char *end = span.at;

    while (end < span.end && (size_t)(end - span.at) < sizeof(bsi_quote) && !bsi_is_space(*end))
        end++;
    return bsi_quoted((bsi_span){span.at, end});
}
