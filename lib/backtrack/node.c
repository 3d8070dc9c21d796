/* lib/backtrack/node.c: the rarer parts of examining a node, kept out of the inner loops. */
#include "backtrack/node.h"

#include "base/random.h"

enum {
    LEAST_PATH_BYTES = 128 << 20, /* A thread's share of BSI_PATH_BYTES is never less. */
    SUSPECT_DEPTH = 1 << 16       /* From here on, a path without keys is searched for a cycle. */
};

/* The bytes that one thread's path may take. With keys, a low memory limit is for the cache. */
static size_t path_allowance(const bs_search *search)
{
    size_t usual = BSI_MAX(BSI_PATH_BYTES / (size_t)search->run.threads, LEAST_PATH_BYTES);
    size_t limit = search->cache.limit;

    if (search->has_memory_limit && !bsi_is_cached(search))
        return limit;
    if (search->depth_limit || search->tree.family) /* The library's own trees are finite. */
        return SIZE_MAX;
    return search->has_memory_limit ? BSI_MAX(limit, usual) : usual;
}

/* Whether the caller is getting solutions, and so may well want only the first of endlessly many.
 */
static bool is_yielding(const bsi_search_worker *worker)
{
    bs_search *search = worker->search;

    if (!search->run.delivers)
        return false;
    bsi_lock(&search->lock);
    bool found = search->tally.solutions.low || worker->tally.solutions.low;
    bsi_unlock(&search->lock);
    return found;
}

/* Without a seed or a bound, a search that meets a state again can only go round for ever. One that
 * the caller has limited is left to its limit. */
static bool suspects_cycle(const bsi_search_worker *worker, size_t depth)
{
    const bs_search *search = worker->search;
    const bsi_tree *tree = &search->tree;

    if (bsi_is_cached(search) || tree->family)
        return false;
    if (search->depth_limit || search->control.node_limit || search->control.time_limit)
        return tree->checking;
    return tree->checking || (depth >= SUSPECT_DEPTH && !search->run.shuffle &&
                              !tree->problem.bound && !is_yielding(worker));
}

static bs_status guard_path(bsi_search_worker *worker)
{
    const bs_search *search = worker->search;
    const bsi_tree *tree = &search->tree;
    bsi_job *job = worker->job;
    bs_status status = BS_OK;

    if (search->depth_limit && job->depth > search->depth_limit)
        return bsi_fail(&worker->error, BS_ETOOBIG,
                        "a path is past the depth limit of %zu moves: %s",
                        (size_t)search->depth_limit, bsi_runaway_advice(&tree->problem));
    if (suspects_cycle(worker, job->depth))
        status = bsi_check_for_cycle(tree, job, &worker->error);
    if (status == BS_OK && job->depth >= BSI_GUARD_DEPTH)
        status = bsi_check_path_size(tree, job, path_allowance(search), &worker->error);
    return status;
}

bs_status bsi_prepare_node(bsi_search_worker *worker)
{
    bsi_job *job = worker->job;
    bs_status status = job->depth >= worker->search->run.guarded_from ? guard_path(worker) : BS_OK;

    if (status != BS_OK)
        return status;
    worker->tally.depth = BSI_MAX(worker->tally.depth, job->depth);
    return bsi_job_reserve(&worker->search->tree, job, &worker->error);
}

/* A Fisher-Yates shuffle, seeded by the place in the tree so that pauses and threads do not change
 * the order. */
void bsi_shuffle(uint64_t seed, const bsi_job *job, size_t depth, uint32_t *moves, int count)
{
    enum { RECENT_MOVES = 16 };
    uint64_t random = bsi_mix(seed) + depth;

    for (size_t level = depth - BSI_MIN(depth, RECENT_MOVES); level < depth; level++)
        random = bsi_mix(random) + job->path[level];
    for (uint32_t left = (uint32_t)count; left > 1; left--) {
        uint32_t chosen = bsi_random_below(&random, left);
        uint32_t move = moves[chosen];

        moves[chosen] = moves[left - 1];
        moves[left - 1] = move;
    }
}
