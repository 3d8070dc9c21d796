/* lib/backtrack/incumbent.c: the incumbent of branch and bound, which is the best solution so far.
 *
 * Only its path is kept, which costs O(depth) for each improvement and fits in a checkpoint. Each
 * worker prunes by its own copy of the cost, which is never more than one slice old. */
#include "backtrack/incumbent.h"

#include "backtrack/problem/cursor.h"

#include <string.h>

bs_status bsi_reserve_incumbent(bs_search *search, size_t length, bs_error *error)
{
    bsi_incumbent *best = &search->best;
    uint32_t *path =
        bsi_grow(&search->tree.allocator, best->path, &best->capacity, length, sizeof *path);

    if (!path)
        return bsi_fail(error, BS_ENOMEM, "no memory for a solution of %zu moves", length);
    best->path = path;
    return BS_OK;
}

void bsi_keep_incumbent(bs_search *search, const bs_solution *solution, int64_t cost)
{
    assert(solution->length <= search->best.capacity && cost <= search->best.cost);
    memcpy(search->best.path, solution->moves, solution->length * sizeof *solution->moves);
    search->best.length = solution->length;
    bsi_lock(&search->lock);
    search->best.cost = cost;
    bsi_unlock(&search->lock);
}

/* Rebuilds the state of the incumbent from its path. */
static bs_status give_best(bs_search *search, const bs_solution **out, int64_t *cost)
{
    const bsi_incumbent *best = &search->best;

    if (!out)
        return bsi_fail(&search->error, BS_EINVAL, "the place for the solution is NULL");
    if (!search->tree.problem.cost)
        return bsi_fail(&search->error, BS_ESTATE, "the problem has no cost");
    if (best->cost == INT64_MAX)
        return BS_DONE;

    bsi_cursor cursor = bsi_cursor_open(&search->tree, &search->error);
    bsi_cursor_follow(&cursor, best->path, best->length);
    if (cursor.status == BS_OK) {
        bsi_delete_state(&search->tree.problem, &search->tree.allocator, search->best_state);
        search->best_state = bsi_cursor_take_state(&cursor);
        search->solution = (bs_solution){search->best_state, best->path, best->length,
                                         search->tree.family, best->cost};
        *out = &search->solution;
        if (cost)
            *cost = best->cost;
    }
    return bsi_cursor_close(&cursor);
}

bs_status bs_search_best(bs_search *search, const bs_solution **out, int64_t *cost)
{
    bs_status status = bsi_search_claim(search);

    if (out)
        *out = NULL;
    return status == BS_OK ? bsi_search_release(search, give_best(search, out, cost)) : status;
}
