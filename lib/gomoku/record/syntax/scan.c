/* lib/gomoku/record/syntax/scan.c: the words and numbers that several formats share.
 *
 * Characters are folded to lower-case ASCII as they are taken, so that text typed with an East
 * Asian keyboard or a word processor reads like any other. No scan passes the end of its span. */
#include "gomoku/record/syntax/scan.h"

#include "base/compiler.h"

#include <assert.h>

/* One more digit after this still fits an int. */
enum { LARGEST_PREFIX = 99999999 };

/* The wide ones are the no-break, zero-width, narrow and ideographic spaces, and the byte-order
 * mark. */
size_t bsi_space_length(bsi_span span)
{
    static const char *const wide[] = {"\xc2\xa0", "\xe2\x80\x8b", "\xe2\x80\xaf", "\xe3\x80\x80",
                                       "\xef\xbb\xbf"};
    bsi_span rest = span;

    if (!bsi_is_high(bsi_span_first(span)))
        return bsi_isspace(bsi_span_first(span));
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
    while (span.end > span.at && bsi_isspace(span.end[-1]))
        span.end--;
    return span;
}

bool bsi_is_blank(bsi_span span)
{
    bsi_skip_spaces(&span);
    return span.at == span.end;
}

/* Unicode's full-width forms repeat ASCII in order. The rest is what editors put for punctuation,
 * and the two commas of GBK. */
char bsi_scan_wide(bsi_span *span)
{
    static const struct {
        const char *wide;
        char plain;
    } forms[] = {
        {"、", ','}, {"。", '.'}, {"【", '['}, {"】", ']'}, {"「", '"'},       {"」", '"'},
        {"“", '"'},  {"”", '"'},  {"«", '<'},  {"《", '<'}, {"〈", '<'},       {"〔", '['},
        {"»", '>'},  {"》", '>'}, {"〉", '>'}, {"〕", ']'}, {"‘", '\''},       {"’", '\''},
        {"‐", '-'},  {"‑", '-'},  {"–", '-'},  {"—", '-'},  {"−", '-'},        {"→", '>'},
        {"⇒", '>'},  {"·", '.'},  {"•", '.'},  {"・", '.'}, {"│", '|'},        {"‼", '!'},
        {"⁇", '?'},  {"⁈", '?'},  {"⁉", '!'},  {"×", 'x'},  {"\xa3\xac", ','}, {"\xa1\xa2", ','},
    };
    const unsigned char *at = (const unsigned char *)span->at;
    size_t size = bsi_span_length(*span);

    assert(size > 0 && at[0] >= 0x80);
    /* U+FF00 to U+FF7F, in UTF-8. */
    if (size >= 3 && at[0] == 0xef && (at[1] & 0xfe) == 0xbc && (at[2] & 0xc0) == 0x80) {
        int plain = ' ' + (at[1] & 1) * 0x40 + (at[2] & 0x3f);

        span->at += 3;
        return (char)(plain <= '~' ? plain : *at);
    }
    for (size_t i = 0; i < BSI_LENGTH(forms); i++) {
        size_t length = strlen(forms[i].wide);

        if (length <= size && memcmp(at, forms[i].wide, length) == 0) {
            span->at += length;
            return forms[i].plain;
        }
    }
    return *span->at++;
}

bool bsi_scan_one_of(bsi_span *span, const char *set)
{
    bsi_span rest = *span;
    char next = bsi_scan_char(&rest);

    if (!next || !strchr(set, next))
        return false;
    *span = rest;
    return true;
}

bool bsi_scan_word(bsi_span *span, const char *word)
{
    bsi_span rest = *span;

    for (; *word; word++)
        if (bsi_span_first(rest) == *word)
            rest.at++;
        else if (bsi_is_high(*word) || bsi_scan_char(&rest) != *word)
            return false;
    *span = rest;
    return true;
}

bool bsi_scan_spaced_word(bsi_span *span, const char *word)
{
    bsi_skip_spaces(span);
    return bsi_scan_word(span, word);
}

bool bsi_is_word(bsi_span span, const char *word)
{
    return bsi_scan_word(&span, word) && span.at == span.end;
}

bool bsi_contains(bsi_span span, const char *word)
{
    for (; span.at < span.end; span.at++)
        if (bsi_tolower(*span.at) == *word && bsi_scan_word(&span, word))
            return true;
    return false;
}

bool bsi_has_digit(bsi_span span)
{
    while (span.at < span.end)
        if (bsi_isdigit(bsi_scan_char(&span)))
            return true;
    return false;
}

/* The digits may be full-width, which bsi_span_take_number() does not read. */
bool bsi_scan_number(bsi_span *span, int *number)
{
    bsi_span rest = *span;

    bsi_skip_spaces(&rest);
    if (!bsi_isdigit(bsi_next_char(rest)))
        return false;
    for (*number = 0; bsi_isdigit(bsi_next_char(rest));) {
        int digit = bsi_scan_char(&rest) - '0';

        if (*number <= LARGEST_PREFIX)
            *number = 10 * *number + digit;
    }
    *span = rest;
    return true;
}

/* A space may part the letter from the row, but "B 3." is a colour and a move number. */
bool bsi_scan_move(bsi_span *span, bs_point *move)
{
    bsi_span rest = *span;
    char letter = bsi_scan_char(&rest);
    int row;

    if (letter == 'p' && bsi_scan_word(span, "pass")) {
        *move = BSI_PASS;
        return true;
    }
    if (!bsi_isalpha(letter))
        return false;

    bool spaced = !bsi_isdigit(bsi_next_char(rest));
    if (!bsi_scan_number(&rest, &row) || (spaced && bsi_next_char(rest) == '.'))
        return false;
    *move = (bs_point){letter - 'a', row - 1};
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
