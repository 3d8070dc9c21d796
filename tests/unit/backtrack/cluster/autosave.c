/* Periodic checkpoints: what they hold, and how they get on with limits and the bulk hook. */
#include "../forest.h"

typedef struct saver {
    int calls;
    int last_call; /* This one gets `answer`. */
    int answer;
    bs_search *copy; /* Takes each checkpoint, unless it is NULL. */
} saver;

static int save(void *context, const void *bytes, size_t size)
{
    saver *seen = context;

    if (seen->copy && bs_search_load(seen->copy, bytes, size) != BS_OK)
        return BS_ECALLBACK;
    return ++seen->calls == seen->last_call ? seen->answer : BS_OK;
}

/* Has 2^height leaves, and a name. */
static bs_search *named_tree(bs_problem problem, uint32_t height)
{
    problem.tree = "binary.1";
    return search_of(&problem, &(uint32_t){100 - height});
}

START_TEST(a_checkpoint_holds_all_the_progress_so_far)
{
    saver seen = {.last_call = 3, .answer = BS_STOPPED, .copy = named_tree(endless_problem(), 100)};
    bs_search *search = named_tree(endless_problem(), 100);

    set_option(search, BS_OPT_THREADS, 1 + _i);
    ck_assert_int_eq(bs_search_autosave(search, save, &seen, 1), BS_OK);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_STOPPED);
    ck_assert_int_eq(seen.calls, 3);
    ck_assert_uint_gt(statistic(search, BS_STAT_NODES), 0);
    ck_assert_uint_eq(statistic(seen.copy, BS_STAT_NODES), statistic(search, BS_STAT_NODES));
    ck_assert_uint_ge(statistic(seen.copy, BS_STAT_TIME), 3);
    bs_search_free(search);
    bs_search_free(seen.copy);
}
END_TEST

START_TEST(the_interval_spans_short_runs_and_keeps_their_limits)
{
    saver seen = {.last_call = 2, .answer = -7};
    bs_search *search = named_tree(endless_problem(), 100);
    uint64_t runs = 0;
    bs_status status;

    set_option(search, BS_OPT_NODE_LIMIT, 100);
    ck_assert_int_eq(bs_search_autosave(search, save, &seen, 2), BS_OK);
    while ((status = bs_search_run(search, NULL, NULL)) == BS_LIMIT)
        runs++;
    ck_assert_int_eq(status, BS_ECALLBACK);
    assert_error(bs_search_error(search), BS_ECALLBACK, "saver");
    ck_assert_uint_eq(statistic(search, BS_STAT_NODES) / 100, runs);

    set_option(search, BS_OPT_NODE_LIMIT, 0);
    set_option(search, BS_OPT_TIME_LIMIT, 5);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_LIMIT);
    bs_search_free(search);
}
END_TEST

static int count_for_ever(void *context, void *state, bs_bulk *bulk)
{
    (void)context;
    (void)state;
    while (!bs_bulk_poll(bulk))
        continue;
    return BS_STOPPED;
}

START_TEST(a_long_call_of_the_hook_is_cut_for_a_checkpoint)
{
    saver seen = {.last_call = 1, .answer = BS_STOPPED};
    bs_problem problem = endless_problem();

    problem.count = count_for_ever;

    bs_search *search = named_tree(problem, 100);
    ck_assert_int_eq(bs_search_autosave(search, save, &seen, 5), BS_OK);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_STOPPED);
    ck_assert_int_eq(seen.calls, 1);
    bs_search_free(search);
}
END_TEST

START_TEST(only_a_named_tree_is_saved)
{
    saver seen = {0};
    bs_problem problem = endless_problem();

    problem.tree = NULL;

    bs_search *search = search_of(&problem, &(uint32_t){0});
    ck_assert_int_eq(bs_search_autosave(search, save, &seen, 1), BS_ESTATE);
    ck_assert_int_eq(bs_search_autosave(search, NULL, NULL, 0), BS_OK);
    bs_search_free(search);

    search = named_tree(problem, 100);
    ck_assert_int_eq(bs_search_autosave(search, save, &seen, 1), BS_OK);
    ck_assert_int_eq(bs_search_reset(search, &(uint32_t){1}), BS_OK);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_ESTATE);
    ck_assert_int_eq(seen.calls, 0);
    bs_search_free(search);
}
END_TEST

TESTS(autosave)
{
    tcase_add_loop_test(tc, a_checkpoint_holds_all_the_progress_so_far, 0, 3);
    tcase_add_test(tc, the_interval_spans_short_runs_and_keeps_their_limits);
    tcase_add_test(tc, a_long_call_of_the_hook_is_cut_for_a_checkpoint);
    tcase_add_test(tc, only_a_named_tree_is_saved);
}
