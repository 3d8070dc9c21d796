/* lib/gomoku/record/read/aside.c: remarks and side lines in move lists and in PlayOK's games.
 *
 * An aside may span lines. The look ahead for its end is bounded, and stops at a game in another
 * format. */
#include "gomoku/record/read/aside.h"

#include "gomoku/record/read/build.h"
#include "gomoku/record/syntax/detect.h"

enum { LONGEST_ASIDE = 1 << 16 };

static bool has_opener(bsi_span text)
{
    for (char next; (next = bsi_scan_char(&text));)
        if (next == '(' || next == '[' || next == '{')
            return true;
    return false;
}

bool bsi_peek_logical_line(bsi_text *text, size_t offset, bsi_span *line)
{
    size_t end = offset;

    /* `open` counts the brackets that are still open at the end of each line. */
    for (int open = 0; end - offset < LONGEST_ASIDE && bsi_text_peek_line(text, end, line); end++) {
        bsi_tokens tokens = {.rest = *line};
        bsi_token token;
        bool may_open = has_opener(*line);

        end += bsi_span_length(*line);
        if (open > 0 && bsi_opens_structured(*line))
            break;
        open = bsi_close_brackets(&tokens.rest, open);
        while (open == 0 && may_open && bsi_scan_token(&tokens, &token))
            if (token.kind == BSI_TOKEN_UNCLOSED) {
                bsi_scan_char(&token.text);
                open = BSI_MAX(bsi_close_brackets(&token.text, 1), 1);
            }
        if (open == 0) {
            line->at = text->at + offset;
            return true;
        }
        if (open > BSI_DEEPEST_ASIDE)
            break;
    }
    return bsi_text_peek_line(text, offset, line);
}

size_t bsi_count_lines(bsi_span text)
{
    size_t lines = 1;

    for (; text.at < text.end; text.at++)
        lines += *text.at == '\n';
    return lines;
}

void bsi_reader_aside(bs_reader *reader, const bsi_token *token, bool *warned, uint64_t line)
{
    if (token->kind == BSI_TOKEN_ASIDE && !*warned && bsi_is_mostly_moves(token->text)) {
        bsi_reader_warn(reader, BS_ESTATE, line,
                        "\"%s\" is in brackets, so it is kept as a comment and not played",
                        bsi_quoted(token->text).text);
        *warned = true;
    }
    bsi_reader_add_value(reader, reader->node, "C", token->text);
}
