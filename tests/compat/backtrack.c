/* backtrack.h. stored_counts.c has shards and loading. */
#include "client.h"
#include "derangements.h"

#include <time.h>

#include <string.h>

START_TEST(one_call_counts)
{
    bs_problem problem = derangements(PLAIN);
    bs_count count;

    OK(bs_count_solutions(&problem, &(row){0}, &count, NULL));
    assert_count(count, DERANGEMENTS);
}
END_TEST

START_TEST(a_search_pauses_and_goes_on)
{
    bs_search *search = derangement_search(PLAIN);
    char report[BS_REPORT_SIZE];
    const bs_solution *solution;
    bs_count total;
    int seen = 0;

    ck_assert_str_eq(bs_search_tree(search), "plain.1");
    OK(bs_search_next(search, &solution));
    ck_assert_uint_eq(solution->length, THINGS);
    ck_assert_uint_eq(solution->moves[0], 1);
    ck_assert_uint_eq(((const row *)solution->state)->cost, LEAST_COST);

    OK(bs_search_set(search, BS_OPT_SOLUTION_LIMIT, 4));
    GIVES(bs_search_run(search, tally, &seen), BS_LIMIT);
    ck_assert_int_eq(seen, 4);
    OK(bs_search_report(search, report));
    ck_assert_str_eq(report, "partial=5\n");
    GIVES(bs_search_total(search, &total), BS_ESTATE);
    BLAMES(bs_search_error(search), BS_ESTATE);

    OK(bs_search_set(search, BS_OPT_SOLUTION_LIMIT, 0));
    bs_search_stop(search);
    GIVES(bs_search_run(search, NULL, NULL), BS_STOPPED);
    assert_total(search, DERANGEMENTS);
    OK(bs_search_report(search, report));
    ck_assert_str_eq(report, "total=14833\n");
    ck_assert_uint_eq(statistic(search, BS_STAT_DEPTH), THINGS);

    OK(bs_search_reset(search, NULL));
    ck_assert_uint_eq(statistic(search, BS_STAT_SOLUTIONS), 0);
    bs_search_free(search);
}
END_TEST

static const struct {
    bs_option option;
    int value;
    bs_status ends;
} settings[] = {
    {BS_OPT_NODE_LIMIT, 10, BS_LIMIT}, {BS_OPT_TIME_LIMIT, 3600000, BS_DONE},
    {BS_OPT_THREADS, 2, BS_DONE},      {BS_OPT_SEED, 7, BS_DONE},
    {BS_OPT_CHECK, 1, BS_DONE},        {BS_OPT_RESTART_NODES, 100, BS_DONE},
    {BS_OPT_ENOUGH, 2, BS_LIMIT},
};

START_TEST(a_search_takes_each_option)
{
    bs_search *search = derangement_search(WITH_HOOK);

    OK(bs_search_set(search, settings[_i].option, settings[_i].value));
    GIVES(bs_search_run(search, NULL, NULL), settings[_i].ends);
    if (settings[_i].ends == BS_DONE)
        assert_total(search, DERANGEMENTS);
    bs_search_free(search);
}
END_TEST

/* The optional callbacks, each of which notes here that it ran. */
typedef struct calls {
    int undone, compared, prepared, copies, freed;
} calls;

static int undo(void *context, void *state, uint32_t thing)
{
    row *now = state;

    ((calls *)context)->undone++;
    now->length--;
    now->used ^= 1U << thing;
    now->cost -= (thing - now->length) * (thing - now->length);
    return BS_OK;
}

static int clone_row(void *context, void *copy, const void *state)
{
    ((calls *)context)->copies++;
    memcpy(copy, state, sizeof(row));
    return BS_OK;
}

static void free_row(void *context, void *state)
{
    (void)state;
    ((calls *)context)->copies--;
}

static bool equal(void *context, const void *a, const void *b)
{
    ((calls *)context)->compared++;
    return memcmp(a, b, sizeof(row)) == 0;
}

static int prepare(void *context, bs_bulk *bulk)
{
    (void)bulk;
    ((calls *)context)->prepared++;
    return BS_OK;
}

static int count_twice(void *context, void *state, bs_bulk *bulk)
{
    ++*(uint64_t *)bulk->scratch;
    bulk->weight = bulk->enough == 0 ? 2 : 0;
    return derangements(WITH_HOOK).count(context, state, bulk);
}

static void free_calls(void *context)
{
    ((calls *)context)->freed++;
}

START_TEST(a_problem_may_have_every_callback)
{
    calls made = {0};
    bs_problem problem = derangements(WITH_WEIGHTS);
    bs_search *search;

    problem.context = &made;
    problem.undo = undo;
    problem.clone = clone_row;
    problem.free_state = free_row;
    problem.equal = equal;
    problem.count = count_twice;
    problem.prepare = prepare;
    problem.scratch_size = sizeof(uint64_t);
    problem.free_context = free_calls;
    OK(bs_search_new(&search, &problem, &(row){0}, NULL, NULL));
    OK(bs_search_set(search, BS_OPT_CHECK, 1));
    assert_total(search, 2 * DERANGEMENTS);
    ck_assert_uint_gt(statistic(search, BS_STAT_BULK_CALLS), 0);
    ck_assert(made.undone > 0 && made.compared > 0 && made.copies > 0 && made.prepared == 1);
    bs_search_free(search);
    ck_assert(made.copies == 0 && made.freed == 1);
}
END_TEST

static int watch(void *done, const bs_progress *progress)
{
    *(double *)done = progress->done;
    return progress->milliseconds >= -1 ? BS_OK : BS_ECALLBACK;
}

START_TEST(a_long_search_is_estimated_watched_and_saved)
{
    bs_search *search = derangement_search(WITH_WEIGHTS);
    double nodes;
    double solutions;
    double done = 0;
    const void *bytes;
    size_t size;

    OK(bs_search_estimate(search, 50, &nodes, &solutions));
    ck_assert(nodes > 0 && solutions > 0);
    OK(bs_search_watch(search, watch, &done, 1000));
    assert_total(search, DERANGEMENTS);
    ck_assert(done >= 1);
    OK(bs_search_save(search, &bytes, &size));
    ck_assert_mem_eq(bytes, "BSCHECK\n", 8);
    bs_search_free(search);
}
END_TEST

START_TEST(a_checkpoint_loads_under_its_own_root_alone)
{
    bs_search *search = derangement_search(PLAIN);
    const void *bytes;
    size_t size;

    OK(bs_search_save(search, &bytes, &size));
    OK(bs_search_reset(search, &(row){.length = 1, .used = 2, .cost = 1}));
    GIVES(bs_search_load(search, bytes, size), BS_ESTATE);
    bs_search_free(search);
}
END_TEST

static int load_into(void *other, const void *bytes, size_t size)
{
    return bs_search_load(other, bytes, size) == BS_OK ? BS_STOPPED : BS_ECALLBACK;
}

/* Each visit outlasts the interval, so a checkpoint falls due after the first. */
static int visit_slowly(void *visits, const bs_solution *solution)
{
    for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 200;)
        continue;
    return tally(visits, solution);
}

START_TEST(a_run_hands_over_checkpoints_at_an_interval)
{
    bs_search *search = derangement_search(PLAIN);
    bs_search *other = derangement_search(PLAIN);
    bs_saver *saver = load_into;
    int visits = 0;

    GIVES(bs_search_autosave(search, saver, other, 0), BS_EINVAL);
    OK(bs_search_autosave(search, saver, other, 1));
    while (visits == 0)
        GIVES(bs_search_run(search, visit_slowly, &visits), BS_STOPPED);
    ck_assert_uint_eq(statistic(other, BS_STAT_SOLUTIONS), (uint64_t)visits);
    assert_total(other, DERANGEMENTS);
    OK(bs_search_autosave(search, NULL, NULL, 0));
    assert_total(search, DERANGEMENTS);
    bs_search_free(search);
    bs_search_free(other);
}
END_TEST

TESTS(backtrack)
{
    tcase_add_test(tc, one_call_counts);
    tcase_add_test(tc, a_search_pauses_and_goes_on);
    tcase_add_loop_test(tc, a_search_takes_each_option, 0, sizeof settings / sizeof *settings);
    tcase_add_test(tc, a_problem_may_have_every_callback);
    tcase_add_test(tc, a_long_search_is_estimated_watched_and_saved);
    tcase_add_test(tc, a_checkpoint_loads_under_its_own_root_alone);
    tcase_add_test(tc, a_run_hands_over_checkpoints_at_an_interval);
}
