/* lib/gomoku/train/bs-selfplay.c: adds self-play games to a file until it holds as many as asked.
 *
 * Now and then a lesser move is played to explore, since the search spends most of its time on
 * positions that follow one and the network has to judge those too.
 *
 * Invariant: a game depends only on the settings and its number, whichever thread plays it. */
#include "gomoku/train/player.h"
#include "gomoku/train/tool.h"
#include "gomoku/train/weights_file.h"

#include <stdlib.h>

enum { OPENING_MARGIN = 120 };

typedef struct job {
    bsi_weights *weights;
    int games;
    int nodes;
    int seed;
    game_log *log;
    atomic_int started;
} job;

static void work(void *shared, int thread)
{
    job *j = shared;
    bs_engine *engine = new_player(j->weights, j->nodes);
    bs_engine *const both[] = {engine, engine};
    game g;

    for (int number; (number = atomic_fetch_add(&j->started, 1)) < j->games;) {
        uint64_t random = bsi_mix((uint64_t)j->seed << 32 | (uint32_t)number);
        bs_board *opening = new_opening(engine, -1, 0, OPENING_MARGIN, &random);

        (void)play_game(both, opening, &random, &g);
        log_game(j->log, &g);
        bs_board_free(opening);
    }
    bs_engine_free(engine);
    (void)thread;
}

int main(int argc, char **argv)
{
    job j = {.games = 1000, .nodes = 5000, .seed = 1};
    const char *weights = NULL;
    int threads = bs_processors();
    const setting settings[] = {
        {"games", "games that the file should hold", .number = &j.games},
        {"nodes", "nodes for each move", .number = &j.nodes, .least = LEAST_NODES},
        {"seed", "a different one for each file", .number = &j.seed},
        {"threads", "games at once", .number = &threads, .least = 1, .most = BS_MAX_THREADS},
        {"weights", "a file, or none; the shipped ones by default", .text = &weights},
        {0}};

    if (read_settings("bs-selfplay [NAME=VALUE]... FILE", settings, argc, argv) != 1)
        die("name one file for the games");
    j.weights = read_weights(weights);
    j.log = open_log(argv[1]);
    j.started = j.log->found;
    run_threads(threads, work, &j);
    free(j.weights);
    close_log(j.log);
    return EXIT_SUCCESS;
}
