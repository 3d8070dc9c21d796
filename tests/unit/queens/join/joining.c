/* The join against the OEIS and against backtracking, and the choice between the two. */
#include "../naive.h"
#include "base/compiler.h"
#include "base/memory.h"
#include "queens/join/join.h"
#include "queens/join/tree.h"
#include "support/allocator.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* OEIS A000170, from n = 1. */
static const uint64_t all[] = {1,   0,   0,    2,     10,    4,      40,      92,
                               352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512};

/* The library joins only large boards, but every case of symmetry shows up on small ones. */
static bs_search *new_join(int n)
{
    bs_allocator allocator;
    bs_search *search;

    ck_assert_int_eq(bsi_allocator_init(&allocator, NULL, NULL), BS_OK);
    ck_assert_int_eq(bsi_queens_join_search(&search, n, &allocator, NULL), BS_OK);
    return search;
}

START_TEST(the_join_matches_the_oeis)
{
    ck_assert_uint_eq(finish_search(new_join(_i + 1), NULL, NULL), all[_i]);
}
END_TEST

START_TEST(so_does_its_scalar_matcher)
{
    bs_search *search;

    setenv("BOARDSEARCH_CPU", "scalar", 1);
    search = new_join(_i);
    unsetenv("BOARDSEARCH_CPU");
    ck_assert_uint_eq(finish_search(search, NULL, NULL), all[_i - 1]);
}
END_TEST

START_TEST(the_two_methods_agree_under_different_names)
{
    bs_search *join = new_search((bs_queens_puzzle){.n = 15});
    bs_search *plain = new_search((bs_queens_puzzle){.n = 15, .memory_limit = 1});
    const void *bytes;
    size_t size;

    ck_assert_str_eq(bs_search_tree(join), "queens-15-join.1");
    ck_assert_str_eq(bs_search_tree(plain), "queens-15.1");
    ck_assert_int_eq(bs_search_save(plain, &bytes, &size), BS_OK);
    ck_assert_int_eq(bs_search_load(join, bytes, size), BS_EFORMAT);
    ck_assert_uint_eq(finish_search(join, NULL, NULL), finish_search(plain, NULL, NULL));
}
END_TEST

START_TEST(the_distinct_count_builds_on_the_join)
{
    bs_count count;

    ck_assert_int_eq(bs_queens_count_distinct(15, &count, NULL), BS_OK);
    ck_assert_uint_eq(count.low, 285053); /* OEIS A002562. */
}
END_TEST

static uint64_t fingerprint(const int *columns, int n)
{
    uint64_t mixed = 0;

    for (int row = 0; row < n; row++)
        mixed = (mixed ^ mixed >> 29 ^ (uint64_t)columns[row]) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    return mixed;
}

static void add_fingerprint(const board *solution, void *sum)
{
    *(uint64_t *)sum += fingerprint(solution->columns, solution->n);
}

START_TEST(its_tree_holds_every_solution_once)
{
    bs_search *search = new_join(_i);
    const bs_solution *solution;
    uint64_t expected = 0;
    uint64_t found = 0;

    naive_search(empty_board(_i), add_fingerprint, &expected);
    while (bs_search_next(search, &solution) == BS_OK)
        found += fingerprint(bs_queens_columns(solution), _i);
    ck_assert_uint_eq(found, expected);
    bs_search_free(search);
}
END_TEST

START_TEST(listing_starts_at_once_and_needs_no_tables)
{
    bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = _i, .memory_limit = SIZE_MAX};
    const bs_solution *solution;
    test_allocator memory;
    bs_search *search;
    uint64_t nodes;

    ck_assert_int_eq(bs_queens_search_new(&search, &puzzle, test_allocator_init(&memory, 0), NULL),
                     BS_OK);
    ck_assert_int_eq(bs_search_next(search, &solution), BS_OK);
    ck_assert_int_eq(bs_queens_check(_i, bs_queens_columns(solution), NULL), BS_OK);
    ck_assert_uint_lt(memory.peak_bytes, 10 << 20);
    ck_assert_int_eq(bs_search_stat(search, BS_STAT_NODES, &nodes, NULL), BS_OK);
    ck_assert_uint_lt(nodes, 10000);
    bs_search_free(search);
}
END_TEST

/* Each leg starts afresh, so it cannot lean on what the last left behind. */
START_TEST(threads_and_checkpoints_keep_the_total)
{
    bs_search *search = new_join(13 + _i % 2);
    int legs = 0;

    ck_assert_int_eq(bs_search_set(search, BS_OPT_NODE_LIMIT, 20000), BS_OK);
    for (; bs_search_run(search, NULL, NULL) == BS_LIMIT; legs++) {
        bs_search *next = new_join(13 + _i % 2);
        const void *bytes;
        size_t size;

        ck_assert_int_eq(bs_search_save(search, &bytes, &size), BS_OK);
        ck_assert_int_eq(bs_search_load(next, bytes, size), BS_OK);
        bs_search_free(search);
        search = next;
        ck_assert_int_eq(bs_search_set(search, BS_OPT_THREADS, _i), BS_OK);
        ck_assert_int_eq(bs_search_set(search, BS_OPT_NODE_LIMIT, 20000), BS_OK);
    }
    ck_assert_int_gt(legs, 1);
    ck_assert_uint_eq(finish_search(search, NULL, NULL), all[12 + _i % 2]);
}
END_TEST

/* From many jobs for each shard to many shards for each job. */
START_TEST(any_number_of_shards_keeps_the_total)
{
    bs_search *search = new_join(_i);

    for (int shards = 1; shards < 300; shards = 4 * shards + 1) {
        uint64_t total = 0;

        for (int shard = 1; shard <= shards; shard++) {
            uint64_t subtotal = 0;

            ck_assert_int_eq(bs_search_shard(search, shard, shards), BS_OK);
            ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
            ck_assert_int_eq(bs_search_stat(search, BS_STAT_SOLUTIONS, &subtotal, NULL), BS_OK);
            total += subtotal;
        }
        ck_assert_uint_eq(total, all[_i - 1]);
    }
    bs_search_free(search);
}
END_TEST

START_TEST(pauses_while_the_tables_are_built_keep_the_total)
{
    bs_search *search = new_search((bs_queens_puzzle){.n = 15});

    ck_assert_int_eq(bs_search_set(search, BS_OPT_TIME_LIMIT, 1), BS_OK);
    while (bs_search_run(search, NULL, NULL) == BS_LIMIT)
        continue;
    ck_assert_uint_eq(finish_search(search, NULL, NULL), all[14]);
}
END_TEST

static void count_nine(test_allocator *memory, void *context)
{
    bs_search *search;
    bs_status status = bsi_queens_join_search(&search, 9, &memory->allocator, NULL);

    (void)context;
    if (status == BS_OK) {
        status = bs_search_run(search, NULL, NULL);
        memory->fail_at = 0;
        ck_assert_uint_eq(finish_search(search, NULL, NULL), all[8]);
    }
    ck_assert_int_eq(status, memory->refusals > 0 ? BS_ENOMEM : BS_DONE);
}

START_TEST(a_failed_allocation_loses_nothing)
{
    fail_each_allocation(count_nine, NULL);
}
END_TEST

START_TEST(the_limit_decides_and_a_fall_back_says_why)
{
    bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = 22};
    bs_error error;

    ck_assert_int_eq(bs_queens_fits(&puzzle, &error), BS_OK);
    puzzle.memory_limit = (size_t)255 << 20;
    ck_assert_int_eq(bs_queens_fits(&puzzle, &error), BS_LIMIT);
    ck_assert_ptr_nonnull(strstr(error.message, "256 MiB"));
    puzzle.memory_limit = (size_t)256 << 20;
    ck_assert_int_eq(bs_queens_fits(&puzzle, NULL), BS_OK);
    puzzle = (bs_queens_puzzle){.size = sizeof puzzle, .n = 23, .memory_limit = SIZE_MAX};
    ck_assert_int_eq(bs_queens_fits(&puzzle, &error), BS_LIMIT);
    ck_assert_ptr_nonnull(strstr(error.message, "at most 22"));
    puzzle.order = BS_QUEENS_LEXICOGRAPHIC;
    ck_assert_int_eq(bs_queens_fits(&puzzle, NULL), BS_OK);
    ck_assert_int_eq(bs_queens_fits(NULL, NULL), BS_EINVAL);
}
END_TEST

/* The tables for 17 queens take 5 MiB. */
START_TEST(only_the_default_limit_gives_way_when_memory_is_short)
{
    bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = 17, .memory_limit = _i ? SIZE_MAX : 0};
    test_allocator memory;
    bs_search *search;

    test_allocator_init(&memory, 0);
    memory.most_bytes = 1 << 20;
    ck_assert_int_eq(bs_queens_search_new(&search, &puzzle, &memory.allocator, NULL), BS_OK);
    ck_assert_str_eq(bs_search_tree(search), _i ? "queens-17-join.1" : "queens-17.1");
    ck_assert_int_eq(bs_search_set(search, BS_OPT_NODE_LIMIT, 100), BS_OK);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), _i ? BS_ENOMEM : BS_LIMIT);
    bs_search_free(search);
    ck_assert_int_eq(memory.blocks, 0);
}
END_TEST

TESTS(joining)
{
    tcase_add_loop_test(tc, the_join_matches_the_oeis, 0, BSI_LENGTH(all));
    tcase_add_loop_test(tc, so_does_its_scalar_matcher, 12, 16);
    tcase_add_test(tc, the_two_methods_agree_under_different_names);
    tcase_add_test(tc, the_distinct_count_builds_on_the_join);
    tcase_add_loop_test(tc, its_tree_holds_every_solution_once, 1, 11);
    tcase_add_loop_test(tc, listing_starts_at_once_and_needs_no_tables, 15,
                        BSI_QUEENS_MAX_JOIN + 1);
    tcase_add_loop_test(tc, threads_and_checkpoints_keep_the_total, 1, 4);
    tcase_add_loop_test(tc, any_number_of_shards_keeps_the_total, 8, 13);
    tcase_add_test(tc, pauses_while_the_tables_are_built_keep_the_total);
    tcase_add_test(tc, a_failed_allocation_loses_nothing);
    tcase_add_test(tc, the_limit_decides_and_a_fall_back_says_why);
    tcase_add_loop_test(tc, only_the_default_limit_gives_way_when_memory_is_short, 0, 2);
}
