/* lib/sudoku/row.c: splits a line into a label and cells, and tells cells from rules and titles.
 *
 * A cell is a field if the line has delimiters, a run if each run spells one cell, and otherwise a
 * symbol. A word takes the place of one cell, so a damaged row keeps its length and the word can be
 * named. The cost is a few passes over the line. */
#include "sudoku/row.h"

/* What the runs of a line are like. */
typedef struct survey {
    int runs;
    int words;
    int cells;   /* Runs that spell one cell. */
    int symbols; /* Outside words. */
    int pairs;   /* Runs of two symbols. */
    bool lettered;
    bool varied; /* The words are not all the same. */
} survey;

bool bsi_sudoku_is_sheet_error(bsi_span text)
{
    static const char *const errors[] = {"#N/A", "#NUM!", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?"};

    for (size_t i = 0; i < BSI_LENGTH(errors); i++)
        if (bsi_sudoku_length(text) >= strlen(errors[i]) &&
            memcmp(text.at, errors[i], strlen(errors[i])) == 0)
            return true;
    return false;
}

bsi_span bsi_sudoku_uncomment(bsi_span text)
{
    for (bsi_span rest = text; (rest.at = bsi_sudoku_find(rest, "#/")) != NULL; rest.at++) {
        bool slashes = rest.end - rest.at > 2 && memcmp(rest.at, "// ", 3) == 0 &&
                       (rest.at == text.at || rest.at[-1] == ' ');

        if (slashes || (*rest.at == '#' && !bsi_sudoku_is_sheet_error(rest)))
            return (bsi_span){text.at, rest.at};
    }
    return text;
}

static bool is_letter(int mark)
{
    return mark >= BSI_MARK_A && mark != BSI_MARK_X;
}

/* Large puzzles are written with letters, but of one case, early in the alphabet, and not again and
 * again in one row. */
static bool is_lettered(bsi_span text)
{
    int symbols = 0;
    int highest = 0;
    int repeats = 0;
    unsigned cases = 0;

    for (const char *at = text.at; at < text.end; at++) {
        int mark = bsi_sudoku_mark(*at);

        symbols += mark != BSI_MARK_SEPARATOR;
        if (mark != BSI_MARK_SEPARATOR && is_letter(mark)) {
            repeats = mark > highest ? 0 : repeats + (mark == highest);
            highest = BSI_MAX(highest, mark);
            cases |= *at >= 'a' ? 1 : 2;
        }
    }

    int n = symbols > BS_SUDOKU_MAX ? bsi_sudoku_side(symbols) : symbols;
    return n > 9 && bsi_sudoku_box_height(n) && cases != 3 && highest < BSI_MARK_A + n &&
           (repeats < 3 || symbols > n);
}

/* One odd symbol among digits, even if repeated, is a slip or an unknown blank, and no word. */
static bool is_word(bsi_span run, bool lettered)
{
    char odd = '\0';
    bool varied = false;
    bool plain = false;

    if (lettered || bsi_sudoku_cell(run) != BSI_MARK_WORD)
        return false;
    for (const char *at = run.at; at < run.end; at++) {
        if (is_letter(bsi_sudoku_mark(*at))) {
            varied |= odd && odd != *at;
            odd = *at;
        } else {
            plain = true;
        }
    }
    return odd && (varied || !plain || bsi_sudoku_length(run) < BSI_SUDOKU_LEAST);
}

static survey survey_runs(bsi_span text)
{
    survey seen = {.lettered = is_lettered(text)};
    bsi_span word = {text.at, text.at};

    for (bsi_span run = {text.at, text.at}; bsi_sudoku_next_run(&run, text.end); seen.runs++) {
        if (is_word(run, seen.lettered)) {
            seen.varied |= seen.words++ && (bsi_sudoku_length(word) != bsi_sudoku_length(run) ||
                                            memcmp(word.at, run.at, bsi_sudoku_length(run)) != 0);
            word = run;
            continue;
        }
        seen.cells += bsi_sudoku_cell(run) != BSI_MARK_WORD;
        seen.symbols += (int)bsi_sudoku_length(run);
        seen.pairs += bsi_sudoku_length(run) == 2 && memcmp(run.at, "-1", 2) != 0;
    }
    return seen;
}

static void note_words(bsi_row *row, bsi_span text)
{
    if (row->words)
        return;
    for (const char *at = text.at; at < text.end; at++)
        if (is_letter(bsi_sudoku_mark(*at)))
            row->words = row->words * 31 + (unsigned char)*at;
    row->words = row->words << 1 | 1;
}

/* A label is a few words, a variable or a bullet before a colon, an equals sign or a bracket, or a
 * number as in "1)". */
static bsi_span without_label(bsi_row *row, bsi_span text)
{
    static const char *const ends[] = {"=", ":", "[({"};
    bsi_span first = {text.at, text.at};

    for (size_t i = 0; i < BSI_LENGTH(ends); i++) {
        const char *end = bsi_sudoku_find(text, ends[i]);
        survey label = end ? survey_runs((bsi_span){text.at, end}) : (survey){0};

        bool name = label.runs == 1 && label.symbols == 1 && *end != ':' &&
                    (*end == '=' ? is_letter(bsi_sudoku_mark(*bsi_sudoku_trim(text).at))
                                 : *bsi_sudoku_trim(text).at == '-');

        if ((label.words || name) && label.cells < BSI_SUDOKU_LEAST &&
            label.symbols < BSI_SUDOKU_SMALL) {
            note_words(row, (bsi_span){text.at, end});
            return (bsi_span){end + 1, text.end};
        }
    }
    if (!bsi_sudoku_next_run(&first, text.end) || first.end == text.end ||
        bsi_sudoku_length(first) > 3)
        return text;

    bsi_span rest = {first.end + 1, text.end};
    bsi_span second = {first.end, first.end};
    bsi_sudoku_next_run(&second, text.end);
    if (*first.end == ')' || (*first.end == ':' && !bsi_sudoku_find(rest, ":")))
        return second.at < second.end ? rest : text;
    if (bsi_sudoku_length(first) == 2 && bsi_sudoku_mark(*first.at) < 10 && first.at[1] == '.' &&
        *first.end == ' ' && second.at < second.end && bsi_sudoku_length(second) != 2 &&
        second.at == rest.at)
        return rest;
    return text;
}

static void add(bsi_row *row, int mark, bsi_span written)
{
    if (row->count < (int)sizeof row->marks)
        row->marks[row->count] = (uint8_t)mark;
    if (mark == BSI_MARK_WORD)
        bsi_sudoku_quote(written, row->stray);
    row->count++;
}

/* Whether this is a row, or a puzzle of up to 9x9, in which some run lists several digits. */
static bool has_candidates(bsi_span text, const survey *seen, int fields)
{
    int runs = seen->runs - seen->words;
    int cells = fields ? fields : runs;

    cells -= cells == 5 || cells == 7 || cells == 10; /* A label, or a spare delimiter. */

    int n = cells > BS_SUDOKU_MAX ? bsi_sudoku_side(cells) : cells;
    bsi_span first = {NULL, NULL};
    bool uneven = false;
    bool alike = true;

    if (n > 9 || !bsi_sudoku_box_height(n) || seen->symbols == runs)
        return false;
    for (bsi_span run = {text.at, text.at}; bsi_sudoku_next_run(&run, text.end);) {
        size_t length = bsi_sudoku_length(run);
        unsigned digits = 0;

        if (is_word(run, seen->lettered))
            continue;
        for (const char *at = run.at; at < run.end && length > 1; at++) {
            int mark = bsi_sudoku_mark(*at);

            if (mark < 1 || mark > n || digits >> mark & 1)
                return false;
            digits |= 1U << mark;
        }
        first = first.at ? first : run;
        uneven |= length != bsi_sudoku_length(first);
        alike = alike && !uneven && memcmp(run.at, first.at, length) == 0;
    }
    return uneven || (alike && runs > 1);
}

static char delimiter_of(bsi_span text)
{
    for (const char *delimiter = ",;\t"; *delimiter; delimiter++) {
        int fields = 1;

        for (const char *at = text.at; at < text.end; at++)
            fields += *at == *delimiter;
        if (fields >= BSI_SUDOKU_LEAST)
            return *delimiter;
    }
    return '\0';
}

/* Fails if the delimiters stand between groups of cells, and not between cells. */
static bool split_fields(bsi_row *row, bsi_span text, int *words)
{
    char delimiter = delimiter_of(text);
    int groups = 0;
    int cells = 0;

    for (const char *at = text.at; delimiter && at <= text.end;) {
        const char *end = memchr(at, delimiter, (size_t)(text.end - at));
        bsi_span field = bsi_sudoku_trim((bsi_span){at, end ? end : text.end});
        bsi_span run = {field.at, field.at};
        int mark = bsi_sudoku_next_run(&run, field.end) ? bsi_sudoku_cell(run) : BSI_MARK_EMPTY;
        bsi_span more = run;

        if (bsi_sudoku_next_run(&more, field.end))
            mark = BSI_MARK_WORD;
        if (mark == BSI_MARK_WORD) {
            survey seen = survey_runs(field);

            if (!seen.words && bsi_sudoku_find((bsi_span){run.end, more.at}, "|;[]"))
                return false;
            groups += !seen.words;
            *words += seen.words > 0;
            if (seen.words && row->count == 0)
                note_words(row, field);
        }
        cells += mark != BSI_MARK_WORD && mark != BSI_MARK_EMPTY;
        add(row, mark, field);
        if (!end) {
            if (*words > 1 || (*words && cells < BSI_SUDOKU_LEAST - 1 && !row->words))
                note_words(row, text);
            return groups <= cells || groups == 1;
        }
        at = end + 1;
    }
    return false;
}

static uint32_t joint_of(bsi_span between)
{
    uint32_t drawn = 0;

    for (const char *at = between.at; at < between.end; at++)
        drawn += *at == ' ' ? 0 : (unsigned char)*at * 256U;
    return drawn ? drawn : (uint32_t)bsi_sudoku_length(between);
}

int bsi_sudoku_period(const uint32_t *joints, int count)
{
    int period = 1;

    while (period < count && joints[period - 1] == joints[0])
        period++;
    for (int place = 1; place < count; place++)
        if ((joints[place - 1] != joints[0]) != (place % period == 0))
            return 0;
    return period < count && count % period == 0 ? period : 0;
}

/* A label may stand before the cells, or on both sides of them. */
static int box_width_of(const uint32_t *joints, int count)
{
    int width = 0;

    for (int labels = 0; labels <= 2 && !width; labels++)
        if (count <= BS_SUDOKU_MAX + 2 && bsi_sudoku_box_height(count - labels))
            width = bsi_sudoku_period(joints + (labels > 0), count - labels);
    return width;
}

static void split_runs(bsi_row *row, bsi_span text, const survey *seen, int width)
{
    int runs = seen->runs - seen->words;
    bool narrow_boxes =
        seen->pairs == runs && runs <= BS_SUDOKU_MAX / 2 &&
        (width ? width == 2 * runs : runs == BSI_SUDOKU_LEAST || !bsi_sudoku_box_height(runs));
    bool by_runs = seen->cells == runs && runs >= BSI_SUDOKU_LEAST && !narrow_boxes;
    uint32_t joints[BS_SUDOKU_MAX + 2] = {0};
    const char *last = text.at;

    for (bsi_span run = {text.at, text.at}; bsi_sudoku_next_run(&run, text.end); last = run.end) {
        if (row->count > 0 && row->count <= (int)BSI_LENGTH(joints))
            joints[row->count - 1] = joint_of((bsi_span){last, run.at});
        if (is_word(run, seen->lettered)) {
            note_words(row, run);
            add(row, BSI_MARK_WORD, run);
        } else if (by_runs) {
            add(row, bsi_sudoku_cell(run), run);
        } else {
            for (const char *at = run.at; at < run.end; at++)
                add(row, bsi_sudoku_mark(*at), (bsi_span){at, at + 1});
        }
    }
    row->box_width = box_width_of(joints, row->count);
}

static bool is_all(const bsi_row *row, int mark)
{
    for (int i = 0; i < BSI_MIN(row->count, (int)sizeof row->marks); i++)
        if (row->marks[i] != mark)
            return false;
    return row->count >= BSI_SUDOKU_LEAST;
}

static bool is_drawing(bsi_span text)
{
    for (const char *at = text.at; at < text.end; at++) {
        int mark = bsi_sudoku_mark(*at);

        if (mark < 10 || (mark >= BSI_MARK_A && mark < BSI_MARK_WORD))
            return false;
    }
    return bsi_sudoku_find(text, "-=~\2") != NULL;
}

/* Such as 2024-01-05 or 05/01/2024, which could also be a row. */
static bool is_date(bsi_span line)
{
    bsi_span text = bsi_sudoku_trim(line);
    const char *at = text.at;

    if (bsi_sudoku_length(text) != strlen("2024-01-05"))
        return false;
    return (at[4] == at[7] && bsi_sudoku_one_of(at[4], "-/.") && memcmp(at, "20", 2) == 0) ||
           (at[2] == at[5] && bsi_sudoku_one_of(at[2], "-/.") && memcmp(at + 6, "20", 2) == 0);
}

static bsi_row_kind classify(bsi_row *row, bsi_span line, int width)
{
    bsi_span text = without_label(row, line);
    survey seen = survey_runs(text);
    uint32_t label = row->words;
    int words = 0;

    if (is_date(text) || bsi_sudoku_find(text, "\3")) /* Undecoded bytes may be a word. */
        label = row->words = 1;
    bool fields = split_fields(row, text, &words);
    if (!fields) {
        *row = (bsi_row){.words = label};
        words = seen.words;
        split_runs(row, text, &seen, width);
    }
    if (is_drawing(line))
        return is_all(row, BSI_MARK_DASH) && !bsi_sudoku_find(line, "+=\2") ? BSI_ROW_VACANT
                                                                            : BSI_ROW_RULE;
    if (text.at == line.at && is_all(row, BSI_MARK_EMPTY))
        return BSI_ROW_VACANT;
    if (row->count == 0 && text.at == line.at)
        return BSI_ROW_RULE;
    if (words > 1 && !seen.varied && seen.cells > 0) /* An unknown word for an empty cell. */
        row->words = label;
    if (row->words && (row->count - words < BSI_SUDOKU_LEAST - 1 || 3 * words > row->count ||
                       row->count < BSI_SUDOKU_LEAST))
        return BSI_ROW_TITLE;
    if (row->count < BSI_SUDOKU_LEAST)
        return BSI_ROW_NUMBER;
    return words <= 1 && has_candidates(text, &seen, fields ? row->count : 0) ? BSI_ROW_CANDIDATES
                                                                              : BSI_ROW_CELLS;
}

void bsi_sudoku_split(bsi_row *row, bsi_span text, int width)
{
    bsi_span code = bsi_sudoku_uncomment(text);
    const char *at = text.at;

    *row = (bsi_row){.kind = BSI_ROW_GAP};
    while (at < text.end && bsi_sudoku_one_of(*at, " \t\f\v"))
        at++;
    if (at < text.end || delimiter_of(text))
        row->kind = classify(row, code, width);
}

int bsi_sudoku_whole(bsi_row *row)
{
    int first = 0;
    int end = row->count;

    if (row->kind != BSI_ROW_CELLS || end > (int)sizeof row->marks)
        return 0;
    while (end > BS_SUDOKU_MAX && first < end && row->marks[first] == BSI_MARK_WORD)
        first++;
    while (end > BS_SUDOKU_MAX && row->marks[end - 1] == BSI_MARK_WORD)
        end--;
    end -= !bsi_sudoku_side(end - first) && row->marks[end - 1] == BSI_MARK_EMPTY;

    int n = bsi_sudoku_side(end - first);
    if (n) {
        row->count = n * n;
        memmove(row->marks, row->marks + first, (size_t)row->count);
    }
    return n;
}

/* Such as "389" or "{1 2}": digits that rise. */
static bool is_digit_list(const char *word)
{
    int last = 0;

    for (; *word; word++) {
        int mark = bsi_sudoku_mark(*word);

        if (mark != BSI_MARK_SEPARATOR && (mark <= last || mark > 9))
            return false;
        last = mark == BSI_MARK_SEPARATOR ? last : mark;
    }
    return last > 0;
}

bs_status bsi_sudoku_check_row(const bsi_row *row, uint64_t line, bs_error *error)
{
    bool stray = memchr(row->marks, BSI_MARK_WORD, BSI_MIN((size_t)row->count, sizeof row->marks));

    if (row->kind == BSI_ROW_CANDIDATES || (stray && is_digit_list(row->stray)))
        return bsi_sudoku_refuse(error, line,
                                 "this is a grid of candidates, with several digits in a cell: "
                                 "give only the clues");
    if (stray)
        return bsi_sudoku_refuse(error, line, "'%s' is not a digit or an empty cell", row->stray);
    return BS_OK;
}
