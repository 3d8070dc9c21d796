/* lib/backtrack/handle.c: replaces or clears the progress of a search, while no worker runs.
 *
 * The figures still change under the lock, because bs_search_stat() may read them at any time. */
#include "backtrack/handle.h"

void bsi_replace_queue(bs_search *search, bsi_job *jobs)
{
    bsi_jobs_free(&search->tree, search->queue);
    search->queue = jobs;
    for (search->queued = 0; jobs; jobs = jobs->next) {
        assert(bsi_job_is_valid(jobs));
        search->queued++;
    }
}

bs_status bsi_start_over(bs_search *search, const void *root, bs_error *error)
{
    bsi_job *job = bsi_job_new(&search->tree);

    if (!job)
        return bsi_fail(error, BS_ENOMEM, "no memory to start a search");

    bs_status status = root ? bsi_tree_set_root(&search->tree, root, error) : BS_OK;
    if (status != BS_OK) {
        bsi_job_free(&search->tree, job);
        return status;
    }
    bsi_replace_queue(search, job);
    if (root)
        search->shard.plan.shards = 0;
    bsi_cache_clear(&search->cache);
    bsi_key_checker_clear(&search->checker);
    search->shard.divided = false;
    search->awaits_load = false;
    search->restarted_at = 0;
    search->best.cost = INT64_MAX;
    search->best.length = 0;
    search->method = BSI_UNSETTLED;
    bsi_lock(&search->lock);
    search->tally = (bsi_tally){0};
    search->overflowed = false;
    search->has_enough = false;
    search->steals = 0;
    search->restarts = 0;
    search->elapsed = 0;
    bsi_unlock(&search->lock);
    bsi_restart_timers(search);
    return BS_OK;
}

void bsi_restart_measuring(bs_search *search)
{
    bsi_watch *watch = &search->watch;

    assert(search->started == BSI_NEVER);
    watch->since = search->elapsed;
    watch->timer.due = watch->since + watch->timer.interval;
    watch->work_before = search->tally.work;
    watch->probes = 0;
    watch->done = 0;
}

void bsi_restart_timers(bs_search *search)
{
    bsi_restart_measuring(search);
    search->forecast = (bsi_forecast){0};
    search->autosave.timer.due = search->elapsed + search->autosave.timer.interval;
}

bs_status bsi_set_timer(bs_search *search, bsi_search_timer *timer, bool wanted,
                        int64_t milliseconds)
{
    if (wanted && (milliseconds < 1 || milliseconds > INT32_MAX))
        return bsi_fail(&search->error, BS_EINVAL, "the interval must be from 1 to %d ms",
                        INT32_MAX);
    timer->interval = wanted ? milliseconds * 1000 : 0;
    timer->due = search->elapsed + timer->interval;
    return BS_OK;
}

bs_status bsi_require_resumable(bs_search *search)
{
    if (search->awaits_load)
        return bsi_fail(&search->error, BS_ESTATE,
                        "a load was cut short: load again, or reset the search");
    return search->overflowed ? bsi_overflow_error(&search->error) : BS_OK;
}
