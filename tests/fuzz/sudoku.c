/* Any text gives puzzles and faults, and then its end. Each puzzle can be written, read and solved.
 */
#include "base/compiler.h"
#include "fuzz/reading.h"

#include <boardsearch/sudoku.h>

enum { LARGEST_TO_SOLVE = 9, NODES = 50 };

typedef struct puzzle {
    int n;
    uint8_t cells[BS_SUDOKU_MAX_CELLS];
} puzzle;

static bs_sudoku_reader *open_text(const void *text, size_t size, int side)
{
    bs_sudoku_reader *reader;

    REQUIRE(bs_sudoku_reader_new(&reader, text, size, NULL, NULL) == BS_OK);
    bs_sudoku_reader_set(reader, BS_OPT_SUDOKU_SIZE, side); /* A prime leaves it as 0. */
    return reader;
}

static bs_status next(bs_sudoku_reader *reader, puzzle *out)
{
    *out = (puzzle){0};
    return bs_sudoku_reader_next(reader, &out->n, out->cells);
}

static bool same(const puzzle *a, const puzzle *b)
{
    return a->n == b->n && memcmp(a->cells, b->cells, sizeof a->cells) == 0;
}

static void check_writing(const puzzle *given)
{
    char text[3 * BS_SUDOKU_MAX_CELLS];
    char *end = text;
    puzzle again;

    for (int cell = 0; cell < given->n * given->n; cell++) {
        REQUIRE(given->cells[cell] <= given->n);
        *end++ = (char)('0' + given->cells[cell] / 10);
        *end++ = (char)('0' + given->cells[cell] % 10);
        *end++ = ' ';
    }

    bs_sudoku_reader *reader = open_text(text, (size_t)(end - text), 0);
    REQUIRE(next(reader, &again) == BS_OK && same(given, &again));
    bs_sudoku_reader_free(reader);
}

static bool has_no_clash(const puzzle *grid)
{
    int n = grid->n;
    int height = n == 9 ? 3 : 2;
    unsigned held[3][LARGEST_TO_SOLVE] = {{0}};

    for (int cell = 0; cell < n * n; cell++) {
        const int groups[] = {cell / n, cell % n,
                              cell / n / height * height + cell % n / (n / height)};

        for (int kind = 0; kind < 3; kind++) {
            if (held[kind][groups[kind]] >> grid->cells[cell] & 1)
                return false;
            held[kind][groups[kind]] |= 1U << grid->cells[cell];
        }
    }
    return true;
}

static void check_solving(const puzzle *given)
{
    static bs_sudoku *solvers[LARGEST_TO_SOLVE + 1];
    bs_sudoku **solver = &solvers[given->n];
    bs_sudoku_verdict verdict;
    puzzle grid = *given;

    REQUIRE(*solver || bs_sudoku_new(solver, grid.n, NULL, NULL) == BS_OK);
    REQUIRE(bs_sudoku_set(*solver, BS_OPT_NODE_LIMIT, NODES) == BS_OK);

    bs_status status = bs_sudoku_solve(*solver, grid.cells, &verdict);
    REQUIRE(status == BS_OK || status == BS_LIMIT);
    if (status == BS_LIMIT || verdict == BS_SUDOKU_NONE) {
        REQUIRE(same(given, &grid));
        return;
    }
    for (int cell = 0; cell < grid.n * grid.n; cell++)
        REQUIRE(given->cells[cell] ? grid.cells[cell] == given->cells[cell] : grid.cells[cell]);
    REQUIRE(has_no_clash(&grid));
}

static void check_reading(const uint8_t *data, size_t size, int side)
{
    size_t length = 0;
    char *text = after_a_comment('#', data, size, &length);
    bs_sudoku_reader *reader = open_text(data, size, side);
    bs_sudoku_reader *twin = text ? open_text(text, length, side) : open_text(data, size, side);
    bs_status status;
    puzzle read;
    puzzle other;

    while ((status = next(reader, &read)) == BS_OK || status == BS_ESYNTAX) {
        REQUIRE(next(twin, &other) == status && same(&read, &other));
        if (status == BS_ESYNTAX) {
            require_message(status, bs_sudoku_reader_error(reader));
            continue;
        }
        check_writing(&read);
        if (read.n <= LARGEST_TO_SOLVE)
            check_solving(&read);
    }
    REQUIRE(same(&read, &(puzzle){0}));
    REQUIRE(next(twin, &other) == status && next(reader, &read) == status);
    if (status != BS_DONE)
        require_message(status, bs_sudoku_reader_error(reader));
    bs_sudoku_reader_free(reader);
    bs_sudoku_reader_free(twin);
    free(text);
}

typedef struct trickle {
    const uint8_t *next;
    size_t left;
} trickle;

static ptrdiff_t drip(void *context, void *buffer, size_t size)
{
    trickle *input = context;
    size_t count = input->left ? 1 + input->left % 5 : 0;

    count = BSI_MIN(count, BSI_MIN(input->left, size));
    memcpy(buffer, input->next, count);
    input->next += count;
    input->left -= count;
    return (ptrdiff_t)count;
}

/* Text that comes a few bytes at a time reads like the whole, with any boxes and encoding. */
static void check_trickling(const uint8_t *data, size_t size, const char *encoding)
{
    bs_sudoku_reader *readers[2] = {open_text(data, size, 0)};
    bs_status status[2] = {BS_OK};
    trickle input = {data, size};

    REQUIRE(bs_sudoku_reader_new_source(&readers[1], drip, &input, NULL, NULL) == BS_OK);
    for (int i = 0; encoding && i < 2; i++)
        REQUIRE(bs_sudoku_reader_set_encoding(readers[i], encoding) == BS_OK);
    while (status[0] == BS_OK || status[0] == BS_ESYNTAX) {
        puzzle read[2] = {{0}};
        int heights[2] = {0};

        for (int i = 0; i < 2; i++)
            status[i] =
                bs_sudoku_reader_next_boxed(readers[i], &read[i].n, &heights[i], read[i].cells);
        /* Binary data is known by as much of its start as has come. */
        if (status[0] == BS_EFORMAT)
            break;
        REQUIRE(status[0] == status[1] && same(&read[0], &read[1]) && heights[0] == heights[1]);
        REQUIRE(status[0] != BS_OK || (heights[0] > 1 && read[0].n % heights[0] == 0));
    }
    bs_sudoku_reader_free(readers[0]);
    bs_sudoku_reader_free(readers[1]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* One length in four also sets the size. */
    check_reading(data, size, size % 4 == 0 ? (int)(size / 4 % (BS_SUDOKU_MAX + 1)) : 0);
    if (size % 2)
        check_trickling(data, size, (const char *[]){NULL, NULL, "GBK", "UTF-16LE"}[size / 2 % 4]);
    return 0;
}
