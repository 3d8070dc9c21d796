/* lib/backtrack/bulk.c: calls a problem's bulk hook, and answers its polls.
 *
 * A call counts whole or not at all. So that a time limit shorter than one call cannot cut it for
 * ever, a job that has been cut is `overdue`. If the problem is divisible, the walk then goes below
 * that state, and grain.h keeps the later calls short. Otherwise the job ignores the clock until
 * its next count. So does `prepare`, which every process that resumes a checkpoint has to repeat.
 */
#include "backtrack/search.h"
#include "backtrack/states.h"
#include "base/clock.h"
#include "base/error.h"

bool bs_bulk_poll(bs_bulk *bulk)
{
    if (!bulk)
        return true;

    bsi_worker *worker = (bsi_worker *)bulk;
    bs_search *search = worker->search;

    if (worker->asking || bsi_stop_requested(&search->control) ||
        bsi_run_outcome(&search->control) != BS_OK)
        worker->cut = BS_STOPPED;
    else if (worker->cut_at != BSI_NEVER && bsi_now() >= worker->cut_at)
        worker->cut = BS_LIMIT;
    else if (worker->job)
        bsi_share(worker);
    return worker->cut != BS_OK;
}

static bs_bulk *begin_call(bsi_worker *worker, size_t depth)
{
    worker->bulk = (bs_bulk){.scratch = worker->scratch, .depth = depth, .weight = 1};
    worker->cut = BS_OK;
    worker->cut_at =
        worker->job && worker->job->overdue ? BSI_NEVER : worker->search->control.deadline;
    return &worker->bulk;
}

static bs_status end_call(bsi_worker *worker, const char *name, int result)
{
    if (result == BS_STOPPED && worker->cut != BS_OK) {
        worker->job->overdue |= worker->cut == BS_LIMIT;
        return worker->cut;
    }
    return result == BS_OK ? BS_OK : bsi_callback_error(name, result, &worker->error);
}

bs_status bsi_prepare_bulk(bsi_worker *worker)
{
    bs_search *search = worker->search;
    const bs_problem *problem = &search->tree.problem;

    if (search->prepared || !problem->prepare)
        return BS_OK;

    int result = problem->prepare(problem->context, begin_call(worker, 0));
    search->prepared = result == BS_OK;
    if (result == BS_ENOMEM)
        return bsi_fail(&worker->error, BS_ENOMEM, "no memory for the tables of the count");
    return end_call(worker, "prepare", result);
}

bs_status bsi_offer(bsi_worker *worker, void *state, size_t depth, bool *taken)
{
    const bs_problem *problem = &worker->search->tree.problem;
    int result = problem->count(problem->context, state, begin_call(worker, depth));

    *taken = result != BS_DECLINED;
    if (result == BS_STOPPED && worker->cut != BS_OK)
        return worker->asking ? BS_OK : worker->cut;
    if (result != BS_OK && result != BS_DECLINED)
        return bsi_callback_error("count", result, &worker->search->error);
    return BS_OK;
}

/* Adds count * weight to *sum by doubling, which needs no wider type. */
static bool add_weighted(bs_count *sum, bs_count count, uint64_t weight)
{
    for (; weight; weight >>= 1) {
        if (weight & 1 && bs_count_add(sum, count) != BS_OK)
            return false;
        if (weight > 1 && bs_count_add(&count, count) != BS_OK)
            return false;
    }
    return true;
}

/* The hook has `allowed` microseconds, and no more than the run has. */
static bs_status call_hook(bsi_worker *worker, int64_t allowed)
{
    const bsi_tree *tree = &worker->search->tree;
    bsi_job *job = worker->job;

    bsi_share(worker); /* The others should not have to wait for a hook that never polls. */

    bs_bulk *bulk = begin_call(worker, job->depth);
    void *state = bsi_job_state(tree, job, job->depth);

    bulk->enough = worker->enough;
    if (allowed != BSI_NEVER && worker->cut_at != BSI_NEVER)
        worker->cut_at = BSI_MIN(worker->cut_at, bsi_now() + allowed);

    int result = tree->problem.count(tree->problem.context, state, bulk);
    bs_status status = end_call(worker, "count", result == BS_DECLINED ? BS_OK : result);
    bs_count sum = worker->tally.solutions;

    if (status == BS_OK)
        job->overdue = false;
    if (result != BS_OK)
        return status;
    if (!add_weighted(&sum, bulk->count, bulk->weight))
        return bsi_overflow_error(&worker->error);
    worker->tally.solutions = sum;
    worker->tally.nodes += 1 + bulk->nodes;
    worker->tally.work += 1 + (double)bsi_weigh(tree, state);
    worker->tally.bulk_calls++;
    job->finished = true;
    return BS_OK;
}

/* Leaves the state to the walk. One without moves stays with the hook, which knows its weight. */
static bs_status go_below(bsi_worker *worker)
{
    const bsi_tree *tree = &worker->search->tree;
    bsi_job *job = worker->job;
    int listed = tree->problem.list(tree->problem.context, bsi_job_state(tree, job, job->depth),
                                    job->moves + job->frames[job->depth].end);

    if (listed == 0 || listed == BS_SOLVED)
        return call_hook(worker, BSI_NEVER);
    if ((size_t)listed > tree->problem.max_moves)
        return bsi_list_error(tree, listed, &worker->error);
    job->overdue = false;
    return BS_OK;
}

/* Calls the hook on a state that is light enough, and otherwise goes below it. */
static bs_status count_by_grain(bsi_worker *worker, int64_t allowed)
{
    const bs_search *search = worker->search;
    const bsi_tree *tree = &search->tree;
    const bsi_job *job = worker->job;
    uint64_t weight = bsi_weigh(tree, bsi_job_state(tree, job, job->depth));

    if (weight == 0)
        return call_hook(worker, BSI_NEVER);
    if (job->overdue || bsi_is_too_heavy(&worker->grain, weight))
        return go_below(worker);

    bs_status status = call_hook(worker, allowed);
    if (status != BS_LIMIT || worker->cut_at == search->control.deadline)
        return status;
    bsi_refine_grain(&worker->grain, weight);
    return go_below(worker);
}

bs_status bsi_count_in_bulk(bsi_worker *worker)
{
    const bs_search *search = worker->search;

    if (search->control.deadline == BSI_NEVER || !search->tree.problem.divisible)
        return call_hook(worker, BSI_NEVER);

    int64_t allowed = search->run.call_allowance;
    int64_t start = bsi_now();
    bs_status status = count_by_grain(worker, allowed);

    if (worker->job->finished)
        bsi_note_call(&worker->grain, bsi_now() - start, allowed);
    return status;
}
