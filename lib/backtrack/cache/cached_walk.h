/* lib/backtrack/cache/cached_walk.h: searches one job depth first, for a problem with keys. */
#ifndef BSI_CACHE_CACHED_WALK_H
#define BSI_CACHE_CACHED_WALK_H

#include "backtrack/handle.h"
#include "backtrack/stack/steps.h"

/* As bsi_depth_first(), for a job that has its states. BS_LIMIT may mean that the cache is full. */
bs_status bsi_cached_walk(bsi_search_worker *worker, uint64_t budget, bsi_state_mode mode);

#endif
