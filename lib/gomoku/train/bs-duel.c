/* lib/gomoku/train/bs-duel.c: a match between two sets of weights, constants or levels.
 *
 * Moves are limited by nodes, so the result is the same however busy the machine is. The two
 * games of an opening are not independent, and the interval is worked out over pairs. With a
 * gain to test for, the match is a sequential probability ratio test (SPRT), which ends as soon as
 * it can tell that gain from none, and errs one time in 20 either way. */
#include "gomoku/train/constants.h"
#include "gomoku/train/player.h"
#include "gomoku/train/tool.h"
#include "gomoku/train/weights_file.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct side {
    const char *path;
    const char *changes;
    int nodes;
    int level;
    bsi_weights *weights;
    bsi_tuning tuning;
} side;

/* A pair's lead is its wins less its losses, from -2 to 2, so a quarter of it is a share. */
typedef struct tally {
    int pairs;
    int sum; /* Of the leads. */
    int squares;
} tally;

typedef struct job {
    side sides[2];
    int pairs;
    int gain;
    int rule;
    int size;
    int margin;
    int seed;
    game_log *log;
    atomic_int started;
    bsi_mutex lock; /* Guards the next two. */
    tally tally;
    const char *verdict;
} job;

/* A few pairs that all ended alike do not show that the next would, so this has a floor. */
static double variance(const tally *t)
{
    double mean = (double)t->sum / t->pairs;

    return fmax((double)t->squares / t->pairs - mean * mean, 4.0 / t->pairs);
}

/* The log-likelihood ratio of a gain of `elo` to none, with the leads taken as normal. */
static double evidence(const tally *t, int elo)
{
    double lead = 4 / (1 + pow(10, -elo / 400.0)) - 2;

    return lead * (t->sum - t->pairs * lead / 2) / variance(t);
}

/* Counts a pair, unless the test has ended. Returns whether to play on. */
static bool count_pair(job *j, int lead)
{
    bsi_lock(&j->lock);
    if (!j->verdict) {
        j->tally = (tally){j->tally.pairs + 1, j->tally.sum + lead, j->tally.squares + lead * lead};

        double ratio = evidence(&j->tally, j->gain);
        if (fabs(ratio) >= log(0.95 / 0.05))
            j->verdict = ratio > 0 ? "passed" : "failed";
    }

    bool open = !j->verdict;
    bsi_unlock(&j->lock);
    return open;
}

static bs_engine *new_side(const side *s)
{
    bs_engine *engine = new_player(s->weights, s->nodes);

    engine->shared.tuning = s->tuning;
    (void)bs_engine_set(engine, BS_OPT_LEVEL, s->level);
    return engine;
}

static void work(void *shared, int thread)
{
    job *j = shared;
    bs_engine *judge = new_player(j->sides[1].weights, JUDGE_NODES);
    bs_engine *engines[] = {new_side(&j->sides[0]), new_side(&j->sides[1])};

    for (int pair; (pair = atomic_fetch_add(&j->started, 1)) < j->pairs;) {
        uint64_t random = ~bsi_mix((uint64_t)j->seed << 32 | (uint32_t)pair);
        bs_board *opening = new_opening(judge, j->rule, j->size, j->margin, &random);
        int lead = play_pair(engines, opening, j->log);

        bs_board_free(opening);
        if (!count_pair(j, lead))
            break;
    }
    bs_engine_free(engines[0]);
    bs_engine_free(engines[1]);
    bs_engine_free(judge);
    (void)thread;
}

/* The Elo difference that gives this share of the points. */
static double elo(double share)
{
    share = fmin(fmax(share, 0.001), 0.999);
    return 400 * log10(share / (1 - share));
}

static void print_result(const job *j)
{
    const tally *t = &j->tally;
    double share = 0.5 + (double)t->sum / t->pairs / 4;
    double margin = 1.96 * sqrt(variance(t) / t->pairs) / 4; /* Of a 95% interval. */

    printf("%d games: %.1f%%, Elo %+.0f (95%%: %+.0f to %+.0f)\n", 2 * t->pairs, 100 * share,
           elo(share), elo(share - margin), elo(share + margin));
    if (j->gain)
        printf("test for a gain of %d: %s\n", j->gain, j->verdict ? j->verdict : "undecided");
}

int main(int argc, char **argv)
{
    job j = {.sides = {{.nodes = 5000, .level = BS_MAX_LEVEL}},
             .pairs = 200,
             .size = 15,
             .margin = MATCH_MARGIN,
             .lock = BSI_MUTEX_INIT};
    side *a = &j.sides[0];
    side *b = &j.sides[1];
    int threads = bs_processors();
    const setting settings[] = {
        {"weights", "a file, or none; the shipped ones by default", .text = &a->path},
        {"constants", "changes to the shipped ones: NAME:VALUE,...", .text = &a->changes},
        {"nodes", "nodes for each move", .number = &a->nodes, .least = LEAST_NODES},
        {"level", "the engine's level", .number = &a->level, .least = 1, .most = BS_MAX_LEVEL},
        {"weights2", "the opponent's", .text = &b->path},
        {"constants2", "the opponent's", .text = &b->changes},
        {"nodes2", "the opponent's; 0 for the same", .number = &b->nodes},
        {"level2", "the opponent's; 0 for the same", .number = &b->level, .most = BS_MAX_LEVEL},
        {"pairs", "openings, each played with both colours", .number = &j.pairs, .least = 1},
        {"gain", "stop once this many Elo can be told from none", .number = &j.gain, .most = 400},
        {"rule", "a bs_rule, or -1 for the mix of self-play", .number = &j.rule, .least = -1,
         .most = BSI_RULES - 1},
        {"size", "of the board", .number = &j.size, .least = BS_BOARD_MIN_SIZE,
         .most = BS_BOARD_MAX_SIZE},
        {"margin", "how far from even an opening may score", .number = &j.margin, .most = 2000},
        {"seed", "for the openings", .number = &j.seed},
        {"threads", "games at once", .number = &threads, .least = 1, .most = BS_MAX_THREADS},
        {0}};
    int files = read_settings("bs-duel [NAME=VALUE]... [GAMES]", settings, argc, argv);

    if (files > 1)
        die("name at most one file for the games");
    b->nodes = b->nodes ? b->nodes : a->nodes;
    b->level = b->level ? b->level : a->level;
    if (b->nodes < LEAST_NODES)
        die("nodes2 must be 0 or at least %d", LEAST_NODES);
    for (side *s = a; s <= b; s++) {
        s->weights = read_weights(s->path);
        s->tuning = read_constants(s->changes);
    }
    j.log = files ? open_log(argv[1]) : NULL;
    run_threads(threads, work, &j);
    print_result(&j);
    close_log(j.log);
    free(a->weights);
    free(b->weights);
    return EXIT_SUCCESS;
}
