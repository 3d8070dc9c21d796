/* One solution, on boards of any size. */
#include "../naive.h"

#include "base/random.h"
#include "support/allocator.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST = 3000 };

static int faults_in(int n, const int *columns, const int *placed)
{
    int faults = 0;

    for (int row = 0; row < n; row++) {
        faults += columns[row] < 0 || columns[row] >= n;
        faults += placed[row] != BS_QUEENS_EMPTY && placed[row] != columns[row];
        for (int above = 0; above < row; above++)
            faults +=
                columns[row] == columns[above] || abs(columns[row] - columns[above]) == row - above;
    }
    return faults;
}

static void clear(int *columns)
{
    for (int row = 0; row < LARGEST; row++)
        columns[row] = BS_QUEENS_EMPTY;
}

static const int sizes[] = {1, 4, 33, 100, 255, 256, 257, 258, 600, LARGEST};

/* Each board keeps part of the solution before, so it can be completed. */
START_TEST(any_size_is_solved_and_completed)
{
    static int placed[LARGEST];
    static int columns[LARGEST];
    int n = sizes[_i];
    uint64_t seed = 1;

    clear(placed);
    for (uint32_t tenths = 1; tenths < 10; tenths += 3) {
        memcpy(columns, placed, sizeof placed);
        ck_assert_int_eq(bs_queens_complete(n, columns, NULL), BS_OK);
        ck_assert_int_eq(faults_in(n, columns, placed), 0);
        for (int row = 0; row < n; row++)
            placed[row] = bsi_random_below(&seed, 10) <= tenths ? columns[row] : BS_QUEENS_EMPTY;
    }
}
END_TEST

START_TEST(a_small_board_has_each_solution_once)
{
    uint64_t seed = (uint64_t)_i;
    board queens = random_board(2 + _i % 8, _i % 3, &seed);
    bs_search *search = new_search(
        (bs_queens_puzzle){.n = queens.n, .order = BS_QUEENS_FIND_ONE, .placed = queens.columns});

    bs_search_set(search, BS_OPT_CHECK, 1);
    ck_assert_uint_eq(finish_search(search, NULL, NULL), naive_search(queens, NULL, NULL));
}
END_TEST

enum { N = 1201, ROW = N / 2 };

typedef struct square {
    int row;
    int column;
} square;

/* Marks the lines of a square, as a queen there would attack them. */
static void attack(bool lines[4][2 * N], square at)
{
    lines[0][at.row] = lines[1][at.column] = true;
    lines[2][at.row + at.column] = lines[3][N + at.row - at.column] = true;
}

static bool is_marked(bool lines[4][2 * N], square at)
{
    return lines[0][at.row] || lines[1][at.column] || lines[2][at.row + at.column] ||
           lines[3][N + at.row - at.column];
}

/* Queens go down until `rows` rows from the middle one have only the `spared` squares open. */
static void close_rows(int *columns, int rows, const square *spared, int count)
{
    bool attacked[4][2 * N] = {{false}};
    bool barred[4][2 * N] = {{false}};
    uint64_t seed = 1;

    clear(columns);
    for (int i = 0; i < count; i++)
        attack(barred, spared[i]);
    for (int i = 0; i < rows * N; i++) {
        square target = {ROW + i / N, i % N};
        bool spare = false;

        for (int k = 0; k < count; k++)
            spare |= spared[k].row == target.row && spared[k].column == target.column;
        for (int tries = 0; !spare && !is_marked(attacked, target); tries++) {
            int row = (int)bsi_random_below(&seed, N);
            int slope = (int)bsi_random_below(&seed, 3) - 1;
            square queen = {row, target.column + slope * (row - target.row)};

            if (tries > 100 * N)
                ck_abort_msg("no queen can attack %d:%d", target.column, target.row);
            if (queen.column < 0 || queen.column >= N || (row >= ROW && row < ROW + rows) ||
                is_marked(barred, queen))
                continue;
            attack(attacked, queen);
            attack(barred, queen);
            columns[row] = queen.column;
        }
    }
}

static void transpose(int *columns)
{
    static int rows[LARGEST];

    clear(rows);
    for (int row = 0; row < N; row++)
        if (columns[row] != BS_QUEENS_EMPTY)
            rows[columns[row]] = row;
    memcpy(columns, rows, sizeof rows);
}

static const struct {
    int rows;
    int count;
    square spared[3];
    bs_status status;
} squeezes[] = {
    {1, 0, {{0}}, BS_DONE},
    {2, 2, {{ROW, 500}, {ROW + 1, 500}}, BS_DONE}, /* One column. */
    {2, 2, {{ROW, 500}, {ROW + 1, 501}}, BS_DONE}, /* One diagonal. */
    {2, 3, {{ROW, 500}, {ROW + 1, 501}, {ROW + 1, 700}}, BS_OK},
    {3, 3, {{ROW, 100}, {ROW + 1, 300}, {ROW + 2, 900}}, BS_OK},
};

START_TEST(lines_with_few_squares_are_decided_on_a_large_board)
{
    static int placed[LARGEST];
    static int columns[LARGEST];
    int empty = 0;

    close_rows(placed, squeezes[_i / 2].rows, squeezes[_i / 2].spared, squeezes[_i / 2].count);
    if (_i % 2)
        transpose(placed);
    for (int row = 0; row < N; row++)
        empty += placed[row] == BS_QUEENS_EMPTY;
    ck_assert_int_gt(empty, 256); /* Or no guess would be made. */
    memcpy(columns, placed, sizeof placed);
    ck_assert_int_eq(bs_queens_complete(N, columns, NULL), squeezes[_i / 2].status);
    if (squeezes[_i / 2].status == BS_OK)
        ck_assert_int_eq(faults_in(N, columns, placed), 0);
}
END_TEST

/* The pigeonhole principle decides what a search would need some 19! nodes for. The nineteen lines
 * are rising diagonals, columns or falling diagonals; and the board may be transposed. */
START_TEST(twenty_lines_do_not_fit_in_nineteen)
{
    static int columns[LARGEST];
    square spared[20 * 19];
    int slope = _i / 2 - 1;
    const bs_solution *solution;

    for (int i = 0; i < 20 * 19; i++)
        spared[i] = (square){ROW + i / 19, 500 + i % 19 + slope * (i / 19)};
    close_rows(columns, 20, spared, 20 * 19);
    if (_i % 2)
        transpose(columns);

    bs_search *search =
        new_search((bs_queens_puzzle){.n = N, .order = BS_QUEENS_FIND_ONE, .placed = columns});
    ck_assert_int_eq(bs_search_set(search, BS_OPT_NODE_LIMIT, 100), BS_OK);
    ck_assert_int_eq(bs_search_next(search, &solution), BS_DONE);
    bs_search_free(search);
}
END_TEST

/* Checking compares the states after each undo: of a tight line's queen, and of a guess. */
START_TEST(every_kind_of_move_is_taken_back)
{
    static int columns[LARGEST];
    const bs_solution *solution;

    close_rows(columns, 2, squeezes[3].spared, 3);

    bs_search *search =
        new_search((bs_queens_puzzle){.n = N, .order = BS_QUEENS_FIND_ONE, .placed = columns});
    ck_assert_int_eq(bs_search_set(search, BS_OPT_CHECK, 1), BS_OK);
    ck_assert_int_eq(bs_search_set(search, BS_OPT_RESTART_NODES, 2), BS_OK);
    ck_assert_int_eq(bs_search_set(search, BS_OPT_NODE_LIMIT, 100), BS_OK);
    ck_assert_int_eq(bs_search_next(search, &solution), BS_LIMIT);
    bs_search_free(search);
}
END_TEST

static void attempt(test_allocator *memory, void *context)
{
    static const int placed[] = {1, 3, 5, BS_QUEENS_EMPTY, BS_QUEENS_EMPTY, BS_QUEENS_EMPTY};
    bs_queens_puzzle puzzle = {
        .size = sizeof puzzle, .n = 6, .order = BS_QUEENS_FIND_ONE, .placed = placed};
    const bs_solution *solution;
    bs_search *search;
    bs_error error;

    (void)context;
    if (!assert_memory_verdict(memory,
                               bs_queens_search_new(&search, &puzzle, &memory->allocator, &error),
                               BS_OK, &error))
        return;
    while (!assert_memory_verdict(memory, bs_search_next(search, &solution), BS_OK,
                                  bs_search_error(search)))
        memory->fail_at = 0;
    ck_assert_int_eq(bs_queens_check(puzzle.n, bs_queens_columns(solution), NULL), BS_OK);
    bs_search_free(search);
}

START_TEST(running_out_of_memory_is_an_error)
{
    fail_each_allocation(attempt, NULL);
}
END_TEST

TESTS(finding)
{
    tcase_add_loop_test(tc, any_size_is_solved_and_completed, 0, sizeof sizes / sizeof *sizes);
    tcase_add_loop_test(tc, a_small_board_has_each_solution_once, 0, 24);
    tcase_add_loop_test(tc, lines_with_few_squares_are_decided_on_a_large_board, 0,
                        2 * sizeof squeezes / sizeof *squeezes);
    tcase_add_loop_test(tc, twenty_lines_do_not_fit_in_nineteen, 0, 6);
    tcase_add_test(tc, every_kind_of_move_is_taken_back);
    tcase_add_test(tc, running_out_of_memory_is_an_error);
}
