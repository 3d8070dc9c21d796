/* lib/backtrack/node.h: what a worker does at one node, with a cache or without. */
#ifndef BSI_BACKTRACK_NODE_H
#define BSI_BACKTRACK_NODE_H

#include "backtrack/handle.h"
#include "backtrack/stack/runaway.h"
#include "backtrack/stack/steps.h"
#include "base/random.h"

/* Fails if the worker's path is past a limit, or is found to run in a circle. */
bs_status bsi_guard_path(bsi_search_worker *worker);

/* Deals with a result of `list` that is no list of moves: a solution or an error. */
bs_status bsi_take_solution(bsi_search_worker *worker, int listed);

/* Puts the moves of the node at `depth` in a random order, which the seed and the path decide. */
void bsi_shuffle(uint64_t seed, const bsi_job *job, size_t depth, uint32_t *moves, int count);

/* Grows the job's arrays. It is called at each new greatest depth, so it also records that and
 * guards it, at no cost to the other nodes. */
BSI_INLINE bs_status bsi_make_room(bsi_search_worker *worker, const bsi_tree *tree, bsi_job *job,
                                   bsi_stack_top *at)
{
    bs_status status = BS_OK;

    job->depth = at->depth;
    if (at->depth >= worker->search->run.guarded_from)
        status = bsi_guard_path(worker);
    if (status != BS_OK)
        return status;
    status = bsi_grow_stack(tree, job, at, &worker->error);
    worker->tally.depth = at->depth_room - 1;
    return status;
}

/* Lists the moves of the node at the top of the stack into the next frame, and sets *open if it has
 * any. */
BSI_INLINE bs_status bsi_examine(bsi_search_worker *worker, const bsi_tree *tree, bsi_job *job,
                                 bsi_stack_top *at, bool *open, bsi_state_mode mode, bool general)
{
    const bs_problem *problem = &tree->problem;
    size_t first = at->frame->end;
    int listed = problem->list(problem->context, at->state, job->moves + first);
    bool is_list = (size_t)listed <= problem->max_moves;

    if (mode == BSI_MANAGED && tree->checking && (is_list || listed == BS_SOLVED)) {
        job->depth = at->depth;
        bs_status status = bsi_check_list(tree, job, listed, &worker->error);
        if (status != BS_OK)
            return status;
    }
    if (BSI_UNLIKELY(!is_list)) {
        job->depth = at->depth;
        *open = false;
        return bsi_take_solution(worker, listed);
    }
    if (general && worker->search->run.shuffle)
        bsi_shuffle(worker->search->run.shuffle, job, at->depth, job->moves + first, listed);
    at->frame[1] = (bsi_job_frame){first, first + (size_t)listed};
    *open = listed != 0;
    return BS_OK;
}

#endif
