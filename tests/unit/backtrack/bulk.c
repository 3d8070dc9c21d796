/* The bulk hook: weights, overflow, scratch, tables, polling and sharing. */
#include "forest.h"

#include "base/clock.h"

#include <sched.h>

/* Describes a hook that counts the four states at depth 2 of the endless problem. */
typedef struct hook {
    bs_count count;
    uint64_t weight;
    int64_t microseconds; /* That each call takes. */
    int company;          /* Calls to wait for, which takes as many threads. */
    bs_search *to_stop;
    int tables;
    atomic_int arrived;
    atomic_int fresh_scratch;
    atomic_int faults;
} hook;

static int take_time(const hook *h, bs_bulk *bulk)
{
    int64_t end = bsi_now() + h->microseconds;

    bs_search_stop(h->to_stop);
    do
        if (bs_bulk_poll(bulk))
            return BS_STOPPED;
    while (bsi_now() < end);
    return BS_OK;
}

static int prepare(void *context, bs_bulk *bulk)
{
    hook *h = context;
    int result = h->to_stop ? BS_OK : take_time(h, bulk);

    h->tables += result == BS_OK;
    return result;
}

static int count(void *context, void *state, bs_bulk *bulk)
{
    hook *h = context;
    int *calls = bulk->scratch;

    h->faults += h->tables != 1 || (uintptr_t)calls % 64 != 0;
    if (*(uint32_t *)state < 2)
        return BS_DECLINED;
    h->fresh_scratch += (*calls)++ == 0;
    for (h->arrived++; h->arrived < h->company;)
        sched_yield();
    bulk->count = h->count;
    bulk->weight = h->weight;
    bulk->nodes = 10;
    return take_time(h, bulk);
}

static bs_search *hooked_search(hook *h, int threads)
{
    bs_problem problem = endless_problem();

    problem.context = h;
    problem.count = count;
    problem.prepare = prepare;
    problem.scratch_size = sizeof(int);
    problem.tree = "hooked.1";

    bs_search *search = search_of(&problem, &(uint32_t){0});
    set_option(search, BS_OPT_THREADS, threads);
    return search;
}

static void finish(const hook *h, bs_search *search, const char *expected)
{
    bs_count total;
    char text[BS_COUNT_TEXT_SIZE];

    ck_assert_int_eq(bs_search_total(search, &total), BS_OK);
    ck_assert_str_eq(bs_count_text(total, text), expected);
    ck_assert_uint_eq(statistic(search, BS_STAT_BULK_CALLS), 4);
    ck_assert_uint_eq(statistic(search, BS_STAT_NODES), 7 + 4 * 10);
    ck_assert_int_eq(h->faults, 0);
    bs_search_free(search);
}

START_TEST(weighted_counts_pass_64_bits)
{
    hook h = {.count = {UINT64_MAX, 0}, .weight = 1000};
    bs_search *search = hooked_search(&h, 1);
    uint64_t low = 0;
    uint64_t high = 0;

    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_int_eq(bs_search_stat(search, BS_STAT_SOLUTIONS, &low, NULL), BS_EOVERFLOW);
    ck_assert_int_eq(bs_search_stat(search, BS_STAT_SOLUTIONS, &low, &high), BS_OK);
    ck_assert_uint_eq(high, 3999);
    finish(&h, search, "73786976294838206460000"); /* 4000 * 18446744073709551615 */
}
END_TEST

START_TEST(overflow_in_a_product_or_a_sum_is_reported)
{
    hook h = {.count = {0, 1ULL << 62}, .weight = _i ? 4 : 1};
    bs_search *search = hooked_search(&h, 2);
    bs_count total;

    for (int run = 0; run < 2; run++)
        ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_EOVERFLOW);
    assert_error(bs_search_error(search), BS_EOVERFLOW, "128 bits");
    ck_assert_int_lt(bs_search_total(search, &total), 0);

    h.weight = 0;
    ck_assert_int_eq(bs_search_reset(search, NULL), BS_OK);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    finish(&h, search, "0");
}
END_TEST

START_TEST(a_time_limit_shorter_than_a_call_still_makes_progress)
{
    hook h = {.count = {5, 0}, .weight = 1, .microseconds = 4000};
    bs_search *search = hooked_search(&h, _i);
    int runs = 0;

    set_option(search, BS_OPT_TIME_LIMIT, 1);
    while (runs < 100 && bs_search_run(search, NULL, NULL) == BS_LIMIT)
        runs++;
    ck_assert_int_ge(runs, 2);
    finish(&h, search, "20");
}
END_TEST

/* Each resumed search has to build its tables again, and that too takes longer than the limit. */
START_TEST(so_it_does_from_checkpoint_to_checkpoint)
{
    hook h = {.count = {5, 0}, .weight = 1, .microseconds = 2000};
    bs_search *search = hooked_search(&h, 1);
    const void *bytes;
    size_t size;

    set_option(search, BS_OPT_TIME_LIMIT, 1);
    for (int runs = 0; runs < 100 && bs_search_run(search, NULL, NULL) == BS_LIMIT; runs++) {
        bs_search *old = search;

        h.tables = 0;
        search = hooked_search(&h, 1);
        set_option(search, BS_OPT_TIME_LIMIT, 1);
        ck_assert_int_eq(bs_search_save(old, &bytes, &size), BS_OK);
        ck_assert_int_eq(bs_search_load(search, bytes, size), BS_OK);
        bs_search_free(old);
    }
    finish(&h, search, "20");
}
END_TEST

static uint64_t weigh(void *context, const void *state)
{
    (void)context;
    return 200 - *(const uint32_t *)state;
}

/* This hook would give its whole count again for each state below those at depth 2. */
START_TEST(weighing_alone_starts_no_shard_below_the_hook)
{
    hook h = {.count = {5, 0}, .weight = 1, .tables = 1};
    bs_problem problem = endless_problem();

    problem.context = &h;
    problem.count = count;
    problem.weigh = weigh;
    problem.scratch_size = sizeof(int);
    problem.tree = "hooked.1";

    bs_search *search = search_of(&problem, &(uint32_t){0});
    for (int shard = 1; shard <= 2; shard++) {
        ck_assert_int_eq(bs_search_shard(search, shard, 2), BS_OK);
        ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
        ck_assert_uint_eq(statistic(search, BS_STAT_SOLUTIONS), 10);
    }
    bs_search_free(search);
}
END_TEST

static int ignore(void *context, const bs_progress *progress)
{
    (void)context;
    (void)progress;
    return BS_OK;
}

START_TEST(progress_never_asks_a_hook_that_lacks_its_tables)
{
    hook h = {.microseconds = 60000000};
    bs_search *search = hooked_search(&h, 1);

    set_option(search, BS_OPT_TIME_LIMIT, 3);
    bs_search_watch(search, ignore, NULL, 1);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_LIMIT);
    ck_assert_int_eq(h.faults, 0);
    bs_search_free(search);
}
END_TEST

START_TEST(a_stopped_call_adds_nothing_and_scratch_lasts)
{
    hook h = {.count = {5, 0}, .weight = 1};
    bs_search *search = hooked_search(&h, 1);

    h.to_stop = search;
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_STOPPED);
    ck_assert_uint_eq(statistic(search, BS_STAT_SOLUTIONS), 0);
    h.to_stop = NULL;
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_int_eq(h.arrived, 5);
    ck_assert_int_eq(h.fresh_scratch, 1);
    finish(&h, search, "20");
}
END_TEST

START_TEST(four_threads_take_a_call_each_with_their_own_scratch)
{
    hook h = {.count = {5, 0}, .weight = 1, .company = 4};
    bs_search *search = hooked_search(&h, 4);

    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_int_eq(h.fresh_scratch, 4);
    ck_assert_uint_eq(statistic(search, BS_STAT_STEALS), 3);
    finish(&h, search, "20");
}
END_TEST

START_TEST(a_bulk_count_cannot_turn_into_a_visit)
{
    forest *f = forest_new(7, 500, UNDO, true);
    bs_search *search = forest_search(f, 1);

    set_option(search, BS_OPT_NODE_LIMIT, 2);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_LIMIT);
    ck_assert_int_eq(bs_search_run(search, forest_visit, f), BS_ESTATE);
    assert_error(bs_search_error(search), BS_ESTATE, "reset");

    ck_assert_int_eq(bs_search_reset(search, NULL), BS_OK);
    ck_assert_int_eq(bs_search_run(search, forest_visit, f), BS_LIMIT);
    set_option(search, BS_OPT_NODE_LIMIT, 0);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_uint_eq(statistic(search, BS_STAT_BULK_CALLS), 0);
    forest_finish(f, search, false);
}
END_TEST

START_TEST(a_weighted_count_may_use_the_last_bit)
{
    hook h = {.count = {0, 1ULL << 62}, .weight = 3};
    bs_search *search = hooked_search(&h, 1);
    bs_count found;

    set_option(search, BS_OPT_NODE_LIMIT, 1);
    while (statistic(search, BS_STAT_BULK_CALLS) == 0)
        ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_LIMIT);
    ck_assert_int_eq(bs_search_stat(search, BS_STAT_SOLUTIONS, &found.low, &found.high), BS_OK);
    ck_assert(found.low == 0 && found.high == 3ULL << 62);
    bs_search_free(search);
}
END_TEST

TESTS(bulk)
{
    tcase_add_test(tc, weighted_counts_pass_64_bits);
    tcase_add_loop_test(tc, overflow_in_a_product_or_a_sum_is_reported, 0, 2);
    tcase_add_loop_test(tc, a_time_limit_shorter_than_a_call_still_makes_progress, 1, 4);
    tcase_add_test(tc, so_it_does_from_checkpoint_to_checkpoint);
    tcase_add_test(tc, weighing_alone_starts_no_shard_below_the_hook);
    tcase_add_test(tc, progress_never_asks_a_hook_that_lacks_its_tables);
    tcase_add_test(tc, a_stopped_call_adds_nothing_and_scratch_lasts);
    tcase_add_test(tc, four_threads_take_a_call_each_with_their_own_scratch);
    tcase_add_test(tc, a_bulk_count_cannot_turn_into_a_visit);
    tcase_add_test(tc, a_weighted_count_may_use_the_last_bit);
}
