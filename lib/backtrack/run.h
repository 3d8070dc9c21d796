/* lib/backtrack/run.h: carries out one call that searches. */
#ifndef BSI_BACKTRACK_RUN_H
#define BSI_BACKTRACK_RUN_H

#include "backtrack/handle.h"

/* Runs a claimed search, and returns as bs_search_run() does. */
bs_status bsi_run_search(bs_search *search, bs_visitor *visit, void *context, int threads,
                         int64_t solution_limit);

#endif
