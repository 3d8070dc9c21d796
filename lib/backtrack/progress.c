/* lib/backtrack/progress.c: tells a watcher the share done and the time left.
 *
 * The work done is known and only the rest is estimated, so the share grows exact towards the end.
 * Each report adds a few probes to what the earlier ones found. The next one waits until the time
 * that this one took, the wait for the workers included, is under 1% of the whole. */
#include "backtrack/progress.h"

#include "backtrack/estimate.h"

enum {
    PROBING_SHARE = 400,  /* Probes take this fraction of the interval, */
    MOST_PROBING = 20000, /* up to so many microseconds. */
    OVERHEAD_RATIO = 100  /* The search gets this many times the time of a report. */
};

static const double most_done = 0.999999; /* Only the end is 1. */

/* Averages a fresh estimate with the old one, by their numbers of probes. The old one's error stays
 * the same while the work left shrinks, so its probes count for less. */
static void revise(bsi_watch *watch, double work, const bsi_estimate *fresh)
{
    double left = watch->left - (work - watch->work);
    double kept = left > 0 ? BSI_MIN(left / watch->left, 1) : 0;
    double old = watch->probes * kept * kept;

    watch->probes = old + fresh->probes;
    watch->left = (old * left + fresh->probes * fresh->size) / watch->probes;
    watch->work = work;
}

/* With a cache, work takes less time the later it comes. */
static void forecast(bs_search *search, bs_progress *progress)
{
    bsi_watch *watch = &search->watch;
    double share = bsi_forecast_share(&search->forecast, bsi_coverage_of(search), watch->left);

    watch->done = BSI_MIN(share, most_done);
    progress->done = watch->done;
    progress->milliseconds = (double)bsi_elapsed(search) / 1000 * (1 / watch->done - 1);
}

static bs_status measure(bs_search *search, bs_progress *progress)
{
    bsi_watch *watch = &search->watch;
    int64_t until = bsi_now() + BSI_MIN(watch->timer.interval / PROBING_SHARE, MOST_PROBING);
    bsi_estimate fresh = {0};
    bs_status status = bsi_estimate_queue(search, BSI_WORK, UINT64_MAX, until, &fresh);

    if (status == BS_LIMIT) { /* There is nothing new to go by. */
        *progress = (bs_progress){.done = watch->done, .milliseconds = -1};
        return BS_OK;
    }
    if (status != BS_OK)
        return status;
    revise(watch, search->tally.work, &fresh);

    if (bsi_is_cached(search)) {
        forecast(search, progress);
        return BS_OK;
    }

    double recent = watch->work - watch->work_before;
    double spent = (double)(bsi_elapsed(search) - watch->since) / 1000;

    watch->done = BSI_MIN(watch->work / (watch->work + watch->left + 1), most_done);
    progress->done = watch->done;
    progress->milliseconds = recent > 0 ? watch->left / recent * spent : -1;
    return BS_OK;
}

bs_status bsi_report_progress(bs_search *search)
{
    bsi_watch *watch = &search->watch;
    bs_progress progress = {.done = 1};
    int64_t start = bsi_elapsed(search) - watch->waited;
    bs_status status = search->queue ? measure(search, &progress) : BS_OK;

    assert(watch->call && search->run.working == 0);
    if (status != BS_OK)
        return status;

    int result = watch->call(watch->context, &progress);
    int64_t end = bsi_elapsed(search);

    watch->timer.due = end + BSI_MAX(watch->timer.interval, OVERHEAD_RATIO * (end - start));
    return bsi_callback_status("watcher", result, &search->error);
}

bs_status bs_search_watch(bs_search *search, bs_watcher *watch, void *context, int64_t milliseconds)
{
    bs_status status = bsi_search_claim(search);

    if (status != BS_OK)
        return status;
    status = bsi_set_timer(search, &search->watch.timer, watch != NULL, milliseconds);
    if (status == BS_OK) {
        search->watch =
            (bsi_watch){.call = watch, .context = context, .timer = search->watch.timer};
        bsi_restart_measuring(search);
    }
    return bsi_search_release(search, status);
}
