/* Branch and bound, random order, restarts, and ending at enough solutions. */
#include "forest.h"

#include "base/random.h"
#include "support/allocator.h"

/* Each step down costs 0 to 9, so the cost so far is a lower bound. */
static int64_t cost_of(const forest *f, uint32_t at)
{
    int64_t cost = -20;

    for (; at != 0; at = f->nodes[at].parent)
        cost += (int64_t)(bsi_mix(at) % 10);
    return cost;
}

static int64_t cost_so_far(void *context, const void *state)
{
    return cost_of(context, ((const place *)state)->node);
}

static int64_t least_cost(const forest *f)
{
    int64_t least = INT64_MAX;

    for (uint32_t i = 0; i < f->node_count; i++)
        if (f->nodes[i].solved && cost_of(f, i) < least)
            least = cost_of(f, i);
    return least;
}

typedef struct bargain {
    forest *f;
    int64_t last;
} bargain;

static int note_improvement(void *context, const bs_solution *solution)
{
    bargain *best = context;
    int64_t cost = cost_so_far(best->f, solution->state);

    best->f->faults += cost >= best->last;
    best->last = cost;
    return forest_visit(best->f, solution);
}

START_TEST(branch_and_bound_finds_the_least_cost)
{
    forest *f = forest_new((uint64_t)_i, MOST_NODES, (style)(_i % STYLES), _i % 2);
    bargain seen = {f, INT64_MAX};
    const bs_solution *best;
    const void *bytes;
    size_t size;
    bs_count total;
    bs_status status;

    f->problem.tree = "forest.1";
    f->problem.cost = cost_so_far;
    f->problem.bound = _i % 4 ? cost_so_far : NULL;

    bs_search *search = forest_search(f, 1 + _i % 3);
    ck_assert_int_eq(bs_search_best(search, &best, NULL), BS_DONE);
    set_option(search, BS_OPT_NODE_LIMIT, _i % 4 ? 7 : 500);
    do {
        int64_t cost = INT64_MAX;

        status = bs_search_run(search, note_improvement, &seen);
        f->faults += bs_search_save(search, &bytes, &size) != BS_OK ||
                     bs_search_reset(search, NULL) != BS_OK ||
                     bs_search_load(search, bytes, size) != BS_OK;
        if (bs_search_best(search, &best, &cost) == BS_OK)
            f->faults += cost != cost_so_far(f, best->state);
        f->faults += cost != seen.last;
    } while (status == BS_LIMIT);
    ck_assert_int_eq(status, BS_DONE);
    ck_assert_int_eq(seen.last, least_cost(f));
    ck_assert_int_eq(statistic(search, BS_STAT_NODES) < f->node_count, f->problem.bound != NULL);
    ck_assert_int_eq(bs_search_total(search, &total), BS_ESTATE);
    forest_free(f, search);
}
END_TEST

static int ignore_progress(void *context, const bs_progress *progress)
{
    (void)context, (void)progress;
    return BS_OK;
}

static bs_status find_and_reload(bs_search *search, int64_t *cost)
{
    const bs_solution *best;
    const void *bytes = NULL;
    size_t size = 0;
    bs_status status = bs_search_run(search, NULL, NULL);

    if (status == BS_DONE)
        status = bs_search_save(search, &bytes, &size);
    if (status == BS_OK)
        status = bs_search_load(search, bytes, size);
    return status == BS_OK ? bs_search_best(search, &best, cost) : status;
}

static void steer_short_of_memory(test_allocator *memory, void *context)
{
    forest *f = forest_new(3, 40, CLONES, false);
    bs_search *search;
    int64_t cost = INT64_MAX;

    (void)context;
    f->problem.tree = "forest.1";
    f->problem.cost = cost_so_far;
    if (bs_search_new(&search, &f->problem, &f->root, &memory->allocator, NULL) == BS_OK) {
        set_option(search, BS_OPT_RESTART_NODES, 1);
        ck_assert_int_eq(bs_search_watch(search, ignore_progress, NULL, 1), BS_OK);
        while (!assert_memory_verdict(memory, find_and_reload(search, &cost), BS_OK,
                                      bs_search_error(search)))
            memory->fail_at = 0;
        ck_assert_int_eq(cost, least_cost(f));
        ck_assert_uint_gt(statistic(search, BS_STAT_RESTARTS), 0);
    }
    forest_free(f, search);
}

START_TEST(a_failed_allocation_loses_no_best_solution)
{
    fail_each_allocation(steer_short_of_memory, NULL);
}
END_TEST

static int hash_order(void *context, const bs_solution *solution)
{
    *(uint64_t *)context = bsi_mix(*(uint64_t *)context + ((const place *)solution->state)->node);
    return BS_OK;
}

static uint64_t order_of(int64_t seed, int64_t node_limit)
{
    forest *f = forest_new(1, 500, SMALL_COPIES, false);
    bs_search *search = forest_search(f, 1);
    uint64_t hash = 0;

    set_option(search, BS_OPT_SEED, seed);
    set_option(search, BS_OPT_NODE_LIMIT, node_limit);
    while (bs_search_run(search, hash_order, &hash) == BS_LIMIT)
        continue;
    forest_finish(f, search, false);
    return hash;
}

START_TEST(the_order_follows_the_seed_and_not_the_pauses)
{
    ck_assert_uint_eq(order_of(1, 0), order_of(1, 3));
    ck_assert_uint_ne(order_of(1, 0), order_of(2, 0));
    ck_assert_uint_ne(order_of(1, 0), order_of(0, 0));
}
END_TEST

/* Seven of the root's eight moves, the first among them, lead into 2^60 dead ends. */
static int list_trap(void *context, const void *state, uint32_t *moves)
{
    uint32_t depth = *(const uint32_t *)state;

    (void)context;
    for (uint32_t i = 0; i < 8; i++)
        moves[i] = i;
    if (depth == 0)
        return 8;
    return depth == UINT32_MAX ? BS_SOLVED : depth < 60 ? 2 : 0;
}

static int enter_trap(void *context, void *state, uint32_t move)
{
    (void)context;
    *(uint32_t *)state = move == 7 ? UINT32_MAX : *(uint32_t *)state + 1;
    return BS_OK;
}

START_TEST(restarts_escape_a_trap)
{
    bs_problem trap = {sizeof trap, sizeof(uint32_t), 8, .list = list_trap, .apply = enter_trap};
    bs_search *search = search_of(&trap, &(uint32_t){0});
    const bs_solution *solution;

    set_option(search, BS_OPT_NODE_LIMIT, 100000);
    ck_assert_int_eq(bs_search_next(search, &solution), BS_LIMIT);
    ck_assert_int_eq(bs_search_reset(search, NULL), BS_OK);
    set_option(search, BS_OPT_RESTART_NODES, 2);
    ck_assert_int_eq(bs_search_next(search, &solution), BS_OK);
    ck_assert_uint_gt(statistic(search, BS_STAT_RESTARTS), 0);
    bs_search_free(search);
}
END_TEST

START_TEST(restarts_still_exhaust_a_tree_without_solutions)
{
    bs_problem endless = endless_problem();
    bs_search *search = search_of(&endless, &(uint32_t){90}); /* 2047 nodes. */

    set_option(search, BS_OPT_RESTART_NODES, 1);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_uint_gt(statistic(search, BS_STAT_NODES), 2047);
    ck_assert_uint_le(statistic(search, BS_STAT_NODES), 4 * 2047);
    bs_search_free(search);
}
END_TEST

START_TEST(enough_solutions_end_a_search_for_good)
{
    forest *f = forest_new(2, MOST_NODES, UNDO, _i);
    bs_search *search = forest_search(f, 2);
    bs_count total;

    set_option(search, BS_OPT_ENOUGH, 100);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_LIMIT);
    ck_assert_uint_ge(statistic(search, BS_STAT_SOLUTIONS), 100);
    ck_assert_uint_le(statistic(search, BS_STAT_SOLUTIONS), _i ? f->solutions : 100);
    ck_assert_int_eq(statistic(search, BS_STAT_BULK_CALLS) > 0, _i);
    set_option(search, BS_OPT_ENOUGH, f->solutions + 1);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_LIMIT);
    ck_assert_int_eq(bs_search_total(search, &total), BS_ESTATE);
    ck_assert_int_eq(bs_search_reset(search, NULL), BS_OK);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_uint_eq(statistic(search, BS_STAT_SOLUTIONS), f->solutions);
    forest_free(f, search);
}
END_TEST

static uint64_t nodes_with_restarts(bool reloading)
{
    bs_problem endless = endless_problem();
    const void *bytes;
    size_t size;

    endless.tree = "endless.1";

    bs_search *search = search_of(&endless, &(uint32_t){94});
    set_option(search, BS_OPT_RESTART_NODES, 20);
    set_option(search, BS_OPT_NODE_LIMIT, 15);
    for (int leg = 0; leg < 100 && bs_search_run(search, NULL, NULL) == BS_LIMIT; leg++)
        ck_assert(!reloading || (bs_search_save(search, &bytes, &size) == BS_OK &&
                                 bs_search_reset(search, NULL) == BS_OK &&
                                 bs_search_load(search, bytes, size) == BS_OK));

    uint64_t nodes = statistic(search, BS_STAT_NODES);
    bs_search_free(search);
    return nodes;
}

/* Each attempt is half as long again as the last, until one has room for all 127 nodes. */
START_TEST(a_checkpoint_keeps_the_time_of_the_next_restart)
{
    ck_assert_uint_eq(nodes_with_restarts(false), 20 + 30 + 45 + 68 + 102 + 127);
    ck_assert_uint_eq(nodes_with_restarts(true), 20 + 30 + 45 + 68 + 102 + 127);
}
END_TEST

TESTS(steering)
{
    tcase_add_test(tc, a_failed_allocation_loses_no_best_solution);
    tcase_add_loop_test(tc, branch_and_bound_finds_the_least_cost, 0, 20);
    tcase_add_test(tc, the_order_follows_the_seed_and_not_the_pauses);
    tcase_add_test(tc, restarts_escape_a_trap);
    tcase_add_test(tc, restarts_still_exhaust_a_tree_without_solutions);
    tcase_add_loop_test(tc, enough_solutions_end_a_search_for_good, 0, 2);
    tcase_add_test(tc, a_checkpoint_keeps_the_time_of_the_next_restart);
}
