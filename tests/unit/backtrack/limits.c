/* Time limits and stops, on trees whose paths or bulk calls have no end. A call that ignored them
 * would hang, so nothing here measures time. */
#include "forest.h"

#include <time.h>

static int list_one(void *context, const void *state, uint32_t *moves)
{
    (void)context;
    (void)state;
    moves[0] = 0;
    return 1;
}

typedef struct pace {
    bool slow;          /* Each step takes a millisecond. */
    bs_search *to_stop; /* By each step. */
} pace;

static int step(void *context, void *state, uint32_t move)
{
    const pace *how = context;

    (void)state;
    (void)move;
    if (how->slow)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    bs_search_stop(how->to_stop);
    return BS_OK;
}

static bs_search *endless_path(pace *how)
{
    bs_problem path = {sizeof path, 1, 1, how, list_one, step, .tree = "path.1"};

    return search_of(&path, "");
}

static int note_progress(void *last, const bs_progress *progress)
{
    *(bs_progress *)last = *progress;
    return BS_OK;
}

START_TEST(a_watched_run_on_an_endless_path_obeys_each_limit)
{
    bs_search *search = endless_path(&(pace){.slow = _i == 0});
    bs_progress last = {0};

    set_option(search, _i == 2 ? BS_OPT_NODE_LIMIT : BS_OPT_TIME_LIMIT, _i == 2 ? 200000 : 10);
    ck_assert_int_eq(bs_search_watch(search, note_progress, &last, 1), BS_OK);
    while (last.milliseconds == 0)
        ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_LIMIT);
    ck_assert(last.done == 0 && last.milliseconds == -1);
    bs_search_free(search);
}
END_TEST

/* A hundred thousand slow steps would outlast the test. */
static bs_search *far_down_a_path(pace *how)
{
    bs_search *search = endless_path(how);

    set_option(search, BS_OPT_NODE_LIMIT, 100000);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_LIMIT);
    how->slow = true;
    return search;
}

START_TEST(an_estimate_obeys_the_time_limit_and_stops)
{
    pace how = {0};
    bs_search *search = _i ? far_down_a_path(&how) : endless_path(&how);
    double nodes = 7;

    set_option(search, BS_OPT_TIME_LIMIT, 1);
    ck_assert_int_eq(bs_search_estimate(search, 1, &nodes, NULL), BS_LIMIT);
    set_option(search, BS_OPT_TIME_LIMIT, 0);
    how.to_stop = search;
    ck_assert_int_eq(bs_search_estimate(search, 1, &nodes, NULL), BS_STOPPED);
    ck_assert(nodes == 7);
    bs_search_free(search);
}
END_TEST

START_TEST(a_long_load_is_cut_and_never_passes_for_a_whole_one)
{
    pace how = {0};
    bs_search *first = far_down_a_path(&how);
    bs_search *second = endless_path(&how);
    const void *bytes;
    size_t size;

    ck_assert_int_eq(bs_search_save(first, &bytes, &size), BS_OK);
    set_option(second, BS_OPT_TIME_LIMIT, _i);
    if (!_i)
        bs_search_stop(second);
    ck_assert_int_eq(bs_search_load(second, bytes, size), _i ? BS_LIMIT : BS_STOPPED);
    ck_assert_int_eq(bs_search_run(second, NULL, NULL), BS_ESTATE);
    ck_assert_int_eq(bs_search_save(second, &(const void *){0}, &(size_t){0}), BS_ESTATE);
    assert_error(bs_search_error(second), BS_ESTATE, "cut short");

    how.slow = false;
    set_option(second, BS_OPT_TIME_LIMIT, 0);
    set_option(second, BS_OPT_NODE_LIMIT, 1);
    ck_assert_int_eq(bs_search_load(second, bytes, size), BS_OK);
    ck_assert_int_eq(bs_search_run(second, NULL, NULL), BS_LIMIT);
    ck_assert_uint_eq(statistic(second, BS_STAT_NODES), 100001);
    bs_search_free(first);
    bs_search_free(second);
}
END_TEST

/* A full binary tree, whose state is its height. Each leaf is a solution that counts thrice. */
enum { HEIGHT = 12, QUICK_HEIGHT = 4, LEAF_WEIGHT = 3 };

static int list_halves(void *context, const void *state, uint32_t *moves)
{
    (void)context;
    moves[0] = 0;
    moves[1] = 1;
    return *(const uint32_t *)state ? 2 : BS_SOLVED;
}

static int halve(void *context, void *state, uint32_t move)
{
    (void)context;
    (void)move;
    --*(uint32_t *)state;
    return BS_OK;
}

static int count_low_trees(void *context, void *state, bs_bulk *bulk)
{
    uint32_t height = *(uint32_t *)state;

    (void)context;
    do
        if (bs_bulk_poll(bulk))
            return BS_STOPPED;
    while (height > QUICK_HEIGHT);
    bulk->count.low = 1U << height;
    bulk->weight = LEAF_WEIGHT;
    return BS_OK;
}

static uint64_t weigh_well(void *context, const void *state)
{
    (void)context;
    return UINT64_C(1) << *(const uint32_t *)state;
}

static uint64_t weigh_blindly(void *context, const void *state)
{
    (void)context;
    (void)state;
    return 1;
}

START_TEST(resumed_runs_go_below_a_call_that_never_ends)
{
    bs_problem tree = {sizeof tree,
                       sizeof(uint32_t),
                       2,
                       .list = list_halves,
                       .apply = halve,
                       .count = count_low_trees,
                       .weigh = _i % 2 ? weigh_blindly : weigh_well,
                       .divisible = true,
                       .tree = "halves.1"};
    bs_search *search = NULL;
    const void *bytes = NULL;
    size_t size = 0;
    bs_status status;

    do {
        bs_search *old = search;

        search = search_of(&tree, &(uint32_t){HEIGHT});
        set_option(search, BS_OPT_THREADS, 1 + _i / 2);
        set_option(search, BS_OPT_TIME_LIMIT, 1);
        ck_assert(!old || bs_search_load(search, bytes, size) == BS_OK);
        bs_search_free(old);
        status = bs_search_run(search, NULL, NULL);
        ck_assert_int_eq(bs_search_save(search, &bytes, &size), BS_OK);
    } while (status == BS_LIMIT);
    ck_assert_int_eq(status, BS_DONE);
    ck_assert_uint_eq(statistic(search, BS_STAT_SOLUTIONS), LEAF_WEIGHT << HEIGHT);
    bs_search_free(search);
}
END_TEST

TESTS(limits)
{
    tcase_add_loop_test(tc, a_watched_run_on_an_endless_path_obeys_each_limit, 0, 3);
    tcase_add_loop_test(tc, an_estimate_obeys_the_time_limit_and_stops, 0, 2);
    tcase_add_loop_test(tc, a_long_load_is_cut_and_never_passes_for_a_whole_one, 0, 2);
    tcase_add_loop_test(tc, resumed_runs_go_below_a_call_that_never_ends, 0, 4);
}
