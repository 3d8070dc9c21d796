/* Lawful problems on which a careless search takes exponential time. Node limits stand for time. */
#include "path/handle.h"
#include "paths.h"

/* ---- A corridor that opens into a tree without end. The last leaf of one level is the goal. */

enum { WAYS = 4, LEVELS = 5, LAST_LEAF = 1023 };

typedef struct place {
    uint64_t depth;
    uint64_t turns;
} place;

static int list_ways(void *corridor, const void *state, uint32_t *moves)
{
    const place *at = state;
    uint64_t length = *(uint64_t *)corridor;

    for (uint32_t way = 0; way < WAYS; way++)
        moves[way] = way;
    if (at->depth == length + LEVELS && at->turns == LAST_LEAF)
        return BS_SOLVED;
    return at->depth < length ? 1 : WAYS;
}

static int take_way(void *context, void *state, uint32_t way)
{
    place *at = state;

    (void)context;
    *at = (place){at->depth + 1, at->turns * WAYS + way};
    return BS_OK;
}

static int64_t cost_within(bs_path *path, int64_t nodes)
{
    const bs_solution *solution;

    set_option(path, BS_OPT_NODE_LIMIT, nodes);
    ck_assert_int_eq(bs_path_find(path, &solution), BS_OK);

    int64_t cost = solution->cost;
    bs_path_free(path);
    return cost;
}

START_TEST(ida_star_backs_out_of_a_threshold_that_was_too_high)
{
    for (uint64_t corridor = 0; corridor < 300; corridor += 23) {
        bs_problem cave = {sizeof cave,
                           sizeof(place),
                           WAYS,
                           &corridor,
                           list_ways,
                           take_way,
                           .key_size = _i ? sizeof(place) : 0};
        bs_path *path = path_of(&cave, &(place){0});

        set_option(path, BS_OPT_PATH_METHOD, BS_PATH_IDA_STAR);
        ck_assert_int_eq(cost_within(path, 200000), (int64_t)corridor + LEVELS);
    }
}
END_TEST

/* ---- A square of tolls, whose `remaining` is exact in some cells and 0 in the others. */

enum { SIDE = 60, CELLS = SIDE * SIDE };

typedef struct town {
    int64_t least[CELLS];
    uint32_t informed; /* One cell in so many, and always the first. */
} town;

static int list_streets(void *context, const void *state, uint32_t *moves)
{
    uint32_t cell = *(const uint32_t *)state;
    int count = 0;

    (void)context;
    if (cell % SIDE > 0)
        moves[count++] = cell - 1;
    if (cell % SIDE < SIDE - 1)
        moves[count++] = cell + 1;
    if (cell >= SIDE)
        moves[count++] = cell - SIDE;
    if (cell < CELLS - SIDE)
        moves[count++] = cell + SIDE;
    return cell == CELLS - 1 ? BS_SOLVED : count;
}

static int go_to(void *context, void *state, uint32_t cell)
{
    (void)context;
    *(uint32_t *)state = cell;
    return BS_OK;
}

static int64_t toll(void *context, const void *state, uint32_t cell)
{
    (void)context;
    (void)state;
    return (cell * cell * 2654435761U >> 16) % 100;
}

static int64_t patchy_guess(void *context, const void *state)
{
    const town *t = context;
    uint32_t cell = *(const uint32_t *)state;

    return cell % t->informed ? 0 : t->least[cell];
}

/* The Bellman-Ford algorithm. */
static void survey(town *t)
{
    for (uint32_t cell = 0; cell < CELLS - 1; cell++)
        t->least[cell] = INT32_MAX;
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t cell = CELLS - 1, next[4]; cell-- > 0;) {
            for (int i = list_streets(t, &cell, next); i-- > 0;) {
                int64_t cost = toll(t, &cell, next[i]) + t->least[next[i]];

                changed |= cost < t->least[cell];
                if (cost < t->least[cell])
                    t->least[cell] = cost;
            }
        }
    }
}

START_TEST(a_star_seldom_reopens_under_an_inconsistent_guess)
{
    static town t;
    bs_problem streets = {sizeof streets,
                          sizeof(uint32_t),
                          4,
                          &t,
                          list_streets,
                          go_to,
                          .key_size = sizeof(uint32_t),
                          .remaining = patchy_guess,
                          .move_cost = toll};

    survey(&t);
    t.informed = CELLS; /* This must be no worse than Dijkstra's search. */
    ck_assert_int_eq(cost_within(path_of(&streets, &(uint32_t){0}), CELLS), t.least[0]);
    t.informed = 7;
    ck_assert_int_eq(cost_within(path_of(&streets, &(uint32_t){0}), INT64_C(20) * CELLS),
                     t.least[0]);
}
END_TEST

/* ---- The same streets with no key, where every step can be taken back. */

static int64_t no_guess(void *context, const void *state)
{
    (void)context;
    (void)state;
    return 0;
}

/* Spares the test the millions of nodes that come before the guard. */
static int list_late(void *handle, const void *state, uint32_t *moves)
{
    bs_path *path = *(bs_path **)handle;

    if (path->meter.nodes == 0)
        path->meter.nodes = (1 << 24) + 1;
    return list_streets(NULL, state, moves);
}

START_TEST(a_long_search_without_keys_names_its_cycle)
{
    bs_path *path;
    bs_problem streets = {sizeof streets,
                          sizeof(uint32_t),
                          4,
                          &path,
                          list_late,
                          go_to,
                          .remaining = _i == 1 ? no_guess : NULL,
                          .move_cost = _i == 2 ? toll : NULL};

    path = path_of(&streets, &(uint32_t){0});
    assert_failure(path, BS_ECONTRACT, "set key_size");
    bs_path_free(path);
}
END_TEST

TESTS(traps)
{
    tcase_add_loop_test(tc, ida_star_backs_out_of_a_threshold_that_was_too_high, 0, 2);
    tcase_add_test(tc, a_star_seldom_reopens_under_an_inconsistent_guess);
    tcase_add_loop_test(tc, a_long_search_without_keys_names_its_cycle, 0, 3);
}
