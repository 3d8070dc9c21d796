/* lib/backtrack/incumbent.h: records the cheapest solution so far. */
#ifndef BSI_BACKTRACK_INCUMBENT_H
#define BSI_BACKTRACK_INCUMBENT_H

#include "backtrack/handle.h"

/* Makes room for a solution of `length` moves, after which keeping it cannot fail. */
bs_status bsi_reserve_incumbent(bs_search *search, size_t length, bs_error *error);

/* The caller holds search->visit_lock, or is the only thread. */
void bsi_keep_incumbent(bs_search *search, const bs_solution *solution, int64_t cost);

#endif
