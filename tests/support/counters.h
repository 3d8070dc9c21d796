/* A game for the minimax: take one to three counters, and whoever takes the last wins. The state
 * is an int, the counters left. */
#ifndef TESTS_COUNTERS_H
#define TESTS_COUNTERS_H

#include <boardsearch/minimax.h>

static int counters_moves(void *left, int *moves)
{
    int count = 0;

    for (; count < 3 && count < *(int *)left; count++)
        moves[count] = count + 1;
    return count;
}

static int counters_play(void *left, int move)
{
    *(int *)left -= move;
    return 0;
}

static int counters_evaluate(void *left)
{
    return *(int *)left ? 0 : -BS_MINIMAX_WIN;
}

static uint64_t counters_hash(void *left)
{
    return (uint64_t)((int *)left)[0];
}

static inline bs_minimax_game counters_game(bool hashed)
{
    return (bs_minimax_game){.size = sizeof(bs_minimax_game),
                             .state_size = sizeof(int),
                             .max_moves = 3,
                             .moves = counters_moves,
                             .play = counters_play,
                             .evaluate = counters_evaluate,
                             .hash = hashed ? counters_hash : NULL};
}

/* The winner leaves a multiple of four, and each four lasts two plies. */
static inline int counters_score(int left)
{
    return left % 4 ? BS_MINIMAX_WIN - 1 - left / 4 * 2 : left / 2 - BS_MINIMAX_WIN;
}

#endif
