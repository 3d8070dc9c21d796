/* Othello on bitboards, scored by the margin of discs. Moves are listed by their square's worth. */
#ifndef TESTS_BENCH_OTHELLO_H
#define TESTS_BENCH_OTHELLO_H

#include "base/compiler.h"
#include "base/random.h"

#include <boardsearch/minimax.h>

enum { OTHELLO_PASS = 64 };

typedef struct othello {
    uint64_t mine;
    uint64_t theirs;
} othello;

static const int othello_steps[] = {1, -1, 8, -8, 7, -7, 9, -9};

BSI_INLINE uint64_t othello_shift(uint64_t discs, int step)
{
    return step > 0 ? discs << step : discs >> -step;
}

/* The unbroken runs of `theirs` that start next to `from`, in one direction. */
BSI_INLINE uint64_t othello_runs(uint64_t from, uint64_t theirs, int step)
{
    uint64_t inner = step % 8 ? theirs & 0x7e7e7e7e7e7e7e7eU : theirs;
    uint64_t pairs = inner & othello_shift(inner, step);
    uint64_t runs = inner & othello_shift(from, step);

    runs |= inner & othello_shift(runs, step);
    runs |= pairs & othello_shift(runs, 2 * step);
    return runs | (pairs & othello_shift(runs, 2 * step));
}

static inline uint64_t othello_legal(uint64_t mine, uint64_t theirs)
{
    uint64_t ends = 0;

    BSI_UNROLL(8)
    for (int i = 0; i < 8; i++)
        ends |= othello_shift(othello_runs(mine, theirs, othello_steps[i]), othello_steps[i]);
    return ends & ~(mine | theirs);
}

static int othello_moves(void *state, int *moves)
{
    /* Corners, most squares, those beside a corner, and those diagonal to one. */
    static const uint64_t classes[] = {0x8100000000000081U, 0x3c3cffffffff3c3cU,
                                       0x4281000000008142U, 0x0042000000004200U};
    const othello *board = state;
    uint64_t legal = othello_legal(board->mine, board->theirs);
    int count = 0;

    if (!legal) {
        moves[0] = OTHELLO_PASS;
        return ~(board->mine | board->theirs) && othello_legal(board->theirs, board->mine);
    }
    for (int i = 0; i < 4; i++)
        for (uint64_t squares = legal & classes[i]; squares; squares &= squares - 1)
            moves[count++] = __builtin_ctzll(squares);
    return count;
}

static int othello_play(void *state, int square)
{
    othello *board = state;
    uint64_t disc = square == OTHELLO_PASS ? 0 : UINT64_C(1) << square;
    uint64_t flips = 0;

    BSI_UNROLL(8)
    for (int i = 0; i < 8; i++) {
        uint64_t run = othello_runs(disc, board->theirs, othello_steps[i]);

        flips |= othello_shift(run, othello_steps[i]) & board->mine ? run : 0;
    }
    *board = (othello){board->theirs ^ flips, board->mine | flips | disc};
    return 0;
}

static int othello_evaluate(void *state)
{
    const othello *board = state;

    return __builtin_popcountll(board->mine) - __builtin_popcountll(board->theirs);
}

static uint64_t othello_hash(void *state)
{
    const othello *board = state;

    return bsi_mix(board->mine) + board->theirs;
}

static const bs_minimax_game othello_game = {.size = sizeof othello_game,
                                             .state_size = sizeof(othello),
                                             .max_moves = 64,
                                             .moves = othello_moves,
                                             .play = othello_play,
                                             .evaluate = othello_evaluate,
                                             .hash = othello_hash};

#endif
