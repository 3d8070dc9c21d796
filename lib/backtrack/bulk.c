/* lib/backtrack/bulk.c: calls a problem's bulk hook, and answers its polls.
 *
 * Invariant: a call counts its subtree whole or adds nothing.
 *
 * A time limit shorter than one call must not cut that call for ever, so a job that has been cut
 * is marked `timed_out`. If the problem is divisible, the search then goes below that state, and
 * grain.h keeps the later calls short. Otherwise the job ignores the clock until its next count.
 * The same holds for `prepare`, which every process that resumes a checkpoint has to repeat. */
#include "backtrack/bulk.h"

#include "backtrack/work_stealing.h"

#include <stddef.h>

_Static_assert(offsetof(bsi_search_worker, bulk) == 0, "bs_bulk_poll() casts one to the other");

bool bs_bulk_poll(bs_bulk *bulk)
{
    if (!bulk)
        return true;

    bsi_search_worker *worker = (bsi_search_worker *)bulk;
    bs_search *search = worker->search;

    if (worker->dry_run || bsi_stop_requested(&search->control) ||
        bsi_run_outcome(&search->control) != BS_OK)
        worker->cut = BS_STOPPED;
    else if (bsi_is_past(worker->cut_at))
        worker->cut = BS_LIMIT;
    else if (worker->job)
        bsi_share_work(worker);
    return worker->cut != BS_OK;
}

static bs_bulk *begin_call(bsi_search_worker *worker, size_t depth)
{
    worker->bulk = (bs_bulk){.scratch = worker->scratch, .depth = depth, .weight = 1};
    worker->cut = BS_OK;
    worker->cut_at = worker->job && worker->job->timed_out ? BSI_NEVER : worker->search->run.cutoff;
    return &worker->bulk;
}

/* The status of a call. The hook may return BS_STOPPED only if a poll told it to. */
static bs_status end_call(bsi_search_worker *worker, const char *name, int result)
{
    if (result == BS_STOPPED && worker->cut != BS_OK) {
        worker->job->timed_out |= worker->cut == BS_LIMIT;
        return worker->cut;
    }
    return result == BS_OK ? BS_OK : bsi_callback_error(name, result, &worker->error);
}

bs_status bsi_prepare_bulk(bsi_search_worker *worker)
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

bool bsi_offer_to_hook(bs_search *search, bsi_cursor *cursor, bool dry_run)
{
    const bs_problem *problem = &search->tree.problem;
    bsi_search_worker *worker = search->workers;

    if (cursor->status != BS_OK || !search->run.in_bulk)
        return false;
    assert(worker && !worker->job);
    worker->dry_run = dry_run;

    int result = problem->count(problem->context, cursor->state, begin_call(worker, cursor->depth));
    worker->dry_run = false;
    if (result == BS_STOPPED && worker->cut != BS_OK)
        cursor->status = dry_run ? BS_OK : worker->cut;
    else if (result != BS_OK && result != BS_DECLINED)
        cursor->status = bsi_callback_error("count", result, cursor->error);
    return result != BS_DECLINED && cursor->status == BS_OK;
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

/* Calls the hook, and cuts the call after `allowed` microseconds or at the cutoff. */
static bs_status call_hook(bsi_search_worker *worker, int64_t allowed)
{
    const bsi_tree *tree = &worker->search->tree;
    bsi_job *job = worker->job;

    bsi_share_work(worker); /* The others should not have to wait for a hook that never polls. */

    bs_bulk *bulk = begin_call(worker, job->depth);
    void *state = bsi_job_state(tree, job, job->depth);

    bulk->enough = worker->enough;
    if (allowed != BSI_NEVER && worker->cut_at != BSI_NEVER)
        worker->cut_at = BSI_MIN(worker->cut_at, bsi_now() + allowed);

    int result = tree->problem.count(tree->problem.context, state, bulk);
    bs_status status = end_call(worker, "count", result == BS_DECLINED ? BS_OK : result);
    bs_count sum = worker->tally.solutions;

    if (status == BS_OK)
        job->timed_out = false;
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

/* Leaves the state to be searched move by move. One without moves still goes to the hook, which
 * alone knows its weight. */
static bs_status go_below(bsi_search_worker *worker)
{
    const bsi_tree *tree = &worker->search->tree;
    bsi_job *job = worker->job;
    int listed;
    bs_status status =
        bsi_list_moves(&tree->problem, bsi_job_state(tree, job, job->depth),
                       job->moves + job->frames[job->depth].end, &listed, &worker->error);

    assert(tree->problem.divisible);
    if (status != BS_OK)
        return status;
    if (listed == 0 || listed == BS_SOLVED)
        return call_hook(worker, BSI_NEVER);
    job->timed_out = false;
    return BS_OK;
}

/* Calls the hook on a state that is light enough, and otherwise goes below it. */
static bs_status count_by_grain(bsi_search_worker *worker, int64_t allowed)
{
    const bs_search *search = worker->search;
    const bsi_tree *tree = &search->tree;
    const bsi_job *job = worker->job;
    uint64_t weight = bsi_weigh(tree, bsi_job_state(tree, job, job->depth));

    if (weight == 0)
        return call_hook(worker, BSI_NEVER);
    if (job->timed_out || bsi_is_too_heavy(&worker->grain, weight))
        return go_below(worker);

    bs_status status = call_hook(worker, allowed);
    if (status != BS_LIMIT || worker->cut_at == search->run.cutoff)
        return status;

    /* The call overran its own allowance while the round still has time. */
    bsi_refine_grain(&worker->grain, weight);
    return go_below(worker);
}

bs_status bsi_count_in_bulk(bsi_search_worker *worker)
{
    const bs_search *search = worker->search;

    assert(search->run.in_bulk && !worker->job->finished);
    if (search->run.cutoff == BSI_NEVER || !search->tree.problem.divisible)
        return call_hook(worker, BSI_NEVER);

    int64_t allowed = search->run.call_allowance;
    int64_t start = bsi_now();
    bs_status status = count_by_grain(worker, allowed);

    if (worker->job->finished)
        bsi_note_call(&worker->grain, bsi_now() - start, allowed);
    return status;
}
