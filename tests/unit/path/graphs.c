/* Every method against brute force, on random graphs with costs, cycles and dead ends. */
#include "paths.h"

enum { METHODS = 4, SEEDS = 24 };

static const int64_t most_costs[] = {0, 1, 9, INT64_C(1) << 50};

static graph *graph_for(int variant, uint64_t seed, uint32_t nodes)
{
    return graph_new((graph_plan){seed * 1000 + (uint64_t)variant, nodes,
                                  (graph_style)(variant % GRAPH_STYLES),
                                  .most_cost = most_costs[seed % 4], .guided = seed / 4 % 3 != 0});
}

/* The loop's index gives the style and the method. */
static void force_method(bs_path *path, const graph *g, int variant)
{
    int method = variant / GRAPH_STYLES;
    bool unfit = method == BS_PATH_BREADTH_FIRST && g->problem.move_cost;

    ck_assert_int_eq(bs_path_set(path, BS_OPT_PATH_METHOD, method), unfit ? BS_EINVAL : BS_OK);
}

/* Runs to the end through limits and `passing` errors, while the lower bound rises and holds. */
static void assert_cheapest(bs_path *path, const graph *g, bs_status passing)
{
    int64_t least = g->nodes[0].least;
    int64_t bound = 0;
    const bs_solution *solution;
    bs_status status;

    while ((status = bs_path_find(path, &solution)) == BS_LIMIT ||
           (status < 0 && status == passing)) {
        int64_t now = statistic(path, BS_PATH_STAT_LOWER_BOUND);

        if (now < bound || now > least)
            ck_abort_msg("a wrong lower bound");
        bound = now;
    }
    ck_assert_msg(status == (least == INT64_MAX ? BS_DONE : BS_OK), "%d: %s", status,
                  bs_path_error(path)->message);
    ck_assert_int_eq(statistic(path, BS_PATH_STAT_LOWER_BOUND), least);
    if (status == BS_OK)
        ck_assert(graph_replay(g, solution) == least && solution->cost == least);
}

START_TEST(every_method_finds_a_cheapest_path)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        graph *g = graph_for(_i, seed, 5 + 5 * (uint32_t)seed);
        bs_path *path = path_of(&g->problem, &g->root);

        force_method(path, g, _i);
        assert_cheapest(path, g, BS_OK);
        assert_cheapest(path, g, BS_OK);
        ck_assert_int_eq(bs_path_reset(path, NULL), BS_OK);
        set_option(path, BS_OPT_NODE_LIMIT, 1 + (int64_t)seed % 3);
        set_option(path, BS_OPT_CHECK, seed < 6);
        assert_cheapest(path, g, BS_OK);
        bs_path_free(path);
        graph_free(g);
    }
}
END_TEST

START_TEST(a_problem_without_keys_is_searched_as_a_tree)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        graph *g = graph_new((graph_plan){seed, 14, (graph_style)(_i % GRAPH_STYLES), true,
                                          most_costs[seed % 4], seed % 3 != 0});

        g->problem.key_size = 0;
        g->problem.key = NULL;

        bs_path *path = path_of(&g->problem, &g->root);
        force_method(path, g, _i);
        assert_cheapest(path, g, BS_OK);
        ck_assert_int_eq(bs_path_explore(path, NULL, NULL), BS_EINVAL);
        bs_path_free(path);
        graph_free(g);
    }
}
END_TEST

START_TEST(at_the_memory_limit_a_search_switches_or_waits_for_more)
{
    int switched = 0;
    int refused = 0;

    for (uint64_t seed = 0; seed < 4 * SEEDS; seed++) {
        int64_t limit = (int64_t)(seed % 7 * (seed % 7) * 400);
        graph *g = graph_for(_i, seed, limit < 2000 ? 12 : 30);
        bs_path *path = path_of(&g->problem, &g->root);
        const bs_solution *solution;

        set_option(path, BS_OPT_MEMORY_LIMIT, limit);

        bs_status status = bs_path_find(path, &solution);
        ck_assert_int_le(statistic(path, BS_PATH_STAT_BYTES), limit);
        switched += statistic(path, BS_PATH_STAT_METHOD) == BS_PATH_IDA_STAR;
        if (status < 0) {
            refused++;
            ck_assert(!g->problem.remaining);
            assert_failure(path, BS_ETOOBIG, "BS_OPT_MEMORY_LIMIT");
            set_option(path, BS_OPT_MEMORY_LIMIT, 1 << 20);
        }
        assert_cheapest(path, g, BS_OK);
        bs_path_free(path);
        graph_free(g);
    }
    ck_assert(switched > 0 && refused > 0);
}
END_TEST

START_TEST(a_depth_limit_holds_back_whatever_costs_more)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        graph *g = graph_for(_i * GRAPH_STYLES, seed, 100);
        bs_path *path = path_of(&g->problem, &g->root);
        int64_t least = g->nodes[0].least;
        const bs_solution *solution;

        force_method(path, g, _i * GRAPH_STYLES);
        if (least > 1 && least < INT64_MAX) {
            set_option(path, BS_OPT_DEPTH_LIMIT, least - 1);
            ck_assert_int_eq(bs_path_find(path, &solution), BS_LIMIT);
            set_option(path, BS_OPT_DEPTH_LIMIT, least);
        }
        assert_cheapest(path, g, BS_OK);
        bs_path_free(path);
        graph_free(g);
    }
}
END_TEST

START_TEST(a_search_goes_on_after_any_failed_callback)
{
    for (long call = 1; call < 150; call += 1 + call / 20) {
        graph *g = graph_for(_i, (uint64_t)call, 25);
        bs_path *path = path_of(&g->problem, &g->root);

        force_method(path, g, _i);
        g->failing_call = call;
        assert_cheapest(path, g, BS_ECALLBACK);
        bs_path_free(path);
        graph_free(g);
    }
}
END_TEST

static void find_short_of_memory(test_allocator *memory, void *context)
{
    int variant = *(int *)context;
    graph *g = graph_for(variant, variant % 2 ? 4 : 6, 60);
    const bs_solution *solution;
    bs_error error;
    bs_path *path;

    if (assert_memory_verdict(memory,
                              bs_path_new(&path, &g->problem, &g->root, &memory->allocator, &error),
                              BS_OK, &error)) {
        force_method(path, g, variant);
        set_option(path, BS_OPT_NODE_LIMIT, 5000);

        bs_status status = bs_path_find(path, &solution);
        if (status < 0)
            assert_memory_verdict(memory, status, BS_OK, bs_path_error(path));
        memory->fail_at = 0;
        memory->lasting = false;
        assert_cheapest(path, g, BS_OK);
    }
    bs_path_free(path);
    graph_free(g);
}

START_TEST(any_allocation_can_fail_and_the_search_resumes)
{
    fail_each_allocation(find_short_of_memory, &_i);
}
END_TEST

typedef struct survey {
    size_t distance[GRAPH_NODES]; /* Plus one; 0 until the node is seen. */
    size_t last;
    int faults;
} survey;

static int note(void *context, const bs_solution *seen)
{
    survey *s = context;
    uint32_t node = *(const uint32_t *)seen->state;

    s->faults += s->distance[node] != 0 || seen->length < s->last;
    s->last = seen->length;
    s->distance[node] = seen->length + 1;
    return node % 5 ? BS_OK : BS_STOPPED;
}

START_TEST(exploring_meets_each_state_once_at_its_distance)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        graph *g = graph_for(_i, seed, GRAPH_NODES);
        bs_path *path = path_of(&g->problem, &g->root);
        size_t expected[GRAPH_NODES] = {1};
        survey s = {0};
        bs_status status;

        for (size_t distance = 1; distance <= GRAPH_NODES; distance++)
            for (uint32_t node = 0; node < GRAPH_NODES; node++)
                for (uint32_t i = 0; expected[node] == distance && i < g->nodes[node].degree; i++)
                    if (!expected[g->nodes[node].to[i]])
                        expected[g->nodes[node].to[i]] = distance + 1;
        g->failing_call = 7 * (long)seed;
        set_option(path, BS_OPT_NODE_LIMIT, (int64_t)seed % 4);
        do
            status = bs_path_explore(path, note, &s);
        while (status == BS_LIMIT || status == BS_STOPPED || status == BS_ECALLBACK);
        ck_assert(status == BS_DONE && s.faults == 0);
        ck_assert(memcmp(s.distance, expected, sizeof expected) == 0);
        assert_cheapest(path, g, BS_ECALLBACK);
        bs_path_free(path);
        graph_free(g);
    }
}
END_TEST

TESTS(graphs)
{
    tcase_add_loop_test(tc, every_method_finds_a_cheapest_path, 0, METHODS * GRAPH_STYLES);
    tcase_add_loop_test(tc, a_problem_without_keys_is_searched_as_a_tree, 0,
                        METHODS * GRAPH_STYLES);
    tcase_add_loop_test(tc, at_the_memory_limit_a_search_switches_or_waits_for_more, 0,
                        GRAPH_STYLES);
    tcase_add_loop_test(tc, a_depth_limit_holds_back_whatever_costs_more, 0, METHODS);
    tcase_add_loop_test(tc, a_search_goes_on_after_any_failed_callback, 0, METHODS * GRAPH_STYLES);
    tcase_add_loop_test(tc, any_allocation_can_fail_and_the_search_resumes, 0,
                        METHODS * GRAPH_STYLES);
    tcase_add_loop_test(tc, exploring_meets_each_state_once_at_its_distance, 0, GRAPH_STYLES);
}
