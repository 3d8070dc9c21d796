/* lib/backtrack/workers.h: sets up the workers of a search, and runs them for one round. */
#ifndef BSI_BACKTRACK_WORKERS_H
#define BSI_BACKTRACK_WORKERS_H

#include "backtrack/handle.h"

/* Gives search->run its workers, and the hook its tables. The queue must not be empty. */
bs_status bsi_ready_workers(bs_search *search);

/* Carries out one round, once the workers are ready. Returns BS_DONE if that empties the queue, and
 * otherwise the reason why it ended. */
bs_status bsi_run_workers(bs_search *search);

#endif
