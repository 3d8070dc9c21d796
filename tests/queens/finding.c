/* One solution, on boards of any size. */
#include "naive.h"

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

/* Queens go down until the first `squares` of the middle row are attacked, which leaves most rows
 * empty. Returns whether that closed the whole row. */
static bool close_middle_row(int *columns, int squares)
{
    bool closed[N] = {false};

    clear(columns);
    for (int target = 0; target < squares; target++) {
        for (int distance = 1; !closed[target] && distance < N; distance++) {
            for (int way = 0; way < 6 && !closed[target]; way++) {
                int row = ROW + (way % 2 ? distance : -distance);
                int column = target + (way / 2 - 1) * distance;

                if (row < 0 || row >= N || column < 0 || column >= N ||
                    columns[row] != BS_QUEENS_EMPTY)
                    continue;
                columns[row] = column;
                if (bs_queens_check(N, columns, NULL) != BS_OK) {
                    columns[row] = BS_QUEENS_EMPTY;
                    continue;
                }
                for (int at = column - distance; at <= column + distance; at += distance)
                    if (at >= 0 && at < N)
                        closed[at] = true;
            }
        }
    }
    return !memchr(closed, false, N);
}

START_TEST(a_closed_row_is_seen_on_a_large_board)
{
    static int columns[LARGEST];

    ck_assert(close_middle_row(columns, N));
    ck_assert_int_eq(bs_queens_complete(N, columns, NULL), BS_DONE);
}
END_TEST

/* Some guesses close a row that has so few squares left. Checking compares the states. */
START_TEST(a_guess_that_fails_is_taken_back)
{
    static int columns[LARGEST];
    const bs_solution *solution;
    uint64_t depth = 2;

    ck_assert(!close_middle_row(columns, N - 3));

    bs_search *search =
        new_search((bs_queens_puzzle){.n = N, .order = BS_QUEENS_FIND_ONE, .placed = columns});
    ck_assert_int_eq(bs_search_set(search, BS_OPT_CHECK, 1), BS_OK);
    ck_assert_int_eq(bs_search_set(search, BS_OPT_NODE_LIMIT, 3), BS_OK);
    for (int seed = 1; depth > 1 && seed < 50; seed++) {
        ck_assert_int_eq(bs_search_reset(search, NULL), BS_OK);
        ck_assert_int_eq(bs_search_set(search, BS_OPT_SEED, seed), BS_OK);
        ck_assert_int_eq(bs_search_next(search, &solution), BS_LIMIT);
        ck_assert_int_eq(bs_search_stat(search, BS_STAT_DEPTH, &depth, NULL), BS_OK);
    }
    ck_assert_uint_eq(depth, 1); /* The root and two guesses. */
    bs_search_free(search);
}
END_TEST

static void attempt(test_allocator *memory, void *context)
{
    bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = 12, .order = BS_QUEENS_FIND_ONE};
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
    tcase_add_test(tc, a_closed_row_is_seen_on_a_large_board);
    tcase_add_test(tc, a_guess_that_fails_is_taken_back);
    tcase_add_test(tc, running_out_of_memory_is_an_error);
}
