/* lib/gomoku/train/player.c: plays training games and matches, from random openings.
 *
 * A game is adjudicated: won once a five is a few plies away, and drawn once it has gone on too
 * long. A match saves time by ending a game at the first proof, or once it has become level.
 *
 * Invariant: engines are cleared before each game and limited by nodes, so a game can be repeated.
 */
#include "gomoku/train/player.h"

#include "gomoku/board/threats.h"
#include "gomoku/engine/movepicker.h"
#include "gomoku/train/tool.h"

#include <stdlib.h>

enum {
    TABLE_BYTES_PER_NODE = 64,
    MOST_OPENING_STONES = 9,
    LARGE_ONE_IN = 5,
    EXPLORE_ONE_IN = 12,
    MEAN_EXPLORING_RANK = 5,
    PLAIN_WIN = 5,    /* Plies. The search never asks the network about a win this near. */
    LEVEL = 25,       /* A score this near zero is level. */
    LEVEL_MOVES = 10, /* So many in a row draw the game of a match... */
    LEVEL_FROM = 45,  /* ...after this many. */
    DRAWN_AT = 130    /* Moves. Few games that last so long are won. */
};

bs_engine *new_player(const bsi_weights *weights, int nodes)
{
    bs_engine *engine;
    bs_error error;

    if (bs_engine_new(&engine, NULL, &error) != BS_OK)
        die("%s", error.message);
    if (bs_engine_set(engine, BS_OPT_NODE_LIMIT, nodes) != BS_OK ||
        bs_engine_set(engine, BS_OPT_MEMORY_LIMIT, (int64_t)nodes * TABLE_BYTES_PER_NODE) != BS_OK)
        die("%s", bs_engine_error(engine)->message);
    engine->shared.network.weights = weights;
    return engine;
}

void think(bs_engine *engine, const bs_board *board, bs_choice *choice)
{
    if (bs_engine_search(engine, board, choice) != BS_OK)
        die("%s", bs_engine_error(engine)->message);
}

static int between(uint64_t *random, int least, int most)
{
    return least + (int)bsi_random_below(random, (uint32_t)(most - least + 1));
}

bs_board *new_board(bs_rule rule, int size)
{
    bs_board *board;
    bs_error error;

    if (bs_board_new(&board, size, rule, NULL, &error) != BS_OK)
        die("%s", error.message);
    return board;
}

/* Most play is freestyle on 15x15, and what is learned there carries over to the rest. */
static bs_board *new_mixed_board(int rule, int size, uint64_t *random)
{
    static const bs_rule mix[] = {BS_FREESTYLE, BS_FREESTYLE, BS_FREESTYLE, BS_FREESTYLE,
                                  BS_FREESTYLE, BS_FREESTYLE, BS_FREESTYLE, BS_FREESTYLE,
                                  BS_STANDARD,  BS_STANDARD,  BS_RENJU,     BS_RENJU,
                                  BS_RENJU,     BS_RENJU,     BS_CARO,      BS_CARO_OVERLINE};

    if (rule < 0) {
        rule = (int)mix[bsi_random_below(random, BSI_LENGTH(mix))];
        size = bsi_random_below(random, LARGE_ONE_IN) ? 15 : 20;
    }
    return new_board((bs_rule)rule, size);
}

/* Stones in a small square anywhere on the board: even openings are mostly near an edge. */
static void scatter(bs_board *board, uint64_t *random)
{
    int size = bs_board_size(board);
    int side = between(random, 4, BSI_MIN(size, 8));
    int left = between(random, 0, size - side);
    int bottom = between(random, 0, size - side);
    size_t stones = (size_t)between(random, 1, MOST_OPENING_STONES);

    (void)bs_board_reset(board);
    while (bs_board_move_count(board) < stones && !bs_board_over(board)) {
        int column = left + between(random, 0, side - 1);

        (void)bs_board_play(board, (bs_point){column, bottom + between(random, 0, side - 1)});
    }
}

static bool is_even(bs_engine *judge, const bs_board *board, int64_t depth, int margin)
{
    bs_choice choice;

    (void)bs_engine_set(judge, BS_OPT_DEPTH_LIMIT, depth);
    think(judge, board, &choice);
    return abs(choice.score) <= margin;
}

bs_board *new_opening(bs_engine *judge, int rule, int size, int margin, uint64_t *random)
{
    bs_board *board = new_mixed_board(rule, size, random);

    (void)bs_engine_clear(judge);
    /* A search of one ply rejects most. The margin widens in case the weights think nothing even.
     */
    do
        scatter(board, random);
    while (bs_board_over(board) || !is_even(judge, board, 1, ++margin) ||
           !is_even(judge, board, 0, margin));
    return board;
}

/* One of the first few moves that the engine would try in the position that it just searched. */
static int exploring_move(bs_engine *engine, int best, uint64_t *random)
{
    bsi_worker *worker = engine->threads[0].worker;
    bsi_cells defences;
    bool threatened = bsi_find_defences(&worker->position, &defences) != 0;
    bsi_move_picker picker = {.defences = threatened ? &defences : NULL,
                              .moves = worker->stack[0].moves};
    int chosen = best;

    for (int cell; (cell = bsi_next_move(&picker, worker));) {
        chosen = cell;
        if (cell != best && bsi_random_below(random, MEAN_EXPLORING_RANK) == 0)
            break;
    }
    return chosen;
}

static bs_board *begin_game(const bs_board *opening, game *g)
{
    const bs_point *history = bs_board_history(opening);
    bs_board *board;
    bs_error error;

    if (bs_board_copy(&board, opening, NULL, &error) != BS_OK)
        die("%s", error.message);
    g->rule = bs_board_rule(board);
    g->size = bs_board_size(board);
    for (g->length = 0; g->length < (int)bs_board_move_count(board); g->length++)
        g->moves[g->length] = (game_move){.played = bsi_cell(history[g->length])};
    return board;
}

/* Keeps the search's choice at each depth, and the last different one as its rival. */
static int note_choice(void *context, int rank, const bs_choice *choice)
{
    game_move *move = context;
    int cell = bs_point_is_pass(choice->move) ? BSI_NO_CELL : bsi_cell(choice->move);

    *move = (game_move){cell, cell, choice->score, cell == move->best ? move->rival : move->best};
    (void)rank;
    return 0;
}

/* A pass is given as BSI_NO_CELL. */
static game_move choose(bs_engine *engine, const bs_board *board)
{
    game_move move = {0};
    bs_choice choice;

    (void)bs_engine_on_progress(engine, note_choice, &move);
    think(engine, board, &choice);
    (void)bs_engine_on_progress(engine, NULL, NULL);
    (void)note_choice(&move, 0, &choice);
    return move;
}

int play_game(bs_engine *const engines[2], const bs_board *opening, uint64_t *random, game *g)
{
    bs_board *board = begin_game(opening, g);
    int result = 0;
    int level = 0;

    (void)bs_engine_clear(engines[0]);
    (void)bs_engine_clear(engines[1]);
    for (int side = 0; !result && g->length < DRAWN_AT && !bs_board_over(board); side ^= 1) {
        game_move *move = &g->moves[g->length];

        *move = choose(engines[side], board);
        if (move->best == BSI_NO_CELL)
            break;
        g->length++;
        if (abs(move->score) >= (random ? BS_GOMOKU_WIN - PLAIN_WIN : BSI_PROVEN))
            result = (move->score > 0) == (side == 0) ? 1 : -1;
        else if (random && bsi_random_below(random, EXPLORE_ONE_IN) == 0)
            move->played = exploring_move(engines[side], move->best, random);
        (void)bs_board_play(board, bsi_point(move->played));
        level = g->length > LEVEL_FROM && abs(move->score) <= LEVEL ? level + 1 : 0;
        if (!random && level == LEVEL_MOVES)
            break;
    }
    bs_board_free(board);
    return result;
}

void play_out(bs_engine *engine, const bs_board *start, int moves, game *g)
{
    bs_board *board = begin_game(start, g);

    for (bool decided = false; moves-- > 0 && !decided && !bs_board_over(board);) {
        game_move move = choose(engine, board);

        if (move.best == BSI_NO_CELL)
            break;
        g->moves[g->length++] = move;
        (void)bs_board_play(board, bsi_point(move.played));
        decided = bsi_is_decisive(move.score);
    }
    bs_board_free(board);
}

int play_pair(bs_engine *const engines[2], const bs_board *opening, game_log *log)
{
    bs_engine *const exchanged[] = {engines[1], engines[0]};
    game games[2];
    int lead = play_game(engines, opening, NULL, &games[0]) -
               play_game(exchanged, opening, NULL, &games[1]);

    log_game(log, &games[0]);
    log_game(log, &games[1]);
    return lead;
}
