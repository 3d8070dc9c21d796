/* lib/gomoku/record/syntax/list_token.c: splits a move list into words, and says what each is.
 *
 * Only punctuation, annotation marks and a few words without meaning are passed over. Whatever else
 * is not known comes out as a word, so nothing that could be a move is lost unseen. */
#include "gomoku/record/syntax/list_token.h"

#include "base/compiler.h"

#include <assert.h>

#define OPENERS "([{"
#define CLOSERS ")]}"
#define SEPARATORS ",;_-.:|/\\<>\"'`=!?+~)"

enum { LONGEST_HOST = 64 };

/* Takes one of `words`, each of which ends in "|". One in letters must not run on into more. */
static bool scan_any(bsi_span *text, const char *words)
{
    for (const char *end; (end = strchr(words, '|')); words = end + 1) {
        char word[32] = "";
        bsi_span rest = *text;

        if (*words != bsi_span_first(rest) && *words != bsi_next_char(rest))
            continue;
        assert((size_t)(end - words) < sizeof word);
        memcpy(word, words, (size_t)(end - words));
        if (bsi_scan_word(&rest, word) &&
            !(bsi_isalpha(end[-1]) && bsi_isalpha(bsi_next_char(rest)))) {
            *text = rest;
            return true;
        }
    }
    return false;
}

/* The same, after spaces and colons. */
static bool scan_next(bsi_span *text, const char *words)
{
    bsi_span rest = *text;

    do
        bsi_skip_spaces(&rest);
    while (bsi_scan_word(&rest, ":"));
    if (!scan_any(&rest, words))
        return false;
    *text = rest;
    return true;
}

static bool scan_ellipsis(bsi_span *text)
{
    if (!scan_any(text, "...|…|"))
        return false;
    while (scan_any(text, ".|…|"))
        continue;
    return true;
}

/* Whether `text` is what may follow a word. */
static bool ends_word(bsi_span text)
{
    return text.at == text.end || bsi_space_length(text) > 0 ||
           bsi_scan_one_of(&text, SEPARATORS OPENERS CLOSERS);
}

/* Takes the name of a side, or returns BS_EMPTY. A name in another script needs no space before its
 * move. */
static bs_colour scan_colour(bsi_span *text)
{
    static const char *const names[] = {
        [BS_BLACK] = "black|b|x|●|⚫|黑方|黑棋|黑|黒|흑|Чёрные|чёрные|Черные|черные|",
        [BS_WHITE] = "white|w|o|○|⚪|白方|白棋|白|백|Белые|белые|"};

    for (bs_colour colour = BS_BLACK; colour <= BS_WHITE; colour++) {
        bsi_span rest = *text;

        if (scan_next(&rest, names[colour]) && (bsi_is_high(*text->at) || ends_word(rest))) {
            *text = rest;
            return colour;
        }
    }
    return BS_EMPTY;
}

/* Takes a result or a resignation, such as "Result: 1-0", "B+R", "draw" or "White resigns". */
static bool scan_ending(bsi_span *text, bsi_token *token)
{
    bsi_span rest = *text;
    /* `won` says that a result has been found, and a draw counts as one. */
    bool won = scan_any(&rest, "winner|");

    if (!won && scan_any(&rest, "result|"))
        while (bsi_scan_one_of(&rest, ": "))
            continue;
    token->kind = BSI_TOKEN_RESULT;
    token->colour = scan_colour(&rest);
    if (token->colour != BS_EMPTY) {
        won |= scan_next(&rest, "wins|won|win|胜|勝ち|勝|") ||
               scan_any(&rest, "+resign|+r|+time|+t|+forfeit|+f|") ||
               (rest.at - text->at == 1 && bsi_scan_word(&rest, "+"));
        token->result = token->colour == BS_BLACK ? 'B' : 'W';
    } else {
        token->result = '0';
        won = scan_any(&rest, "draw|drawn|tie|和棋|") ||
              (bsi_scan_result(&rest, &token->result) && !bsi_isdigit(bsi_next_char(rest)));
        rest = won ? rest : *text;
    }
    if (!won && scan_next(&rest, "resign|resigns|resigned|认输|投了|"))
        token->kind = BSI_TOKEN_RESIGNATION;
    else if (!won)
        return false;
    *text = rest;
    return true;
}

/* "3", "#3", "3rd", "3..." or a circled number. "15x15" is none. */
static bool scan_move_number(bsi_span *text, bsi_token *token)
{
    enum { CIRCLED = 20 };
    bsi_span rest = *text;

    /* The circled numbers 1 to 20 differ only in their last byte. */
    if (rest.end - rest.at >= 3 && memcmp(rest.at, "①", 2) == 0 &&
        (unsigned char)(rest.at[2] - "①"[2]) < CIRCLED) {
        token->number = 1 + rest.at[2] - "①"[2];
        rest.at += 3;
    } else {
        scan_any(&rest, "#|№|第|");
        if (!bsi_scan_number(&rest, &token->number))
            return false;
    }

    bsi_span size = rest;
    if (bsi_scan_word(&size, "x") && bsi_isdigit(bsi_next_char(size)))
        return false;
    scan_any(&rest, "st|nd|rd|th|手|步|");
    *text = rest;
    if (scan_next(&rest, ". ...|. …|.…|") || scan_next(&rest, "...|…|")) {
        token->colour = BS_WHITE;
        *text = rest;
    }
    return true;
}

int bsi_close_brackets(bsi_span *text, int open)
{
    assert(open >= 0);
    while (open > 0 && open <= BSI_DEEPEST_ASIDE && text->at < text->end) {
        char next = bsi_scan_char(text);

        open += (strchr(OPENERS, next) != NULL) - (strchr(CLOSERS, next) != NULL);
    }
    return open;
}

/* Brackets nest, but a comment in braces is free text and ends at the first "}". */
static void take_brackets(bsi_span *text, bsi_token *token)
{
    bool braces = bsi_scan_char(text) == '{';
    bsi_span inside = *text;
    bool closed = !braces && bsi_close_brackets(text, 1) == 0;

    while (braces && !closed && text->at < text->end)
        closed = bsi_scan_char(text) == '}';
    if (closed) {
        /* A full-width closing bracket has three bytes. */
        inside.end = text->at - (bsi_is_high(text->at[-1]) ? 3 : 1);
        token->kind = braces ? BSI_TOKEN_COMMENT : BSI_TOKEN_ASIDE;
        token->text = bsi_trimmed(inside);
    } else {
        token->kind = BSI_TOKEN_UNCLOSED;
        token->text.end = text->at = text->end;
    }
}

/* The asides that do not nest, and end on their line. "#3" is a number, and "<-" an arrow. */
static bool scan_comment(bsi_span *text, bsi_token *token)
{
    static const struct {
        const char *opener;
        const char *closer;
        const char *unless;
        bsi_token_kind kind;
    } forms[] = {{"#", "", "0123456789", BSI_TOKEN_COMMENT},
                 {"//", "", "", BSI_TOKEN_COMMENT},
                 {"/*", "*/", "", BSI_TOKEN_COMMENT},
                 {"<", ">", "-", BSI_TOKEN_ASIDE}};

    for (size_t i = 0; i < BSI_LENGTH(forms); i++) {
        bsi_span rest = *text;

        if (!bsi_scan_word(&rest, forms[i].opener) || bsi_scan_one_of(&rest, forms[i].unless))
            continue;

        bsi_span inside = {rest.at, rest.at};
        bool closed = false;
        while (!closed && rest.at < rest.end && *rest.at != '\n') {
            closed = *forms[i].closer && bsi_scan_word(&rest, forms[i].closer);
            if (!closed)
                inside.end = ++rest.at;
        }
        token->kind = closed || !*forms[i].closer ? forms[i].kind : BSI_TOKEN_WORD;
        token->text = token->kind == BSI_TOKEN_WORD ? *text : bsi_trimmed(inside);
        *text = rest;
        return true;
    }
    return false;
}

/* Whether a name such as "example.org/" opens the text. */
static bool has_host(bsi_span text)
{
    const char *end = text.at;

    while (end < text.end && end - text.at < LONGEST_HOST &&
           (bsi_isalpha(*end) || bsi_isdigit(*end) || *end == '.' || *end == '-'))
        end++;
    return end < text.end && *end == '/' && memchr(text.at, '.', (size_t)(end - text.at)) &&
           bsi_isalpha(end[-1]);
}

static bool scan_link(bsi_span *text)
{
    if (!has_host(*text) && !scan_any(text, "http://|https://|"))
        return false;
    while (text->at < text->end && !bsi_space_length(*text) && !strchr("\"<>)", *text->at))
        text->at++;
    return true;
}

/* Passes over one piece of punctuation or one word without meaning. An ellipsis between moves
 * stands for some that are missing, so it is left to be refused. */
static bool skip_filler(bsi_tokens *tokens)
{
    bsi_span *text = &tokens->rest;
    bsi_span rest = *text;
    int glyph;

    if (scan_ellipsis(&rest)) {
        if (!bsi_is_blank(rest))
            return false;
    } else if (tokens->level > 0 && bsi_scan_one_of(&rest, CLOSERS)) {
        tokens->level--;
    } else if (bsi_scan_word(&rest, "$")) {
        /* PGN writes annotation marks as numbers, such as $14. */
        if (!bsi_scan_number(&rest, &glyph))
            return false;
    } else if (!bsi_scan_one_of(&rest, SEPARATORS) &&
               !scan_any(&rest, "move|moves|plays|played|* |%20|") &&
               !bsi_scan_word(&rest, "%2c")) {
        return false;
    }
    *text = rest;
    return true;
}

/* Takes a token that is neither a move nor an aside. It always takes something. */
static bsi_token_kind scan_plain(bsi_span *text, bsi_token *token)
{
    assert(!bsi_span_is_empty(*text));
    if (scan_ending(text, token))
        return token->kind;
    token->colour = scan_colour(text);
    if (token->colour != BS_EMPTY)
        return BSI_TOKEN_COLOUR;
    if (scan_move_number(text, token))
        return BSI_TOKEN_NUMBER;
    if (scan_link(text))
        return BSI_TOKEN_LINK;
    if (!scan_ellipsis(text))
        do
            bsi_scan_char(text);
        while (!ends_word(*text));
    return BSI_TOKEN_WORD;
}

/* Turns an aside into a result if it holds only that and ends the line. Elsewhere "(White wins)" is
 * a remark. */
static void unwrap_result(bsi_span after, bsi_token *token)
{
    bsi_span inside = token->text;
    bsi_token ending = {.text = inside};

    if (token->kind == BSI_TOKEN_ASIDE && scan_ending(&inside, &ending) &&
        bsi_span_is_empty(inside) && ending.result != '?' && bsi_is_blank(after))
        *token = ending;
}

/* With a negative depth every bracket is punctuation. */
bool bsi_scan_token(bsi_tokens *tokens, bsi_token *token)
{
    bsi_span *text = &tokens->rest;

    for (bsi_skip_spaces(text); text->at < text->end; bsi_skip_spaces(text)) {
        bsi_span rest = *text;

        *token = (bsi_token){.text = *text};
        if (bsi_scan_move(text, &token->move)) {
            token->kind = BSI_TOKEN_MOVE;
            token->text.end = text->at;
            /* Straight after a move these are marks, not a comment or a result. */
            while (bsi_scan_one_of(text, "!?+#*"))
                continue;
            return true;
        }
        if (bsi_scan_word(text, ",") ||
            (tokens->depth < 0 && bsi_scan_one_of(text, OPENERS CLOSERS)))
            continue;
        if (bsi_scan_one_of(&rest, OPENERS)) {
            take_brackets(text, token);
            unwrap_result(*text, token);
            if (tokens->level >= tokens->depth || !bsi_is_mostly_moves(token->text) ||
                token->kind == BSI_TOKEN_UNCLOSED)
                return true;
            /* These brackets are the list's own, so go back and read what is in them. */
            tokens->level++;
            *text = rest;
        } else if (scan_comment(text, token)) {
            return true;
        } else if (!skip_filler(tokens)) {
            token->kind = scan_plain(text, token);
            token->text.end = text->at;
            return true;
        }
    }
    return false;
}

bool bsi_is_one_token(bsi_span text, bsi_token *token)
{
    bsi_tokens tokens = {.rest = text};
    bsi_token next;

    return bsi_scan_token(&tokens, token) && !bsi_scan_token(&tokens, &next);
}

bool bsi_is_mostly_moves(bsi_span text)
{
    bsi_tokens tokens = {.rest = text, .depth = -1};
    bsi_token token;
    size_t moves = 0;
    size_t words = 0;

    while (bsi_scan_token(&tokens, &token)) {
        moves += token.kind == BSI_TOKEN_MOVE;
        words += token.kind == BSI_TOKEN_WORD;
    }
    return moves > 0 && moves >= words;
}

char bsi_result_named(bsi_span text)
{
    bsi_tokens tokens = {.rest = text};
    bsi_token first;
    bsi_token token;

    text = bsi_trimmed(text);
    if (bsi_is_word(text, "0"))
        return '0';
    if (bsi_scan_word(&text, "b+"))
        return 'B';
    if (bsi_scan_word(&text, "w+"))
        return 'W';
    if (!bsi_scan_token(&tokens, &first))
        return '?';
    /* A second mention of a side or a result may contradict the first. */
    while (bsi_scan_token(&tokens, &token))
        if (token.kind == BSI_TOKEN_COLOUR || token.kind == BSI_TOKEN_RESULT ||
            token.kind == BSI_TOKEN_RESIGNATION)
            return '?';
    if (first.kind == BSI_TOKEN_RESIGNATION && first.colour != BS_EMPTY)
        return first.colour == BS_BLACK ? 'W' : 'B';
    return (char)(first.kind == BSI_TOKEN_RESULT ? first.result : '?');
}
