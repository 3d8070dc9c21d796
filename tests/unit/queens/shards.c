/* Long counts of queens: balance, estimates and memory. */
#include "naive.h"

#include "support/allocator.h"
#include "support/suite.h"

static uint64_t statistic(bs_search *search, bs_search_statistic which)
{
    uint64_t value = 0;

    ck_assert_int_eq(bs_search_stat(search, which, &value, NULL), BS_OK);
    return value;
}

/* By the join, and with a limit of one byte by backtracking. */
START_TEST(sixteen_queens_in_64_shards_are_within_a_tenth)
{
    enum { SHARDS = 64 };
    bs_search *search = new_search((bs_queens_puzzle){.n = 16, .memory_limit = (size_t)_i});
    double nodes[SHARDS];
    double mean = 0;
    uint64_t total = 0;

    for (int i = 0; i < SHARDS; i++) {
        ck_assert_int_eq(bs_search_shard(search, i + 1, SHARDS), BS_OK);
        ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
        total += statistic(search, BS_STAT_SOLUTIONS);
        nodes[i] = (double)statistic(search, BS_STAT_NODES);
        mean += nodes[i] / SHARDS;
    }
    ck_assert_uint_eq(total, 14772512); /* OEIS A000170. */
    for (int i = 0; i < SHARDS; i++)
        ck_assert_double_eq_tol(nodes[i], mean, mean / 10);
    bs_search_free(search);
}
END_TEST

START_TEST(an_estimate_heeds_the_weights_of_symmetry)
{
    bs_search *search = new_search((bs_queens_puzzle){.n = 10});
    double nodes;
    double solutions;

    ck_assert_int_eq(bs_search_estimate(search, 10000, &nodes, &solutions), BS_OK);
    ck_assert_double_eq_tol(solutions, 724, 72);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_double_eq_tol(nodes, (double)statistic(search, BS_STAT_NODES), nodes / 10);
    bs_search_free(search);
}
END_TEST

START_TEST(memory_stays_flat_as_the_count_grows)
{
    bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = 13};
    test_allocator memory;
    size_t early_peak = 0;
    const void *bytes;
    size_t size;
    bs_search *search;
    int pauses = 0;

    ck_assert_int_eq(bs_queens_search_new(&search, &puzzle, test_allocator_init(&memory, 0), NULL),
                     BS_OK);
    bs_search_set(search, BS_OPT_NODE_LIMIT, 2000);
    while (bs_search_run(search, NULL, NULL) == BS_LIMIT) {
        ck_assert_int_eq(bs_search_save(search, &bytes, &size), BS_OK);
        ck_assert_uint_lt(size, 1000);
        if (++pauses == 10)
            early_peak = memory.peak_bytes;
    }
    ck_assert_int_gt(pauses, 100);
    ck_assert_uint_le(memory.peak_bytes, early_peak + 1000);
    bs_search_free(search);
}
END_TEST

TESTS(shards)
{
    tcase_add_loop_test(tc, sixteen_queens_in_64_shards_are_within_a_tenth, 0, 2);
    tcase_add_test(tc, an_estimate_heeds_the_weights_of_symmetry);
    tcase_add_test(tc, memory_stays_flat_as_the_count_grows);
}
