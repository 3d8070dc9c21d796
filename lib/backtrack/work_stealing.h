/* lib/backtrack/work_stealing.h: balances one search tree among workers by work stealing.
 *
 * A worker without a job waits on a shared queue and is counted as idle. Busy workers read that
 * count between slices, and answer by splitting off half of their shallowest untried moves. So the
 * victim performs the steal, and a job stays private to its worker: the inner loop takes no lock.
 * The thief replays the job's path from the root, at O(depth).
 *
 * Invariant: each unvisited node lies under exactly one job, which a worker or the queue holds. A
 * round ends with every job back in the queue, so the next may have any number of threads. */
#ifndef BSI_WORK_STEALING_H
#define BSI_WORK_STEALING_H

#include "backtrack/handle.h"

/* Gives parts of the worker's job to the idle workers. The caller holds no lock. */
void bsi_share_work(bsi_search_worker *worker);

/* The caller of the rest holds search->lock, or is the only thread. */

/* Brings search->idle_workers up to date. */
void bsi_count_idle_workers(bs_search *search);

/* Waits for a job. Returns false when the round is over. */
bool bsi_take_job(bsi_search_worker *worker);

/* Frees the worker's job if `status` is BS_DONE, and otherwise queues it again. Any other status
 * but BS_OK also ends the round. */
void bsi_return_job(bsi_search_worker *worker, bs_status status);

/* Ends the round for all workers. `error` is read only if `reason` is one. */
void bsi_end_round(bs_search *search, bs_status reason, const bs_error *error);

#endif
