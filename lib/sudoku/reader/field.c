/* lib/sudoku/reader/field.c: tells names and notes from what is left of a puzzle.
 *
 * A note may be passed over, but a damaged puzzle must not be. They differ in their symbols: a
 * puzzle is long and has digits and dots, and a note is short or has many letters. */
#include "sudoku/reader/field.h"

#include "base/utf8.h"

/* Whether `word` starts a word of `text`, in either case or in camelCase. */
static bool has_word(bsi_span text, const char *word)
{
    size_t length = strlen(word);

    for (const char *at = text.at; (size_t)(text.end - at) >= length; at++) {
        size_t same = 0;

        while (same < length && bsi_tolower(at[same]) == word[same])
            same++;
        if (same == length && (at == text.at || at[-1] < 'a' || *at < 'a'))
            return true;
    }
    return false;
}

bsi_sudoku_role bsi_sudoku_role_of(bsi_span name)
{
    static const struct {
        const char *word;
        bsi_sudoku_role role;
    } names[] = {{"initial", BSI_ROLE_PUZZLE},     {"unsolved", BSI_ROLE_PUZZLE},
                 {"no_solution", BSI_ROLE_PUZZLE}, {"solution", BSI_ROLE_SOLUTION},
                 {"solved", BSI_ROLE_SOLUTION},    {"answer", BSI_ROLE_SOLUTION},
                 {"state", BSI_ROLE_SOLUTION},     {"pencil", BSI_ROLE_NOTES},
                 {"candidates", BSI_ROLE_NOTES},   {"puzzle", BSI_ROLE_PUZZLE},
                 {"quiz", BSI_ROLE_PUZZLE},        {"question", BSI_ROLE_PUZZLE},
                 {"problem", BSI_ROLE_PUZZLE},     {"sudoku", BSI_ROLE_PUZZLE},
                 {"board", BSI_ROLE_PUZZLE},       {"grid", BSI_ROLE_PUZZLE}};

    if (bsi_span_length(name) > 2 && has_word((bsi_span){name.end - 3, name.end}, "id") &&
        (!bsi_isalpha(name.end[-3]) || (name.end[-3] >= 'a' && name.end[-2] == 'I')))
        return BSI_ROLE_NONE; /* Such as puzzle_id. */
    for (size_t i = 0; i < BSI_LENGTH(names); i++)
        if (has_word(name, names[i].word))
            return names[i].role;
    return BSI_ROLE_NONE;
}

bool bsi_sudoku_field_next(bsi_span *rest, char delimiter, bsi_span *field)
{
    const char *at = rest->at;
    bool quoted = false;

    while (at && delimiter == ' ' && at < rest->end && *at == ' ')
        at++;
    if (!at || (delimiter == ' ' && at == rest->end))
        return false;
    field->at = at;
    for (const char stops[] = {delimiter, '"', '\0'};
         (at = bsi_sudoku_find((bsi_span){at, rest->end}, stops)) && (quoted || *at == '"'); at++)
        quoted ^= *at == '"';
    at = at ? at : rest->end;
    *field = bsi_sudoku_trim((bsi_span){field->at, at});
    rest->at = at < rest->end ? at + 1 : NULL;
    return true;
}

bool bsi_sudoku_field_is_rounded(bsi_span token)
{
    const char *sign = memchr(token.at, '+', bsi_span_length(token));

    /* A spreadsheet keeps 15 digits, so a smaller exponent has lost none. */
    return sign && memcmp(sign, "+15", 3) >= 0;
}

bool bsi_sudoku_field_is_damaged(bsi_span token)
{
    size_t length = bsi_span_length(token);
    size_t digits = 0;
    size_t dots = 0;
    size_t odd = 0;
    char last_odd = '\0';

    if (length <= BS_SUDOKU_MAX)
        return bsi_sudoku_field_is_rounded(token);
    for (const char *at = token.at; at < token.end; at++) {
        int mark = bsi_sudoku_mark(*at);

        digits += mark < 10;
        dots += *at == '.';
        if (mark >= 10 && !bsi_sudoku_is_blank(mark)) {
            odd += *at != last_odd;
            last_odd = *at;
        }
    }
    /* It has few odd symbols, many dots or great length. A short one may have only one odd
     * symbol. */
    return bsi_sudoku_field_is_rounded(token) ||
           (digits + dots > 0 && (8 * odd < length || 4 * dots > length || length > 128) &&
            (length >= 64 || odd <= 1));
}

bool bsi_sudoku_field_is_missing(bsi_span text)
{
    static const char *const words[] = {"\"\"", "NA", "N/A"};

    for (size_t i = 0; i < BSI_LENGTH(words); i++)
        if (bsi_span_equals(text, words[i]))
            return true;
    return bsi_sudoku_is_sheet_error(text) ||
           (text.at < text.end && bsi_sudoku_cell(text) == BSI_MARK_BLANK);
}

bs_status bsi_sudoku_field_refuse(bsi_span field, uint64_t line, int side, bs_error *error)
{
    char word[BSI_SUDOKU_QUOTED];
    int length = (int)bsi_span_length(field);
    bsi_sudoku_row row;

    /* The causes go from the most specific to the least, which is a wrong length. */
    if (length == 0)
        return bsi_sudoku_refuse(error, line, "this row of the table has no puzzle");
    for (bsi_span token = {field.at, field.at}; bsi_sudoku_next_token(&token, field.end);)
        if (bsi_sudoku_field_is_rounded(token))
            return bsi_sudoku_refuse(error, line,
                                     "'%s' is a number that a spreadsheet has rounded, so the "
                                     "puzzle is lost: store the column as text",
                                     bsi_sudoku_quote(field, word));
    if (length <= BS_SUDOKU_MAX)
        return bsi_sudoku_refuse(error, line, "this row of the table has '%s' for a puzzle",
                                 bsi_sudoku_quote(field, word));
    for (int i = 0; i < length; i++) {
        bsi_span odd = {field.at + i, field.at + i + 1};

        while (odd.end < field.end && bsi_is_continuation(*odd.end))
            odd.end++;
        if (bsi_sudoku_mark(*odd.at) == BSI_MARK_WORD)
            return bsi_sudoku_refuse(error, line, "'%s' is not a digit or an empty cell",
                                     bsi_sudoku_quote(odd, word));
        if (i < BS_SUDOKU_MAX_CELLS)
            row.marks[i] = (uint8_t)bsi_sudoku_mark(*odd.at);
    }
    if (bsi_sudoku_side(length) && !memchr(row.marks, BSI_MARK_SEPARATOR, (size_t)length)) {
        bsi_sudoku_draft draft;

        bsi_sudoku_draft_init(&draft, bsi_sudoku_side(length), row.marks, line);
        if (bsi_sudoku_decode(&draft, error) != BS_OK)
            return BS_ESYNTAX;
    }
    bsi_sudoku_split(&row, field, 0);
    return bsi_sudoku_refuse_length(error, line, row.words ? length : row.count, side);
}

/* Whether a token looks like a piece of a puzzle. Prose has dots in one place, as in "wait...",
 * and a number has no two together, nor more digits than 64 bits hold. */
static bool is_fragment(bsi_span token)
{
    size_t digits = 0;
    int groups = 0;
    bool together = false;

    for (const char *at = token.at; at < token.end; at++) {
        bool follows = at > token.at && at[-1] == '.';

        digits += bsi_sudoku_mark(*at) < 10;
        groups += *at == '.' && !follows;
        together |= *at == '.' && follows;
    }
    return (together && groups > 1) || (digits == bsi_span_length(token) && digits > 19);
}

bs_status bsi_sudoku_check_fragment(bsi_span text, size_t least, size_t most, uint64_t line,
                                    bs_error *error)
{
    char word[BSI_SUDOKU_QUOTED];

    for (bsi_span token = {text.at, text.at}; bsi_sudoku_next_token(&token, text.end);) {
        size_t length = bsi_span_length(token);

        if (length >= least && length <= most && is_fragment(token))
            return bsi_sudoku_refuse(error, line,
                                     "'%s' is neither a whole puzzle nor a row of digits",
                                     bsi_sudoku_quote(token, word));
    }
    return BS_OK;
}

bool bsi_sudoku_is_unknown_notation(bsi_span line)
{
    enum { CELLS = 81, SHORTEST = 40 };
    bsi_span text = bsi_sudoku_trim(line);
    size_t length = bsi_span_length(text);
    size_t characters = 0;
    size_t digits = 0;
    size_t letters = 0;
    size_t undecoded = 0;

    for (const char *at = text.at; at < text.end; at++) {
        if (*at != BSI_SIGN_UNDECODED && bsi_sudoku_mark(*at) == BSI_MARK_SEPARATOR)
            return false;
        characters += !bsi_is_continuation(*at);
        digits += bsi_isdigit(*at) && *at != '0';
        letters += bsi_isalpha(*at);
        undecoded += *at == BSI_SIGN_UNDECODED;
    }
    if (digits + letters == length) /* A letter may stand for a series of empty cells. */
        return length >= SHORTEST && 4 * digits > length;
    return letters == 0 && characters - undecoded / 2 == CELLS; /* As in GBK, two bytes to each. */
}
