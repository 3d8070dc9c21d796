/* However a search is cut up, it meets each solution exactly once. */
#include "forest.h"

#include "base/random.h"

#include <time.h>

typedef struct chaos {
    forest *forest;
    bs_search *search;
    uint64_t seed;
} chaos;

static int visit_and_interrupt(void *context, const bs_solution *solution)
{
    chaos *c = context;
    int result = forest_visit(c->forest, solution);
    uint32_t dice = bsi_random_below(&c->seed, 100);

    if (dice == 0)
        bs_search_stop(c->search);
    return result == BS_OK && dice == 1 ? BS_STOPPED : result;
}

static int64_t maybe(uint64_t *seed, uint32_t most)
{
    return bsi_random_below(seed, 2) ? 1 + bsi_random_below(seed, most) : 0;
}

static void shake(chaos *c)
{
    set_option(c->search, BS_OPT_THREADS, 1 + maybe(&c->seed, 3));
    set_option(c->search, BS_OPT_NODE_LIMIT, maybe(&c->seed, 300));
    set_option(c->search, BS_OPT_TIME_LIMIT, maybe(&c->seed, 1));
    set_option(c->search, BS_OPT_CHECK, maybe(&c->seed, 1));
    if (bsi_random_below(&c->seed, 10) == 0)
        bs_search_stop(c->search);

    int64_t calls = maybe(&c->seed, 1000);
    c->forest->failing_call = calls ? c->forest->calls + (long)calls : 0;
}

static bs_status pull_one(forest *f, bs_search *search)
{
    const bs_solution *solution;
    bs_status status = bs_search_next(search, &solution);

    f->failing_call = 0;
    f->faults += (status == BS_OK) != (solution != NULL);
    return solution ? (bs_status)forest_visit(f, solution) : status;
}

START_TEST(any_mix_of_limits_stops_failures_and_threads_visits_each_once)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        forest *f =
            forest_new(seed, seed < 4 ? 1 + 4 * (uint32_t)seed : MOST_NODES, (style)_i, seed % 2);
        chaos c = {f, forest_search(f, 1), seed * STYLES + (uint64_t)_i};
        bs_status status;

        do {
            shake(&c);
            set_option(c.search, BS_OPT_SOLUTION_LIMIT, maybe(&c.seed, 50));
            status = bsi_random_below(&c.seed, 4) ? bs_search_run(c.search, visit_and_interrupt, &c)
                                                  : pull_one(f, c.search);
        } while (status != BS_DONE && (status >= 0 || status == BS_ECALLBACK));
        ck_assert_int_eq(status, BS_DONE);
        forest_finish(f, c.search, true);
    }
}
END_TEST

START_TEST(any_such_mix_counts_each_once_with_or_without_the_hook)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        forest *f = forest_new(seed, MOST_NODES, (style)_i, seed % 2);
        chaos c = {f, forest_search(f, 1), seed * STYLES + (uint64_t)_i};
        bs_status status;

        do {
            shake(&c);
            status = bs_search_run(c.search, NULL, NULL);
        } while (status != BS_DONE && (status >= 0 || status == BS_ECALLBACK));
        ck_assert_int_eq(status, BS_DONE);
        ck_assert_int_eq(statistic(c.search, BS_STAT_BULK_CALLS) > 0, seed % 2 == 1);
        forest_finish(f, c.search, false);
    }
}
END_TEST

START_TEST(a_node_limit_of_one_takes_one_node_a_run)
{
    forest *f = forest_new(1, 300, (style)_i, false);
    bs_search *search = forest_search(f, 1);
    uint64_t runs = 1;

    set_option(search, BS_OPT_NODE_LIMIT, 1);
    while (bs_search_run(search, forest_visit, f) == BS_LIMIT)
        runs++;
    ck_assert_uint_eq(runs, f->node_count);
    forest_finish(f, search, true);
}
END_TEST

START_TEST(limits_hold_on_any_number_of_threads)
{
    forest *f = forest_new(2, MOST_NODES, UNDO, false);
    bs_search *search = forest_search(f, _i);

    set_option(search, BS_OPT_NODE_LIMIT, 500);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_LIMIT);
    ck_assert_uint_le(statistic(search, BS_STAT_NODES), 500);
    set_option(search, BS_OPT_NODE_LIMIT, 0);
    set_option(search, BS_OPT_SOLUTION_LIMIT, 97);

    uint64_t expected = statistic(search, BS_STAT_SOLUTIONS);
    while (bs_search_run(search, NULL, NULL) == BS_LIMIT) {
        expected += 97;
        ck_assert_uint_eq(statistic(search, BS_STAT_SOLUTIONS), expected);
    }
    forest_finish(f, search, false);
}
END_TEST

static int visit_slowly(void *context, const bs_solution *solution)
{
    nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    return forest_visit(context, solution);
}

START_TEST(the_time_limit_is_looked_at_after_each_visit)
{
    forest *f = forest_new(8, MOST_NODES, UNDO, false);
    bs_search *search = forest_search(f, 1);

    set_option(search, BS_OPT_TIME_LIMIT, 1);
    for (uint64_t runs = 1; runs <= 20; runs++) {
        ck_assert_int_eq(bs_search_run(search, visit_slowly, f), BS_LIMIT);
        ck_assert_uint_le(statistic(search, BS_STAT_SOLUTIONS), runs);
    }
    set_option(search, BS_OPT_TIME_LIMIT, 0);
    ck_assert_int_eq(bs_search_run(search, forest_visit, f), BS_DONE);
    forest_finish(f, search, true);
}
END_TEST

static void expect_in_order(forest *f, bs_search *search, uint32_t top)
{
    const node *here = &f->nodes[top];
    const bs_solution *solution;

    if (here->solved) {
        ck_assert_int_eq(bs_search_next(search, &solution), BS_OK);
        ck_assert_uint_eq(((const place *)solution->state)->node, top);
    }
    for (uint32_t i = 0; i < here->children; i++)
        expect_in_order(f, search, here->first_child + i);
}

START_TEST(solutions_are_pulled_in_the_order_of_the_moves)
{
    forest *f = forest_new(3, 300, (style)_i, true);
    bs_search *search = forest_search(f, 4);
    const bs_solution *solution;

    expect_in_order(f, search, 0);
    ck_assert_int_eq(bs_search_next(search, &solution), BS_DONE);
    ck_assert_ptr_null(solution);
    ck_assert_int_eq(bs_search_next(search, &solution), BS_DONE);
    forest_finish(f, search, false);
}
END_TEST

TESTS(once)
{
    tcase_add_loop_test(tc, any_mix_of_limits_stops_failures_and_threads_visits_each_once, 0,
                        STYLES);
    tcase_add_loop_test(tc, any_such_mix_counts_each_once_with_or_without_the_hook, 0, STYLES);
    tcase_add_loop_test(tc, a_node_limit_of_one_takes_one_node_a_run, 0, STYLES);
    tcase_add_loop_test(tc, limits_hold_on_any_number_of_threads, 1, 5);
    tcase_add_test(tc, the_time_limit_is_looked_at_after_each_visit);
    tcase_add_loop_test(tc, solutions_are_pulled_in_the_order_of_the_moves, 0, STYLES);
}
