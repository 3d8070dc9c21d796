/* Very deep trees, very long lists, and states of every small size. */
#include "forest.h"

#include "support/allocator.h"

#include <string.h>

enum { MILLION = 1000000, DEAD_END = 1U << 30 };

/* A spine of a million moves with a dead end beside each, and a million solutions at its foot. */
static int list_spine(void *context, const void *state, uint32_t *moves)
{
    uint32_t at = *(const uint32_t *)state;

    (void)context;
    if (at > MILLION)
        return at >= DEAD_END ? 0 : BS_SOLVED;
    if (at < MILLION) {
        moves[0] = 1;
        moves[1] = DEAD_END;
        return 2;
    }
    for (uint32_t i = 0; i < MILLION; i++)
        moves[i] = i + 1;
    return MILLION;
}

static int add(void *context, void *state, uint32_t move)
{
    (void)context;
    *(uint32_t *)state += move;
    return BS_OK;
}

static int subtract(void *context, void *state, uint32_t move)
{
    return add(context, state, -move);
}

START_TEST(a_million_levels_and_a_million_moves_fit_in_modest_memory)
{
    bs_problem problem = {.size = sizeof problem,
                          .state_size = sizeof(uint32_t),
                          .max_moves = MILLION,
                          .list = list_spine,
                          .apply = add,
                          .undo = _i % 2 ? subtract : NULL};
    test_allocator memory;
    bs_search *search;
    const bs_solution *solution;

    ck_assert_int_eq(
        bs_search_new(&search, &problem, &(uint32_t){0}, test_allocator_init(&memory, 0), NULL),
        BS_OK);
    ck_assert_int_eq(bs_search_next(search, &solution), BS_OK);
    ck_assert_uint_eq(solution->length, MILLION + 1);
    ck_assert_uint_le(memory.peak_bytes, 64 << 20);

    set_option(search, BS_OPT_THREADS, 1 + _i / 2);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_uint_eq(statistic(search, BS_STAT_SOLUTIONS), MILLION);
    ck_assert_uint_eq(statistic(search, BS_STAT_NODES), 3 * MILLION + 1);
    bs_search_free(search);
    ck_assert_int_eq(memory.blocks, 0);
}
END_TEST

/* Every byte of the state holds the sum of the moves. Solved at exactly 10. */
static int list_steps(void *context, const void *state, uint32_t *moves)
{
    const unsigned char *bytes = state;

    if (memcmp(bytes, bytes + 1, *(size_t *)context - 1) != 0)
        return -1;
    moves[0] = 1;
    moves[1] = 2;
    if (bytes[0] == 10)
        return BS_SOLVED;
    return bytes[0] < 10 ? 2 : 0;
}

static int add_to_bytes(void *context, void *state, uint32_t move)
{
    for (size_t i = 0; i < *(size_t *)context; i++)
        ((unsigned char *)state)[i] += (unsigned char)move;
    return BS_OK;
}

START_TEST(states_of_every_size_are_copied_whole)
{
    static const unsigned char root[70];

    for (size_t size = 1; size <= sizeof root; size++) {
        bs_problem problem = {.size = sizeof problem,
                              .state_size = size,
                              .max_moves = 2,
                              .context = &size,
                              .list = list_steps,
                              .apply = add_to_bytes};
        bs_count count;

        ck_assert_int_eq(bs_count_solutions(&problem, root, &count, NULL), BS_OK);
        ck_assert_uint_eq(count.low, 89); /* Sums of ones and twos are Fibonacci numbers. */
    }
}
END_TEST

TESTS(sizes)
{
    tcase_add_loop_test(tc, a_million_levels_and_a_million_moves_fit_in_modest_memory, 0, 4);
    tcase_add_test(tc, states_of_every_size_are_copied_whole);
}
