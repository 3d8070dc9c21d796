/* lib/gomoku/train/learner.c: the factors' sums, and Adam with decoupled weight decay (AdamW).
 *
 * Invariant: the rows of the empty pattern stay zero and no bias of the feature transformer is
 * positive, as the engine needs (nnue/weights.h). */
#include "gomoku/train/learner.h"

#include "gomoku/train/quantise.h"
#include "gomoku/train/tool.h"

#include <math.h>

#define FLOATS(object) (sizeof(object) / sizeof(float))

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

static void add(float *restrict sums, const float *restrict terms, size_t count)
{
    for (size_t i = 0; i < count; i++)
        sums[i] += terms[i];
}

/* Patterns 0 and 1 see no stones, and their rows stay zero. */
void learner_compose(learner *l)
{
    l->model = l->start;
    add((float *)&l->model, (float *)&l->parameters.own, FLOATS(model));
    for (int pattern = 2; pattern < BSI_PATTERNS; pattern++)
        for (int k = 0; k < FACTORS; k++)
            add(l->model.rows[pattern], l->parameters.rows[l->factors[pattern][k]], BSI_WIDTH);
    for (int head = 0; head < BSI_HEADS; head++)
        add((float *)&l->model.heads[head], (float *)&l->parameters.head, FLOATS(model_head));
}

void learner_distribute(learner *l)
{
    memset(&l->parameter_gradient, 0, sizeof l->parameter_gradient);
    l->parameter_gradient.own = l->gradient;
    for (int pattern = 2; pattern < BSI_PATTERNS; pattern++)
        for (int k = 0; k < FACTORS; k++)
            add(l->parameter_gradient.rows[l->factors[pattern][k]], l->gradient.rows[pattern],
                BSI_WIDTH);
    for (int head = 0; head < BSI_HEADS; head++)
        add((float *)&l->parameter_gradient.head, (float *)&l->gradient.heads[head],
            FLOATS(model_head));
}

static void randomise(float *numbers, size_t count, float range, uint64_t *random)
{
    for (size_t i = 0; i < count; i++)
        numbers[i] = range * ((float)bsi_random_below(random, 2001) / 1000 - 1);
}

static void start_at_random(parameters *p, uint64_t seed)
{
    for (int row = 2 * VIEWS; row < SHARED_ROWS; row++)
        randomise(p->rows[row], BSI_WIDTH, 0.3F, &seed);
    randomise(p->head.first, FLOATS(p->head.first), 0.15F, &seed);
    randomise(p->head.second, FLOATS(p->head.second), 0.3F, &seed);
    randomise(p->head.value, FLOATS(p->head.value), 0.3F, &seed);
    randomise(p->head.policy, FLOATS(p->head.policy), 0.05F, &seed);
}

learner *new_learner(bsi_weights *start, uint64_t seed)
{
    learner *l = allocate(1, sizeof *l);

    find_factors(l);
    if (start)
        model_dequantise(start, &l->start);
    else
        start_at_random(&l->parameters, seed);
    learner_compose(l);
    return l;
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
    adamw(l, 0, FLOATS(model), rate, decay);
    adamw(l, FLOATS(model), FLOATS(parameters), rate, decay / 10);
    /* Project back onto the invariant. */
    memset(l->parameters.own.rows, 0, 2 * sizeof l->parameters.own.rows[0]);
    for (int i = 0; i < BSI_WIDTH; i++)
        bias[i] = fminf(bias[i], -l->start.bias[i]);
    memset(&l->gradient, 0, sizeof l->gradient);
    learner_compose(l);
}
