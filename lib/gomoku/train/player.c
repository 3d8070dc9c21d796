/* lib/gomoku/train/player.c: plays games through the library. */
#include "gomoku/train/player.h"

#include "gomoku/train/tool.h"

#include <stdlib.h>

enum {
    TABLE_BYTES_PER_NODE = 64,
    MOST_OPENING_STONES = 9,
    DRAWN_AT = 160 /* Moves. Few games that last so long are won. */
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
    engine->team.weights = weights;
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

/* Most play is freestyle on 15x15, and what is learned there carries over to the rest. */
static bs_board *new_board(int rule, int size, uint64_t *random)
{
    static const int mix[][2] = {
        {BS_FREESTYLE, 15}, {BS_FREESTYLE, 15}, {BS_FREESTYLE, 15}, {BS_FREESTYLE, 15},
        {BS_FREESTYLE, 15}, {BS_FREESTYLE, 15}, {BS_FREESTYLE, 20}, {BS_FREESTYLE, 20},
        {BS_STANDARD, 15},  {BS_STANDARD, 15},  {BS_RENJU, 15},     {BS_RENJU, 15},
        {BS_RENJU, 15},     {BS_RENJU, 15},     {BS_CARO, 15},      {BS_CARO_OVERLINE, 20}};
    const int *drawn = mix[bsi_random_below(random, BSI_LENGTH(mix))];
    bs_board *board;
    bs_error error;

    if (bs_board_new(&board, rule < 0 ? drawn[1] : size, (bs_rule)(rule < 0 ? drawn[0] : rule),
                     NULL, &error) != BS_OK)
        die("%s", error.message);
    return board;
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
    bs_board *board = new_board(rule, size, random);

    (void)bs_engine_clear(judge);
    /* A glance throws most out. The margin widens in case the weights think nothing even. */
    do
        scatter(board, random);
    while (bs_board_over(board) || !is_even(judge, board, 1, ++margin) ||
           !is_even(judge, board, 0, margin));
    return board;
}

/* 1 if the engine that moves first wins, -1 if it loses, or 0. A proof ends the game. */
static int play_game(bs_engine *mover, bs_engine *other, const bs_board *opening)
{
    bs_engine *engines[] = {mover, other};
    bs_choice choice = {0};
    bs_board *board;
    bs_error error;
    int result = 0;

    if (bs_board_copy(&board, opening, NULL, &error) != BS_OK)
        die("%s", error.message);
    (void)bs_engine_clear(mover);
    (void)bs_engine_clear(other);
    for (int ply = 0; !result && ply < DRAWN_AT && !bs_board_over(board); ply++) {
        think(engines[ply % 2], board, &choice);
        if (bs_score_plies(choice.score))
            result = (choice.score > 0) == (ply % 2 == 0) ? 1 : -1;
        (void)bs_board_play(board, choice.move);
    }
    bs_board_free(board);
    return result;
}

int play_pair(bs_engine *first, bs_engine *second, const bs_board *opening)
{
    return play_game(first, second, opening) - play_game(second, first, opening);
}
