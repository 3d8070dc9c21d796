/* The engine's integer network against the trainer's floating one. */
#include "fixture.h"
#include "gomoku/board/threats.h"
#include "gomoku/engine/movepicker.h"
#include "gomoku/nnue/kernel.h"
#include "gomoku/train/fit/model.h"
#include "gomoku/train/fit/quantise.h"
#include "gomoku/train/tool.h"
#include "gomoku/train/weights_file.h"
#include "support/suite.h"

#include <math.h>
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

/* The natural logarithm of the engine's odds against `best`. */
static double policy_loss(bsi_worker *worker, int best)
{
    uint16_t cells[BSI_MAX_POINTS];
    int32_t policies[BSI_MAX_POINTS];
    bsi_cells moves;
    double odds = 0;
    double chosen = 0;

    if (!bsi_find_defences(&worker->position, &moves))
        moves = bsi_near_stones(&worker->position);

    int count = bsi_cells_list(&moves, worker->position.size, cells);
    bsi_move_policies(worker, cells, count, policies);
    for (int i = 0; i < count; i++) {
        odds += exp2((double)policies[i] / BSI_BIT);
        if (cells[i] == best)
            chosen = exp2((double)policies[i] / BSI_BIT);
    }
    return log(odds / chosen);
}

START_TEST(the_engine_judges_positions_as_the_trainer_does)
{
    static bsi_worker worker;
    static bsi_shared_state shared;
    bsi_position *position = &worker.position;
    bsi_weights *weights = read_weights(NULL);
    model *m = allocate(1, sizeof *m);
    bsi_grid grid;
    game g;

    model_dequantise(weights, m);
    play_quick_game((bs_rule)_i, 9, &g);

    sample_set set = samples_of(&g);
    const sample *s = set.samples;
    bsi_grid_clear(&grid, g.size);
    bsi_position_set(position, &grid, g.size, g.rule, BS_BLACK);
    shared.network.weights = weights;
    shared.network.kernel = &bsi_network_scalar;
    bsi_worker_begin(&worker, &shared);
    for (int i = 0; i < g.length; bsi_position_play(position, g.moves[i++].played)) {
        if (!g.moves[i].best || bsi_winning_threat(position) || bsi_faces_four(position))
            continue;

        prediction v = model_forward(m, s, &set.points[s->first]);
        int value = bsi_damped((int)lrintf(v.logit * BSI_SCORE_PER_LOGIT));
        bsi_evaluation found = bsi_evaluate(&worker);

        ck_assert_int_le(abs(bsi_undamped(found.value) - bsi_undamped(value)), 12);
        for (int way = 0; way < BSI_RISKS; way++) {
            float root = fminf(fmaxf(v.risk_roots[way] * BSI_ROOT_PER_LOGIT, 0), BSI_MAX_RISK_ROOT);

            ck_assert_double_eq_tol(found.risk_roots[way], root, 1.5);
        }
        if (s->moves > 0)
            ck_assert_double_eq_tol(policy_loss(&worker, g.moves[i].best), v.policy_loss, 0.1);
        s++;
    }
    ck_assert(set.count > 0 && s == set.samples + set.count);
    free_samples(&set);
    free(m);
    free(weights);
}
END_TEST

TESTS(integers)
{
    tcase_add_test(tc, weights_survive_the_round_trip);
    tcase_add_loop_test(tc, the_engine_judges_positions_as_the_trainer_does, 0, BSI_RULES);
}
