/* Puzzles whose states repeat: reach 10 from 1, by adding one or by doubling. */
#include "client.h"

enum { GOAL = 10, ADD = 0, DOUBLE = 1 };

static int list(void *context, const void *state, uint32_t *moves)
{
    uint32_t number = *(const uint32_t *)state;

    (void)context;
    moves[0] = ADD;
    moves[1] = DOUBLE;
    return number == GOAL ? BS_SOLVED : 2 * number <= GOAL ? 2 : 1;
}

static int apply(void *context, void *state, uint32_t move)
{
    (void)context;
    *(uint32_t *)state += move == ADD ? 1 : *(uint32_t *)state;
    return BS_OK;
}

static void key(void *context, const void *state, void *byte)
{
    (void)context;
    *(uint8_t *)byte = (uint8_t) * (const uint32_t *)state;
}

static int64_t remaining(void *context, const void *state)
{
    (void)context;
    return *(const uint32_t *)state != GOAL;
}

static int64_t move_cost(void *context, const void *state, uint32_t move)
{
    (void)context;
    (void)state;
    return move == ADD ? 1 : 3;
}

static const bs_problem numbers = {.size = sizeof numbers,
                                   .state_size = sizeof(uint32_t),
                                   .max_moves = 2,
                                   .list = list,
                                   .apply = apply,
                                   .key_size = 1,
                                   .key = key};
static const uint32_t one = 1;

static int note_length(void *length, const bs_solution *solution)
{
    *(size_t *)length = solution->length;
    return BS_OK;
}

static int watch(void *context, int64_t lower_bound)
{
    (void)context;
    return lower_bound >= 0 ? BS_OK : BS_ECALLBACK;
}

START_TEST(one_call_finds_a_path_or_sees_every_state)
{
    size_t length = 0;
    int states = 0;

    OK(bs_shortest_path(&numbers, &one, note_length, &length, NULL));
    ck_assert_uint_eq(length, 4); /* 2, 4, 5, 10 */
    OK(bs_explore(&numbers, &one, tally, &states, NULL));
    ck_assert_int_eq(states, GOAL);
}
END_TEST

START_TEST(a_handle_finds_a_cheapest_path)
{
    bs_problem priced = numbers;
    bs_path_watcher *watcher = watch;
    const bs_solution *solution;
    bs_path *path;
    int64_t value;

    priced.remaining = remaining;
    priced.move_cost = move_cost;
    OK(bs_path_new(&path, &priced, &one, NULL, NULL));
    OK(bs_path_watch(path, watcher, NULL, 1000));
    OK(bs_path_set(path, BS_OPT_MEMORY_LIMIT, 1 << 20));
    GIVES(bs_path_set(path, BS_OPT_PATH_METHOD, BS_PATH_BREADTH_FIRST), BS_EINVAL);
    BLAMES(bs_path_error(path), BS_EINVAL);
    bs_path_stop(path);
    GIVES(bs_path_find(path, &solution), BS_STOPPED);
    OK(bs_path_find(path, &solution));
    ck_assert(solution->cost == 7 && solution->length == 5 && solution->moves[4] == DOUBLE);
    OK(bs_path_stat(path, BS_PATH_STAT_LOWER_BOUND, &value));
    ck_assert_int_eq(value, 7);
    OK(bs_path_reset(path, &(uint32_t){6}));
    GIVES(bs_path_explore(path, NULL, NULL), BS_DONE);
    OK(bs_path_stat(path, BS_PATH_STAT_STATES, &value));
    ck_assert_int_eq(value, 5);
    bs_path_free(path);
}
END_TEST

START_TEST(a_count_takes_a_key_and_limits)
{
    bs_search *search;

    OK(bs_search_new(&search, &numbers, &one, NULL, NULL));
    OK(bs_search_set(search, BS_OPT_MEMORY_LIMIT, 1 << 20));
    OK(bs_search_set(search, BS_OPT_DEPTH_LIMIT, GOAL - 2));
    GIVES(bs_search_run(search, NULL, NULL), BS_ETOOBIG);
    OK(bs_search_set(search, BS_OPT_DEPTH_LIMIT, 0));
    assert_total(search, 14); /* OEIS A018819 */
    bs_search_free(search);
}
END_TEST

TESTS(path)
{
    tcase_add_test(tc, one_call_finds_a_path_or_sees_every_state);
    tcase_add_test(tc, a_handle_finds_a_cheapest_path);
    tcase_add_test(tc, a_count_takes_a_key_and_limits);
}
