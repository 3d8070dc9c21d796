/* lib/gomoku/train/bs-selfplay.c: adds self-play games to a file until it holds as many as asked.
 *
 * Now and then a lesser move is played to explore, since the search spends most of its time on
 * positions that follow one and the network has to judge those too. With `from`, the games are
 * short ones, which start inside the searches of earlier games.
 *
 * Invariant: a game depends only on the settings and its number, whichever thread plays it. */
#include "gomoku/train/branch.h"
#include "gomoku/train/tool.h"
#include "gomoku/train/weights_file.h"

#include <stdlib.h>

enum { BRANCH_MOVES = 7, BRANCH_TRIES = 10000 };

typedef struct job {
    bsi_weights *weights;
    int games;
    int nodes;
    int rule;
    int margin;
    int seed;
    game *sources; /* To branch from. */
    uint32_t source_count;
    game_log *log;
    atomic_int started;
} job;

static void add_source(void *context, const game *g, int number)
{
    job *j = context;

    /* The room doubles whenever the number is a power of two. */
    if ((number & (number - 1)) == 0)
        j->sources = reallocate(j->sources, 2 * (size_t)number, sizeof *g);
    j->sources[j->source_count++] = *g;
}

static void play_branch(const job *j, bs_engine *engine, uint64_t *random, game *g)
{
    bs_board *start = NULL;

    for (int tries = 0; !start; tries++) {
        if (tries == BRANCH_TRIES)
            die("the games have no close position to branch from");
        start = new_branch(engine, &j->sources[bsi_random_below(random, j->source_count)], random);
    }
    play_out(engine, start, BRANCH_MOVES, g);
    bs_board_free(start);
}

static void play_whole_game(const job *j, bs_engine *engine, uint64_t *random, game *g)
{
    bs_engine *const both[] = {engine, engine};
    bs_board *opening = new_opening(engine, j->rule, 15, j->margin, random);

    (void)play_game(both, opening, random, g);
    bs_board_free(opening);
}

static void work(void *shared, int thread)
{
    job *j = shared;
    bs_engine *engine = new_player(j->weights, j->nodes);
    game g;

    for (int number; (number = atomic_fetch_add(&j->started, 1)) < j->games;) {
        uint64_t random = bsi_mix((uint64_t)j->seed << 32 | (uint32_t)number);

        if (j->sources)
            play_branch(j, engine, &random, &g);
        else
            play_whole_game(j, engine, &random, &g);
        log_game(j->log, &g);
    }
    bs_engine_free(engine);
    (void)thread;
}

int main(int argc, char **argv)
{
    job j = {.games = 1000, .nodes = 5000, .rule = -1, .margin = LEARNING_MARGIN, .seed = 1};
    const char *weights = NULL;
    const char *from = NULL;
    int threads = bs_processors();
    const setting settings[] = {
        {"games", "games that the file should hold", .number = &j.games},
        {"nodes", "nodes for each move", .number = &j.nodes, .least = LEAST_NODES},
        {"rule", "a bs_rule, or -1 for a mix", .number = &j.rule, .least = -1,
         .most = BSI_RULES - 1},
        {"margin", "how far from even an opening may score", .number = &j.margin, .most = 2000},
        {"seed", "a different one for each file", .number = &j.seed},
        {"threads", "games at once", .number = &threads, .least = 1, .most = BS_MAX_THREADS},
        {"weights", "a file, or none; the shipped ones by default", .text = &weights},
        {"from", "a file of games to branch from, instead of new openings", .text = &from},
        {0}};

    if (read_settings("bs-selfplay [NAME=VALUE]... FILE", settings, argc, argv) != 1)
        die("name one file for the games");
    j.weights = read_weights(weights);
    if (from)
        visit_games(from, add_source, &j);
    if (from && !j.source_count)
        die("%s: not a file of games", from);
    j.log = open_log(argv[1]);
    j.started = j.log->found;
    run_threads(threads, work, &j);
    free(j.weights);
    free(j.sources);
    close_log(j.log);
    return EXIT_SUCCESS;
}
