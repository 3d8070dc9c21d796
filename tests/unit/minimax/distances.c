/* The distance to a win, at depths past the first that finds one.
 *
 * Deepening ends at that depth, which hides most mistakes in counting plies. Scoring every move
 * keeps it going, and one lasting table brings the same states up again at other plies. */
#include "graph.h"
#include "support/suite.h"

#include <stdlib.h>

enum { GAMES = 100, DEPTH = 6 };

/* Returns how many of the moves win or lose. */
static int check_each_move(bs_minimax *minimax, graph *state, int depth)
{
    int moves[GRAPH_MAX_MOVES];
    int scores[GRAPH_MAX_MOVES];
    int count = bs_minimax_scores(minimax, moves, scores, GRAPH_MAX_MOVES);
    int decided = 0;

    ck_assert_int_eq(count, graph_game.moves(state, (int[GRAPH_MAX_MOVES]){0}));
    for (int i = 0; i < count; i++) {
        int sign = graph_game.play(state, moves[i]) ? 1 : -1;

        ck_assert_int_eq(scores[i], sign * plain_minimax(state, depth - 1));
        graph_game.undo(state, moves[i]);
        decided += abs(scores[i]) > BS_MINIMAX_MAX_ESTIMATE;
    }
    return decided;
}

START_TEST(the_quickest_win_and_the_slowest_loss_hold_for_every_move)
{
    bs_minimax_game game = graph_game;
    bs_minimax_result result;
    bs_minimax *minimax;
    int decided = 0;

    game.hash = _i ? game.hash : NULL;
    ck_assert_int_eq(bs_minimax_new(&minimax, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_SCORE_ALL_MOVES, 1), BS_OK);
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        graph state = random_graph(seed);

        game.context = &seed;
        game.context_size = sizeof seed;
        state.places = 8 + (int)(seed % 8);
        state.end_every = 3 + (int)(seed % 2);
        for (; state.place < state.places; state.place++) {
            int depth = 1 + (state.place + (int)seed) % DEPTH;

            ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_DEPTH_LIMIT, depth), BS_OK);
            if (bs_minimax_search(minimax, &game, &state, &result) != BS_EGAMEOVER)
                decided += check_each_move(minimax, &state, depth);
        }
    }
    ck_assert_int_gt(decided, GAMES);
    bs_minimax_free(minimax);
}
END_TEST

TESTS(distances)
{
    tcase_add_loop_test(tc, the_quickest_win_and_the_slowest_loss_hold_for_every_move, 0, 2);
}
