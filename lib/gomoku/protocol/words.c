/* lib/gomoku/protocol/words.c: reads bytes without the locale's help, in constant memory. */
#include "gomoku/protocol/words.h"

#include "gomoku/board/notation.h"

#include <string.h>

/* Enough of an over-long line to tell its command. */
enum { KEPT_OF_LONG_LINE = 32 };

static const char *end_line(bsi_splitter *splitter)
{
    size_t length = splitter->length;

    splitter->line[length] = '\0';
    splitter->length = 0;
    return length ? splitter->line : NULL;
}

static const char *cut_line(bsi_splitter *splitter)
{
    splitter->overflowed = true;
    splitter->line[KEPT_OF_LONG_LINE] = BSI_CUT_MARK;
    splitter->length = KEPT_OF_LONG_LINE + 1;
    return end_line(splitter);
}

static bool is_in_byte_order_mark(unsigned char c)
{
    return c == 0xEF || c == 0xBB || c == 0xBF || c == 0xFE || c == 0xFF;
}

const char *bsi_split(bsi_splitter *splitter, char byte)
{
    unsigned char c = byte == '\t' ? ' ' : (unsigned char)byte;

    splitter->bytes++;
    if (!splitter->begun && is_in_byte_order_mark(c)) {
        splitter->wide = c >= 0xFE;
        return NULL;
    }
    splitter->begun = true;
    if (c == '\r' || c == '\n') {
        splitter->bytes = 0;
        splitter->overflowed = false;
        return end_line(splitter);
    }
    if (splitter->overflowed || (c == '\0' && splitter->wide) ||
        (c == ' ' && splitter->length == 0))
        return NULL;
    if (splitter->length == BS_PROTOCOL_MAX_LINE)
        return cut_line(splitter);
    splitter->line[splitter->length++] = (char)(c >= ' ' && c <= '~' ? c : '?');
    return NULL;
}

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " ");
}

bool bsi_has_prefix(const char *text, const char *prefix)
{
    for (; *prefix; prefix++, text++)
        if (bsi_lower(*text) != bsi_lower(*prefix))
            return false;
    return true;
}

bool bsi_take_word(const char **text, const char *word)
{
    if (!bsi_has_prefix(*text, word))
        return false;

    const char *next = *text + strlen(word);
    if (*next && *next != ' ')
        return false;
    *text = skip_spaces(next);
    return true;
}

/* A whole number. One that is too large gives the nearest that fits. */
static bool take_number(const char **text, int64_t *number)
{
    bool negative = **text == '-';
    const char *first = *text + (negative || **text == '+');
    const char *next = first;
    int64_t value = 0;

    for (; bsi_is_digit(*next); next++) {
        int digit = *next - '0';

        value = value > (INT64_MAX - digit) / 10 ? INT64_MAX : value * 10 + digit;
    }
    if (next == first)
        return false;
    *number = negative ? -value : value;
    *text = skip_spaces(next);
    return true;
}

bool bsi_read_numbers(const char *text, int64_t *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        if (i > 0 && *text == ',')
            text = skip_spaces(text + 1);
        if (!take_number(&text, &numbers[i]))
            return false;
    }
    return *text == '\0';
}
