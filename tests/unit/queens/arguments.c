/* Checking boards, refusing bad arguments, naming trees and running out of memory. */
#include "base/random.h"
#include "naive.h"
#include "support/allocator.h"
#include "support/suite.h"

#include <stdlib.h>

START_TEST(checking_agrees_with_comparing_every_pair)
{
    uint64_t seed = 1;

    for (int trial = 0; trial < 2000; trial++) {
        int n = 1 + trial % BS_QUEENS_MAX;
        board queens = random_board(n, n, &seed);
        int row = (int)bsi_random_below(&seed, (uint32_t)n);

        queens.columns[row] = (int)bsi_random_below(&seed, (uint32_t)n);
        ck_assert_int_eq(bs_queens_check(n, queens.columns, NULL),
                         is_attacked(&queens, row, queens.columns[row]) ? BS_EINVAL : BS_OK);
    }
}
END_TEST

/* The odd columns and then the even ones solve any board whose size is 4 more than a multiple of 6.
 */
START_TEST(a_million_queens_can_be_checked)
{
    const int n = BS_QUEENS_MAX_BOARD;
    int *columns = malloc((size_t)n * sizeof *columns);
    bs_error error;

    ck_assert_ptr_nonnull(columns);
    for (int row = 0; row < n; row++)
        columns[row] = row < n / 2 ? 2 * row + 1 : 2 * row - n;
    ck_assert_int_eq(bs_queens_check(n, columns, NULL), BS_OK);
    columns[n - 1] = 1;
    ck_assert_int_eq(bs_queens_check(n, columns, &error), BS_EINVAL);
    ck_assert_str_eq(error.message, "the queens on 2:1 and 2:1000000 attack each other");
    ck_assert_int_eq(bs_queens_check(n + 1, columns, NULL), BS_ETOOBIG);
    free(columns);
}
END_TEST

START_TEST(bad_boards_are_refused_by_name)
{
    int columns[] = {0, BS_QUEENS_EMPTY, 2, BS_QUEENS_EMPTY};
    bs_count count = {.low = 7};
    bs_error error;

    ck_assert_int_eq(bs_queens_count(4, columns, &count, &error), BS_EINVAL);
    ck_assert_str_eq(error.message, "the queens on a1 and c3 attack each other");
    columns[2] = 4;
    ck_assert_int_eq(bs_queens_complete(4, columns, &error), BS_EOFFBOARD);
    ck_assert_str_eq(error.message, "columns[2] is 4, which is off the 4x4 board");
    columns[2] = -2;
    ck_assert_int_eq(bs_queens_check(4, columns, NULL), BS_EOFFBOARD);
    ck_assert_int_eq(bs_queens_count(33, NULL, &count, &error), BS_ETOOBIG);
    ck_assert_str_eq(error.message, "33 queens are past the limit of 32");
    ck_assert_int_eq(bs_queens_count_distinct(0, &count, NULL), BS_EINVAL);
    ck_assert_uint_eq(count.low, 7);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    const bs_queens_puzzle puzzles[] = {
        {.n = 8},
        {.size = sizeof *puzzles, .n = -1},
        {.size = sizeof *puzzles, .n = 8, .order = (bs_queens_order)3},
        {.size = sizeof *puzzles, .n = 8, .turn = (bs_queens_turn)3}};
    const bs_count mismatched[3] = {{.low = 92}};
    bs_search *search;
    bs_count count;

    for (size_t i = 0; i < sizeof puzzles / sizeof *puzzles; i++) {
        ck_assert_int_eq(bs_queens_search_new(&search, &puzzles[i], NULL, NULL), BS_EINVAL);
        ck_assert_ptr_null(search);
    }
    ck_assert_int_eq(bs_queens_search_new(&search, NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_queens_search_new(NULL, puzzles, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_queens_count(8, NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_queens_count_distinct(8, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_queens_complete(8, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_queens_check(8, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_queens_distinct(NULL, &count, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_queens_distinct(mismatched, &count, NULL), BS_EINVAL);
    ck_assert_ptr_null(bs_queens_columns(NULL));
}
END_TEST

static void assert_tree(bs_queens_puzzle puzzle, const char *name)
{
    bs_search *search = new_search(puzzle);

    ck_assert_str_eq(bs_search_tree(search), name);
    bs_search_free(search);
}

START_TEST(each_tree_has_its_own_name)
{
    board queens = empty_board(8);

    assert_tree((bs_queens_puzzle){.n = 14}, "queens-14.1");
    assert_tree((bs_queens_puzzle){.n = 8, .placed = queens.columns}, "queens-8.1");
    assert_tree((bs_queens_puzzle){.n = 8, .turn = BS_QUEENS_HALF_TURN}, "queens-8-half.1");
    queens.columns[2] = 5;
    assert_tree(
        (bs_queens_puzzle){.n = 8, .order = BS_QUEENS_LEXICOGRAPHIC, .placed = queens.columns},
        "queens-8-ordered-__5_____.1");
}
END_TEST

static void count_from_a_corner(test_allocator *memory, void *context)
{
    board queens = empty_board(8);
    bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = 8, .placed = queens.columns};
    bs_search *search;
    bs_count total;
    bs_error error;

    (void)context;
    queens.columns[0] = 0;
    if (!assert_memory_verdict(memory,
                               bs_queens_search_new(&search, &puzzle, &memory->allocator, &error),
                               BS_OK, &error))
        return;
    while (!assert_memory_verdict(memory, bs_search_run(search, NULL, NULL), BS_DONE,
                                  bs_search_error(search)))
        memory->fail_at = 0;
    ck_assert_int_eq(bs_search_total(search, &total), BS_OK);
    ck_assert_uint_eq(total.low, naive_search(queens, NULL, NULL));
    bs_search_free(search);
}

START_TEST(running_out_of_memory_is_reported_and_leaks_nothing)
{
    fail_each_allocation(count_from_a_corner, NULL);
}
END_TEST

TESTS(arguments)
{
    tcase_add_test(tc, checking_agrees_with_comparing_every_pair);
    tcase_add_test(tc, a_million_queens_can_be_checked);
    tcase_add_test(tc, bad_boards_are_refused_by_name);
    tcase_add_test(tc, bad_arguments_are_refused);
    tcase_add_test(tc, each_tree_has_its_own_name);
    tcase_add_test(tc, running_out_of_memory_is_reported_and_leaks_nothing);
}
