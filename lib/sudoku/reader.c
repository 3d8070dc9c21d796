/* lib/sudoku/reader.c: gathers the lines of a file into puzzles.
 *
 * A puzzle is one line with every cell, or n rows of n. Only lines that hold no cells are passed
 * over, so a damaged puzzle is an error and never shifts the answers after it. Memory is a few
 * lines, however long the file. */
#include "base/error.h"
#include "base/memory.h"
#include "base/option.h"
#include "sudoku/line.h"
#include "sudoku/shape.h"

#include <string.h>

enum { LONGEST_LINE = 1 << 16, MOST_BETWEEN = 16 << 20, HEXADECIMAL = 16 };

struct bs_sudoku_reader {
    bsi_text text;
    int side; /* As the caller set it, or 0. */
    bsi_sudoku_line line;
    uint64_t line_number;
    char respelled[LONGEST_LINE];
    bs_error error; /* The input's first fault stays in text.error. */
};

/* A puzzle as far as it has been read. */
typedef struct draft {
    int n;
    int band; /* Rows in a box. */
    int rows;
    int gaps;                      /* Rows that had a blank line after them. */
    uint64_t lines[BS_SUDOKU_MAX]; /* Where each row was. */
    uint8_t marks[BS_SUDOKU_MAX_CELLS];
} draft;

#define refuse(reader, line, ...) bsi_fail_at(&(reader)->text.error, BS_ESYNTAX, line, __VA_ARGS__)

static bs_status open_reader(bs_sudoku_reader **out, bsi_source source, bool given,
                             const bs_allocator *allocator, bs_error *error)
{
    bs_allocator memory;

    if (out)
        *out = NULL;
    if (!out || !given)
        return bsi_fail(error, BS_EINVAL, "a reader needs input and a place for its handle");
    if (bsi_allocator_init(&memory, allocator, error) != BS_OK)
        return BS_EINVAL;
    *out = bsi_zalloc(&memory, 1, sizeof **out);
    if (!*out)
        return bsi_fail(error, BS_ENOMEM, "no memory for a reader");
    bsi_text_open(&(*out)->text, source, UINT64_MAX, LONGEST_LINE, &memory);
    return BS_OK;
}

bs_status bs_sudoku_reader_new(bs_sudoku_reader **out, const void *data, size_t size,
                               const bs_allocator *allocator, bs_error *error)
{
    return open_reader(out, (bsi_source){.data = data, .size = size}, data || size == 0, allocator,
                       error);
}

bs_status bs_sudoku_reader_new_stream(bs_sudoku_reader **out, FILE *stream,
                                      const bs_allocator *allocator, bs_error *error)
{
    return open_reader(out, (bsi_source){.stream = stream}, stream != NULL, allocator, error);
}

void bs_sudoku_reader_free(bs_sudoku_reader *reader)
{
    if (!reader)
        return;
    bsi_text_close(&reader->text);
    bsi_free(&reader->text.allocator, reader);
}

bs_status bs_sudoku_reader_set(bs_sudoku_reader *reader, bs_option option, int64_t value)
{
    static const bsi_option_range options[] = {{BS_OPT_SUDOKU_SIZE, "the size", 0, BS_SUDOKU_MAX}};

    if (!reader ||
        bsi_check_option(options, BSI_LENGTH(options), option, value, &reader->error) != BS_OK)
        return BS_EINVAL;
    if (value != 0 && !bsi_sudoku_box_height((int)value))
        return bsi_sudoku_refuse_size((int)value, &reader->error);
    reader->side = (int)value;
    return BS_OK;
}

const bs_error *bs_sudoku_reader_error(const bs_sudoku_reader *reader)
{
    static const bs_error missing = {BS_EINVAL, 0, "there is no reader"};

    return reader ? &reader->error : &missing;
}

/* Scanning goes by bytes, so a middle dot, which has two, first becomes a full stop. */
static bsi_span with_plain_dots(bs_sudoku_reader *reader, bsi_span text)
{
    static const char dot[] = "\xc2\xb7";
    size_t length = (size_t)(text.end - text.at);
    char *end = reader->respelled;

    if (length > sizeof reader->respelled || !memchr(text.at, dot[1], length))
        return text;
    for (const char *at = text.at; at < text.end; at++) {
        if (at > text.at && memcmp(at - 1, dot, 2) == 0)
            end[-1] = '.';
        else
            *end++ = *at;
    }
    return (bsi_span){reader->respelled, end};
}

/* Returns BS_OK, BS_DONE or an error. */
static bs_status next_line(bs_sudoku_reader *reader, int width)
{
    bsi_text *text = &reader->text;
    bsi_span span;

    reader->line_number = text->line;
    if (!bsi_text_line(text, &span))
        return text->error.status ? text->error.status : BS_DONE;
    bsi_sudoku_scan(&reader->line, with_plain_dots(reader, span), width);

    char stray = reader->line.stray;
    if (reader->line.kind == BSI_LINE_CELLS && stray)
        return refuse(reader, reader->line_number, "'%c' is not a digit or an empty cell",
                      stray > ' ' && stray < '\x7f' ? stray : '?');
    return BS_OK;
}

/* Sixteen cells are a 4x4 puzzle, unless they start a block of such lines with a larger digit. */
static bool starts_large_grid(bs_sudoku_reader *reader)
{
    bsi_sudoku_line ahead = reader->line;
    bsi_span span;
    size_t offset = 0;

    for (int row = 1; row < HEXADECIMAL && bsi_sudoku_is_small(&ahead); row++) {
        if (!bsi_text_peek_line(&reader->text, offset, &span))
            return false;
        offset += (size_t)(span.end - span.at) + 1;
        bsi_sudoku_scan(&ahead, with_plain_dots(reader, span), HEXADECIMAL);
    }
    return ahead.kind == BSI_LINE_CELLS && ahead.count == HEXADECIMAL &&
           !bsi_sudoku_is_small(&ahead);
}

/* The side of the puzzle that is all on the current line, or 0. */
static int whole_side(bs_sudoku_reader *reader)
{
    const bsi_sudoku_line *line = &reader->line;
    int n = bsi_sudoku_side(line->count);

    if (reader->side)
        return n == reader->side ? n : 0;
    if (line->count == HEXADECIMAL && line->kind == BSI_LINE_CELLS && starts_large_grid(reader))
        return 0;
    return n;
}

static bs_status refuse_length(bs_sudoku_reader *reader, uint64_t line, int cells)
{
    int n = reader->side ? reader->side : 9;

    return refuse(reader, line,
                  "the length is wrong: %d cell%s, where a %dx%d Sudoku has %d on one line, or %d "
                  "rows of %d",
                  cells, cells == 1 ? "" : "s", n, n, n * n, n, n);
}

static bs_status refuse_short_grid(bs_sudoku_reader *reader, const draft *grid)
{
    if (grid->rows == 1)
        return refuse_length(reader, grid->lines[0], grid->n);
    return refuse(reader, grid->lines[grid->rows - 1],
                  "the grid from line %llu ends after %d of its %d rows",
                  (unsigned long long)grid->lines[0], grid->rows, grid->n);
}

static void add_rows(draft *grid, const bs_sudoku_reader *reader, int rows)
{
    size_t n = (size_t)grid->n;

    memcpy(grid->marks + (size_t)grid->rows * n, reader->line.marks, (size_t)rows * n);
    while (rows-- > 0)
        grid->lines[grid->rows++] = reader->line_number;
}

static bool uses(const draft *grid, int least, int most)
{
    for (int cell = 0; cell < grid->rows * grid->n; cell++)
        if (grid->marks[cell] >= least && grid->marks[cell] <= most)
            return true;
    return false;
}

/* Takes the current line into a grid that has begun. */
static bs_status extend_grid(bs_sudoku_reader *reader, draft *grid)
{
    const bsi_sudoku_line *line = &reader->line;
    bool fits = line->count == grid->n;

    switch (line->kind) {
    case BSI_LINE_GAP: /* Between bands, or all through a double-spaced grid. */
        if (grid->gaps == grid->rows - 1)
            grid->gaps++;
        if (grid->gaps == grid->rows || grid->rows % grid->band == 0)
            return BS_OK;
        return refuse_short_grid(reader, grid);
    case BSI_LINE_RULE:
        if (!fits || !uses(grid, BSI_MARK_DASH, BSI_MARK_DASH))
            return BS_OK;
        break;
    case BSI_LINE_VACANT:
        if (!fits || uses(grid, 0, 0))
            return BS_OK;
        break;
    case BSI_LINE_CELLS:
        if (!fits)
            return refuse(reader, reader->line_number,
                          "the row has %d cells, but the row on line %llu has %d", line->count,
                          (unsigned long long)grid->lines[0], grid->n);
        break;
    case BSI_LINE_TITLE:
        return refuse(reader, reader->line_number, "there are words where row %d of %d should be",
                      grid->rows + 1, grid->n);
    case BSI_LINE_PUZZLE:
        return refuse_short_grid(reader, grid);
    }
    add_rows(grid, reader, 1);
    return BS_OK;
}

static bs_status read_grid(bs_sudoku_reader *reader, draft *grid)
{
    bs_status status = BS_OK;

    grid->n = reader->line.count;
    grid->band = bsi_sudoku_box_height(grid->n);
    if (grid->band == 0 || (reader->side && grid->n != reader->side))
        return refuse_length(reader, reader->line_number, grid->n);
    add_rows(grid, reader, 1);
    while (status == BS_OK && grid->rows < grid->n)
        if ((status = next_line(reader, grid->n)) == BS_OK)
            status = extend_grid(reader, grid);
    return status == BS_DONE ? refuse_short_grid(reader, grid) : status;
}

static bs_status read_draft(bs_sudoku_reader *reader, draft *grid)
{
    const bsi_sudoku_line *line = &reader->line;
    bool after_vacant = false;
    bs_status status;

    while ((status = next_line(reader, reader->side)) == BS_OK && line->kind < BSI_LINE_CELLS)
        after_vacant = line->kind == BSI_LINE_VACANT;
    if (status != BS_OK)
        return status;
    grid->n = whole_side(reader);
    if (grid->n) {
        add_rows(grid, reader, grid->n);
        return BS_OK;
    }
    status = read_grid(reader, grid);
    if (status == BS_OK && after_vacant && line->kind == BSI_LINE_VACANT)
        return refuse(reader, reader->line_number,
                      "either this empty row or the one above the grid could be part of it: put a "
                      "dot in each of its cells");
    return status;
}

/* Letters go on from 9, or start at 1 if there are no numbers. A 16x16 grid with both zeros and
 * blanks is in hexadecimal, and then 0 becomes 16, so that the other digits stay as they are. */
static bs_status decode(bs_sudoku_reader *reader, draft *grid)
{
    int n = grid->n;
    int first_letter = n <= 9 || uses(grid, 1, BSI_MARK_BLANK - 1) ? 10 : 1;
    bool hexadecimal =
        n == HEXADECIMAL &&
        (uses(grid, BSI_MARK_BLANK, BSI_MARK_DASH) || uses(grid, BSI_MARK_X, BSI_MARK_X)) &&
        !uses(grid, HEXADECIMAL, HEXADECIMAL) &&
        !uses(grid, BSI_MARK_A + 'G' - 'A', BSI_MARK_A + 'G' - 'A');

    for (int cell = 0; cell < n * n; cell++) {
        int mark = grid->marks[cell];
        int digit = mark >= BSI_MARK_A ? mark - BSI_MARK_A + first_letter : mark;
        uint64_t line = grid->lines[cell / n];

        if (mark == BSI_MARK_BLANK || mark == BSI_MARK_DASH || (mark == BSI_MARK_X && digit > n))
            digit = 0;
        else if (digit > n && mark >= BSI_MARK_A)
            return refuse(reader, line, "'%c' is not a digit of a %dx%d Sudoku",
                          mark - BSI_MARK_A + 'A', n, n);
        else if (digit > n)
            return refuse(reader, line, "%d is not a digit of a %dx%d Sudoku", digit, n, n);
        grid->marks[cell] = (uint8_t)(mark == 0 && hexadecimal ? HEXADECIMAL : digit);
    }
    return BS_OK;
}

bs_status bs_sudoku_reader_next(bs_sudoku_reader *reader, int *n,
                                uint8_t cells[BS_SUDOKU_MAX_CELLS])
{
    draft grid = {0};

    if (!reader)
        return BS_EINVAL;
    if (!n || !cells)
        return bsi_fail(&reader->error, BS_EINVAL, "there is no place for the puzzle");

    bs_status status = reader->text.error.status;
    bsi_text_stretch(&reader->text, "text without a puzzle", MOST_BETWEEN);
    if (status == BS_OK)
        status = bsi_text_refuse_binary(&reader->text, "Sudoku as text");
    if (status == BS_OK)
        status = read_draft(reader, &grid);
    if (status == BS_OK)
        status = decode(reader, &grid);
    if (status < 0)
        reader->error = reader->text.error;
    if (status == BS_OK) {
        *n = grid.n;
        memcpy(cells, grid.marks, (size_t)grid.n * (size_t)grid.n);
    }
    return status;
}
