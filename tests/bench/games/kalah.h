/* Kalah with six pits a side, scored by the margin of seeds. It has extra turns. */
#ifndef TESTS_BENCH_KALAH_H
#define TESTS_BENCH_KALAH_H

#include "base/random.h"

#include <boardsearch/minimax.h>

#include <string.h>

enum { KALAH_PITS = 6 };

/* For the side to move and then the other: the pits in the order of sowing, and the store. */
typedef struct kalah {
    uint8_t side[2][8];
} kalah;

static inline int kalah_seeds(const uint8_t *pits)
{
    return pits[0] + pits[1] + pits[2] + pits[3] + pits[4] + pits[5];
}

/* Moves that earn another turn come first, and otherwise those nearest to the store. */
static int kalah_moves(void *state, int *moves)
{
    const kalah *board = state;
    int count = 0;

    if (kalah_seeds(board->side[1]) == 0)
        return 0;
    for (int again = 1; again >= 0; again--)
        for (int pit = KALAH_PITS - 1; pit >= 0; pit--)
            if (board->side[0][pit] && (pit + board->side[0][pit] == KALAH_PITS) == again)
                moves[count++] = pit;
    return count;
}

static int kalah_play(void *state, int pit)
{
    kalah *board = state;
    uint8_t *mine = board->side[0];
    uint8_t *theirs = board->side[1];
    int seeds = mine[pit];

    for (mine[pit] = 0; seeds > 0; seeds--) {
        pit = pit == 2 * KALAH_PITS ? 0 : pit + 1;
        ++*(pit <= KALAH_PITS ? &mine[pit] : &theirs[pit - KALAH_PITS - 1]);
    }
    if (pit == KALAH_PITS)
        return BS_MINIMAX_AGAIN;
    if (pit < KALAH_PITS && mine[pit] == 1 && theirs[KALAH_PITS - 1 - pit]) {
        mine[KALAH_PITS] = (uint8_t)(mine[KALAH_PITS] + 1 + theirs[KALAH_PITS - 1 - pit]);
        mine[pit] = theirs[KALAH_PITS - 1 - pit] = 0;
    }

    kalah before = *board;
    memcpy(mine, before.side[1], sizeof before.side[1]);
    memcpy(theirs, before.side[0], sizeof before.side[0]);
    return 0;
}

static int kalah_evaluate(void *state)
{
    const kalah *board = state;

    return kalah_seeds(board->side[0]) + board->side[0][KALAH_PITS] - kalah_seeds(board->side[1]) -
           board->side[1][KALAH_PITS];
}

static uint64_t kalah_hash(void *state)
{
    uint64_t sides[2];

    memcpy(sides, state, sizeof sides);
    return bsi_mix(sides[0]) + sides[1];
}

static const bs_minimax_game kalah_game = {.size = sizeof kalah_game,
                                           .state_size = sizeof(kalah),
                                           .max_moves = KALAH_PITS,
                                           .moves = kalah_moves,
                                           .play = kalah_play,
                                           .evaluate = kalah_evaluate,
                                           .hash = kalah_hash};

#endif
