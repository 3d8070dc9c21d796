/* lib/gomoku/record/syntax/list_line.c: tells moves from a title, and a line's moves from its
 * label.
 *
 * A line that is mostly points is moves, and its other words are mistakes to report. Words before
 * the first move are a label only if punctuation or a number sets them off. */
#include "gomoku/record/syntax/list_line.h"

#include "gomoku/record/syntax/detect.h"
#include "gomoku/record/syntax/field.h"

#include <assert.h>

/* A word of SHORTEST_HEADING or SHORTEST_LABEL bytes is too long to be a mistyped point, where it
 * opens a title or a label. A list may be inside DEEPEST_LIST levels of brackets. */
enum { SHORTEST_HEADING = 4, SHORTEST_LABEL = 3, DEEPEST_LIST = 2 };

/* What a stretch of text is made of. */
typedef struct line_counts {
    size_t moves;
    size_t words; /* With colours that stand before no move, but without words after a result. */
    size_t numbers;
    size_t colours;
    bool ends;
    bsi_token first;
    bsi_token before; /* The one before the first move. */
    bsi_span played;  /* From the first move to the last. */
    bsi_span link;
} line_counts;

static line_counts count_tokens(bsi_span text, int depth)
{
    bsi_tokens tokens = {.rest = text, .depth = depth};
    line_counts found = {.first.kind = BSI_TOKEN_COMMENT, .before.kind = BSI_TOKEN_COMMENT};
    bsi_token last = found.before;
    bsi_token token;

    for (; bsi_scan_token(&tokens, &token); last = token) {
        if (!found.first.text.at)
            found.first = token;
        if (token.kind == BSI_TOKEN_MOVE && found.moves++ == 0) {
            found.before = last;
            found.played.at = token.text.at;
        }
        if (token.kind == BSI_TOKEN_MOVE)
            found.played.end = token.text.end;
        if (token.kind == BSI_TOKEN_LINK)
            found.link = token.text;
        found.numbers += token.kind == BSI_TOKEN_NUMBER;
        found.colours += token.kind == BSI_TOKEN_COLOUR;
        found.ends |= token.kind == BSI_TOKEN_RESULT || token.kind == BSI_TOKEN_RESIGNATION;
        /* A colour counts as a word until a move follows it. */
        found.words += token.kind == BSI_TOKEN_COLOUR;
        found.words += token.kind == BSI_TOKEN_WORD && !(found.ends && found.moves > 0);
        found.words -= last.kind == BSI_TOKEN_COLOUR && token.kind == BSI_TOKEN_MOVE;
    }
    return found;
}

static bool is_long_word(const bsi_token *token, int least)
{
    return token->kind == BSI_TOKEN_WORD && token->text.end - token->text.at >= least;
}

/* Classifies `text` by its counts alone, without looking for a label. */
static bsi_list_line classify_counted(bsi_span text, int depth, line_counts found)
{
    bsi_list_line line = {
        .label = {text.at, text.at}, .rest = text, .depth = depth, .moves = found.moves};
    bool ending = found.first.kind == BSI_TOKEN_RESULT || found.first.kind == BSI_TOKEN_RESIGNATION;

    line.ends = found.ends && !(ending && found.moves > 0);
    /* White's half of a pair repeats the number, and so starts nothing. */
    if (found.first.kind == BSI_TOKEN_NUMBER && found.numbers == 1 && found.moves > 2)
        line.serial = found.first.number;
    else if (found.first.kind == BSI_TOKEN_NUMBER)
        line.number = found.first.number + (found.before.colour == BS_WHITE);
    /* A first word that is too long for a mistyped point, as in "Table B2", counts twice. */
    if (found.moves > 0 &&
        found.moves >= found.words + is_long_word(&found.first, SHORTEST_HEADING))
        line.kind = BSI_LINE_MOVES;
    else if ((found.words > 0 || found.numbers > 1) && !(ending && found.moves == 0))
        line.kind = BSI_LINE_TEXT;
    else
        line.kind = BSI_LINE_REMARK;
    return line;
}

static bsi_list_line classify(bsi_span text, int depth)
{
    return classify_counted(text, depth, count_tokens(text, depth));
}

/* The first of `set` in `text` that is outside brackets, or an empty span at the end. */
static bsi_span find_one_of(bsi_span text, const char *set)
{
    while (!bsi_span_is_empty(text)) {
        const char *at = text.at;

        if (bsi_scan_one_of(&text, set))
            return (bsi_span){at, text.at};
        if (strchr("([{", bsi_scan_char(&text)))
            bsi_close_brackets(&text, 1);
    }
    return text;
}

static bool has_one_of(bsi_span text, const char *set)
{
    return !bsi_span_is_empty(find_one_of(text, set));
}

bool bsi_opens_with_id(bsi_span text, bsi_span *id)
{
    bsi_tokens tokens = {.rest = text};
    bsi_token first;

    if (!bsi_scan_token(&tokens, &first) || first.kind != BSI_TOKEN_MOVE)
        return false;

    bool capital = *first.text.at != bsi_tolower(*first.text.at);
    bsi_span next = bsi_trimmed(tokens.rest);
    /* The common case, a small letter and then another point, needs no counting. */
    if (!capital && bsi_span_first(tokens.rest) != '\t' && bsi_isalpha(bsi_span_first(next)))
        return false;

    line_counts after = count_tokens(tokens.rest, 0);
    if (after.moves < 2 || after.numbers + after.colours > 0)
        return false;

    bsi_span gap = {first.text.end, after.played.at};
    bsi_span mark = find_one_of(gap, has_one_of(gap, " ") ? BSI_DELIMITERS ".-)" : BSI_DELIMITERS);
    const char same[] = {bsi_next_char(mark), '\0'};

    *id = first.text;
    /* An arrow leads from one move to the next. */
    if (has_one_of(gap, ">"))
        return false;
    if (!bsi_span_is_empty(mark) && !has_one_of(after.played, same))
        return true;
    return capital && after.played.at[0] == 'h' && after.played.at[1] == '8';
}

/* The end of a label that has a point in it, or NULL. That is the colon of "Table B2: h8 i9" or
 * "G1: h8 i9", but not of "h8:i9:j10" or "1: h8". */
static const char *after_colon(bsi_span text, int depth)
{
    bsi_span colon = find_one_of(text, ":");
    bsi_span head = {text.at, colon.at};
    line_counts before = count_tokens(head, 0);
    line_counts after = count_tokens((bsi_span){colon.end, text.end}, depth);

    if (before.moves == 0 || after.moves == 0)
        return NULL;
    if (classify(head, 0).kind == BSI_LINE_TEXT && before.colours == 0)
        return colon.end;
    return before.moves == 1 && before.numbers + before.colours == 0 && after.moves > 1 &&
                   !has_one_of(after.played, ":")
               ? colon.end
               : NULL;
}

/* The end of a label that has no point in it, or NULL. */
static const char *after_words(bsi_span text, const line_counts *found)
{
    bsi_span head = {text.at, found->played.at};
    const char *end = NULL;
    bool colon = false;

    assert(found->moves > 0);
    for (bsi_span mark; !bsi_span_is_empty(mark = find_one_of(head, ":" BSI_DELIMITERS));
         head.at = mark.end) {
        end = mark.end;
        colon = bsi_next_char(mark) == ':';
    }

    line_counts label = count_tokens((bsi_span){text.at, end ? end : text.at}, 0);
    /* Before punctuation, a label must be more than a colour or a mistyped point. */
    bool worded = label.words > label.colours;
    bool plain =
        colon || label.words + label.numbers > 1 || is_long_word(&label.first, SHORTEST_LABEL);
    if ((worded && plain) || (label.numbers > 1 && found->moves > 1))
        return end;
    /* Without such punctuation, only a number or a dash after a word ends a label. */
    if (found->moves < 2 || !is_long_word(&found->first, SHORTEST_LABEL))
        return NULL;
    if (found->before.kind == BSI_TOKEN_NUMBER)
        return found->numbers > 1 && found->before.number == 1 ? found->before.text.at
                                                               : found->before.text.end;
    head = (bsi_span){found->before.text.end, found->played.at};
    return has_one_of(head, "-=") ? found->before.text.end : NULL;
}

/* "Black stones" and "Ann (Black)" name a side. "Black wins" and a label with both name none. */
static bs_colour side_named(bsi_span label)
{
    bsi_tokens tokens = {.rest = label, .depth = -1};
    bs_colour side = BS_EMPTY;
    bsi_token token;

    if (has_one_of(label, BSI_DELIMITERS))
        return BS_EMPTY;
    while (bsi_scan_token(&tokens, &token)) {
        if (token.kind != BSI_TOKEN_COLOUR ||
            (token.text.end - token.text.at == 1 && token.text.at > label.at))
            continue;
        if (side != BS_EMPTY)
            return BS_EMPTY;
        side = token.colour;
    }
    return side;
}

/* In a row such as "7,h8 i9,Ann" the moves fill one field, and what follows it is the tail. */
static bsi_span find_tail(bsi_span text, const line_counts *found)
{
    bsi_span mark = find_one_of((bsi_span){found->played.end, text.end}, BSI_DELIMITERS);
    const char same[] = {bsi_next_char(mark), '\0'};

    assert(found->played.at && found->played.end <= text.end);
    if (found->moves > 1 && has_one_of((bsi_span){text.at, found->played.at}, same) &&
        !has_one_of(found->played, same))
        return (bsi_span){mark.at, text.end};
    return (bsi_span){text.end, text.end};
}

/* The label without the colon or delimiter that ends it. */
static bsi_span without_punctuation(bsi_span label)
{
    label = bsi_trimmed(label);
    for (const char *at = label.at; at < label.end; at++) {
        bsi_span last = {at, label.end};

        if (bsi_scan_one_of(&last, ":" BSI_DELIMITERS) && bsi_span_is_empty(last))
            return bsi_trimmed((bsi_span){label.at, at});
    }
    return label;
}

/* Tries each way that a label may end, and keeps one only if moves follow it. */
static bsi_list_line classify_labelled(bsi_span text, const line_counts *found, int depth)
{
    bsi_span tail = find_tail(text, found);
    const char *start = after_colon(text, depth);

    if (!start)
        start = after_words(text, found);
    if (!start && !bsi_span_is_empty(tail) && found->before.kind == BSI_TOKEN_NUMBER)
        start = found->before.text.end;

    bsi_list_line line = classify((bsi_span){start ? start : text.at, tail.at}, depth);
    if (!start || line.kind != BSI_LINE_MOVES)
        return classify(text, depth);
    line.label = without_punctuation((bsi_span){text.at, start});
    line.colour = side_named(line.label);
    line.tail = tail;
    line.ends |= !bsi_span_is_empty(tail);
    return line;
}

/* PlayOK's text without its tags has slots that hold a colour or "--". A list that only names a
 * colour in its result or in an aside is not that. */
static bool is_foreign(bsi_span line, const line_counts *found)
{
    return bsi_opens_structured(line) &&
           !(bsi_span_first(line) == '1' && found->colours == 0 && !bsi_contains(line, "--"));
}

bsi_list_line bsi_classify_at_depth(bsi_span line, int depth)
{
    assert(depth >= 0 && depth <= DEEPEST_LIST);
    /* Step 1. Blank lines, and lines that open a game in another format. */
    if (bsi_is_blank(line))
        return (bsi_list_line){.kind = BSI_LINE_BLANK, .label = {line.at, line.at}, .rest = line};
    if (bsi_opens_sgf(line))
        return (bsi_list_line){.kind = BSI_LINE_FOREIGN};

    line_counts found = count_tokens(line, depth);
    bsi_span moves;
    if (is_foreign(line, &found))
        return (bsi_list_line){.kind = BSI_LINE_FOREIGN};
    /* Step 2. A line with moves can have a label only if it opens with something else or has a
     * colon. */
    if (found.first.kind == BSI_TOKEN_MOVE && !bsi_contains(line, ":") && !bsi_contains(line, "："))
        return classify_counted(line, depth, found);
    if (found.moves > 0)
        return classify_labelled(line, &found, depth);
    /* Step 3. A line without moves may have them in a link. */
    if (!bsi_link_value(found.link, BSI_FIELD_MOVES, &moves))
        return classify_counted(line, depth, found);

    bsi_list_line linked = classify(moves, 0);
    linked.label = bsi_trimmed(line);
    linked.ends = linked.linked = true;
    return linked;
}

/* Brackets after words, as in "Round 2 (B4)", are an aside unless a colon leads to them. */
bsi_list_line bsi_classify_line(bsi_span line)
{
    bsi_list_line bare = bsi_classify_at_depth(line, 0);

    for (int depth = 1; depth <= DEEPEST_LIST && bare.moves == 0; depth++) {
        bsi_list_line enclosed = bsi_classify_at_depth(line, depth);

        if (enclosed.kind == BSI_LINE_MOVES &&
            (enclosed.moves > 1 || bare.kind != BSI_LINE_TEXT ||
             !bsi_span_is_empty(enclosed.label) || count_tokens(line, depth).words == 0))
            return enclosed;
    }
    return bare;
}

bool bsi_opens_moves(bsi_span line)
{
    return bsi_classify_line(line).kind == BSI_LINE_MOVES;
}
