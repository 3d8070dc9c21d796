/* lib/backtrack/best.c: the cheapest solution so far, for branch and bound.
 *
 * Only its path is kept, which costs O(depth) for each improvement and fits in a checkpoint. Each
 * worker prunes by its own copy of the cost, which is never more than one slice old. */
#include "backtrack/scout.h"

#include <string.h>

bs_status bsi_reserve_best(bs_search *search, size_t length, bs_error *error)
{
    bsi_best *best = &search->best;
    uint32_t *path =
        bsi_grow(&search->tree.allocator, best->path, &best->capacity, length, sizeof *path);

    if (!path)
        return bsi_fail(error, BS_ENOMEM, "no memory for a solution of %zu moves", length);
    best->path = path;
    return BS_OK;
}

void bsi_keep_best(bs_search *search, const bs_solution *solution, int64_t cost)
{
    memcpy(search->best.path, solution->moves, solution->length * sizeof *solution->moves);
    search->best.length = solution->length;
    bsi_lock(&search->lock);
    search->best.cost = cost;
    bsi_unlock(&search->lock);
}

void bsi_drop_best_state(bs_search *search)
{
    if (search->best_state)
        bsi_free_state(&search->tree, search->best_state);
    bsi_free_aligned(&search->tree.allocator, search->best_state);
    search->best_state = NULL;
}

static bs_status give_best(bs_search *search, const bs_solution **out, int64_t *cost)
{
    const bsi_best *best = &search->best;

    if (!out)
        return bsi_fail(&search->error, BS_EINVAL, "the place for the solution is NULL");
    if (!search->tree.problem.cost)
        return bsi_fail(&search->error, BS_ESTATE, "the problem has no cost");
    if (best->cost == INT64_MAX)
        return BS_DONE;

    bsi_scout scout = bsi_scout_open(search);
    bsi_scout_follow(&scout, best->path, best->length);
    if (scout.status == BS_OK) {
        bsi_drop_best_state(search);
        search->best_state = scout.state;
        scout.state = NULL;
        scout.live = false;
        search->solution =
            (bs_solution){search->best_state, best->path, best->length, search->tree.family};
        *out = &search->solution;
        if (cost)
            *cost = best->cost;
    }
    return bsi_scout_close(&scout);
}

bs_status bs_search_best(bs_search *search, const bs_solution **out, int64_t *cost)
{
    bs_status status = bsi_search_claim(search);

    if (out)
        *out = NULL;
    return status == BS_OK ? bsi_search_release(search, give_best(search, out, cost)) : status;
}
