/* Estimates and progress, on a full binary tree whose size is known. */
#include "forest.h"

#include <time.h>

static bs_search *binary_tree(uint32_t height)
{
    bs_problem endless = endless_problem();

    return search_of(&endless, &(uint32_t){100 - height});
}

START_TEST(an_estimate_is_exact_at_the_ends_and_close_between)
{
    bs_search *search = binary_tree(12);
    double nodes;
    double solutions;

    ck_assert_int_eq(bs_search_estimate(search, 1, &nodes, &solutions), BS_OK);
    ck_assert(nodes == 8191 && solutions == 0);
    set_option(search, BS_OPT_NODE_LIMIT, 1000);
    while (bs_search_run(search, NULL, NULL) == BS_LIMIT) {
        ck_assert_int_eq(bs_search_estimate(search, 4000, &nodes, NULL), BS_OK);
        ck_assert_double_eq_tol(nodes, 8191, 800);
    }
    ck_assert_int_eq(bs_search_estimate(search, 1, &nodes, NULL), BS_OK);
    ck_assert(nodes == 8191);
    bs_search_free(search);
}
END_TEST

START_TEST(an_estimate_can_be_stopped_and_limited)
{
    bs_search *search = binary_tree(100);
    double nodes = 0;

    ck_assert_int_eq(bs_search_estimate(search, 0, &nodes, NULL), BS_EINVAL);
    bs_search_stop(search);
    ck_assert_int_eq(bs_search_estimate(search, UINT64_MAX, &nodes, NULL), BS_STOPPED);
    set_option(search, BS_OPT_TIME_LIMIT, 1);
    ck_assert_int_eq(bs_search_estimate(search, UINT64_MAX, &nodes, NULL), BS_OK);
    ck_assert_double_eq_tol(nodes / 0x1p101, 1, 1e-6);
    bs_search_free(search);
}
END_TEST

typedef struct watcher {
    bs_progress last;
    int answer;
    int calls;
} watcher;

static int watch(void *context, const bs_progress *progress)
{
    watcher *seen = context;

    seen->last = *progress;
    seen->calls += progress->done < 1;
    return seen->answer;
}

START_TEST(a_watcher_hears_of_a_vast_tree_and_can_end_the_run)
{
    bs_search *search = binary_tree(100);
    watcher seen = {.answer = BS_STOPPED};

    set_option(search, BS_OPT_THREADS, 1 + _i);
    ck_assert_int_eq(bs_search_watch(search, watch, &seen, 0), BS_EINVAL);
    ck_assert_int_eq(bs_search_watch(search, watch, &seen, 1), BS_OK);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_STOPPED);
    ck_assert(seen.last.done > 0 && seen.last.done < 1e-9);
    ck_assert_double_gt(seen.last.milliseconds, 1e12);

    seen.answer = -7;
    bs_search_watch(search, watch, &seen, 1);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_ECALLBACK);
    assert_error(bs_search_error(search), BS_ECALLBACK, "watcher");
    bs_search_free(search);
}
END_TEST

/* The root's four children are solutions, and a report falls due while each is examined. */
static int list_slowly(void *context, const void *state, uint32_t *moves)
{
    (void)context;
    for (uint32_t i = 0; i < 4; i++)
        moves[i] = i;
    if (*(const uint32_t *)state == 0)
        return 4;
    nanosleep(&(struct timespec){.tv_nsec = 1500000}, NULL);
    return BS_SOLVED;
}

START_TEST(pulling_loses_neither_a_solution_nor_the_watchers_answer)
{
    bs_problem problem = endless_problem();
    watcher seen = {.answer = _i ? BS_STOPPED : BS_ECALLBACK};
    const bs_solution *solution;
    int answers = 0;

    problem.list = list_slowly;
    problem.max_moves = 4;

    bs_search *search = search_of(&problem, &(uint32_t){0});
    bs_search_watch(search, watch, &seen, 1);
    for (uint32_t move = 0; move < 4; move++) {
        while (bs_search_next(search, &solution) == seen.answer)
            answers++;
        ck_assert(solution && solution->moves[0] == move);
    }
    ck_assert_int_gt(answers, 0);
    ck_assert_int_eq(answers, seen.calls);
    bs_search_free(search);
}
END_TEST

START_TEST(progress_ends_at_one)
{
    bs_search *search = binary_tree(10);
    watcher seen = {.last.milliseconds = 1};

    bs_search_watch(search, watch, &seen, 100000);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert(seen.last.done == 1 && seen.last.milliseconds == 0);
    bs_search_free(search);
}
END_TEST

TESTS(progress)
{
    tcase_add_test(tc, an_estimate_is_exact_at_the_ends_and_close_between);
    tcase_add_test(tc, an_estimate_can_be_stopped_and_limited);
    tcase_add_loop_test(tc, a_watcher_hears_of_a_vast_tree_and_can_end_the_run, 0, 2);
    tcase_add_loop_test(tc, pulling_loses_neither_a_solution_nor_the_watchers_answer, 0, 2);
    tcase_add_test(tc, progress_ends_at_one);
}
