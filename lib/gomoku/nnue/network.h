/* lib/gomoku/nnue/network.h: the learned evaluation, a value and a policy.
 *
 * Each line pattern has a row of weights. At an empty point the four lines' rows are added to a
 * bias and cut off at zero, once as each colour sees them: these are the point's features. Their
 * sum over the board feeds two small layers, which give the value and a vector; that vector times
 * a point's features is the policy for playing there.
 *
 * Pattern 0 has a row of zeros and no bias is positive, so points far from the stones add nothing
 * and one network serves every board size. All arithmetic is in integers and wraps alike in every
 * kernel. */
#ifndef BSI_NETWORK_H
#define BSI_NETWORK_H

#include "base/cpu.h"
#include "gomoku/board/position.h"

enum {
    BSI_WIDTH = 32,               /* Of a row. */
    BSI_FEATURES = 2 * BSI_WIDTH, /* The mover's view, then the opponent's. */
    BSI_HIDDEN = 32,
    BSI_HEADS = 5,
    BSI_NEARNESSES = 32,

    /* Fixed point: the integer that stands for 1.0 in each kind of number. */
    BSI_ROW_ONE = 128,
    BSI_POOL_DIVISOR = 16, /* Brings the features' sums near 1. */
    BSI_UNIT_ONE = 1024,   /* A layer's inputs, biases and outputs. */
    BSI_WEIGHT_ONE = 512,
    BSI_BIT = 256, /* A policy is the log2 of a move's odds, in these. */
    BSI_SCORE_PER_LOGIT = 200
};

/* The layers after the sums. A matrix holds, for each pair of inputs, each output's two weights. */
typedef struct bsi_head {
    int16_t first[BSI_FEATURES * BSI_HIDDEN];
    int16_t first_bias[BSI_HIDDEN];
    int16_t second[BSI_HIDDEN * BSI_HIDDEN];
    int16_t second_bias[BSI_HIDDEN];
    int16_t value[BSI_HIDDEN];
    int16_t policy[BSI_HIDDEN * BSI_FEATURES];
    int16_t policy_bias[BSI_FEATURES];
    int16_t recent[2][BSI_NEARNESSES]; /* Policy by nearness to the last two moves. */
} bsi_head;

typedef struct bsi_weights {
    int16_t rows[BSI_PATTERNS][BSI_WIDTH];
    int16_t bias[BSI_WIDTH];
    bsi_head heads[BSI_HEADS];
} bsi_weights;

/* The weights compiled into the library. */
const bsi_weights *bsi_shipped_weights(void);

/* Renju is a different game for each colour, and the two forms of Caro are nearly the same. */
static inline int bsi_head_of(bs_rule rule, bs_colour turn)
{
    if (rule == BS_RENJU)
        return 2 + bsi_index(turn);
    return bsi_ends_matter(rule) ? 4 : rule == BS_STANDARD;
}

/* A table by cell that numbers its offset from `cell` up to symmetry, or has 0 if that is far. */
const uint8_t *bsi_nearness_to(int cell);

/* The features summed over the empty points: Black's view, then White's. */
typedef struct bsi_pool {
    _Alignas(64) int32_t sums[BSI_FEATURES];
} bsi_pool;

/* The network on one instruction set. */
typedef struct bsi_kernel {
    /* Sums the features of a whole position. */
    void (*pool)(const bsi_weights *weights, const bsi_position *position, bsi_pool *pool);
    /* Derives pools[ply] from the one before it. */
    void (*update)(const bsi_weights *weights, const bsi_position *position, int ply,
                   bsi_pool *pools);
    /* The score for the side to move. */
    int (*value)(const bsi_weights *weights, const bsi_position *position, const bsi_pool *pool);
    /* The policy for each of `cells`, apart from its nearness to recent moves. */
    void (*policy)(const bsi_weights *weights, const bsi_position *position, const bsi_pool *pool,
                   const uint16_t *cells, int count, int32_t *policies);
} bsi_kernel;

extern const bsi_kernel bsi_network_scalar;
extern const bsi_kernel bsi_network_neon;
extern const bsi_kernel bsi_network_avx2;
extern const bsi_kernel bsi_network_avx512;

const bsi_kernel *bsi_network_kernel(bsi_cpu cpu);

#endif
