/* Paths that have no end: cycles, and states that never repeat. */
#include "forest.h"

/* The state counts up to the context's period and starts again; with a period of 0, never. */
static int list(void *context, const void *state, uint32_t *moves)
{
    (void)context;
    (void)state;
    moves[0] = 0;
    return 1;
}

static int turn(void *period, void *state, uint32_t move)
{
    uint32_t *at = state;

    *at = *at + 1 == *(uint32_t *)period ? move : *at + 1;
    return BS_OK;
}

static void assert_ends(uint32_t period, size_t key_size, bs_option option, int64_t value,
                        bs_status status, const char *words)
{
    bs_problem wheel = {sizeof wheel, sizeof(uint32_t),    1, &period, list,
                        turn,         .key_size = key_size};
    bs_search *search = search_of(&wheel, &(uint32_t){0});

    set_option(search, option, value);
    for (int run = 0; run < 2; run++) {
        ck_assert_int_eq(bs_search_run(search, NULL, NULL), status);
        assert_error(bs_search_error(search), status, words);
    }
    bs_search_free(search);
}

START_TEST(a_cycle_is_reported)
{
    assert_ends(7, 4, BS_OPT_THREADS, 2, BS_ECONTRACT, "depth 7 repeats the one at depth 0");
    assert_ends(7, 0, BS_OPT_CHECK, 1, BS_ECONTRACT, "set key_size");
    assert_ends(1000, 0, BS_OPT_THREADS, 1, BS_ECONTRACT, "set key_size");
}
END_TEST

START_TEST(a_limit_ends_a_path_whose_states_never_repeat)
{
    assert_ends(0, 0, BS_OPT_DEPTH_LIMIT, 50, BS_ETOOBIG, "set key_size");
    assert_ends(0, 4, BS_OPT_DEPTH_LIMIT, 5000, BS_ETOOBIG, "depth limit of 5000");
    assert_ends(0, 0, BS_OPT_MEMORY_LIMIT, 1 << 20, BS_ETOOBIG, "set key_size");
}
END_TEST

/* One move from the root solves it, and the other leads back to the root. */
static int list_word_or_letter(void *context, const void *state, uint32_t *moves)
{
    (void)context;
    moves[0] = 1;
    moves[1] = 0;
    return *(const uint32_t *)state ? BS_SOLVED : 2;
}

START_TEST(a_cycle_that_yields_solutions_may_be_followed)
{
    uint32_t period = 1;
    bs_problem words = {sizeof words, sizeof(uint32_t),    2,
                        &period,      list_word_or_letter, .apply = turn};
    bs_search *search = search_of(&words, &(uint32_t){0});

    set_option(search, BS_OPT_SOLUTION_LIMIT, 100000);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_LIMIT);
    bs_search_free(search);
}
END_TEST

START_TEST(a_search_goes_on_once_its_depth_limit_is_raised)
{
    forest *f = forest_new(3, 500, (style)_i, false);
    bs_search *search = forest_search(f, 1);

    set_option(search, BS_OPT_DEPTH_LIMIT, f->depth - 1);
    ck_assert_int_eq(bs_search_run(search, forest_visit, f), BS_ETOOBIG);
    set_option(search, BS_OPT_DEPTH_LIMIT, f->depth);
    ck_assert_int_eq(bs_search_run(search, forest_visit, f), BS_DONE);
    forest_finish(f, search, true);
}
END_TEST

TESTS(runaway)
{
    tcase_add_test(tc, a_cycle_is_reported);
    tcase_add_test(tc, a_limit_ends_a_path_whose_states_never_repeat);
    tcase_add_test(tc, a_cycle_that_yields_solutions_may_be_followed);
    tcase_add_loop_test(tc, a_search_goes_on_once_its_depth_limit_is_raised, 0, STYLES);
}
