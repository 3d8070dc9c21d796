/* Counts and listings with keys, on graphs whose trees are far too large to walk. */
#include "forest.h"
#include "support/allocator.h"
#include "support/graph.h"

#include <string.h>

enum { SEEDS = 12, WIDE = 150 /* Nodes that give a count of more than 64 bits, as a rule. */ };

static graph *dag(int style_index, uint64_t seed, uint32_t nodes)
{
    for (;; seed += 1000) {
        graph *g = graph_new(
            (graph_plan){seed, nodes, (graph_style)(style_index % GRAPH_STYLES), .acyclic = true});

        if (g->nodes[0].least != INT64_MAX)
            return g;
        graph_free(g);
    }
}

static void assert_count(const graph *g, bs_count count)
{
    bs_count counts[GRAPH_NODES];

    ck_assert(graph_counts(g, counts) && count.low == counts[0].low &&
              count.high == counts[0].high);
}

/* Runs through limits and failed callbacks to the end, and frees both. */
static void finish(graph *g, bs_search *search)
{
    bs_count total;
    bs_status status;

    while ((status = bs_search_run(search, NULL, NULL)) == BS_LIMIT || status == BS_ECALLBACK)
        continue;
    ck_assert_msg(status == BS_DONE, "%s", bs_search_error(search)->message);
    ck_assert_int_eq(bs_search_total(search, &total), BS_OK);
    assert_count(g, total);
    bs_search_free(search);
    graph_free(g);
}

START_TEST(a_count_is_exact_through_threads_pauses_seeds_and_failures)
{
    for (uint64_t seed = 0; seed < 4 * SEEDS; seed++) {
        graph *g = dag(_i, seed, WIDE);
        bs_search *search = search_of(&g->problem, &g->root);

        g->failing_call = (long)seed * 11;
        set_option(search, BS_OPT_THREADS, 1 + (int64_t)seed % 3);
        set_option(search, BS_OPT_NODE_LIMIT, seed % 2 ? 0 : (int64_t)seed);
        set_option(search, BS_OPT_SEED, (int64_t)seed % 5);
        set_option(search, BS_OPT_RESTART_NODES, (int64_t)seed % 7);
        set_option(search, BS_OPT_CHECK, seed % 11 == 0);
        finish(g, search);
    }
}
END_TEST

START_TEST(a_tiny_cache_changes_only_the_time)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        graph *g = dag(_i, seed, seed < 3 ? 18 : 100);
        test_allocator memory;
        bs_search *search;

        ck_assert_int_eq(
            bs_search_new(&search, &g->problem, &g->root, test_allocator_init(&memory, 0), NULL),
            BS_OK);
        set_option(search, BS_OPT_MEMORY_LIMIT, 200 * (int64_t)(seed < 3 ? seed : seed + 5));
        set_option(search, BS_OPT_THREADS, seed % 4 == 1 ? 2 : 1);
        finish(g, search);
        ck_assert_int_eq(memory.blocks, 0);
    }
}
END_TEST

START_TEST(checkpoints_and_shards_keep_the_total)
{
    graph *g = dag(_i, 1, WIDE);
    bs_search *search = search_of(&g->problem, &g->root);
    bs_count sum = {0};

    for (int shard = 1; shard <= 3; shard++) {
        bs_count part;
        const void *bytes;
        size_t size;

        ck_assert_int_eq(bs_search_shard(search, shard, 3), BS_OK);
        for (int64_t nodes = 50; nodes; nodes = nodes < 400 ? 2 * nodes : 0) {
            set_option(search, BS_OPT_NODE_LIMIT, nodes);
            ck_assert_int_ge(bs_search_run(search, NULL, NULL), BS_DONE);
            ck_assert_int_eq(bs_search_save(search, &bytes, &size), BS_OK);
            ck_assert_int_eq(bs_search_load(search, bytes, size), BS_OK);
        }
        set_option(search, BS_OPT_NODE_LIMIT, 0);
        ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
        ck_assert_int_eq(bs_search_stat(search, BS_STAT_SOLUTIONS, &part.low, &part.high), BS_OK);
        ck_assert_int_eq(bs_count_add(&sum, part), BS_OK);
    }
    assert_count(g, sum);
    ck_assert_int_eq(bs_search_shard(search, 0, 0), BS_OK);
    finish(g, search);
}
END_TEST

/* Takes every seventh node. */
static int count_some(void *context, void *state, bs_bulk *bulk)
{
    uint32_t at = *(uint32_t *)state;
    bs_count counts[GRAPH_NODES];

    if (at % 7 != 6)
        return BS_DECLINED;
    graph_counts(context, counts);
    bulk->count = counts[at];
    return BS_OK;
}

START_TEST(the_cache_and_the_hook_work_together)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        graph *g = dag(_i, seed, WIDE);

        g->problem.count = count_some;

        bs_search *search = search_of(&g->problem, &g->root);
        set_option(search, BS_OPT_THREADS, 1 + (int64_t)seed % 3);
        finish(g, search);
    }
}
END_TEST

START_TEST(a_count_past_128_bits_is_reported)
{
    graph *g = dag(0, 0, 130);
    bs_count count;

    /* Each node doubles the count. */
    for (uint32_t i = 0; i < 130; i++)
        g->nodes[i] = (graph_node){.solved = i == 128, .degree = 2, .to = {i + 1, i + 1}};
    ck_assert_int_eq(bs_count_solutions(&g->problem, &(uint32_t){1}, &count, NULL), BS_OK);
    ck_assert(count.low == 0 && count.high == UINT64_C(1) << 63);

    bs_search *search = search_of(&g->problem, &g->root);
    set_option(search, BS_OPT_THREADS, 1 + _i % 2);
    set_option(search, BS_OPT_NODE_LIMIT, _i / 2);
    while (bs_search_run(search, NULL, NULL) == BS_LIMIT)
        continue;
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_EOVERFLOW);
    ck_assert_int_eq(bs_search_total(search, &count), BS_EOVERFLOW);
    bs_search_free(search);
    graph_free(g);
}
END_TEST

static int replay(void *g, const bs_solution *solution)
{
    return graph_replay(g, solution) == (int64_t)solution->length ? BS_OK : BS_ECALLBACK;
}

START_TEST(a_listing_meets_every_solution_and_skips_dead_ends)
{
    graph *g = dag(_i, 2, 12);

    /* One more move from the root leads to 2^80 paths without a solution. */
    g->plan.nodes = 100;
    for (uint32_t i = 12; i < 99; i++)
        g->nodes[i] = (graph_node){.degree = 2, .to = {i + 1, i + 1}};
    g->nodes[0].to[1] = 12;

    bs_search *search = search_of(&g->problem, &g->root);
    set_option(search, BS_OPT_THREADS, 1 + _i / GRAPH_STYLES);
    set_option(search, BS_OPT_SOLUTION_LIMIT, 3);
    while (bs_search_run(search, replay, g) == BS_LIMIT)
        continue;
    finish(g, search);
}
END_TEST

static int64_t by_side(void *context, const void *state)
{
    (void)context;
    return 1 - (int64_t)((const graph_state *)state)->mirrored;
}

START_TEST(a_cost_that_the_key_leaves_out_is_still_minimised)
{
    graph *g = dag(MIRROR_KEY, 0, 3);
    const bs_solution *best;

    g->nodes[0] = (graph_node){.degree = 2, .to = {1, 1}};
    g->nodes[1] = (graph_node){.degree = 1, .to = {2}};
    g->problem.cost = by_side;

    bs_search *search = search_of(&g->problem, &g->root);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_int_eq(bs_search_best(search, &best, NULL), BS_OK);
    ck_assert_int_eq(best->cost, 0);
    bs_search_free(search);
    graph_free(g);
}
END_TEST

static void count_short_of_memory(test_allocator *memory, void *context)
{
    graph *g = dag(*(int *)context, 3, GRAPH_NODES / 2);
    bs_search *search;
    bs_error error;
    bs_status status = bs_search_new(&search, &g->problem, &g->root, &memory->allocator, &error);

    if (!assert_memory_verdict(memory, status, BS_OK, &error)) {
        graph_free(g);
        return;
    }
    assert_memory_verdict(memory, bs_search_run(search, NULL, NULL), BS_DONE,
                          bs_search_error(search));
    memory->fail_at = 0;
    memory->lasting = false;
    finish(g, search);
}

START_TEST(any_allocation_can_fail_and_a_cached_count_resumes)
{
    fail_each_allocation(count_short_of_memory, &_i);
}
END_TEST

/* ---- Paths across a lattice, in a cache large enough to be probed in batches. */

enum { ROWS = 12, COLUMNS = 5000 };

static int list_steps(void *context, const void *state, uint32_t *moves)
{
    uint32_t at = *(const uint32_t *)state;
    int count = 0;

    (void)context;
    if (at % ROWS < ROWS - 1)
        moves[count++] = 1;
    if (at / ROWS < COLUMNS - 1)
        moves[count++] = ROWS;
    return count ? count : BS_SOLVED;
}

static int step(void *context, void *state, uint32_t move)
{
    (void)context;
    *(uint32_t *)state += move;
    return BS_OK;
}

static int step_back(void *context, void *state, uint32_t move)
{
    return step(context, state, 0U - move);
}

static int check_progress(void *last, const bs_progress *progress)
{
    bool sound = *(double *)last < 1 && progress->done >= 0 && progress->done <= 1;

    *(double *)last = progress->done;
    return sound ? BS_OK : BS_ECALLBACK;
}

START_TEST(a_large_cache_counts_lattice_paths)
{
    bs_problem lattice = {sizeof lattice,
                          sizeof(uint32_t),
                          2,
                          .list = list_steps,
                          .apply = step,
                          .undo = _i & 1 ? step_back : NULL,
                          .key_size = sizeof(uint32_t)};
    bs_search *search = search_of(&lattice, &(uint32_t){0});
    bs_count pascal[ROWS] = {{1, 0}};
    bs_count total;
    double done = 0;

    for (int i = 0; i < COLUMNS * ROWS; i++)
        if (i % ROWS)
            bs_count_add(&pascal[i % ROWS], pascal[i % ROWS - 1]);
    set_option(search, BS_OPT_THREADS, _i & 2 ? 3 : 1);
    set_option(search, BS_OPT_MEMORY_LIMIT, _i & 4 ? 1600000 : 1 << 30);
    ck_assert_int_eq(bs_search_watch(search, check_progress, &done, 1), BS_OK);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_int_eq(bs_search_total(search, &total), BS_OK);
    ck_assert(total.high > 0 && memcmp(&total, &pascal[ROWS - 1], sizeof total) == 0);
    ck_assert_uint_lt(statistic(search, BS_STAT_NODES), 20 * ROWS * COLUMNS);
    bs_search_free(search);
}
END_TEST

/* A bush of 2^12 dead ends fills the cache, and then a long stem leads to the one solution. */
enum { BUSH = 1 << 13, STEM = 1000 };

static int list_bush_then_stem(void *context, const void *state, uint32_t *moves)
{
    uint32_t at = *(const uint32_t *)state;

    (void)context;
    moves[0] = at == 0 || at >= BUSH ? 1 : at;
    moves[1] = at == 0 ? BUSH : at + 1;
    if (at >= BUSH)
        return at == BUSH + STEM ? BS_SOLVED : 1;
    return at < BUSH / 2 ? 2 : 0;
}

START_TEST(the_cache_gives_way_to_a_path_when_memory_runs_out)
{
    bs_problem plant = {sizeof plant,
                        sizeof(uint32_t),
                        2,
                        .list = list_bush_then_stem,
                        .apply = step,
                        .key_size = sizeof(uint32_t)};
    test_allocator memory;
    bs_search *search;

    ck_assert_int_eq(
        bs_search_new(&search, &plant, &(uint32_t){0}, test_allocator_init(&memory, 0), NULL),
        BS_OK);
    memory.most_bytes = 400000;
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert(statistic(search, BS_STAT_SOLUTIONS) == 1 && memory.refusals > 0);
    bs_search_free(search);
}
END_TEST

TESTS(cache)
{
    tcase_add_loop_test(tc, a_count_is_exact_through_threads_pauses_seeds_and_failures, 0,
                        GRAPH_STYLES);
    tcase_add_loop_test(tc, a_tiny_cache_changes_only_the_time, 0, GRAPH_STYLES);
    tcase_add_loop_test(tc, checkpoints_and_shards_keep_the_total, 0, GRAPH_STYLES);
    tcase_add_loop_test(tc, the_cache_and_the_hook_work_together, 0, GRAPH_STYLES);
    tcase_add_loop_test(tc, a_count_past_128_bits_is_reported, 0, 4);
    tcase_add_loop_test(tc, a_listing_meets_every_solution_and_skips_dead_ends, 0,
                        2 * GRAPH_STYLES);
    tcase_add_test(tc, a_cost_that_the_key_leaves_out_is_still_minimised);
    tcase_add_loop_test(tc, any_allocation_can_fail_and_a_cached_count_resumes, 0, GRAPH_STYLES);
    tcase_add_test(tc, the_cache_gives_way_to_a_path_when_memory_runs_out);
    tcase_add_loop_test(tc, a_large_cache_counts_lattice_paths, 0, 8);
}
