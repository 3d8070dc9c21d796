/* Large tables, keys of every size, and the help for mistakes, on a grid with a wall across it. */
#include "paths.h"

enum { MOST_KEY = 100 };

/* The wall fills the middle column but for the last row. The goal ends the first row. */
typedef struct grid {
    int side;
    size_t key_size;
    int64_t toll;
    int64_t optimism; /* What `remaining` multiplies by. */
} grid;

typedef struct cell {
    uint16_t x, y;
} cell;

static const cell origin;

static int list(void *context, const void *state, uint32_t *moves)
{
    int side = ((grid *)context)->side;
    const cell *at = state;
    int count = 0;

    for (int way = 0; way < 4; way++) {
        int x = at->x + (way == 0) - (way == 1);
        int y = at->y + (way == 2) - (way == 3);

        if (x >= 0 && y >= 0 && x < side && y < side && (x != side / 2 || y == side - 1))
            moves[count++] = (uint32_t)(x << 16 | y);
    }
    return at->x == side - 1 && at->y == 0 ? BS_SOLVED : count;
}

static int apply(void *context, void *state, uint32_t move)
{
    (void)context;
    *(cell *)state = (cell){(uint16_t)(move >> 16), (uint16_t)move};
    return BS_OK;
}

static int64_t remaining(void *context, const void *state)
{
    const grid *g = context;
    const cell *at = state;

    return (g->side - 1 - at->x + at->y) * g->optimism;
}

static int64_t toll(void *context, const void *state, uint32_t move)
{
    (void)state;
    (void)move;
    return ((grid *)context)->toll;
}

/* The two halves of the cell go in the middle and at the end. */
static void spread_key(void *context, const void *state, void *key)
{
    size_t size = ((grid *)context)->key_size;
    const cell *at = state;

    ((uint8_t *)key)[(size - 1) / 2] |= (uint8_t)(at->x << 4);
    ((uint8_t *)key)[size - 1] |= (uint8_t)at->y;
}

static bs_problem problem_of(grid *g)
{
    return (bs_problem){sizeof(bs_problem),
                        sizeof(cell),
                        4,
                        g,
                        list,
                        apply,
                        .key_size = g->key_size ? g->key_size : sizeof(cell),
                        .key = g->key_size ? spread_key : NULL,
                        .remaining = g->optimism ? remaining : NULL,
                        .move_cost = g->toll ? toll : NULL};
}

static int64_t cost_of(bs_path *path)
{
    const bs_solution *solution;

    ck_assert_msg(bs_path_find(path, &solution) == BS_OK, "%s", bs_path_error(path)->message);
    return solution->cost;
}

START_TEST(keys_of_every_size_are_compared_whole)
{
    for (size_t size = 1; size <= MOST_KEY; size++) {
        grid g = {9, size, 0, 1};
        bs_problem problem = problem_of(&g);
        bs_path *path = path_of(&problem, &origin);

        set_option(path, BS_OPT_PATH_METHOD, _i);
        ck_assert_int_eq(cost_of(path), 3 * 8);
        ck_assert_int_eq(bs_path_explore(path, NULL, NULL), BS_DONE);
        ck_assert_int_eq(statistic(path, BS_PATH_STAT_STATES), 9 * 9 - 8);
        bs_path_free(path);
    }
}
END_TEST

static int watch_bound(void *last, int64_t lower_bound)
{
    bool rises = lower_bound >= *(int64_t *)last;

    *(int64_t *)last = lower_bound;
    return rises ? BS_STOPPED : BS_ECALLBACK;
}

START_TEST(a_large_search_reports_a_rising_bound)
{
    grid g = {500, 0, _i ? 1000003 : 0, _i == 2 ? 1000003 : 0};
    bs_problem problem = problem_of(&g);
    bs_path *path = path_of(&problem, &origin);
    const bs_solution *solution;
    int64_t last = 0;

    ck_assert_int_eq(bs_path_watch(path, watch_bound, &last, 1), BS_OK);
    while (bs_path_find(path, &solution) == BS_STOPPED)
        continue;
    ck_assert_int_eq(cost_of(path), 3 * 499 * (_i ? g.toll : 1));
    ck_assert(last > 0 && last <= solution->cost);
    bs_path_free(path);
}
END_TEST

START_TEST(an_allocator_that_runs_dry_makes_a_star_hand_over)
{
    grid g = {24, 0, 0, 1};
    bs_problem problem = problem_of(&g);
    test_allocator memory;
    bs_path *path;

    ck_assert_int_eq(bs_path_new(&path, &problem, &origin, test_allocator_init(&memory, 0), NULL),
                     BS_OK);
    memory.most_bytes = 40000 + 1000 * (size_t)_i;
    set_option(path, BS_OPT_NODE_LIMIT, 100000);

    const bs_solution *solution;
    ck_assert_int_ge(bs_path_find(path, &solution), BS_OK);
    ck_assert_int_eq(statistic(path, BS_PATH_STAT_METHOD), BS_PATH_IDA_STAR);
    ck_assert_int_eq(bs_path_error(path)->status, BS_OK);
    memory.most_bytes = 0;
    set_option(path, BS_OPT_NODE_LIMIT, 0);
    ck_assert_int_eq(cost_of(path), 3 * 23);
    bs_path_free(path);
}
END_TEST

static void assert_refused(const bs_problem *problem, int method, bool checking, bs_status status,
                           const char *words)
{
    bs_path *path = path_of(problem, &origin);

    set_option(path, BS_OPT_PATH_METHOD, method);
    set_option(path, BS_OPT_CHECK, checking);
    assert_failure(path, status, words);
    assert_failure(path, status, words);
    bs_path_free(path);
}

START_TEST(mistakes_are_named)
{
    grid g = {5, 0, 0, 3};
    bs_problem problem = problem_of(&g);

    assert_refused(&problem, _i, true, BS_ECONTRACT, "overestimates");
    problem.key_size = sizeof(uint16_t);
    assert_refused(&problem, _i, true, BS_ECONTRACT, "same key but different moves");
    g = (grid){5, 0, -1, 0};
    problem = problem_of(&g);
    assert_refused(&problem, _i, false, BS_ECONTRACT, "negative");
    g.toll = INT64_MAX / 11;
    assert_refused(&problem, _i, false, BS_EOVERFLOW, "INT64_MAX");
}
END_TEST

static bool same_row(void *context, const void *a, const void *b)
{
    (void)context;
    return memcmp(a, b, 3) == 0;
}

/* Stands for a compiler that leaves whatever was on the stack in a struct's padding. */
static int apply_with_rubbish(void *context, void *state, uint32_t move)
{
    static uint8_t rubbish;

    ((uint8_t *)state)[sizeof(cell)] = rubbish++;
    return apply(context, state, move);
}

START_TEST(checking_finds_padding)
{
    grid g = {.side = 5};
    bs_problem problem = problem_of(&g);

    problem.equal = same_row;
    assert_refused(&problem, 0, true, BS_ECONTRACT, "byte 3 of the key seems to be padding");
    problem = problem_of(&g);
    problem.state_size = problem.key_size = 2 * sizeof(cell);
    problem.apply = apply_with_rubbish;

    bs_path *path = path_of(&problem, (cell[2]){{0}});
    set_option(path, BS_OPT_CHECK, 1);
    assert_failure(path, BS_ECONTRACT, "byte 4 of the key seems to be padding");
    bs_path_free(path);
}
END_TEST

START_TEST(a_missing_key_is_suggested)
{
    grid g = {.side = 50};
    bs_problem problem = problem_of(&g);

    problem.key_size = 0;

    bs_path *path = path_of(&problem, &origin);
    set_option(path, BS_OPT_MEMORY_LIMIT, 1 << 16);
    assert_failure(path, BS_ETOOBIG, "key_size");
    bs_path_free(path);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    grid g = {.side = 5};
    bs_problem problem = problem_of(&g);
    bs_path *path = path_of(&problem, &origin);
    int64_t value;

    ck_assert_int_eq(bs_path_find(path, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_path_set(path, BS_OPT_PATH_METHOD, 4), BS_EINVAL);
    ck_assert_int_eq(bs_path_stat(path, (bs_path_statistic)5, &value), BS_EINVAL);
    ck_assert_int_eq(bs_path_watch(path, watch_bound, NULL, 0), BS_EINVAL);
    bs_path_free(path);
    ck_assert_int_eq(bs_path_explore(NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_shortest_path(&problem, NULL, NULL, NULL, NULL), BS_EINVAL);
    problem.key_size++;
    ck_assert_int_eq(bs_explore(&problem, &origin, NULL, NULL, NULL), BS_EINVAL);
    problem.key = spread_key;
    problem.key_size = 0;
    ck_assert_int_eq(bs_shortest_path(&problem, &origin, NULL, NULL, NULL), BS_EINVAL);
    problem.key_size = BS_MAX_KEY_SIZE + 1;
    ck_assert_int_eq(bs_shortest_path(&problem, &origin, NULL, NULL, NULL), BS_ETOOBIG);
}
END_TEST

TESTS(grids)
{
    tcase_add_loop_test(tc, keys_of_every_size_are_compared_whole, BS_PATH_BREADTH_FIRST,
                        BS_PATH_IDA_STAR + 1);
    tcase_add_loop_test(tc, a_large_search_reports_a_rising_bound, 0, 3);
    tcase_add_loop_test(tc, an_allocator_that_runs_dry_makes_a_star_hand_over, 0, 3);
    tcase_add_loop_test(tc, mistakes_are_named, BS_PATH_A_STAR, BS_PATH_IDA_STAR + 1);
    tcase_add_test(tc, checking_finds_padding);
    tcase_add_test(tc, a_missing_key_is_suggested);
    tcase_add_test(tc, bad_arguments_are_refused);
}
