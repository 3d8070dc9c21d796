/* lib/gomoku/train/learner.c: shared parameters, and Adam with decoupled weight decay. */
#include "gomoku/train/learner.h"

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

static void find_kin(learner *l)
{
    const bsi_lines *lines = bsi_lines_of(BS_FREESTYLE);

    for (int a = 0; a < BSI_RAYS; a++) {
        for (int b = 0; b < BSI_RAYS; b++) {
            bsi_line line = lines->of[a][b];

            for (int c = 0; c < 2; c++) {
                int one = view_of(lines->rays->points[a], c ? BS_WHITE : BS_BLACK);
                int other = view_of(lines->rays->points[b], c ? BS_WHITE : BS_BLACK);
                int view = BSI_MIN(one, other) * 32 + BSI_MAX(one, other);

                l->kin[line.pattern ^ c][0] =
                    2 * VIEWS + line.shape[c] * BSI_SHAPES + line.shape[!c];
                l->kin[line.pattern ^ c][1] = view;
                l->kin[line.pattern ^ !c][2] = VIEWS + view;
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
        for (int k = 0; k < KINSHIPS; k++)
            add(l->model.rows[pattern], l->parameters.rows[l->kin[pattern][k]], BSI_WIDTH);
    for (int head = 0; head < BSI_HEADS; head++)
        add((float *)&l->model.heads[head], (float *)&l->parameters.head, FLOATS(model_head));
}

void learner_spread(learner *l)
{
    memset(&l->slopes, 0, sizeof l->slopes);
    l->slopes.own = l->gradient;
    for (int pattern = 2; pattern < BSI_PATTERNS; pattern++)
        for (int k = 0; k < KINSHIPS; k++)
            add(l->slopes.rows[l->kin[pattern][k]], l->gradient.rows[pattern], BSI_WIDTH);
    for (int head = 0; head < BSI_HEADS; head++)
        add((float *)&l->slopes.head, (float *)&l->gradient.heads[head], FLOATS(model_head));
}

static void randomise(float *numbers, size_t count, float reach, uint64_t *random)
{
    for (size_t i = 0; i < count; i++)
        numbers[i] = reach * ((float)bsi_random_below(random, 2001) / 1000 - 1);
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

    find_kin(l);
    if (start)
        model_dequantise(start, &l->start);
    else
        start_at_random(&l->parameters, seed);
    learner_compose(l);
    return l;
}

static void adam(learner *l, size_t first, size_t end, float rate, float decay)
{
    const float forget = 0.1F;
    const float forget_square = 0.005F;
    const float tiny = 1e-12F; /* Keeps the moments of unseen rows from going subnormal. */
    float *restrict numbers = (float *)&l->parameters;
    float *restrict mean = (float *)&l->mean;
    float *restrict square = (float *)&l->square;
    const float *restrict slopes = (float *)&l->slopes;
    float pace = rate * sqrtf(1 - powf(1 - forget_square, (float)l->steps)) /
                 (1 - powf(1 - forget, (float)l->steps));

    for (size_t i = first; i < end; i++) {
        mean[i] += forget * (slopes[i] + tiny - mean[i]);
        square[i] += forget_square * (slopes[i] * slopes[i] + tiny - square[i]);
        /* The floor under the root slows the rows that a batch has hardly seen. */
        numbers[i] -= pace * mean[i] / sqrtf(square[i] + 0.01F) + rate * decay * numbers[i];
    }
}

void learner_step(learner *l, float rate, float decay)
{
    float *bias = l->parameters.own.bias;

    learner_spread(l);
    l->steps++;
    adam(l, 0, FLOATS(model), rate, decay);
    adam(l, FLOATS(model), FLOATS(parameters), rate, decay / 10);
    memset(l->parameters.own.rows, 0, 2 * sizeof l->parameters.own.rows[0]);
    for (int i = 0; i < BSI_WIDTH; i++)
        bias[i] = fminf(bias[i], -l->start.bias[i]);
    memset(&l->gradient, 0, sizeof l->gradient);
    learner_compose(l);
}
