/* The search against plain minimax. */
#include "graph.h"
#include "support/suite.h"

enum { GAMES = 400, DEPTH = 7 };

static const struct {
    bool undo;
    bool hash;
    int64_t memory;
} methods[] = {
    {true, true, 1 << 20}, {false, true, 1 << 20}, {true, false, 1 << 20},
    {false, false, 0},     {true, true, 400},      {true, true, 0},
};

static int check_depth(void *state, const bs_minimax_result *result)
{
    assert_exact(*(graph *)state, result);
    return 0;
}

START_TEST(every_depth_gives_the_plain_value_and_a_line_to_it)
{
    bs_minimax_game game = graph_game;
    bs_minimax_result result;
    bs_minimax *minimax;

    game.undo = methods[_i].undo ? game.undo : NULL;
    game.hash = methods[_i].hash ? game.hash : NULL;
    game.progress = check_depth;
    ck_assert_int_eq(bs_minimax_new(&minimax, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_DEPTH_LIMIT, DEPTH), BS_OK);
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_MEMORY_LIMIT, methods[_i].memory), BS_OK);
    for (int i = 0; i < GAMES; i++) {
        graph state = random_graph((uint64_t)_i * GAMES + (uint64_t)i);

        ck_assert_int_eq(bs_minimax_search(minimax, &game, &state, &result), BS_OK);
        ck_assert(state.place == 0 && state.plies == 0);
        ck_assert(result.depth == DEPTH || result.certain);
        if (result.certain)
            ck_assert_int_eq(result.score, plain_minimax(&state, DEPTH + 1));
    }
    bs_minimax_free(minimax);
}
END_TEST

START_TEST(the_hash_table_makes_the_greatest_depth_reachable)
{
    graph state = {.seed = 1, .places = 12, .spread = 100};
    bs_minimax_result result;
    bs_minimax *minimax;

    ck_assert_int_eq(bs_minimax_new(&minimax, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_NODE_LIMIT, 5000000), BS_OK);
    ck_assert_int_eq(bs_minimax_search(minimax, &graph_game, &state, &result), BS_OK);
    bs_minimax_free(minimax);
    ck_assert_int_eq(result.depth, BS_MINIMAX_MAX_DEPTH);
    ck_assert_int_eq(result.length, BS_MINIMAX_MAX_DEPTH);
}
END_TEST

static int list_takes(void *state, int *moves)
{
    int count = 0;

    for (int take = 1; take <= 3 && take <= *(int *)state; take++)
        moves[count++] = take;
    return count;
}

static int take_counters(void *state, int take)
{
    *(int *)state -= take;
    return 0;
}

static int last_counter_scores(void *state)
{
    return *(int *)state == 0 ? -1 : 0;
}

/* Taking one to three counters, the side to move loses exactly at the multiples of four. */
START_TEST(a_game_searched_to_its_end_is_certain)
{
    const bs_minimax_game game = {.size = sizeof game,
                                  .state_size = sizeof(int),
                                  .max_moves = 3,
                                  .moves = list_takes,
                                  .play = take_counters,
                                  .evaluate = last_counter_scores};
    int pile = _i;
    bs_minimax_result result;

    ck_assert_int_eq(bs_minimax_best(&game, &pile, 100, &result, NULL), BS_OK);
    ck_assert(result.certain);
    ck_assert_int_le(result.depth, pile + 1);
    ck_assert_int_eq(result.score, pile % 4 ? 1 : -1);
    ck_assert(pile % 4 == 0 || result.move == pile % 4);
}
END_TEST

TESTS(exactness)
{
    tcase_add_loop_test(tc, every_depth_gives_the_plain_value_and_a_line_to_it, 0,
                        sizeof methods / sizeof *methods);
    tcase_add_test(tc, the_hash_table_makes_the_greatest_depth_reachable);
    tcase_add_loop_test(tc, a_game_searched_to_its_end_is_certain, 1, 14);
}
