/* lib/gomoku/nnue/accumulator.h: the sum of the empty points' features, for each ply of a search.
 *
 * A move changes only the points on its four lines, so its accumulator is derived from the one
 * before it (accumulator_update.h). The update is lazy: a move costs nothing until a position at or
 * below it is evaluated, and many never are.
 *
 * Invariant: the accumulators up to `computed` match the position at those plies. */
#ifndef BSI_ACCUMULATOR_H
#define BSI_ACCUMULATOR_H

#include <stdint.h>

enum {
    BSI_WIDTH = 32,               /* A point's features from one colour's perspective. */
    BSI_FEATURES = 2 * BSI_WIDTH, /* From both. */
    BSI_ACCUMULATOR_PLIES = 192   /* How far from the root a position can be evaluated. */
};

/* Black's perspective, then White's. */
typedef struct bsi_accumulator {
    _Alignas(64) int32_t sums[BSI_FEATURES];
} bsi_accumulator;

typedef struct bsi_accumulator_stack {
    bsi_accumulator at[BSI_ACCUMULATOR_PLIES + 1];
    int computed; /* The last ply whose accumulator is up to date. */
} bsi_accumulator_stack;

/* Drops the accumulators of the moves after `ply`, which have been taken back. */
static inline void bsi_accumulator_pop(bsi_accumulator_stack *stack, int ply)
{
    if (stack->computed > ply)
        stack->computed = ply;
}

#endif
