/* lib/gomoku/nnue/network.h: the engine's interface to its efficiently updatable network (NNUE).
 *
 * The network gives a position an evaluation, and each move a policy: the log2 of its odds of being
 * the one that matters. weights.h describes the layers, which a search need not know.
 *
 * Invariant: all arithmetic is in integers, so every processor gives the same answers. */
#ifndef BSI_NETWORK_H
#define BSI_NETWORK_H

#include "gomoku/board/position.h"
#include "gomoku/nnue/accumulator.h"
#include "gomoku/nnue/evaluation.h"
#include "gomoku/nnue/links.h"
#include "gomoku/nnue/policy_cache.h"

enum { BSI_BIT = 256 }; /* The policy that doubles a move's odds. */

/* Weights, and the code that runs them on one instruction set. Threads may share a network. */
typedef struct bsi_network {
    const struct bsi_weights *weights;
    const struct bsi_nnue_kernel *kernel;
} bsi_network;

/* One thread's use of a network, which follows one position through a search. It starts as zeros.
 * After a move is taken back, the accumulators must be popped before the next evaluation. */
typedef struct bsi_nnue {
    bsi_accumulator_stack accumulators;
    bsi_links links;
    bsi_senders
        senders[BSI_ACCUMULATOR_PLIES + 1]; /* Of the last position evaluated at each ply. */
    int linked_ply;                         /* The one of those that `links` holds. */
    bool listed[BSI_CELLS]; /* Marks senders while they are being listed, and is otherwise clear. */
    bsi_policy_cache cache;
    bsi_network network;
    int before_root[2]; /* The last two moves before the root, the latest first, or BSI_NO_CELL. */
} bsi_nnue;

/* The weights that are compiled in, with the fastest kernel that this processor runs. */
bsi_network bsi_shipped_network(void);

/* Starts to follow `position`, which must be at ply 0. */
void bsi_nnue_reset(bsi_nnue *nnue, bsi_network network, const bsi_position *position,
                    const int before_root[2]);

bsi_evaluation bsi_nnue_evaluate(bsi_nnue *nnue, const bsi_position *position);

/* The policy for each of the empty `cells`. Only the differences among them mean anything. */
void bsi_nnue_policy(bsi_nnue *nnue, const bsi_position *position, const uint16_t *cells, int count,
                     int32_t *policies);

#endif
