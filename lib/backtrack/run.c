/* lib/backtrack/run.c: one call that searches, as a series of legs.
 *
 * Between legs no worker runs and the queue holds all that is left, so that is where a search is
 * divided into shards, reports its progress and restarts. Without those, a run is a single leg.
 *
 * Invariant: a search restarts only while it has no solution, so none is ever met twice. */
#include "backtrack/search.h"

#include "base/random.h"

static uint64_t allowance(int64_t limit)
{
    return limit ? (uint64_t)limit : UINT64_MAX;
}

/* Attempts grow by half, so those before the one that exhausts the tree cost at most thrice it. */
static uint64_t nodes_to_restart(const bs_search *search)
{
    uint64_t nodes = search->restart_nodes;
    uint64_t spent = search->tally.nodes - search->restarted_at;

    if (!nodes || search->run.in_bulk || search->tally.solutions.low)
        return UINT64_MAX;
    for (uint64_t i = 0; i < search->restarts && nodes < INT64_MAX; i++)
        nodes += (nodes + 1) / 2;
    return nodes - BSI_MIN(nodes, spent);
}

static bs_status restart(bs_search *search)
{
    bsi_job *job = bsi_job_new(&search->tree);

    if (!job)
        return bsi_fail(&search->error, BS_ENOMEM, "no memory to restart the search");
    bsi_replace_queue(search, job);
    search->divided = false;
    search->restarted_at = search->tally.nodes;
    bsi_lock(&search->lock);
    search->restarts++;
    bsi_unlock(&search->lock);
    return BS_OK;
}

static int64_t next_report(const bs_search *search)
{
    const bsi_watch *watch = &search->watch;

    return watch->call ? search->started + (watch->due - search->elapsed) : BSI_NEVER;
}

/* Tables and plans say nothing of the speed. Once a time limit has cut them, and in a process that
 * resumes a checkpoint, they do not count against it either, or it might never get to search. */
static bs_status set_up_leg(bs_search *search)
{
    bool resumed = search->run.in_bulk && search->tree.problem.prepare && !search->prepared &&
                   search->tally.nodes > 0;
    bool excused = resumed || search->queue->overdue;
    int64_t deadline = search->control.deadline;
    int64_t start = bsi_now();
    bs_status status = nodes_to_restart(search) == 0 ? restart(search) : BS_OK;

    if (excused)
        search->control.deadline = BSI_NEVER;
    if (status == BS_OK)
        status = bsi_ready_workers(search);
    if (status == BS_OK && search->shards && !search->divided)
        status = bsi_divide(search);

    int64_t spent = bsi_now() - start;
    search->watch.since += spent;
    if (excused && deadline <= BSI_NEVER - spent)
        search->control.deadline = deadline + spent;
    return status;
}

static bs_status run_leg(bs_search *search, uint64_t *nodes_left)
{
    bsi_run *run = &search->run;
    uint64_t before = search->tally.nodes;

    run->outcome = BS_OK;
    run->shuffle = search->seed ^ bsi_mix(search->restarts);
    run->nodes_left = BSI_MIN(*nodes_left, nodes_to_restart(search));
    run->pause = BSI_MIN(search->control.deadline, next_report(search));

    bs_status status = bsi_run_workers(search);
    *nodes_left -= BSI_MIN(*nodes_left, search->tally.nodes - before);
    return status;
}

/* It is too late for the watcher to stop anything. */
static bs_status finish(bs_search *search)
{
    bs_status answer = search->watch.call ? bsi_report_progress(search) : BS_OK;

    return answer < 0 ? answer : BS_DONE;
}

/* A report comes before a leg, so its outcome never competes with a solution that ended one. */
static bs_status run_legs(bs_search *search)
{
    const bsi_run *run = &search->run;
    uint64_t nodes_left = search->control.most_nodes;
    bs_status status;

    do {
        status = set_up_leg(search);
        if (status == BS_OK && search->queue && bsi_now() >= next_report(search))
            status = bsi_report_progress(search);
        if (status == BS_OK)
            status = run_leg(search, &nodes_left);
    } while (status == BS_LIMIT && !search->sated && nodes_left > 0 && run->solutions_left > 0 &&
             bsi_now() < search->control.deadline);
    return status == BS_DONE ? finish(search) : status;
}

static bs_status run_on_the_clock(bs_search *search)
{
    bsi_lock(&search->lock);
    search->started = bsi_now();
    bsi_unlock(&search->lock);

    bs_status status = run_legs(search);

    bsi_lock(&search->lock);
    search->elapsed = bsi_elapsed(search);
    search->started = BSI_NEVER;
    bsi_unlock(&search->lock);
    return status;
}

/* How many more solutions would be enough. */
static uint64_t appetite(const bs_search *search)
{
    bs_count found = search->tally.solutions;

    if (search->sated)
        return 0;
    if (!search->enough)
        return UINT64_MAX;
    return found.high ? 0 : search->enough - BSI_MIN(search->enough, found.low);
}

bs_status bsi_run_search(bs_search *search, bs_visitor *visit, void *context, int threads,
                         int64_t solution_limit)
{
    bsi_control *control = &search->control;
    bool delivers = visit || solution_limit || search->tree.problem.cost;

    if (search->awaits_load)
        return bsi_awaits_load_error(&search->error);
    if (search->overflowed)
        return bsi_overflow_error(&search->error);
    if (delivers && search->method == BSI_IN_BULK)
        return bsi_fail(
            &search->error, BS_ESTATE,
            "the search began by counting in bulk: reset it to visit or limit solutions");
    bsi_run_begin(control);
    if (bsi_stop_requested(control))
        return bsi_run_end(control, BS_STOPPED);
    if (appetite(search) == 0)
        return BS_LIMIT;
    if (!search->queue)
        return BS_DONE;
    if (search->method == BSI_UNSETTLED)
        search->method = search->tree.problem.count && !delivers ? BSI_IN_BULK : BSI_MOVE_BY_MOVE;
    search->run =
        (bsi_run){.visit = visit,
                  .context = context,
                  .threads = threads,
                  .in_bulk = search->method == BSI_IN_BULK,
                  .delivers = delivers || search->enough,
                  .call_allowance = (control->deadline - control->started) / BSI_CALLS_IN_A_LIMIT,
                  .solutions_left = BSI_MIN(allowance(solution_limit), appetite(search))};

    return bsi_run_end(control, run_on_the_clock(search));
}
