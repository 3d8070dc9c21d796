/* lib/backtrack/depth_first.h: searches one job depth first, for a budget of nodes. */
#ifndef BSI_BACKTRACK_DEPTH_FIRST_H
#define BSI_BACKTRACK_DEPTH_FIRST_H

#include "backtrack/handle.h"

/* Examines up to `budget` nodes of the worker's job, adding to its tally. Returns BS_OK if there
 * is more to do, BS_DONE if the job is complete, or a reason to end the round. */
bs_status bsi_depth_first(bsi_search_worker *worker, uint64_t budget);

#endif
