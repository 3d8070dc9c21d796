/* lib/sudoku/line.c: splits a line into cells, and tells cells from rules, titles and notes.
 *
 * A run is a stretch of symbols with no separator in it. If every run on a line is a number or one
 * symbol, each run is a cell; otherwise each symbol is. The cost is a few passes over the line. */
#include "sudoku/line.h"

#include "sudoku/shape.h"

#include <string.h>

enum {
    SMALL = 4,
    SMALL_CELLS = SMALL * SMALL,
    NOT_A_SYMBOL = -1,
    MOST_BLANKS_IN_TITLE = 15,
    MOST_NUMBERS_IN_TITLE = 6
};

static bool is_one_of(char byte, const char *set)
{
    return byte != '\0' && strchr(set, byte);
}

static int mark_of(char byte)
{
    if (byte >= '0' && byte <= '9')
        return byte - '0';
    if (byte == '.' || byte == '_' || byte == '*' || byte == '?')
        return BSI_MARK_BLANK;
    if (byte >= 'a' && byte <= 'z')
        return BSI_MARK_A + byte - 'a';
    if (byte >= 'A' && byte <= 'Z')
        return BSI_MARK_A + byte - 'A';
    return byte == '-' ? BSI_MARK_DASH : NOT_A_SYMBOL;
}

static bool is_blank(int mark)
{
    return mark == 0 || mark == BSI_MARK_BLANK || mark == BSI_MARK_DASH || mark == BSI_MARK_X;
}

static bool has_any(bsi_span text, const char *set)
{
    while (text.at < text.end && !is_one_of(*text.at, set))
        text.at++;
    return text.at < text.end;
}

/* Moves *run on to the next run before `end`. It starts as an empty span. */
static bool next_run(bsi_span *run, const char *end)
{
    const char *at = run->end;

    while (at < end && mark_of(*at) == NOT_A_SYMBOL)
        at++;
    run->at = at;
    while (at < end && mark_of(*at) != NOT_A_SYMBOL)
        at++;
    run->end = at;
    return run->at < at;
}

/* The one cell that `run` spells, as in "7", "12", ".." or a table's "7.0", or NOT_A_SYMBOL. */
static int mark_of_run(bsi_span run)
{
    if (run.end - run.at > 2 && mark_of(run.at[0]) < 10 && memcmp(run.end - 2, ".0", 2) == 0)
        run.end -= 2;

    int first = mark_of(run.at[0]);
    int last = mark_of(run.end[-1]);

    if (run.end - run.at != 2)
        return run.end - run.at == 1 ? first : NOT_A_SYMBOL;
    if (first < 10 && last < 10)
        return 10 * first + last;
    return first == last && is_blank(first) ? first : NOT_A_SYMBOL;
}

static void add(bsi_sudoku_line *line, int mark)
{
    if (line->count < BS_SUDOKU_MAX_CELLS)
        line->marks[line->count] = (uint8_t)mark;
    line->count++;
}

static void split_symbols(bsi_sudoku_line *line, bsi_span text)
{
    line->count = 0;
    for (const char *at = text.at; at < text.end; at++)
        if (mark_of(*at) != NOT_A_SYMBOL)
            add(line, mark_of(*at));
}

static bool split_runs(bsi_sudoku_line *line, bsi_span text)
{
    line->count = 0;
    for (bsi_span run = {text.at, text.at}; next_run(&run, text.end);) {
        int mark = mark_of_run(run);

        if (mark == NOT_A_SYMBOL)
            return false;
        add(line, mark);
    }
    return line->count >= SMALL;
}

/* Whether a line of `count` fields, the last one empty, just ends with its delimiter. */
static bool has_spare_field(int count, int width)
{
    if (width)
        return count == width + 1 || count == width * width + 1;
    if (bsi_sudoku_box_height(count) == 0)
        return bsi_sudoku_side(count) == 0;
    return count == 10; /* 9x9 is far more likely than 10x10. */
}

/* A row from a spreadsheet, where an empty field is the only kind of empty cell. */
static bool split_fields(bsi_sudoku_line *line, bsi_span text, int width)
{
    int mark = BSI_MARK_BLANK;

    line->count = 0;
    for (const char *at = text.at, *end = at; end < text.end; at = end + 1) {
        bsi_span run = {at, at};

        for (end = at; end < text.end && !is_one_of(*end, ",;\t");)
            end++;
        mark = BSI_MARK_BLANK;
        if (next_run(&run, end)) {
            mark = mark_of_run(run);
            if (mark == NOT_A_SYMBOL || (is_blank(mark) && mark != BSI_MARK_X) ||
                next_run(&run, end))
                return false;
        }
        add(line, mark);
    }
    line->count -= mark == BSI_MARK_BLANK && has_spare_field(line->count, width);
    return line->count >= SMALL;
}

static int count_marks(const bsi_sudoku_line *line, bool (*wanted)(int mark))
{
    int count = 0;

    for (int i = 0; i < line->count && i < BS_SUDOKU_MAX_CELLS; i++)
        count += wanted(line->marks[i]);
    return count;
}

static bool is_small_digit(int mark)
{
    return mark <= SMALL || is_blank(mark);
}

bool bsi_sudoku_is_small(const bsi_sudoku_line *line)
{
    return line->count == SMALL_CELLS && count_marks(line, is_small_digit) == SMALL_CELLS;
}

/* Takes the first run that is too long for a row, or a 4x4 puzzle with something after it. A long
 * run of the wrong length counts too, unless it is just a part of a puzzle that fills the line. */
static bool pick_puzzle(bsi_sudoku_line *line, bsi_span text)
{
    for (bsi_span run = {text.at, text.at}; next_run(&run, text.end);) {
        int length = (int)(run.end - run.at);

        if (length != SMALL_CELLS && length <= BS_SUDOKU_MAX)
            continue;
        split_symbols(line, run);
        if (length > BS_SUDOKU_MAX && bsi_sudoku_side(length))
            return true;
        if (length == SMALL_CELLS && !bsi_sudoku_is_small(line))
            continue;
        split_symbols(line, text);
        if (bsi_sudoku_side(line->count) && line->count % length == 0)
            return false;
        split_symbols(line, run);
        return true;
    }
    return false;
}

/* Bytes past ASCII pass as separators, for grids drawn with box characters. */
static char find_stray(bsi_span text)
{
    for (const char *at = text.at; at < text.end; at++)
        if ((unsigned char)*at < 0x80 && mark_of(*at) == NOT_A_SYMBOL &&
            !is_one_of(*at, " \t\f\v\x1a,;:|!+/[]{}()\"'"))
            return *at;
    return '\0';
}

/* UTF-8 starts box characters with 0xe2, and spaces and signs with 0xc2. */
static bool has_foreign_letter(bsi_span text)
{
    for (const char *at = text.at; at < text.end; at++)
        if ((unsigned char)*at > 0xc2 && (unsigned char)*at != 0xe2)
            return true;
    return false;
}

/* Whether some run starts with two letters, and too few are cells for this to be a damaged row. */
static bool has_words(bsi_span text)
{
    bool found = has_foreign_letter(text);
    int numbers = 0;

    for (bsi_span run = {text.at, text.at}; next_run(&run, text.end);) {
        int first = mark_of(run.at[0]);
        int second = run.end - run.at > 1 ? mark_of(run.at[1]) : NOT_A_SYMBOL;

        found |=
            first >= BSI_MARK_A && second >= BSI_MARK_A && !(is_blank(first) && is_blank(second));
        numbers += first < BSI_MARK_A && mark_of_run(run) != NOT_A_SYMBOL;
    }
    return found && numbers <= MOST_NUMBERS_IN_TITLE;
}

/* Large puzzles are written with letters, but of one case and early in the alphabet. */
static bool is_title(const bsi_sudoku_line *line, bsi_span text)
{
    int n = line->count > BS_SUDOKU_MAX ? bsi_sudoku_side(line->count) : line->count;

    if (!has_words(text) || count_marks(line, is_blank) > MOST_BLANKS_IN_TITLE)
        return false;
    if (n <= 9 || !bsi_sudoku_box_height(n) || line->stray)
        return true;
    for (int i = 0; i < line->count; i++)
        if (line->marks[i] >= BSI_MARK_A + n && !is_blank(line->marks[i]))
            return true;
    return has_any(text, "abcdefghijklmnopqrstuvw") && has_any(text, "ABCDEFGHIJKLMNOPQRSTUVW");
}

static bool is_rule(bsi_span text)
{
    for (const char *at = text.at; at < text.end; at++)
        if ((mark_of(*at) >= 0 && mark_of(*at) < 10) || mark_of(*at) >= BSI_MARK_A)
            return false;
    return has_any(text, "-=");
}

static bsi_line_kind classify(bsi_sudoku_line *line, bsi_span text, int width)
{
    bsi_span run = {text.at, text.at};

    if (is_rule(text)) {
        /* Dashes alone may yet be a row of empty cells. */
        split_symbols(line, has_any(text, "+=") ? run : text);
        return BSI_LINE_RULE;
    }
    if (!next_run(&run, text.end)) {
        if (split_fields(line, text, width))
            return BSI_LINE_VACANT;
        line->count = 0;
        while (text.at < text.end && is_one_of(*text.at, " \t\f\v"))
            text.at++;
        return text.at == text.end ? BSI_LINE_GAP : BSI_LINE_RULE;
    }
    if (pick_puzzle(line, text))
        return BSI_LINE_PUZZLE;
    if (!split_fields(line, text, width) && !split_runs(line, text))
        split_symbols(line, text);
    line->stray = find_stray(text);
    return is_title(line, text) ? BSI_LINE_TITLE : BSI_LINE_CELLS;
}

void bsi_sudoku_scan(bsi_sudoku_line *line, bsi_span text, int width)
{
    const char *comment = memchr(text.at, '#', (size_t)(text.end - text.at));

    line->stray = '\0';
    line->kind = classify(line, (bsi_span){text.at, comment ? comment : text.end}, width);
    if (comment && line->kind == BSI_LINE_GAP)
        line->kind = BSI_LINE_RULE;
}
