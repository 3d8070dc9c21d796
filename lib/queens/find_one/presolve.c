/* lib/queens/find_one/presolve.c: finds the tight lines of a board, and whether its rows can all be
 * filled.
 *
 * A completion matches the empty rows to the empty columns through open squares. So a bipartite
 * matching, grown by augmenting paths, refutes the boards that break Hall's condition, on which a
 * search takes factorial time.
 *
 * Invariant: what it reports is true. On a huge board it may leave things unreported, since it
 * tests about MOST_TESTS squares at most for each question. */
#include "queens/find_one/presolve.h"

#include "base/compiler.h"
#include "base/memory.h"

#include <assert.h>

enum { MOST_TESTS = 1 << 27, UNMATCHED = -1 };

/* Below, a row or column is its place among the empty ones. */
typedef struct board {
    int n;
    int empty;
    long tests_left;
    bool *diagonals; /* Those that have a queen: the rising ones, then the falling ones. */
    int *rows;
    int *columns;
    int *column_of; /* The matching, by row. */
    int *row_of;    /* And by column. */
    int *reached_from;
    int *queue;
    int *unreached;
} board;

enum { LISTS = 7 };

static bool is_open(board *in, int i, int j)
{
    int row = in->rows[i];
    int column = in->columns[j];

    in->tests_left--;
    return !in->diagonals[row + column] && !in->diagonals[3 * in->n + row - column];
}

static void list_empty_lines(board *in, const int *placed)
{
    bool *has_queen = in->diagonals + 4 * (size_t)in->n;
    int rows = 0;
    int columns = 0;

    for (int row = 0; row < in->n; row++) {
        if (placed[row] == BS_QUEENS_EMPTY) {
            in->rows[rows++] = row;
            continue;
        }
        has_queen[placed[row]] = true;
        in->diagonals[row + placed[row]] = in->diagonals[3 * in->n + row - placed[row]] = true;
    }
    for (int column = 0; column < in->n; column++)
        if (!has_queen[column])
            in->columns[columns++] = column;
    assert(rows == in->empty && columns == in->empty);
}

/* Takes the first column that is open in `row` out of the first *count of `unreached`, looking from
 * *next on. Returns UNMATCHED if there is none. */
static int take_column(board *in, int row, int *next, int *count)
{
    for (; *next < *count; ++*next) {
        int column = in->unreached[*next];

        if (is_open(in, row, column)) {
            in->unreached[*next] = in->unreached[--*count];
            return column;
        }
    }
    return UNMATCHED;
}

static int list_all_columns(board *in)
{
    for (int column = 0; column < in->empty; column++)
        in->unreached[column] = column;
    in->tests_left -= in->empty;
    return in->empty;
}

static void match_greedily(board *in)
{
    int count = list_all_columns(in);

    for (int i = 0; i < in->empty; i++)
        in->column_of[i] = in->row_of[i] = UNMATCHED;
    for (int row = 0; row < in->empty && in->tests_left > 0; row++) {
        int next = 0;

        in->column_of[row] = take_column(in, row, &next, &count);
        if (in->column_of[row] != UNMATCHED)
            in->row_of[in->column_of[row]] = row;
    }
}

static void flip_path(board *in, int column)
{
    while (column != UNMATCHED) {
        int row = in->reached_from[column];
        int released = in->column_of[row];

        in->column_of[row] = column;
        in->row_of[column] = row;
        column = released;
    }
}

/* Searches breadth first for an augmenting path. Returns false only if there is none. */
static bool augment(board *in, int start)
{
    int count = list_all_columns(in);
    int queued = 0;

    in->queue[queued++] = start;
    for (int head = 0; head < queued; head++) {
        int row = in->queue[head];

        if (in->tests_left <= 0)
            return true;
        for (int next = 0, column; (column = take_column(in, row, &next, &count)) != UNMATCHED;) {
            in->reached_from[column] = row;
            if (in->row_of[column] == UNMATCHED) {
                flip_path(in, column);
                return true;
            }
            in->queue[queued++] = in->row_of[column];
        }
    }
    return false;
}

static bool may_be_matched(board *in)
{
    match_greedily(in);
    for (int row = 0; row < in->empty && in->tests_left > 0; row++)
        if (in->column_of[row] == UNMATCHED && !augment(in, row))
            return false;
    return true;
}

static bool find_tight_lines(board *in, bsi_queens_presolved *result, const bs_allocator *allocator)
{
    size_t capacity = 0;

    for (int number = 0; number < 2 * in->empty && in->tests_left > 0; number++) {
        bsi_queens_line line = {0};

        for (int across = 0; across < in->empty && line.count < BSI_QUEENS_TIGHT; across++) {
            int i = number % 2 ? across : number / 2;
            int j = number % 2 ? number / 2 : across;

            if (is_open(in, i, j))
                line.squares[line.count++] = (bsi_queens_square){in->rows[i], in->columns[j]};
        }
        if (line.count == BSI_QUEENS_TIGHT)
            continue;

        bsi_queens_line *grown =
            bsi_grow(allocator, result->tight, &capacity, result->tight_count + 1, sizeof line);
        if (!grown)
            return false;
        result->tight = grown;
        result->tight[result->tight_count++] = line;
    }
    return true;
}

bool bsi_queens_presolve(bsi_queens_presolved *result, int n, const int *placed,
                         const bs_allocator *allocator)
{
    board in = {.n = n, .tests_left = MOST_TESTS};

    for (int row = 0; placed && row < n; row++)
        in.empty += placed[row] == BS_QUEENS_EMPTY;
    /* A queen closes at most two squares of an empty line, and lines that are half open match. */
    if (in.empty == 0 ||
        in.empty - 2 * (n - in.empty) >= BSI_MAX(in.empty / 2 + 1, BSI_QUEENS_TIGHT))
        return true;

    int **lists[LISTS] = {&in.rows,         &in.columns, &in.column_of, &in.row_of,
                          &in.reached_from, &in.queue,   &in.unreached};
    int *numbers = bsi_zalloc(allocator, LISTS * (size_t)in.empty, sizeof *numbers);
    bool done = false;

    in.diagonals = bsi_zalloc(allocator, 5 * (size_t)n, sizeof *in.diagonals);
    if (numbers && in.diagonals) {
        for (size_t i = 0; i < LISTS; i++)
            *lists[i] = numbers + i * (size_t)in.empty;
        list_empty_lines(&in, placed);
        result->impossible = !may_be_matched(&in);
        in.tests_left = MOST_TESTS;
        done = result->impossible || find_tight_lines(&in, result, allocator);
    }
    bsi_free(allocator, numbers);
    bsi_free(allocator, in.diagonals);
    return done;
}
