/* lib/gomoku/train/bs-tune.c: tunes all the search's constants at once, by matches.
 *
 * The method is simultaneous perturbation stochastic approximation (SPSA). For each pair of games
 * every constant is perturbed one way for one engine and the other way for its opponent, at random,
 * and then moves a little toward the winner's. The games are as good to learn from as self-play, so
 * they can be kept.
 *
 * Invariant: no constant is negative. */
#include "gomoku/train/constants.h"
#include "gomoku/train/player.h"
#include "gomoku/train/tool.h"
#include "gomoku/train/weights_file.h"

#include <math.h>
#include <stdlib.h>

enum { REPORTS = 10 };

typedef struct job {
    bsi_weights *weights;
    int pairs;
    int nodes;
    int rate;
    int seed;
    game_log *log;
    atomic_int started;
    bsi_mutex lock; /* Guards the values. */
    double values[CONSTANTS];
} job;

/* Large enough to change results, and not zero for a constant that is. */
static double perturbation_for(double value)
{
    return 0.3 * value + 2;
}

static void print_values(const job *j)
{
    for (int i = 0; i < CONSTANTS; i++)
        printf("%s:%ld%c", constant_name(i), lrint(j->values[i]), i + 1 < CONSTANTS ? ',' : '\n');
    (void)fflush(stdout);
}

static void perturb(job *j, bs_engine *const engines[2], double *deltas, uint64_t *random)
{
    bsi_lock(&j->lock);
    for (int i = 0; i < CONSTANTS; i++) {
        deltas[i] = perturbation_for(j->values[i]) * (bsi_random(random) & 1 ? 1 : -1);
        *constant_in(&engines[0]->shared.tuning, i) = (int)lrint(fmax(j->values[i] + deltas[i], 0));
        *constant_in(&engines[1]->shared.tuning, i) = (int)lrint(fmax(j->values[i] - deltas[i], 0));
    }
    bsi_unlock(&j->lock);
}

static void update_values(job *j, int pair, const double *deltas, int lead)
{
    /* The steps shrink as the run goes on, so that the values settle. */
    double rate = j->rate / 1000.0 * (1 - 0.7 * pair / j->pairs);

    bsi_lock(&j->lock);
    for (int i = 0; i < CONSTANTS; i++)
        j->values[i] = fmax(j->values[i] + rate * lead * deltas[i], 0);
    if ((pair + 1) % (j->pairs / REPORTS + 1) == 0)
        print_values(j);
    bsi_unlock(&j->lock);
}

static void work(void *shared, int thread)
{
    job *j = shared;
    bs_engine *judge = new_player(j->weights, JUDGE_NODES);
    bs_engine *engines[] = {new_player(j->weights, j->nodes), new_player(j->weights, j->nodes)};

    for (int pair; (pair = atomic_fetch_add(&j->started, 1)) < j->pairs;) {
        uint64_t random = bsi_mix((uint64_t)j->seed << 32 | (uint32_t)pair);
        bs_board *opening = new_opening(judge, -1, 0, LEARNING_MARGIN, &random);
        double deltas[CONSTANTS];

        perturb(j, engines, deltas, &random);
        update_values(j, pair, deltas, play_pair(engines, opening, j->log));
        bs_board_free(opening);
    }
    bs_engine_free(engines[0]);
    bs_engine_free(engines[1]);
    bs_engine_free(judge);
    (void)thread;
}

int main(int argc, char **argv)
{
    job j = {.pairs = 5000, .nodes = 5000, .rate = 20, .lock = BSI_MUTEX_INIT};
    const char *weights = NULL;
    const char *changes = NULL;
    int threads = bs_processors();
    const setting settings[] = {
        {"weights", "a file; the shipped ones by default", .text = &weights},
        {"constants", "to start from, as changes: NAME:VALUE,...", .text = &changes},
        {"pairs", "openings, each played with both colours", .number = &j.pairs, .least = 1},
        {"nodes", "nodes for each move", .number = &j.nodes, .least = LEAST_NODES},
        {"rate", "thousandths of a perturbation that a win is worth", .number = &j.rate},
        {"seed", "a different one for each run", .number = &j.seed},
        {"threads", "games at once", .number = &threads, .least = 1, .most = BS_MAX_THREADS},
        {0}};
    int files = read_settings("bs-tune [NAME=VALUE]... [GAMES]", settings, argc, argv);
    bsi_tuning start = read_constants(changes);

    if (files > 1)
        die("name at most one file for the games");
    for (int i = 0; i < CONSTANTS; i++)
        j.values[i] = *constant_in(&start, i);
    j.weights = read_weights(weights);
    j.log = files ? open_log(argv[1]) : NULL;
    run_threads(threads, work, &j);
    print_values(&j);
    free(j.weights);
    close_log(j.log);
    return EXIT_SUCCESS;
}
