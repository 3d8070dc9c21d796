/* The gradients against finite differences, and learning against its own starting point. */
#include "gomoku/train/fit/floats.h"
#include "gomoku/train/fit/learner.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

#define PART(field)                                                                                \
    {                                                                                              \
        offsetof(parameters, field), sizeof(((parameters *)0)->field)                              \
    }

/* The risks' targets move with the value, which a finite difference sees and a gradient ignores. So
 * their loss counts only for the weights that the value does not use. */
static emphasis weights = {.value = 0.8F, .policy = 0.5F};

static emphasis fixed_emphasis(const sample *s, const prediction *v)
{
    (void)s;
    (void)v;
    return weights;
}

static const struct {
    size_t offset;
    size_t size;
} parts[] = {PART(own.rows),         PART(own.bias),
             PART(own.heads),        PART(rows),
             PART(head.first),       PART(head.first_bias),
             PART(head.second),      PART(head.second_bias),
             PART(head.value),       PART(head.policy),
             PART(head.policy_bias), PART(head.recent),
             PART(link_rows),        PART(own.links.kinds),
             PART(own.links.rows),   PART(own.links.distances),
             PART(own.links.places), PART(head.risks)};

/* Random moves and scores, since the engine's own games would change with its weights. */
static void make_up_game(bs_rule rule, uint64_t seed, game *g)
{
    bsi_cells taken = {{0}};

    *g = (game){.rule = rule, .size = 15};
    while (g->length < 24) {
        int spot = (int)bsi_random_below(&seed, 81);
        int cell = bsi_cell((bs_point){spot % 9, spot / 9});

        if (!bsi_cells_have(&taken, cell))
            g->moves[g->length++] =
                (game_move){cell, cell, (int)bsi_random_below(&seed, 900), cell + 1};
        bsi_cells_add(&taken, cell);
    }
    g->moves[0].best = BSI_NO_CELL; /* On an empty board, every unit would be at its corner. */
}

/* Enough games that no one corner, where a step crosses it, counts for much. */
static sample_set made_up_samples(void)
{
    sample_set set = {0};
    game g;

    for (int rule = 0; rule < BSI_RULES; rule++) {
        make_up_game((bs_rule)rule, (uint64_t)rule, &g);
        add_samples(&set, &g, 0.5F);
    }
    return set;
}

static double total_loss(learner *l, const sample_set *set)
{
    double loss = 0;

    learner_compose(l);
    for (const sample *s = set->samples; s < set->samples + set->count; s++) {
        prediction v = model_forward(&l->model, s, &set->points[s->first]);

        loss += weights.value * v.value_loss + weights.risks * v.risk_loss +
                weights.policy * v.soft_loss;
    }
    return loss;
}

static void learn_all(learner *l, const sample_set *set)
{
    for (const sample *s = set->samples; s < set->samples + set->count; s++)
        (void)model_backward(&l->model, s, &set->points[s->first], fixed_emphasis, &l->gradient);
}

/* Moves a part's parameters, each by a random share of `step`, and returns the change in the loss
 * that the slopes predict. Agreeing with the slope keeps the sum clear of rounding error. */
static double nudge(learner *l, int part, double step, uint64_t seed)
{
    float *numbers = (float *)&l->parameters + parts[part].offset / sizeof(float);
    const float *slopes = (float *)&l->parameter_gradient + parts[part].offset / sizeof(float);
    double predicted = 0;

    for (size_t i = 0; i < parts[part].size / sizeof(float); i++) {
        double move = copysign(bsi_random_below(&seed, 100) / 100.0, slopes[i]) * step;

        numbers[i] += (float)move;
        predicted += move * slopes[i];
    }
    return predicted;
}

START_TEST(each_gradient_matches_a_finite_difference)
{
    const double step = 2e-4;
    learner *l = new_learner(NULL, 1);
    sample_set set = made_up_samples();

    weights.risks = parts[_i].offset == offsetof(parameters, head.risks) ? 0.3F : 0;
    /* Away from zero, where a feature has a corner and no slope. */
    for (int i = 0; i < BSI_WIDTH; i++)
        l->parameters.own.bias[i] = -0.05F;
    for (int i = 0; i < BSI_POINT_KINDS * BSI_CHANNELS; i++)
        l->parameters.own.links.kinds[i / BSI_CHANNELS].own[i % BSI_CHANNELS] = 0.05F;
    /* Any whitening must do. */
    for (int i = 1; i < BSI_INPUTS; i++) {
        l->whitening.mean[i] = 0.01F * (float)(i % 5);
        l->whitening.matrix[i][i / 2] = 0.5F;
    }
    learner_compose(l);
    learn_all(l, &set);
    learner_distribute(l);

    double predicted = nudge(l, _i, step, 3);
    double above = total_loss(l, &set);
    (void)nudge(l, _i, -2 * step, 3);
    double below = total_loss(l, &set);

    ck_assert_double_gt(predicted, 1e-4);
    ck_assert_double_eq_tol((above - below) / 2, predicted, 0.03 * predicted);
    free_samples(&set);
    free(l);
}
END_TEST

START_TEST(steps_lower_the_loss_and_leave_far_points_out)
{
    learner *l = new_learner(NULL, 2);
    sample_set set = made_up_samples();
    double before = total_loss(l, &set);

    for (int step = 0; step < 20; step++) {
        learn_all(l, &set);
        learner_step(l, 0.005F, 0.1F);
    }
    ck_assert_double_lt(total_loss(l, &set), 0.8 * before);
    for (int i = 0; i < BSI_WIDTH; i++) {
        ck_assert(l->model.bias[i] <= 0);
        ck_assert(l->model.rows[0][i] == 0 && l->model.rows[1][i] == 0);
    }
    free_samples(&set);
    free(l);
}
END_TEST

/* Each input is a shared signal and one of its own, on top of a large mean. */
START_TEST(white_inputs_are_centred_and_uncorrelated)
{
    enum { COUNT = 2000 };
    static layer_values values[COUNT];
    static whitening w;
    double moments[3] = {
        0}; /* Of the last white input: its mean, square, and product with input 0. */
    uint64_t seed = 4;

    for (layer_values *v = values; v < values + COUNT; v++) {
        randomise(v->inputs, BSI_INPUTS, 1, &seed);
        for (int i = 1; i < BSI_INPUTS; i++)
            v->inputs[i] += 3 + v->inputs[0];
    }
    find_whitening(&w, values, COUNT);
    for (layer_values *v = values; v < values + COUNT; v++) {
        double white = 0;

        for (int i = 0; i < BSI_INPUTS; i++)
            white += w.matrix[BSI_INPUTS - 1][i] * (v->inputs[i] - w.mean[i]);
        moments[0] += white / COUNT;
        moments[1] += white * white / COUNT;
        moments[2] += white * v->inputs[0] / COUNT;
    }
    ck_assert_double_eq_tol(moments[0], 0, 0.001);
    ck_assert_double_eq_tol(moments[1], 0.9, 0.1); /* Less than 1, by the raised diagonal. */
    ck_assert_double_eq_tol(moments[2], 0, 0.02);  /* It is 0.33 for a plain input. */
}
END_TEST

START_TEST(revived_units_fire_and_change_no_answer)
{
    learner *l = new_learner(NULL, 5);
    sample_set set = made_up_samples();
    int firing[2] = {0};

    l->start = l->model;
    memset(&l->parameters, 0, sizeof l->parameters);
    for (model_head *head = l->start.heads; head < l->start.heads + BSI_HEADS; head++) {
        for (int unit = 0; unit < BSI_HIDDEN; unit++) {
            head->first_bias[unit] = unit == 0 ? -1000 : 20;
            head->second_bias[unit] = unit == 0 ? -1000 : 100;
        }
    }

    double before = total_loss(l, &set);
    ck_assert_int_eq(learner_survey(l, &set, true, 6), 2 * BSI_HEADS);
    ck_assert_double_eq_tol(total_loss(l, &set), before, 1e-4 * before);
    for (const sample *s = set.samples; s < set.samples + set.count; s++) {
        layer_values v = model_layers(&l->model, s, &set.points[s->first]);

        firing[0] += v.first[0] > 0;
        firing[1] += v.second[0] > 0;
    }
    ck_assert_int_gt(BSI_MIN(firing[0], firing[1]), (int)set.count / 5);
    free_samples(&set);
    free(l);
}
END_TEST

TESTS(gradients)
{
    tcase_add_test(tc, white_inputs_are_centred_and_uncorrelated);
    tcase_add_test(tc, revived_units_fire_and_change_no_answer);
    tcase_add_loop_test(tc, each_gradient_matches_a_finite_difference, 0,
                        sizeof parts / sizeof *parts);
    tcase_add_test(tc, steps_lower_the_loss_and_leave_far_points_out);
}
