/* lib/backtrack/pool.c: shares one search tree among workers, within the limits of a run.
 *
 * A worker takes a job from the queue and walks it in slices of about a millisecond at most.
 * Between slices it adds up its tally, looks at the limits, and splits its job if another worker
 * has none. When the run ends, every job goes back to the queue, so the next may have any number
 * of threads.
 *
 * Invariant: each unvisited node lies under exactly one job. A job that a worker holds is private
 * to it, so the inner loop takes no lock. */
#include "backtrack/search.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/thread.h"

enum {
    LONGEST_SLICE = 1 << 14,
    SLICE_MICROSECONDS = 250,
    /* The receiver of a job replays its path. Past this depth, the giver must first have walked as
     * many nodes, or a deep and narrow tree would take quadratic time. */
    CHEAP_DEPTH = 256
};

/* The functions from here to bsi_share() need search->lock. */

static void update_hunger(bs_search *search)
{
    int hungry = search->run.threads - search->run.working - search->queued;

    atomic_store_explicit(&search->hungry, BSI_MAX(hungry, 0), memory_order_relaxed);
}

static void enqueue(bs_search *search, bsi_job *job)
{
    job->next = search->queue;
    search->queue = job;
    search->queued++;
    update_hunger(search);
}

/* The first error outranks a stop, and a stop outranks a limit. */
static void end_run(bs_search *search, bs_status reason, const bs_error *error)
{
    bs_status *outcome = &search->run.outcome;

    if (*outcome < 0)
        return;
    if (*outcome == BS_OK)
        search->run.ended = bsi_now();
    if (reason < 0) {
        search->error = *error;
        bsi_run_halt(&search->control, reason);
    }
    if (reason < 0 || *outcome != BS_STOPPED)
        *outcome = reason;
    bsi_wake_all(&search->lock);
}

/* Waits for a job. Returns false when the run is over. */
static bool take_job(bsi_worker *worker)
{
    bs_search *search = worker->search;
    bsi_run *run = &search->run;

    while (run->outcome == BS_OK && !search->queue && run->working > 0)
        bsi_wait(&search->lock);
    if (run->outcome != BS_OK || !search->queue)
        return false;
    worker->job = search->queue;
    search->queue = worker->job->next;
    search->queued--;
    run->working++;
    return true;
}

/* `status` says why the worker is through with its job. */
static void give_up_job(bsi_worker *worker, bs_status status)
{
    bs_search *search = worker->search;

    search->run.working--;
    if (status == BS_DONE) {
        bsi_unlock(&search->lock);
        bsi_job_free(&search->tree, worker->job);
        bsi_lock(&search->lock);
        update_hunger(search);
    } else {
        enqueue(search, worker->job);
        if (status != BS_OK)
            end_run(search, status, &worker->error);
    }
    worker->job = NULL;
    if (search->run.working == 0)
        bsi_wake_all(&search->lock);
}

static void add_tally(bsi_worker *worker)
{
    bs_search *search = worker->search;
    bsi_tally *total = &search->tally;

    if (bs_count_add(&total->solutions, worker->tally.solutions) != BS_OK) {
        bs_error error;

        search->overflowed = true;
        end_run(search, bsi_overflow_error(&error), &error);
    }
    if (search->enough && (total->solutions.high || total->solutions.low >= search->enough)) {
        search->sated = true;
        end_run(search, BS_LIMIT, &worker->error);
    }
    total->work += worker->tally.work;
    total->nodes += worker->tally.nodes;
    total->bulk_calls += worker->tally.bulk_calls;
    total->depth = BSI_MAX(total->depth, worker->tally.depth);
    worker->credit += worker->tally.nodes;
    worker->tally = (bsi_tally){0};
}

/* Walks, and fits the length of the next slice to the speed of the callbacks. Needs no lock. */
static bs_status walk_by_the_clock(bsi_worker *worker, uint64_t budget, bool *late)
{
    int64_t start = bsi_now();
    bs_status status = bsi_walk(worker, budget);
    int64_t end = bsi_now();

    if (end - start < SLICE_MICROSECONDS)
        worker->slice = BSI_MIN(2 * worker->slice, LONGEST_SLICE);
    else if (end - start > 4 * SLICE_MICROSECONDS)
        worker->slice = worker->slice / 4 + 1;
    *late = end >= worker->search->run.pause;
    return status;
}

/* Returns as bsi_walk() does. The time limit is looked at last, so every run gets somewhere. */
static bs_status run_slice(bsi_worker *worker)
{
    bs_search *search = worker->search;
    bsi_run *run = &search->run;
    bool late = false;

    if (bsi_stop_requested(&search->control))
        return BS_STOPPED;
    if (run->nodes_left == 0)
        return BS_LIMIT;

    uint64_t share = (run->nodes_left - 1) / (uint64_t)run->threads + 1;
    uint64_t budget = BSI_MIN(worker->slice, share);

    run->nodes_left -= budget;
    worker->ceiling = search->best.cost;
    worker->enough = search->enough ? search->enough - search->tally.solutions.low : 0;
    bsi_unlock(&search->lock);
    bs_status status = walk_by_the_clock(worker, budget, &late);
    if (status == BS_OK)
        bsi_share(worker);
    bsi_lock(&search->lock);
    run->nodes_left += budget;
    run->nodes_left -= BSI_MIN(run->nodes_left, worker->tally.nodes);
    add_tally(worker);
    if (late && status == BS_DONE && search->queue) /* Every job may be shorter than a slice. */
        end_run(search, BS_LIMIT, &worker->error);
    return status == BS_OK && late ? BS_LIMIT : status;
}

void bsi_share(bsi_worker *worker)
{
    bs_search *search = worker->search;

    while (bsi_peek(&search->hungry)) {
        bsi_job *part = bsi_job_split(&search->tree, worker->job, CHEAP_DEPTH + worker->credit);

        if (!part)
            return;
        worker->credit = 0;
        bsi_lock(&search->lock);
        enqueue(search, part);
        search->steals++;
        bsi_wake_one(&search->lock);
        bsi_unlock(&search->lock);
    }
}

static void work(void *context, int index)
{
    bs_search *search = context;
    bsi_worker *worker = &search->workers[index];

    worker->slice = search->run.threads == 1 && search->run.pause == BSI_NEVER ? LONGEST_SLICE : 1;
    bsi_lock(&search->lock);
    while (take_job(worker)) {
        bs_status status;

        do
            status = run_slice(worker);
        while (status == BS_OK && search->run.outcome == BS_OK);
        give_up_job(worker, status);
    }
    bsi_unlock(&search->lock);
}

static bs_status reserve_workers(bs_search *search)
{
    const bsi_tree *tree = &search->tree;
    int count = search->run.threads;

    if (count > search->worker_count) {
        bsi_worker *workers = bsi_zalloc_aligned(&tree->allocator, (size_t)count, sizeof *workers);

        if (!workers)
            return bsi_fail(&search->error, BS_ENOMEM, "no memory for %d workers", count);
        for (int i = 0; i < search->worker_count; i++)
            workers[i].scratch = search->workers[i].scratch;
        bsi_free_aligned(&tree->allocator, search->workers);
        search->workers = workers;
        search->worker_count = count;
    }
    for (bsi_worker *worker = search->workers; worker < search->workers + count; worker++) {
        size_t bytes = search->run.in_bulk ? tree->problem.scratch_size : 0;

        worker->search = search;
        if (bytes && !worker->scratch)
            worker->scratch = bsi_zalloc_aligned(&tree->allocator, 1, bytes);
        if (bytes && !worker->scratch)
            return bsi_fail(&search->error, BS_ENOMEM, "no memory for %zu bytes of scratch", bytes);
    }
    return BS_OK;
}

static bs_status prepare(bs_search *search)
{
    bsi_worker *worker = search->workers;

    worker->job = search->queue; /* It remembers whether a time limit cut this. */
    bs_status status = bsi_prepare_bulk(worker);
    worker->job = NULL;
    if (status < 0)
        search->error = worker->error;
    return status;
}

bs_status bsi_ready_workers(bs_search *search)
{
    atomic_store_explicit(&search->hungry, 0, memory_order_relaxed);

    bs_status status = reserve_workers(search);
    return status == BS_OK && search->run.in_bulk ? prepare(search) : status;
}

bs_status bsi_run_workers(bs_search *search)
{
    update_hunger(search);

    bs_status status = bsi_parallel(search->run.threads, work, search, &search->error);
    if (status != BS_OK)
        return status;
    if (search->run.outcome == BS_OK)
        return BS_DONE;
    search->watch.waited = bsi_now() - search->run.ended;
    return search->run.outcome;
}
