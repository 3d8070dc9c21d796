/* lib/cover/top.c: sizes the top by Knuth's estimate of the whole tree.
 *
 * The estimate knows nothing of the cache and may be far too high, so even the largest top has to
 * be quick to walk. */
#include "cover/top.h"

#include "base/compiler.h"

enum {
    LEAST_SIZE = 1 << 6,
    MOST_SIZE = 1 << 16,
    NODES_FOR_EACH = 1 << 11, /* In the tree, for each unit of size. */
    MOST_PROBES = 16,
    PROBE_ENTRIES = 1 << 22 /* A probe may go through every entry, so a large problem gets few. */
};

/* Adds one path's estimate of the number of nodes, unless *nodes is at `most` first. */
static bool probe(bsi_cover_state *state, uint64_t *seed, uint64_t most, uint64_t *nodes)
{
    uint64_t width = 1;
    bool applied = true;

    while (applied && *nodes < most && state->at.moves && state->at.moves != BS_SOLVED) {
        uint32_t chosen = state->at.chosen;

        width = BSI_MIN(width * state->at.moves, most);
        applied = bsi_cover_apply(state, bsi_random_below(seed, state->at.moves));
        *nodes += width * BSI_MAX(1, state->at.chosen - chosen);
    }
    while (state->depth)
        bsi_cover_undo(state);
    return applied;
}

bool bsi_cover_fit_top(bsi_cover_state *root, size_t *size)
{
    uint32_t entries = root->matrix->rows[root->matrix->options].first;
    uint64_t probes = BSI_MIN(1 + PROBE_ENTRIES / (entries + 1), (uint32_t)MOST_PROBES);
    uint64_t seed = 0;
    uint64_t nodes = 0;

    for (uint64_t i = 0; i < probes; i++)
        if (!probe(root, &seed, probes * NODES_FOR_EACH * MOST_SIZE, &nodes))
            return false;
    *size = (size_t)BSI_MIN(LEAST_SIZE + nodes / probes / NODES_FOR_EACH, (uint64_t)MOST_SIZE);
    return true;
}

/* The product of the branchings on the path stands for the number of nodes at this depth, and the
 * length of the path, with its forced choices, for the work of reaching each. */
bool bsi_cover_in_top(const bsi_cover_state *state, size_t size)
{
    uint64_t work = 1 + state->depth;

    if (state->depth)
        work += state->at.chosen - state->above[0].chosen;
    for (size_t i = 0; i < state->depth && work < size; i++)
        work *= state->above[i].moves;
    return work < size;
}
