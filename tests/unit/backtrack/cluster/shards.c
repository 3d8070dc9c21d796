/* Any mix of pauses, threads, shards, checkpoints and orders meets each solution exactly once. */
#include "../forest.h"

#include "base/random.h"
#include "support/allocator.h"

#include <time.h>

static int ignore(void *context, const bs_progress *progress)
{
    ((forest *)context)->faults += !(progress->done >= 0 && progress->done <= 1);
    return BS_OK;
}

/* Nonsense, zero included, which may cost balance but no solution. */
static uint64_t weigh(void *context, const void *state)
{
    (void)context;
    return bsi_mix(((const place *)state)->node) % 8;
}

static bs_search *shard_of(forest *f, int shard, int shards)
{
    bs_search *search = forest_search(f, 1);

    ck_assert_int_eq(bs_search_shard(search, shard, shards), BS_OK);
    return search;
}

static bs_search *move_house(forest *f, bs_search *old, int shard, int shards)
{
    bs_search *search = shard_of(f, shard, shards);
    const void *bytes;
    size_t size;

    if (bs_search_save(old, &bytes, &size) != BS_OK || bs_search_load(search, bytes, size) != BS_OK)
        ck_abort_msg("%s", bs_search_error(search)->message);
    bs_search_free(old);
    return search;
}

static uint64_t run_fitfully(forest *f, int shard, int shards, bs_visitor *visit, uint64_t *seed)
{
    bs_search *search = shard_of(f, shard, shards);
    bs_status status;

    do {
        if (bsi_random_below(seed, 2))
            search = move_house(f, search, shard, shards);
        set_option(search, BS_OPT_THREADS, 1 + bsi_random_below(seed, 3));
        set_option(search, BS_OPT_NODE_LIMIT, 1 + bsi_random_below(seed, 300));
        set_option(search, BS_OPT_SOLUTION_LIMIT, visit ? bsi_random_below(seed, 50) : 0);
        set_option(search, BS_OPT_SEED, bsi_random_below(seed, 3));
        set_option(search, BS_OPT_RESTART_NODES, bsi_random_below(seed, 3));
        set_option(search, BS_OPT_CHECK, bsi_random_below(seed, 4) == 0);
        bs_search_watch(search, bsi_random_below(seed, 2) ? ignore : NULL, f, 1);
        status = bs_search_run(search, visit, f);
    } while (status == BS_LIMIT);
    ck_assert_int_eq(status, BS_DONE);

    uint64_t found = statistic(search, BS_STAT_SOLUTIONS);
    bs_search_free(search);
    return found;
}

START_TEST(any_mix_meets_each_solution_once)
{
    uint64_t seed = (uint64_t)_i;
    forest *f = forest_new(seed, _i % 7 ? MOST_NODES : 20, (style)(_i % STYLES), _i % 2);
    bs_visitor *visit = _i % 4 == 1 ? NULL : forest_visit;
    int shards = _i % 3 ? 1 + (int)bsi_random_below(&seed, 6) : 0;
    uint64_t found = 0;
    int wrong = 0;

    f->problem.tree = "forest.1";
    f->problem.weigh = _i % 8 == 1 ? weigh : NULL;
    f->problem.divisible = _i % 16 == 1;
    for (int shard = shards > 0; shard <= shards; shard++)
        found += run_fitfully(f, shard, shards, visit, &seed);
    ck_assert_uint_eq(found, f->solutions);
    for (node *n = f->nodes; n < f->nodes + f->node_count; n++)
        wrong += visit ? n->seen != n->solved : n->seen > n->solved;
    ck_assert_int_eq(wrong, 0);
    forest_free(f, NULL);
}
END_TEST

/* Makes each long-search call until it succeeds, as a caller would after freeing some memory. */
static void retry_each_call(forest *f, bs_search *search, atomic_long *fail_at)
{
    uint64_t found = 0;
    const void *bytes;
    size_t size;

    for (int shard = 1; shard <= 2; shard++) {
        while (bs_search_shard(search, shard, 2) < 0)
            *fail_at = 0;
        while (bs_search_estimate(search, 2, NULL, NULL) < 0)
            *fail_at = 0;
        for (bs_status status = BS_LIMIT; status != BS_DONE;) {
            if ((status = bs_search_run(search, NULL, NULL)) < 0)
                *fail_at = 0;
            while (bs_search_save(search, &bytes, &size) < 0 ||
                   bs_search_load(search, bytes, size) < 0)
                *fail_at = 0;
        }
        found += statistic(search, BS_STAT_SOLUTIONS);
    }
    ck_assert_uint_eq(found, f->solutions);
}

static forest *small_forest(void)
{
    forest *f = forest_new(5, 24, CLONES, true);

    f->problem.tree = "forest.1";
    return f;
}

static void attempt(test_allocator *memory, void *context)
{
    forest *f = small_forest();
    bs_search *search;

    (void)context;
    if (bs_search_new(&search, &f->problem, &f->root, &memory->allocator, NULL) == BS_OK) {
        set_option(search, BS_OPT_NODE_LIMIT, 6);
        retry_each_call(f, search, &memory->fail_at);
    }
    forest_free(f, search);
}

START_TEST(a_failed_allocation_loses_nothing)
{
    fail_each_allocation(attempt, NULL);
}
END_TEST

START_TEST(a_failed_callback_loses_nothing)
{
    atomic_long unused;

    for (long call = 2, calls = call; call <= calls; call++) {
        forest *f = small_forest();
        bs_search *search = forest_search(f, 1);

        f->failing_call = call;
        set_option(search, BS_OPT_NODE_LIMIT, 6);
        retry_each_call(f, search, &unused);
        calls = f->calls;
        forest_free(f, search);
    }
}
END_TEST

static int list_slowly(void *context, const void *state, uint32_t *moves)
{
    nanosleep(&(struct timespec){.tv_nsec = 400000}, NULL);
    return endless_problem().list(context, state, moves);
}

START_TEST(a_time_limit_cuts_a_plan_once_and_holds_between_jobs)
{
    bs_problem problem = endless_problem();

    problem.list = list_slowly;
    problem.tree = "binary.1";

    bs_search *search = search_of(&problem, &(uint32_t){97}); /* 15 nodes. */
    ck_assert_int_eq(bs_search_shard(search, 1, 1), BS_OK);
    set_option(search, BS_OPT_TIME_LIMIT, 1);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_LIMIT);
    ck_assert_uint_eq(statistic(search, BS_STAT_NODES), 0);
    /* The plan leaves eight jobs of one node, of which three outlast the limit. */
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_LIMIT);
    ck_assert_uint_ge(statistic(search, BS_STAT_NODES), 1);
    ck_assert_uint_le(statistic(search, BS_STAT_NODES), 3);
    bs_search_free(search);
}
END_TEST

START_TEST(a_shard_has_no_total_and_needs_a_name)
{
    forest *f = small_forest();
    bs_search *search = shard_of(f, 1, 2);
    bs_count total;

    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_int_eq(bs_search_total(search, &total), BS_ESTATE);
    ck_assert_int_eq(bs_search_shard(search, 0, 2), BS_EINVAL);
    ck_assert_int_eq(bs_search_shard(search, 3, 2), BS_EINVAL);
    ck_assert_int_eq(bs_search_shard(search, 1, BS_MAX_SHARDS + 1), BS_ETOOBIG);
    ck_assert_int_eq(bs_search_shard(NULL, 1, 2), BS_EINVAL);
    ck_assert_int_eq(bs_search_shard(search, 0, 0), BS_OK);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_int_eq(bs_search_total(search, &total), BS_OK);
    ck_assert_uint_eq(total.low, f->solutions);
    bs_search_free(search);

    f->problem.tree = NULL;
    search = forest_search(f, 1);
    ck_assert_int_eq(bs_search_shard(search, 1, 2), BS_ESTATE);
    forest_free(f, search);
}
END_TEST

TESTS(shards)
{
    tcase_add_loop_test(tc, any_mix_meets_each_solution_once, 0, 60);
    tcase_add_test(tc, a_failed_allocation_loses_nothing);
    tcase_add_test(tc, a_failed_callback_loses_nothing);
    tcase_add_test(tc, a_time_limit_cuts_a_plan_once_and_holds_between_jobs);
    tcase_add_test(tc, a_shard_has_no_total_and_needs_a_name);
}
