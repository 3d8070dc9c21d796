/* lib/cover/dense/engine.h: the dense engine, which counts the solutions of a small subproblem
 * with bitsets.
 *
 * It renumbers what is left of the problem, and holds each column as a bitset of options.
 * Choosing an option is then a few ANDs, an item's degree is a population count, and there is
 * next to nothing to undo. engine.c loads the subproblem, bitsets.h describes it, and kernel.h
 * searches it. */
#ifndef BSI_DENSE_ENGINE_H
#define BSI_DENSE_ENGINE_H

#include "cover/dense/bitsets.h"
#include "cover/sparse/state.h"

/* The fastest kernel that this processor can run. */
bsi_dense_kernel *bsi_dense_best_kernel(void);

/* NULL if memory runs out. The caller releases it with bsi_free_aligned(). */
bsi_dense *bsi_dense_new(const bsi_cover_matrix *matrix, bsi_dense_kernel *kernel,
                         bsi_cover_cache *cache);

/* Whether the subproblem is within this engine's limits, and likely to go faster in it. */
bool bsi_dense_suits(const bsi_dense *dense, const bsi_cover_state *state);

/* Adds the solutions below a branching node that suits to the cache's tally. Returns BS_OK,
 * BS_STOPPED, or BS_DECLINED if it has too many columns or entries after all. */
int bsi_dense_count(bsi_dense *dense, const bsi_cover_state *state, bs_bulk *bulk);

#endif
