/* lib/backtrack/visit.c: hands solutions to the visitor one at a time.
 *
 * A worker that comes after the visitor or the solution limit has ended the run leaves its node
 * unfinished for the next run. That makes both exact with any number of threads. */
#include "backtrack/visit.h"

#include "backtrack/incumbent.h"

/* A visitor may be far slower than the nodes that set the length of a slice. */
static bool visited_too_long(const bsi_run *run)
{
    return run->visit && bsi_is_past(run->round_end);
}

/* Visits and counts one solution, under the visit lock. */
static bs_status visit(bsi_search_worker *worker, int64_t cost)
{
    bsi_run *run = &worker->search->run;
    bsi_job *job = worker->job;
    bs_solution solution = {bsi_job_state(&worker->search->tree, job, job->depth), job->path,
                            job->depth, worker->search->tree.family, cost};

    if (run->solutions_left == 0)
        return BS_LIMIT;

    int result = run->visit ? run->visit(run->context, &solution) : BS_OK;
    run->solutions_left = result == BS_OK ? run->solutions_left - 1 : 0;
    if (result != BS_OK && result != BS_STOPPED)
        return bsi_callback_error("visitor", result, &worker->error);
    worker->tally.solutions.low++;
    if (worker->search->tree.problem.cost)
        bsi_keep_incumbent(worker->search, &solution, cost);
    if (run->solutions_left > 0 && !visited_too_long(run))
        return BS_OK;

    /* The inner loop ends before it counts this node, so it is counted here. */
    worker->tally.nodes++;
    job->finished = true;
    return result == BS_STOPPED ? BS_STOPPED : BS_LIMIT;
}

/* The worker's bound may be stale, so the cost is compared again under the lock. */
static bs_status visit_if_cheaper(bsi_search_worker *worker)
{
    bs_search *search = worker->search;
    const bsi_tree *tree = &search->tree;
    const bsi_job *job = worker->job;
    int64_t cost = tree->problem.cost(tree->problem.context, bsi_job_state(tree, job, job->depth));
    bs_status status = BS_OK;

    if (cost >= worker->upper_bound)
        return BS_OK;
    bsi_lock(&search->visit_lock);
    if (cost < search->best.cost) {
        status = bsi_reserve_incumbent(search, job->depth, &worker->error);
        if (status == BS_OK)
            status = visit(worker, cost);
    }
    worker->upper_bound = search->best.cost;
    bsi_unlock(&search->visit_lock);
    return status;
}

bs_status bsi_deliver(bsi_search_worker *worker)
{
    if (worker->search->tree.problem.cost)
        return visit_if_cheaper(worker);
    bsi_lock(&worker->search->visit_lock);
    bs_status status = visit(worker, 0);
    bsi_unlock(&worker->search->visit_lock);
    return status;
}
