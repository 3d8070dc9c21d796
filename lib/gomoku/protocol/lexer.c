/* lib/gomoku/protocol/lexer.c: splits bytes into lines in constant memory, and takes words and
 * numbers off a line.
 *
 * Invariant: a line that comes out is not blank, starts with no space, and holds only printable
 * ASCII and perhaps BSI_CUT_MARK. So it may be quoted in a reply. */
#include "gomoku/protocol/lexer.h"

#include "base/span.h"

#include <assert.h>

/* Enough of an over-long line to tell its command. */
enum { KEPT_OF_LONG_LINE = 32 };

static const char *end_line(bsi_line_splitter *splitter)
{
    size_t length = splitter->length;

    assert(length <= BS_PROTOCOL_MAX_LINE);
    splitter->line[length] = '\0';
    splitter->length = 0;
    return length ? splitter->line : NULL;
}

static const char *cut_line(bsi_line_splitter *splitter)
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

const char *bsi_split_line(bsi_line_splitter *splitter, char byte)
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
    /* Dropping the zero bytes of UTF-16 leaves its ASCII. */
    if (splitter->overflowed || (c == '\0' && splitter->wide) ||
        (c == ' ' && splitter->length == 0))
        return NULL;
    if (splitter->length == BS_PROTOCOL_MAX_LINE)
        return cut_line(splitter);
    splitter->line[splitter->length++] = (char)(c >= ' ' && c <= '~' ? c : '?');
    return NULL;
}

static void skip_spaces(bsi_span *text)
{
    while (bsi_span_take_byte(text, ' '))
        continue;
}

bool bsi_take_word(const char **text, const char *word)
{
    bsi_span rest = bsi_span_of(*text);

    if (!bsi_span_take_prefix(&rest, word) || !(bsi_span_is_empty(rest) || *rest.at == ' '))
        return false;
    skip_spaces(&rest);
    *text = rest.at;
    return true;
}

bool bsi_read_numbers(const char *text, int64_t *numbers, int count)
{
    bsi_span rest = bsi_span_of(text);

    for (int i = 0; i < count; i++) {
        if (i > 0 && bsi_span_take_byte(&rest, ','))
            skip_spaces(&rest);
        if (!bsi_span_take_signed(&rest, &numbers[i]))
            return false;
        skip_spaces(&rest);
    }
    return bsi_span_is_empty(rest);
}
