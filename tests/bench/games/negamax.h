/* The solver that a user would write by hand: fail-soft negamax with null windows, over the same
 * callbacks. Its table of 64 MiB keeps both proved bounds and the best move, which is tried first.
 * Wins are counted from the root. It finds the score, but no line. */
#ifndef TESTS_BENCH_NEGAMAX_H
#define TESTS_BENCH_NEGAMAX_H

#include "base/compiler.h"

#include <boardsearch/minimax.h>

#include <string.h>

enum { NEGAMAX_BITS = 22, NEGAMAX_WIN = 1000, NEGAMAX_MOVES = 64 };

typedef struct negamax_entry {
    uint64_t hash;
    int16_t lower;
    int16_t upper;
    int16_t move;
    uint16_t solve; /* Numbering the solves spares clearing the table. */
} negamax_entry;

typedef struct negamax_state {
    uint64_t words[4];
} negamax_state;

typedef struct negamax {
    const bs_minimax_game *game;
    negamax_entry *table;
    uint16_t solve;
    uint64_t nodes;
} negamax;

/* Only Connect Four has wins, and it meets a state at one ply alone, so the table can keep this. */
static inline int negamax_scale(int score, int ply)
{
    if (score > BS_MINIMAX_MAX_ESTIMATE)
        return score - BS_MINIMAX_WIN + NEGAMAX_WIN - ply;
    return score < -BS_MINIMAX_MAX_ESTIMATE ? score + BS_MINIMAX_WIN - NEGAMAX_WIN + ply : score;
}

static int negamax_test(negamax *search, negamax_state *state, int ply, int target)
{
    const bs_minimax_game *game = search->game;
    int lower = -BS_MINIMAX_WIN;
    int upper = BS_MINIMAX_WIN;
    int moves[NEGAMAX_MOVES];

    if (game->bound)
        game->bound(NULL, state, &lower, &upper);
    lower = negamax_scale(lower, ply);
    upper = negamax_scale(upper, ply);
    if (lower >= target || upper < target)
        return lower >= target ? lower : upper;

    uint64_t hash = game->hash(state);
    negamax_entry *slot = &search->table[hash * 0x9e3779b97f4a7c15U >> (64 - NEGAMAX_BITS)];
    __builtin_prefetch(slot);
    int count = game->moves(state, moves);
    if (count == 0)
        return negamax_scale(game->evaluate(state), ply);

    negamax_entry entry = {hash, (int16_t)lower, (int16_t)upper, -1, search->solve};
    if (slot->hash == hash && slot->solve == search->solve) {
        entry = *slot;
        if (entry.lower >= target || entry.upper < target)
            return entry.lower >= target ? entry.lower : entry.upper;
        for (int i = count - 1; i > 0; i--)
            if (moves[i] == entry.move) {
                moves[i] = moves[i - 1];
                moves[i - 1] = entry.move;
            }
    }

    int best = -NEGAMAX_WIN;
    for (int i = 0; i < count && best < target; i++) {
        negamax_state next = *state;
        int score = game->play(&next, moves[i]) ? negamax_test(search, &next, ply + 1, target)
                                                : -negamax_test(search, &next, ply + 1, 1 - target);

        search->nodes++;
        best = BSI_MAX(best, score);
        if (score >= target)
            entry.move = (int16_t)moves[i];
    }
    *(best >= target ? &entry.lower : &entry.upper) = (int16_t)best;
    *slot = entry;
    return best;
}

/* Finds the sign, and then bisects the distance to a win, or closes in on a margin by MTD(f). */
static inline int negamax_solve(negamax *search, negamax_state *state)
{
    int lower = -NEGAMAX_WIN;
    int upper = NEGAMAX_WIN;

    search->solve++;
    while (lower < upper) {
        int target = lower > 0 ? lower + 1 : BSI_MIN(upper, 1);

        if (lower > NEGAMAX_WIN / 2 || upper < -NEGAMAX_WIN / 2)
            target = lower + (upper - lower + 1) / 2;
        int score = negamax_test(search, state, 0, target);
        *(score >= target ? &lower : &upper) = score;
    }
    return lower;
}

#endif
