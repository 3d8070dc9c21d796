/* lib/gomoku/train/bs-selfplay.c: adds games to a file until it holds as many as asked.
 *
 * Now and then a lesser move is played, since the search spends most of its time on positions
 * that follow one and the network has to judge those too. */
#include "gomoku/engine/picker.h"
#include "gomoku/engine/threats.h"
#include "gomoku/train/game.h"
#include "gomoku/train/player.h"
#include "gomoku/train/tool.h"
#include "gomoku/train/weights.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

enum {
    OPENING_MARGIN = 120,
    STRAY_ONE_IN = 12,
    MEAN_STRAY_RANK = 5,
    PLAIN_WIN = 5,  /* Plies. The search never asks the network about a win this near. */
    LONG_GAME = 90, /* Moves. Most games stop here, so that dull draws do not swamp the rest. */
    FINISH_ONE_IN = 6
};

typedef struct job {
    bsi_weights *weights;
    int games;
    int nodes;
    int seed;
    const char *path;
    FILE *file;
    pthread_mutex_t lock;
    atomic_int started;
} job;

/* One of the first few moves that the engine would try in the position that it just searched. */
static int stray_move(bs_engine *engine, int best, uint64_t *random)
{
    bsi_worker *worker = engine->members[0].worker;
    bsi_cells defences;
    bool threatened = bsi_find_defences(&worker->position, &defences) != 0;
    bsi_picker picker = {.defences = threatened ? &defences : NULL,
                         .moves = worker->frames[0].moves[0]};
    int chosen = best;

    for (int cell; (cell = bsi_pick(&picker, worker));) {
        chosen = cell;
        if (cell != best && bsi_random_below(random, MEAN_STRAY_RANK) == 0)
            break;
    }
    return chosen;
}

static void play(bs_engine *engine, uint64_t random, game *g)
{
    bs_board *board = new_opening(engine, -1, 0, OPENING_MARGIN, &random);
    int longest = bsi_random_below(&random, FINISH_ONE_IN) ? LONG_GAME : 2 * LONG_GAME;
    bs_choice choice;

    g->rule = bs_board_rule(board);
    g->size = bs_board_size(board);
    for (g->length = 0; g->length < (int)bs_board_move_count(board); g->length++)
        g->moves[g->length] = (game_move){.played = bsi_cell(bs_board_history(board)[g->length])};
    while (!bs_board_over(board) && g->length < longest) {
        think(engine, board, &choice);
        if (bs_point_is_pass(choice.move))
            break;

        game_move *move = &g->moves[g->length++];
        *move = (game_move){bsi_cell(choice.move), bsi_cell(choice.move), choice.score};
        if (abs(choice.score) >= BS_GOMOKU_WIN - PLAIN_WIN)
            break;
        if (bsi_random_below(&random, STRAY_ONE_IN) == 0)
            move->played = stray_move(engine, move->best, &random);
        (void)bs_board_play(board, bsi_point(move->played));
    }
    bs_board_free(board);
}

static void *work(void *shared)
{
    job *j = shared;
    bs_engine *engine = new_player(j->weights, j->nodes);
    game g;

    for (int number; (number = atomic_fetch_add(&j->started, 1)) < j->games;) {
        play(engine, bsi_mix((uint64_t)j->seed << 32 | (uint32_t)number), &g);
        pthread_mutex_lock(&j->lock);
        if (!write_game(j->file, &g))
            die("%s: %s", j->path, strerror(errno));
        pthread_mutex_unlock(&j->lock);
    }
    bs_engine_free(engine);
    return NULL;
}

static void resume(job *j)
{
    int damaged = 0;
    game g;

    j->file = fopen(j->path, "a+");
    if (!j->file)
        die("%s: %s", j->path, strerror(errno));
    rewind(j->file);
    while (read_game(j->file, &g, &damaged))
        j->started++;
    if (damaged > j->started + 1)
        die("%s: not a file of games", j->path);
    /* An unfinished last line must not swallow the next game. */
    if (fseek(j->file, 0, SEEK_END) != 0 || (damaged && fputc('\n', j->file) == EOF))
        die("%s: %s", j->path, strerror(errno));
}

int main(int argc, char **argv)
{
    job j = {.games = 1000, .nodes = 5000, .seed = 1, .lock = PTHREAD_MUTEX_INITIALIZER};
    const char *weights = NULL;
    int threads = bs_processors();
    const setting settings[] = {
        {"games", "games that the file should hold", .number = &j.games},
        {"nodes", "nodes for each move", .number = &j.nodes, .least = 100},
        {"seed", "a different one for each file", .number = &j.seed},
        {"threads", "games at once", .number = &threads, .least = 1},
        {"weights", "a file, or none; the shipped ones by default", .text = &weights},
        {0}};

    if (read_settings("bs-selfplay [NAME=VALUE]... FILE", settings, argc, argv) != 1)
        die("name one file for the games");
    j.path = argv[1];
    j.weights = read_weights(weights);
    resume(&j);
    run_threads(threads, work, &j);
    free(j.weights);
    return fclose(j.file) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
