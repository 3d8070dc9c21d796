/* lib/path/children.h: generates the children of nodes in batches.
 *
 * A probe of a large table waits for memory twice. Those of a batch are all prefetched first, and
 * so wait together. Invariant: the caller has made room for every child in the batch, so entering
 * them cannot fail. */
#ifndef BSI_PATH_CHILDREN_H
#define BSI_PATH_CHILDREN_H

#include "path/handle.h"

enum { BSI_BATCH = 32 }; /* Children that are worth looking up together. */

/* Adds the root to an empty batch. */
bs_status bsi_generate_root(bs_path *path);

/* Lists the moves of path->state into path->moves. */
BSI_INLINE bs_status bsi_list_node(bs_path *path, int *listed)
{
    const bs_problem *problem = &path->tree.problem;

    *listed = problem->list(problem->context, path->state, path->moves);
    if (BSI_LIKELY((size_t)*listed <= problem->max_moves) || *listed == BS_SOLVED)
        return BS_OK;
    return bsi_list_error(problem, *listed, &path->error);
}

/* Adds the children of path->state by its `listed` moves, or fails and adds none. It is record
 * `node` and took `cost` to reach. */
bs_status bsi_generate(bs_path *path, uint32_t node, int64_t cost, size_t listed);

/* Hashes the batch and prefetches for its probes. The caller then moves or frees each state. */
void bsi_prepare_children(bs_path *path);

void bsi_children_free(bs_path *path);

static inline unsigned char *bsi_child_state(const bs_path *path, size_t i)
{
    return path->children.states + i * path->tree.problem.state_size;
}

static inline unsigned char *bsi_child_key(const bs_path *path, size_t i)
{
    return path->children.keys ? path->children.keys + i * path->table.key_size
                               : bsi_child_state(path, i);
}

/* The key of a node in a tree. */
typedef struct bsi_tree_key {
    uint32_t parent; /* UINT32_MAX for the root. */
    uint32_t move;
} bsi_tree_key;

#endif
