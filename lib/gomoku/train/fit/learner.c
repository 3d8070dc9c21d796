/* lib/gomoku/train/fit/learner.c: the factors' sums, and Adam with decoupled weight decay (AdamW).
 *
 * Invariant: the rows of the empty pattern stay zero and no bias of the feature transformer is
 * positive, as the engine needs (nnue/weights.h). */
#include "gomoku/train/fit/learner.h"

#include "gomoku/train/fit/floats.h"
#include "gomoku/train/fit/quantise.h"
#include "gomoku/train/fit/revival.h"
#include "gomoku/train/tool.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

/* The number of floats before a field of the parameters. */
#define PLACE(field) (offsetof(parameters, field) / sizeof(float))

/* The link layer learns this many times as fast as the rest, since few points feed it. */
enum { LINK_RATE = 6 };

enum { SURVEYED_SAMPLES = 20000 };

/* The stones of `colour` on a ray, up to where it is blocked, as a number below 32. */
static int view_of(const uint8_t *points, bs_colour colour)
{
    int view = 1;

    for (int i = 0; i < BSI_REACH - 1 && (points[i] == BS_EMPTY || points[i] == colour); i++)
        view = 2 * view + (points[i] == colour);
    return view;
}

/* Gives each pattern its three shared rows. */
static void find_factors(learner *l)
{
    const bsi_lines *lines = bsi_lines_of(BS_FREESTYLE);

    for (int a = 0; a < BSI_RAYS; a++) {
        for (int b = 0; b < BSI_RAYS; b++) {
            bsi_line line = lines->of[a][b];

            for (int c = 0; c < 2; c++) {
                int one = view_of(lines->rays->points[a], c ? BS_WHITE : BS_BLACK);
                int other = view_of(lines->rays->points[b], c ? BS_WHITE : BS_BLACK);
                int view = BSI_MIN(one, other) * 32 + BSI_MAX(one, other);

                l->factors[line.pattern ^ c][0] =
                    2 * VIEWS + line.shape[c] * BSI_SHAPES + line.shape[!c];
                l->factors[line.pattern ^ c][1] = view;
                l->factors[line.pattern ^ !c][2] = VIEWS + view;
            }
        }
    }
}

/* Patterns 0 and 1 see no stones, so their rows stay zero and their link rows are alike. */
void learner_compose(learner *l)
{
    l->model = l->start;
    add((float *)&l->model, (float *)&l->parameters.own, FLOATS(model));
    for (int pattern = 0; pattern < BSI_PATTERNS; pattern++) {
        for (int k = 0; k < FACTORS; k++) {
            int factor = l->factors[pattern][k];

            add(l->model.rows[pattern], l->parameters.rows[factor], BSI_WIDTH);
            add((float *)&l->model.links.rows[pattern], (float *)&l->parameters.link_rows[factor],
                FLOATS(link_row));
        }
    }
    memset(l->model.rows, 0, 2 * sizeof l->model.rows[0]);
    l->model.links.rows[1] = l->model.links.rows[0];
    for (int head = 0; head < BSI_HEADS; head++) {
        model_head *sum = &l->model.heads[head];

        *sum = l->parameters.own.heads[head];
        add((float *)sum, (float *)&l->parameters.head, FLOATS(model_head));
        unwhiten_head(&l->whitening, sum);
        add((float *)sum, (float *)&l->start.heads[head], FLOATS(model_head));
    }
}

void learner_distribute(learner *l)
{
    memset(&l->parameter_gradient, 0, sizeof l->parameter_gradient);
    l->parameter_gradient.own = l->gradient;
    for (int pattern = 0; pattern < BSI_PATTERNS; pattern++) {
        for (int k = 0; k < FACTORS; k++) {
            int factor = l->factors[pattern][k];

            add(l->parameter_gradient.rows[factor], l->gradient.rows[pattern], BSI_WIDTH);
            add((float *)&l->parameter_gradient.link_rows[factor],
                (float *)&l->gradient.links.rows[pattern], FLOATS(link_row));
        }
    }
    for (int head = 0; head < BSI_HEADS; head++) {
        model_head *own = &l->parameter_gradient.own.heads[head];

        whiten_gradient(&l->whitening, own);
        add((float *)&l->parameter_gradient.head, (float *)own, FLOATS(model_head));
    }
}

static void start_at_random(parameters *p, uint64_t seed)
{
    for (int row = 2 * VIEWS; row < SHARED_ROWS; row++) {
        randomise(p->rows[row], BSI_WIDTH, 0.3F, &seed);
        randomise((float *)&p->link_rows[row], FLOATS(link_row), 0.2F, &seed);
    }
    /* Messages are never negative, so a channel that began by subtracting them would stay dead. */
    for (int i = 0; i < BSI_LINK_REACH; i++)
        for (int c = 0; c < BSI_CHANNELS; c++)
            p->own.links.distances[i][c] = 0.25F;
    randomise(p->head.first, FLOATS(p->head.first), 0.15F, &seed);
    randomise(p->head.second, FLOATS(p->head.second), 0.3F, &seed);
    randomise(p->head.value, FLOATS(p->head.value), 0.3F, &seed);
    randomise(p->head.policy, FLOATS(p->head.policy), 0.05F, &seed);
}

learner *new_learner(bsi_weights *start, uint64_t seed)
{
    learner *l = allocate(1, sizeof *l);

    find_factors(l);
    no_whitening(&l->whitening);
    if (start)
        model_dequantise(start, &l->start);
    else
        start_at_random(&l->parameters, seed);
    learner_compose(l);
    return l;
}

int learner_survey(learner *l, const sample_set *set, bool revive, uint64_t seed)
{
    size_t count = BSI_MIN(set->count, SURVEYED_SAMPLES);
    layer_values *values = allocate(count, sizeof *values);

    assert(l->steps == 0 && count > 0);
    for (size_t i = 0; i < count; i++) {
        const sample *s = &set->samples[i * (set->count / count)];

        values[i] = model_layers(&l->model, s, &set->points[s->first]);
    }
    find_whitening(&l->whitening, values, count);

    int revived = revive ? revive_units(&l->start, &l->whitening, values, count, seed) : 0;
    learner_compose(l);
    free(values);
    return revived;
}

static void adamw(learner *l, size_t first, size_t end, float rate, float decay)
{
    const float one_less_beta1 = 0.1F;
    const float one_less_beta2 = 0.005F;
    const float tiny = 1e-12F; /* Keeps the moments of unseen rows from going subnormal. */
    float *restrict numbers = (float *)&l->parameters;
    float *restrict mean = (float *)&l->mean;
    float *restrict square = (float *)&l->square;
    const float *restrict gradients = (float *)&l->parameter_gradient;
    /* With Adam's correction for moments that start at zero. */
    float step_size = rate * sqrtf(1 - powf(1 - one_less_beta2, (float)l->steps)) /
                      (1 - powf(1 - one_less_beta1, (float)l->steps));

    for (size_t i = first; i < end; i++) {
        mean[i] += one_less_beta1 * (gradients[i] + tiny - mean[i]);
        square[i] += one_less_beta2 * (gradients[i] * gradients[i] + tiny - square[i]);
        /* The floor under the root slows the rows that a batch has hardly seen. */
        numbers[i] -= step_size * mean[i] / sqrtf(square[i] + 0.01F) + rate * decay * numbers[i];
    }
}

void learner_step(learner *l, float rate, float decay)
{
    float *bias = l->parameters.own.bias;

    learner_distribute(l);
    l->steps++;
    adamw(l, 0, PLACE(own.links), rate, decay);
    adamw(l, PLACE(own.links), PLACE(own.heads), LINK_RATE * rate, decay);
    adamw(l, PLACE(own.heads), PLACE(rows), rate, decay);
    adamw(l, PLACE(rows), PLACE(link_rows), rate, decay / 10);
    adamw(l, PLACE(link_rows), PLACE(head), LINK_RATE * rate, decay / 10);
    adamw(l, PLACE(head), FLOATS(parameters), rate, decay / 10);
    /* Project back onto the invariant. */
    for (int i = 0; i < BSI_WIDTH; i++)
        bias[i] = fminf(bias[i], -l->start.bias[i]);
    memset(&l->gradient, 0, sizeof l->gradient);
    learner_compose(l);
}
