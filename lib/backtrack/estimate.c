/* lib/backtrack/estimate.c: Knuth's estimate of a tree's size, for the jobs in a queue.
 *
 * A probe takes a random path to a leaf or to the hook. Each node on it stands for as many nodes as
 * the inverse of the chance of reaching it, so the sum is right on average. It costs O(depth). */
#include "backtrack/estimate.h"

#include "backtrack/scout.h"
#include "base/random.h"

enum {
    GRACE = 20000, /* Microseconds that the first round has, however near the deadline is. */
    /* A probe for progress must not hold up the run, so it gives up once it is past both of these.
     */
    LONG_PATH = 1024,
    LONG_PROBE = 50000
};

typedef struct prober {
    bsi_scout scout;
    bsi_unit unit;
    uint64_t random;
    bsi_estimate sum;
} prober;

static void add_bulk(prober *probe, double stands_for)
{
    const bs_search *search = probe->scout.search;
    const bs_bulk *bulk = &search->workers->bulk;

    if (probe->unit == BSI_WORK) {
        probe->sum.size += stands_for * (double)bsi_weigh(&search->tree, probe->scout.state);
        return;
    }
    probe->sum.size += stands_for * (double)bulk->nodes;
    probe->sum.solutions += stands_for * (double)bulk->weight *
                            ((double)bulk->count.high * 0x1p64 + (double)bulk->count.low);
}

/* Past this, sums could leave the range of a double. It also ends a probe of an endless tree that
 * branches. */
static const double vast = 1e290;

static void descend(prober *probe, double stands_for)
{
    bsi_scout *scout = &probe->scout;
    bs_search *search = scout->search;
    const bs_problem *problem = &search->tree.problem;
    int64_t give_up = probe->unit == BSI_WORK ? bsi_now() + LONG_PROBE : BSI_NEVER;

    for (size_t steps = 1; scout->status == BS_OK && stands_for < vast; steps++) {
        if (steps % LONG_PATH == 0 && bsi_now() >= give_up) {
            scout->status = BS_LIMIT;
            return;
        }
        probe->sum.size += stands_for;
        if (problem->bound && problem->bound(problem->context, scout->state) >= search->best.cost)
            return;
        if (bsi_scout_offer(scout, probe->unit == BSI_WORK)) {
            add_bulk(probe, stands_for);
            return;
        }

        int listed = bsi_scout_list(scout);
        if (listed == BS_SOLVED)
            probe->sum.solutions += stands_for;
        if (listed == BS_SOLVED || listed == 0)
            return;
        stands_for *= listed;
        bsi_scout_step(scout, scout->moves[bsi_random_below(&probe->random, (uint32_t)listed)]);
    }
}

/* Takes the untried moves of each level three times in four, since shallow ones hold most work. */
static void probe_job(prober *probe, const bsi_job *job)
{
    double stands_for = 1;

    for (size_t level = job->spent; level < job->depth; level++) {
        uint32_t untried = (uint32_t)bsi_untried(job, level);

        if (untried == 0)
            continue;
        if (bsi_random_below(&probe->random, 4) == 0) {
            stands_for *= 4;
            continue;
        }

        size_t chosen = job->frames[level + 1].next + bsi_random_below(&probe->random, untried);
        bsi_scout_follow(&probe->scout, job->path, level);
        bsi_scout_step(&probe->scout, job->moves[chosen]);
        descend(probe, stands_for * untried * 4 / 3);
        return;
    }
    if (job->finished)
        return;
    bsi_scout_follow(&probe->scout, job->path, job->depth);
    descend(probe, stands_for);
}

bs_status bsi_estimate_queue(bs_search *search, bsi_unit unit, uint64_t probes, int64_t until,
                             bsi_estimate *estimate)
{
    prober probe = {.scout = bsi_scout_open(search),
                    .unit = unit,
                    .random = bsi_mix(search->seed) + search->tally.nodes};
    bs_status *status = &probe.scout.status;
    double rounds = 0;

    probe.scout.heeds_stop = 0;
    probe.scout.deadline = BSI_MAX(search->control.deadline, bsi_now() + GRACE);
    do {
        for (const bsi_job *job = search->queue; job && *status == BS_OK; job = job->next) {
            probe_job(&probe, job);
            probe.sum.probes++;
        }
        if (*status == BS_OK && bsi_stop_requested(&search->control))
            *status = BS_STOPPED;
        if (*status != BS_OK)
            break;
        rounds++;
        *estimate =
            (bsi_estimate){probe.sum.size / rounds, probe.sum.solutions / rounds, probe.sum.probes};
    } while (probe.sum.probes < (double)probes && bsi_now() < until);
    if (*status == BS_LIMIT && rounds > 0)
        *status = BS_OK;
    return bsi_scout_close(&probe.scout);
}

/* A search that has not begun is taken to be a count. */
static bs_status estimate_rest(bs_search *search, uint64_t probes, bsi_estimate *rest)
{
    search->run = (bsi_run){.threads = 1,
                            .in_bulk = bsi_can_count_in_bulk(&search->tree) &&
                                       search->method != BSI_MOVE_BY_MOVE};
    bsi_run_begin(&search->control);

    bs_status status = bsi_ready_workers(search);
    if (status == BS_OK)
        status = bsi_estimate_queue(search, BSI_NODES, probes, search->control.deadline, rest);
    if (search->shards && !search->divided) {
        rest->size /= search->shards;
        rest->solutions /= search->shards;
    }
    return bsi_run_end(&search->control, status);
}

bs_status bs_search_estimate(bs_search *search, uint64_t probes, double *nodes, double *solutions)
{
    bsi_estimate rest = {0};
    bs_status status = bsi_search_claim(search);

    if (status != BS_OK)
        return status;
    if (probes == 0)
        status = bsi_fail(&search->error, BS_EINVAL, "an estimate needs at least one probe");
    else if (search->queue)
        status = estimate_rest(search, probes, &rest);
    if (status == BS_OK && nodes)
        *nodes = (double)search->tally.nodes + rest.size;
    if (status == BS_OK && solutions)
        *solutions = (double)search->tally.solutions.high * 0x1p64 +
                     (double)search->tally.solutions.low + rest.solutions;
    return bsi_search_release(search, status);
}
