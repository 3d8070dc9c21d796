/* lib/gomoku/record/list_line.c: the words of a move list, and telling moves from a title.
 *
 * A line that is mostly points is moves, and its other words are mistakes to report. */
#include "gomoku/record/list_line.h"

#include "base/compiler.h"
#include "gomoku/record/reader.h"
#include "gomoku/record/utf8.h"

enum { SHORTEST_HEADING = 4 };

/* The bytes in the separator that opens `line`, or 0. */
static size_t separator_length(bsi_span line)
{
    /* Wide commas, stops and semicolons; dashes; curly quotes; an arrow; two commas of GBK. */
    static const char *const wide[] = {"\xef\xbc\x8c", "\xe3\x80\x81", "\xe3\x80\x82",
                                       "\xef\xbc\x9b", "\xe2\x80\x93", "\xe2\x80\x94",
                                       "\xe2\x80\x9c", "\xe2\x80\x9d", "\xe2\x86\x92",
                                       "\xa3\xac",     "\xa1\xa2"};
    char first = bsi_first(line);
    size_t length = bsi_space_length(line);

    if (length > 0 || !first || bsi_is_letter(first) || bsi_is_digit(first))
        return length;
    for (size_t i = 0; i < BSI_LENGTH(wide) && bsi_is_high(first); i++)
        if (bsi_scan_word(&line, wide[i]))
            return strlen(wide[i]);
    return strchr(",;_-.:|/>\"'`()[]=!?", first) != NULL;
}

static bool take_comment(bsi_span *line, bsi_token *token)
{
    const char *end = line->end;

    if (bsi_scan_word(line, "{")) {
        end = memchr(line->at, '}', (size_t)(line->end - line->at));
        token->kind = end ? BSI_TOKEN_COMMENT : BSI_TOKEN_WORD;
    } else if (bsi_scan_word(line, "#") || bsi_scan_word(line, "//")) {
        token->kind = BSI_TOKEN_COMMENT;
    } else {
        return false;
    }
    token->text = bsi_trimmed((bsi_span){end ? line->at : line->at - 1, end ? end : line->end});
    line->at = end && end < line->end ? end + 1 : line->end;
    return true;
}

static bsi_token_kind kind_of_word(bsi_span word, bs_colour *colour)
{
    *colour = bsi_lower(*word.at) == 'b' ? BS_BLACK : BS_WHITE;
    if (bsi_is_word(word, bs_colour_name(*colour)) || bsi_is_word(word, "b") ||
        bsi_is_word(word, "w"))
        return BSI_TOKEN_COLOUR;
    if (bsi_scan_word(&word, "resign") &&
        (word.at == word.end || bsi_is_word(word, "s") || bsi_is_word(word, "ed")))
        return BSI_TOKEN_RESIGNATION;
    return BSI_TOKEN_WORD;
}

bool bsi_scan_token(bsi_span *line, bsi_token *token)
{
    token->bracketed = false;
    for (size_t length = 1; length > 0; line->at += length) {
        if (take_comment(line, token))
            return true;
        length = separator_length(*line);
        token->bracketed |= bsi_first(*line) == '(';
    }
    if (line->at == line->end)
        return false;

    token->text.at = line->at;
    if (bsi_scan_move(line, &token->move)) {
        token->kind = BSI_TOKEN_MOVE;
    } else if (bsi_scan_result(line, &token->result)) {
        token->kind = BSI_TOKEN_RESULT;
    } else if (bsi_scan_number(line, &token->number)) {
        token->kind = BSI_TOKEN_NUMBER;
    } else {
        while (line->at < line->end && separator_length(*line) == 0)
            line->at++;
        token->kind = kind_of_word((bsi_span){token->text.at, line->at}, &token->colour);
    }
    token->text.end = line->at;
    return true;
}

/* "Black: h8 i9" lists stones, not moves, and must pass neither for a game nor for a title. */
static bool is_colour(bsi_span text)
{
    text = bsi_trimmed(text);
    return bsi_is_word(text, "black") || bsi_is_word(text, "white");
}

/* Whether the line opens as "Table B2" does, with a word that is too long for a mistyped point. */
static bool has_heading(bsi_span text)
{
    bsi_token token;

    return bsi_scan_token(&text, &token) && token.kind == BSI_TOKEN_WORD &&
           token.text.end - token.text.at >= SHORTEST_HEADING;
}

static bsi_list_line classify(bsi_span text)
{
    bsi_list_line line = {.label = {text.at, text.at}, .rest = text};
    size_t words = 0;
    size_t numbers = 0;
    size_t coloured = 0;
    bsi_token_kind last = BSI_TOKEN_WORD;
    bsi_token token;

    for (; bsi_scan_token(&text, &token); last = token.kind) {
        if (token.kind == BSI_TOKEN_NUMBER && numbers++ == 0 && line.moves == 0)
            line.number = token.number;
        line.moves += token.kind == BSI_TOKEN_MOVE;
        line.ends |= token.kind == BSI_TOKEN_RESULT || token.kind == BSI_TOKEN_RESIGNATION;
        words += token.kind == BSI_TOKEN_WORD || token.kind == BSI_TOKEN_COLOUR;
        if (last == BSI_TOKEN_COLOUR && bsi_takes_colour(token.kind)) {
            words--;
            coloured += token.kind == BSI_TOKEN_MOVE;
        }
    }
    line.coloured = words == 0 && coloured == line.moves;
    /* One number before many moves may count games. */
    if (numbers == 1 && line.moves > 2)
        line.number = 0;
    if (line.moves > 0 && line.moves >= words + has_heading(line.rest))
        line.kind = BSI_LINE_MOVES;
    else if (words > 0 || numbers > 1)
        line.kind = BSI_LINE_TEXT;
    else
        line.kind = BSI_LINE_REMARK;
    return line;
}

static bool is_label(bsi_span text)
{
    return !is_colour(text) && classify(text).kind == BSI_LINE_TEXT;
}

bsi_list_line bsi_classify_line(bsi_span line)
{
    const char *colon = memchr(line.at, ':', (size_t)(line.end - line.at));

    if (bsi_is_blank(line))
        return (bsi_list_line){.kind = BSI_LINE_BLANK, .label = {line.at, line.at}, .rest = line};
    if (bsi_opens_structured(line))
        return (bsi_list_line){.kind = BSI_LINE_FOREIGN};

    bsi_list_line whole = classify(line);
    if (colon && !(whole.coloured && whole.moves > 0) && is_label((bsi_span){line.at, colon})) {
        bsi_list_line labelled = classify((bsi_span){colon + 1, line.end});

        labelled.label = bsi_trimmed((bsi_span){line.at, colon});
        if (labelled.kind == BSI_LINE_MOVES)
            return labelled;
    }
    return whole;
}
