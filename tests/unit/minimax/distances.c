/* The distance to a win, at depths past the first that finds one.
 *
 * Deepening ends at that depth, which hides most mistakes in counting plies, so these tests drive
 * the walk themselves. */
#include "base/memory.h"
#include "graph.h"
#include "minimax/pvs.h"
#include "support/suite.h"

#include <stdlib.h>

enum { GAMES = 200, DEPTH = 6 };

/* Checks each depth from each place, and returns how many of them are won or lost. All share one
 * table, so its tt come up again at other plies. */
static int check_each_place(graph state, bool hash)
{
    bs_minimax minimax;
    bsi_pvs_ply plies[DEPTH + 1];
    int moves[DEPTH + 1][GRAPH_MAX_MOVES];
    bsi_pvs pvs = {.error = &minimax.error,
                   .game = graph_game,
                   .tt = {.allocator = &minimax.allocator, .limit = 1 << 20}};
    int decided = 0;

    ck_assert_int_eq(bsi_minimax_for_depth(&minimax, DEPTH), BS_OK);
    bsi_run_begin(&minimax.control);
    pvs.meter = bsi_meter_of(&minimax.control);
    pvs.game.hash = hash ? pvs.game.hash : NULL;
    for (int ply = 0; ply <= DEPTH; ply++) {
        plies[ply] = (bsi_pvs_ply){.state = &state, .moves = moves[ply]};
        pvs.plies[ply] = &plies[ply];
    }
    for (; state.place < state.places; state.place++)
        for (int depth = 1; depth <= DEPTH; depth++) {
            int score = bsi_pvs_root(&pvs, depth);

            ck_assert_int_eq(score, plain_minimax(&state, depth));
            decided += abs(score) > BS_MINIMAX_MAX_ESTIMATE;
        }
    bsi_free(&minimax.allocator, pvs.tt.slots);
    return decided;
}

START_TEST(the_quickest_win_and_the_slowest_loss_hold_at_every_depth)
{
    int decided = 0;

    for (int i = 0; i < GAMES; i++) {
        graph state = random_graph((uint64_t)i);

        state.places = 8 + i % 8;
        state.end_every = 3 + i % 2;
        decided += check_each_place(state, _i);
    }
    ck_assert_int_gt(decided, GAMES);
}
END_TEST

TESTS(distances)
{
    tcase_add_loop_test(tc, the_quickest_win_and_the_slowest_loss_hold_at_every_depth, 0, 2);
}
