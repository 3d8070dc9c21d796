/* The engine's integer network against the trainer's floating one. */
#include "gomoku/engine/threats.h"
#include "gomoku/train/model.h"
#include "gomoku/train/tool.h"
#include "gomoku/train/weights.h"
#include "support/suite.h"
#include "train/fixture.h"

#include <stdlib.h>

START_TEST(weights_survive_the_round_trip)
{
    bsi_weights *weights = read_weights(NULL);
    bsi_weights *again = allocate(1, sizeof *again);
    model *m = allocate(1, sizeof *m);

    model_dequantise(weights, m);
    model_quantise(m, again);
    ck_assert(memcmp(weights, again, sizeof *weights) == 0);
    free(m);
    free(again);
    free(weights);
}
END_TEST

START_TEST(the_engine_values_positions_as_the_trainer_does)
{
    bsi_position *position = allocate(1, sizeof *position);
    bsi_weights *weights = read_weights(NULL);
    model *m = allocate(1, sizeof *m);
    bsi_grid grid;
    bsi_pool pool;
    game g;

    model_dequantise(weights, m);
    play_quick_game((bs_rule)_i, 9, &g);

    sample_set set = samples_of(&g);
    const sample *s = set.samples;
    bsi_grid_clear(&grid, g.size);
    bsi_position_set(position, &grid, g.size, g.rule, BS_BLACK);
    for (int i = 0; i < g.length; bsi_position_play(position, g.moves[i++].played)) {
        if (!g.moves[i].best || bsi_winning_threat(position) || bsi_faces_four(position))
            continue;
        bsi_network_scalar.pool(weights, position, &pool);
        ck_assert_double_eq_tol(
            bsi_network_scalar.value(weights, position, &pool),
            model_judge(m, s, &set.points[s->first]).logit * BSI_SCORE_PER_LOGIT, 10);
        s++;
    }
    ck_assert(set.count > 0 && s == set.samples + set.count);
    free_samples(&set);
    free(m);
    free(weights);
    free(position);
}
END_TEST

TESTS(integers)
{
    tcase_add_test(tc, weights_survive_the_round_trip);
    tcase_add_loop_test(tc, the_engine_values_positions_as_the_trainer_does, 0, BSI_RULES);
}
