/* Totals, against the OEIS and against naive search. */
#include "base/compiler.h"
#include "naive.h"
#include "support/suite.h"

/* OEIS A000170 and A002562, from n = 1. */
static const uint64_t all[] = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596};
static const uint64_t distinct[] = {1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752};

START_TEST(totals_match_the_oeis)
{
    bs_count count;

    ck_assert_int_eq(bs_queens_count(_i + 1, NULL, &count, NULL), BS_OK);
    ck_assert_uint_eq(count.low, all[_i]);
    ck_assert_int_eq(bs_queens_count_distinct(_i + 1, &count, NULL), BS_OK);
    ck_assert_uint_eq(count.low, distinct[_i]);
    ck_assert_uint_eq(count.high, 0);
}
END_TEST

START_TEST(the_lexicographic_tree_has_the_same_total)
{
    bs_search *search =
        new_search((bs_queens_puzzle){.n = _i + 1, .order = BS_QUEENS_LEXICOGRAPHIC});

    ck_assert_uint_eq(finish_search(search, NULL, NULL), all[_i]);
}
END_TEST

START_TEST(placed_queens_match_naive_search)
{
    uint64_t seed = (uint64_t)_i;

    for (int trial = 0; trial < 30; trial++) {
        board queens = random_board(_i, 1 + trial % _i, &seed);
        bs_count count;

        ck_assert_int_eq(bs_queens_count(_i, queens.columns, &count, NULL), BS_OK);
        ck_assert_uint_eq(count.low, naive_search(queens, NULL, NULL));
    }
}
END_TEST

/* From 15 empty rows on, the generic search places some queens before the kernel takes over. */
START_TEST(wide_boards_match_naive_search)
{
    uint64_t seed = (uint64_t)_i;
    board queens = thin_out(solved_board(_i), _i / 2, &seed);
    bs_count count;

    ck_assert_int_eq(bs_queens_count(_i, queens.columns, &count, NULL), BS_OK);
    ck_assert_uint_gt(count.low, 0);
    ck_assert_uint_eq(count.low, naive_search(queens, NULL, NULL));
}
END_TEST

START_TEST(threads_and_pauses_keep_the_total)
{
    bs_search *search = new_search((bs_queens_puzzle){.n = 12});
    int pauses = 0;

    ck_assert_int_eq(bs_search_set(search, BS_OPT_THREADS, _i), BS_OK);
    ck_assert_int_eq(bs_search_set(search, BS_OPT_NODE_LIMIT, 5000), BS_OK);
    while (bs_search_run(search, NULL, NULL) == BS_LIMIT)
        pauses++;
    ck_assert_int_gt(pauses, 0);
    ck_assert_uint_eq(finish_search(search, NULL, NULL), all[11]);
}
END_TEST

/* The kernel takes this board whole, so the first pause falls inside it. */
START_TEST(a_kernel_that_is_cut_short_adds_nothing)
{
    bs_search *search = new_search((bs_queens_puzzle){.n = 14, .order = BS_QUEENS_LEXICOGRAPHIC});
    uint64_t found;

    ck_assert_int_eq(bs_search_set(search, BS_OPT_TIME_LIMIT, 1), BS_OK);
    while (bs_search_run(search, NULL, NULL) == BS_LIMIT) {
        ck_assert_int_eq(bs_search_stat(search, BS_STAT_SOLUTIONS, &found, NULL), BS_OK);
        ck_assert_uint_le(found, all[13]);
    }
    ck_assert_uint_eq(finish_search(search, NULL, NULL), all[13]);
}
END_TEST

START_TEST(a_time_limit_ends_the_largest_count)
{
    bs_search *search = new_search((bs_queens_puzzle){.n = BS_QUEENS_MAX});
    bs_count total;

    ck_assert_int_eq(bs_search_set(search, BS_OPT_TIME_LIMIT, 10), BS_OK);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_LIMIT);
    ck_assert_int_eq(bs_search_total(search, &total), BS_ESTATE);
    bs_search_free(search);
}
END_TEST

START_TEST(the_distinct_count_uses_all_128_bits)
{
    const bs_count totals[] = {{.high = 9}, {.low = 12}, {.low = 2}};
    bs_count count;

    ck_assert_int_eq(bs_queens_distinct(totals, &count, NULL), BS_OK);
    ck_assert_uint_eq(count.high, 1);
    ck_assert_uint_eq(count.low, (UINT64_C(1) << 61) + 2);
}
END_TEST

TESTS(counting)
{
    tcase_add_loop_test(tc, totals_match_the_oeis, 0, BSI_LENGTH(all));
    tcase_add_loop_test(tc, the_lexicographic_tree_has_the_same_total, 0, 12);
    tcase_add_loop_test(tc, placed_queens_match_naive_search, 1, 11);
    tcase_add_loop_test(tc, wide_boards_match_naive_search, 17, BS_QUEENS_MAX + 1);
    tcase_add_loop_test(tc, threads_and_pauses_keep_the_total, 1, 4);
    tcase_add_test(tc, a_kernel_that_is_cut_short_adds_nothing);
    tcase_add_test(tc, a_time_limit_ends_the_largest_count);
    tcase_add_test(tc, the_distinct_count_uses_all_128_bits);
}
