/* queens.h. Counts are from OEIS A000170, A002562, A032522 and A033148. */
#include "client.h"

enum { NONE = BS_QUEENS_EMPTY };

START_TEST(one_call_counts_completes_or_checks)
{
    int columns[] = {1, NONE, NONE, NONE};
    bs_count count;
    bs_error error;

    OK(bs_queens_count(8, NULL, &count, NULL));
    assert_count(count, 92);
    OK(bs_queens_count_distinct(8, &count, NULL));
    assert_count(count, 12);
    OK(bs_queens_distinct((bs_count[]){{92, 0}, {4, 0}, {0, 0}}, &count, NULL));
    assert_count(count, 12);

    OK(bs_queens_complete(4, columns, NULL));
    ck_assert_mem_eq(columns, ((int[]){1, 3, 0, 2}), sizeof columns);
    OK(bs_queens_check(4, columns, NULL));
    GIVES(bs_queens_complete(3, (int[]){NONE, NONE, NONE}, NULL), BS_DONE);
    GIVES(bs_queens_check(2, (int[]){0, 1}, &error), BS_EINVAL);
    BLAMES(&error, BS_EINVAL);
}
END_TEST

START_TEST(a_search_lists_in_order_or_finds_one)
{
    bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = 8, .order = BS_QUEENS_LEXICOGRAPHIC};
    const bs_solution *solution;
    bs_search *search;

    OK(bs_queens_search_new(&search, &puzzle, NULL, NULL));
    OK(bs_search_next(search, &solution));
    ck_assert_mem_eq(bs_queens_columns(solution), ((int[]){0, 4, 7, 5, 2, 6, 1, 3}),
                     8 * sizeof(int));
    bs_search_free(search);

    puzzle.n = 40;
    puzzle.order = BS_QUEENS_FIND_ONE;
    OK(bs_queens_search_new(&search, &puzzle, NULL, NULL));
    OK(bs_search_next(search, &solution));
    OK(bs_queens_check(40, bs_queens_columns(solution), NULL));
    bs_search_free(search);
}
END_TEST

START_TEST(tables_may_not_fit)
{
    bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = 16};

    OK(bs_queens_fits(&puzzle, NULL));
    puzzle.memory_limit = 1;
    GIVES(bs_queens_fits(&puzzle, NULL), BS_LIMIT);
}
END_TEST

TESTS(queens)
{
    tcase_add_test(tc, one_call_counts_completes_or_checks);
    tcase_add_test(tc, a_search_lists_in_order_or_finds_one);
    tcase_add_test(tc, tables_may_not_fit);
}
