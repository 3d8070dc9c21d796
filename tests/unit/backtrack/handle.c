/* The handle: bad arguments, stopping, resetting and owning a context. */
#include "forest.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <string.h>

static const uint32_t top = 0;

static void assert_refused(bs_problem *problem, bs_status status, const char *words)
{
    bs_search *search;
    bs_error error;

    ck_assert_int_eq(bs_search_new(&search, problem, &top, NULL, &error), status);
    ck_assert_ptr_null(search);
    assert_error(&error, status, words);
    *problem = endless_problem();
}

static void forget(void *context, void *state)
{
    (void)context;
    (void)state;
}

START_TEST(a_faulty_problem_is_refused_with_the_cause)
{
    bs_problem problem = endless_problem();
    char name[BS_MAX_TREE_NAME + 2] = {0};

    problem.size = 0;
    assert_refused(&problem, BS_EINVAL, "sizeof(bs_problem)");
    problem.state_size = 0;
    assert_refused(&problem, BS_EINVAL, "state_size");
    problem.state_size = SIZE_MAX;
    assert_refused(&problem, BS_ENOMEM, "root");
    problem.max_moves = 0;
    assert_refused(&problem, BS_EINVAL, "max_moves");
    problem.max_moves = SIZE_MAX;
    assert_refused(&problem, BS_ETOOBIG, "max_moves");
    problem.apply = NULL;
    assert_refused(&problem, BS_EINVAL, "apply");
    problem.free_state = forget;
    assert_refused(&problem, BS_EINVAL, "clone");
    problem.scratch_size = 1;
    assert_refused(&problem, BS_EINVAL, "count hook");
    problem.tree = "two words";
    assert_refused(&problem, BS_EINVAL, "spaces");
    problem.tree = memset(name, 'x', sizeof name - 1);
    assert_refused(&problem, BS_ETOOBIG, "127");
}
END_TEST

START_TEST(null_arguments_and_bad_options_are_errors)
{
    bs_problem problem = endless_problem();
    bs_search *search;
    const bs_solution *solution;
    uint64_t value;

    ck_assert_int_eq(bs_search_new(NULL, &problem, &top, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_search_new(&search, NULL, &top, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_search_new(&search, &problem, NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_count_solutions(&problem, &top, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_search_run(NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_search_next(NULL, &solution), BS_EINVAL);
    ck_assert_int_eq(bs_search_reset(NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_search_set(NULL, BS_OPT_THREADS, 1), BS_EINVAL);
    ck_assert_int_eq(bs_search_stat(NULL, BS_STAT_NODES, &value, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_search_error(NULL)->status, BS_EINVAL);
    ck_assert_str_eq(bs_search_tree(NULL), "");
    ck_assert(bs_bulk_poll(NULL));

    search = search_of(&problem, &top);
    ck_assert_int_eq(bs_search_next(search, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_search_total(search, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_search_stat(search, BS_STAT_NODES, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_search_stat(search, (bs_search_statistic)7, &value, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_search_set(search, BS_OPT_DEPTH_LIMIT, -1), BS_EINVAL);
    ck_assert_int_eq(bs_search_set(search, BS_OPT_NODE_LIMIT, -1), BS_EINVAL);
    ck_assert_int_eq(bs_search_set(search, BS_OPT_THREADS, 0), BS_EINVAL);
    assert_error(bs_search_error(search), BS_EINVAL, "threads must be 1 to 1024");
    bs_search_free(search);
}
END_TEST

static int note_move(void *context, void *state, uint32_t move)
{
    ++*(int *)context;
    return endless_problem().apply(NULL, state, move);
}

static int64_t depth_as_cost(void *context, const void *solved)
{
    (void)context;
    return *(const uint32_t *)solved;
}

START_TEST(counting_a_problem_with_a_cost_is_refused_before_any_search)
{
    bs_problem problem = endless_problem();
    int moves = 0;
    bs_count count = {7, 0};
    bs_error error;

    problem.context = &moves;
    problem.apply = note_move;
    problem.cost = depth_as_cost;
    ck_assert_int_eq(bs_count_solutions(&problem, &(uint32_t){99}, &count, &error), BS_ESTATE);
    assert_error(&error, BS_ESTATE, "no total");
    ck_assert_int_eq(moves, 0);
    ck_assert_uint_eq(count.low, 7);
}
END_TEST

static void note_freeing(void *context)
{
    ++*(int *)context;
}

START_TEST(a_search_owns_its_name_and_context)
{
    bs_problem problem = endless_problem();
    char name[] = "endless.1";
    int freed = 0;
    bs_count count;

    problem.tree = name;
    problem.context = &freed;
    problem.free_context = note_freeing;
    ck_assert_int_eq(bs_count_solutions(&problem, &(uint32_t){99}, &count, NULL), BS_OK);

    bs_search *search = search_of(&problem, &top);
    name[0] = 'x';
    ck_assert_str_eq(bs_search_tree(search), "endless.1");
    ck_assert_int_eq(freed, 0);
    bs_search_free(search);
    ck_assert_int_eq(freed, 1);
}
END_TEST

START_TEST(a_partial_count_is_no_total_and_reset_takes_a_new_root)
{
    bs_problem problem = endless_problem();
    bs_search *search = search_of(&problem, &top);
    bs_count total;

    set_option(search, BS_OPT_THREADS, _i);
    set_option(search, BS_OPT_TIME_LIMIT, 10);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_LIMIT);
    ck_assert_uint_ge(statistic(search, BS_STAT_TIME), 9);
    ck_assert_int_eq(bs_search_total(search, &total), BS_ESTATE);

    set_option(search, BS_OPT_TIME_LIMIT, 0);
    bs_search_stop(search);
    ck_assert_int_eq(bs_search_reset(search, &(uint32_t){91}), BS_OK);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_STOPPED);
    ck_assert_uint_eq(statistic(search, BS_STAT_NODES), 0);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_uint_eq(statistic(search, BS_STAT_NODES), 1023);
    bs_search_free(search);
}
END_TEST

static bs_search *running;
static pthread_t runner;
static bool by_signal;

static void stop_running(int signal)
{
    (void)signal;
    bs_search_stop(running);
}

/* Waits until the search is under way, tries what a busy handle forbids, and stops it. */
static void *interfere(void *refused)
{
    bs_count total;

    while (statistic(running, BS_STAT_NODES) < 10000)
        sched_yield();
    *(bool *)refused = bs_search_run(running, NULL, NULL) == BS_EBUSY &&
                       bs_search_set(running, BS_OPT_THREADS, 1) == BS_EBUSY &&
                       bs_search_reset(running, NULL) == BS_EBUSY &&
                       bs_search_total(running, &total) == BS_EBUSY;
    if (by_signal)
        pthread_kill(runner, SIGUSR1);
    else
        bs_search_stop(running);
    return NULL;
}

START_TEST(another_thread_or_a_signal_handler_stops_a_run)
{
    bs_problem problem = endless_problem();
    struct sigaction action = {.sa_handler = stop_running};
    pthread_t other;
    bool refused = false;

    running = search_of(&problem, &top);
    runner = pthread_self();
    by_signal = _i % 2;
    set_option(running, BS_OPT_THREADS, 1 + _i / 2);
    ck_assert_int_eq(sigaction(SIGUSR1, &action, NULL), 0);
    ck_assert_int_eq(pthread_create(&other, NULL, interfere, &refused), 0);
    ck_assert_int_eq(bs_search_run(running, NULL, NULL), BS_STOPPED);
    ck_assert_int_eq(pthread_join(other, NULL), 0);
    ck_assert(refused);

    set_option(running, BS_OPT_NODE_LIMIT, 10);
    ck_assert_int_eq(bs_search_run(running, NULL, NULL), BS_LIMIT);
    bs_search_free(running);
}
END_TEST

TESTS(handle)
{
    tcase_add_test(tc, a_faulty_problem_is_refused_with_the_cause);
    tcase_add_test(tc, null_arguments_and_bad_options_are_errors);
    tcase_add_test(tc, counting_a_problem_with_a_cost_is_refused_before_any_search);
    tcase_add_test(tc, a_search_owns_its_name_and_context);
    tcase_add_loop_test(tc, a_partial_count_is_no_total_and_reset_takes_a_new_root, 1, 3);
    tcase_add_loop_test(tc, another_thread_or_a_signal_handler_stops_a_run, 0, 4);
}
