/* lib/gomoku/train/bs-fit.c: fits weights to files of games, by supervised learning.
 *
 * It takes shuffled mini-batches, with a learning rate that warms up and then falls linearly to
 * zero.
 *
 * Invariant: the held-out games are only measured, and never learned from. */
#include "gomoku/train/fit/emphasis.h"
#include "gomoku/train/fit/learner.h"
#include "gomoku/train/fit/quantise.h"
#include "gomoku/train/tool.h"
#include "gomoku/train/weights_file.h"

#include <math.h>
#include <stdlib.h>

/* Whole games are held out, since the positions of one game resemble each other. */
enum { HOLD_OUT_ONE_IN = 40, WARM_UP_STEPS = 100 };

typedef struct job {
    int epochs;
    int batch;
    int rate;
    int decay;
    int lambda; /* Of the TD(lambda) targets. This and the two above are in thousandths. */
    int revive;
    int seed;
    bsi_weights *start;
    sample_set training;
    sample_set held_out;
} job;

static float thousandths(int number)
{
    return (float)number / 1000;
}

static void add_game(void *context, const game *g, int number)
{
    job *j = context;

    add_samples(number % HOLD_OUT_ONE_IN ? &j->training : &j->held_out, g, thousandths(j->lambda));
}

/* A Fisher-Yates shuffle. */
static void shuffle(sample_set *set, uint64_t *random)
{
    for (size_t i = set->count; i > 1; i--) {
        sample *other = &set->samples[bsi_random_below(random, (uint32_t)i)];
        sample last = set->samples[i - 1];

        set->samples[i - 1] = *other;
        *other = last;
    }
}

static double mean(double sum, double weight)
{
    return weight > 0 ? sum / weight : 0;
}

/* Reports the losses of about `wanted` samples, spread over the set and weighted as in learning. */
static void report(const char *name, const model *m, const sample_set *set, size_t wanted)
{
    emphasis losses = {0};
    emphasis totals = {0};

    for (size_t i = 0; i < set->count; i += set->count / wanted + 1) {
        const sample *s = &set->samples[i];
        prediction v = model_forward(m, s, &set->points[s->first]);
        emphasis weights = search_emphasis(s, &v);

        losses.value += weights.value * v.value_loss;
        losses.risks += weights.risks * v.risk_loss;
        losses.policy += weights.policy * v.policy_loss;
        totals.value += weights.value;
        totals.risks += weights.risks;
        totals.policy += s->moves > 0 ? weights.policy : 0;
    }
    printf("  %s: value %.4f, risks %.4f, policy %.4f", name, mean(losses.value, totals.value),
           mean(losses.risks, totals.risks), mean(losses.policy, totals.policy));
}

static void run_epoch(const job *j, learner *l, int epoch)
{
    const sample_set *set = &j->training;

    for (size_t i = 0; i < set->count; i++) {
        const sample *s = &set->samples[i];

        (void)model_backward(&l->model, s, &set->points[s->first], search_emphasis, &l->gradient);
        if ((i + 1) % (size_t)j->batch == 0) {
            float done = ((float)epoch + (float)i / (float)set->count) / (float)j->epochs;
            float warm_up = fminf((float)(l->steps + 1) / WARM_UP_STEPS, 1);

            learner_step(l, thousandths(j->rate) * warm_up * (1 - done), thousandths(j->decay));
        }
    }
}

static void fit(job *j, const char *out)
{
    bsi_weights *weights = allocate(1, sizeof *weights);
    uint64_t random = (uint64_t)j->seed;
    learner *l = new_learner(j->start, bsi_random(&random));

    printf("%zu samples, %zu held out\n", j->training.count, j->held_out.count);
    if (j->start)
        printf("%d units revived\n",
               learner_survey(l, &j->training, j->revive, bsi_random(&random)));
    for (int epoch = 0; epoch < j->epochs; epoch++) {
        shuffle(&j->training, &random);
        run_epoch(j, l, epoch);
        printf("epoch %d", epoch + 1);
        report("training", &l->model, &j->training, j->held_out.count + 1);
        report("held out", &l->model, &j->held_out, SIZE_MAX);
        printf("\n");
        (void)fflush(stdout);
    }
    model_quantise(&l->model, weights);
    write_weights(out, weights);
    free(weights);
    free(l);
}

int main(int argc, char **argv)
{
    job j = {.epochs = 4, .batch = 512, .rate = 8, .decay = 50, .lambda = 780, .revive = 1};
    const char *out = NULL;
    const char *start = NULL;
    const setting settings[] = {
        {"out", "the file for the weights", .text = &out},
        {"start", "weights to go on from; random ones by default", .text = &start},
        {"epochs", "passes over the samples", .number = &j.epochs, .least = 1},
        {"batch", "samples for each step", .number = &j.batch, .least = 1},
        {"rate", "first rate of learning, in thousandths", .number = &j.rate, .most = 1000},
        {"decay", "weight decay, in thousandths", .number = &j.decay, .most = 1000},
        {"hindsight", "the next target's part in each, in thousandths", .number = &j.lambda,
         .most = 1000},
        {"revive", "1 to replace the dead units of the start, or 0", .number = &j.revive,
         .most = 1},
        {"seed", "for the first weights and the order of samples", .number = &j.seed},
        {0}};
    int files = read_settings("bs-fit out=FILE [NAME=VALUE]... GAMES...", settings, argc, argv);

    if (!out)
        die("name a file for the weights with out=");
    check_writable(out);
    j.start = start ? read_weights(start) : NULL;
    for (int i = 1; i <= files; i++)
        visit_games(argv[i], add_game, &j);
    if (j.training.count < (size_t)j.batch)
        die("%zu samples are too few for one batch", j.training.count);
    fit(&j, out);
    free(j.start);
    free_samples(&j.training);
    free_samples(&j.held_out);
    return EXIT_SUCCESS;
}
