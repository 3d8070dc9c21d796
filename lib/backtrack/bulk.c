/* lib/backtrack/bulk.c: calls a problem's bulk hook, and answers its polls.
 *
 * A call counts whole or not at all. So that a time limit shorter than one call cannot cut it for
 * ever, a job that has been cut is `overdue`, and ignores the clock until its next count. That
 * covers `prepare` too, which every process that resumes a checkpoint has to repeat. */
#include "backtrack/search.h"
#include "base/clock.h"
#include "base/error.h"

bool bs_bulk_poll(bs_bulk *bulk)
{
    if (!bulk)
        return true;

    bsi_worker *worker = (bsi_worker *)bulk;
    bs_search *search = worker->search;
    const bsi_job *job = worker->job;
    int64_t deadline = search->run.deadline;

    if (worker->asking || bsi_peek(&search->stop) || bsi_peek(&search->failed))
        worker->cut = BS_STOPPED;
    else if (deadline != BSI_NEVER && !(job && job->overdue) && bsi_now() >= deadline)
        worker->cut = BS_LIMIT;
    else if (job)
        bsi_share(worker);
    return worker->cut != BS_OK;
}

static bs_bulk *begin_call(bsi_worker *worker, size_t depth)
{
    worker->bulk = (bs_bulk){.scratch = worker->scratch, .depth = depth, .weight = 1};
    worker->cut = BS_OK;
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

bs_status bsi_count_in_bulk(bsi_worker *worker)
{
    const bsi_tree *tree = &worker->search->tree;
    bsi_job *job = worker->job;

    bsi_share(worker); /* The others should not have to wait for a hook that never polls. */

    bs_bulk *bulk = begin_call(worker, job->depth);
    void *state = bsi_job_state(tree, job, job->depth);

    bulk->enough = worker->enough;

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
