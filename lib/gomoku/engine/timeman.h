/* lib/gomoku/engine/timeman.h: time management within one search: when to answer before a limit.
 *
 * The run control enforces the limits, and the protocol shares out a match clock among the moves.
 */
#ifndef BSI_ENGINE_TIMEMAN_H
#define BSI_ENGINE_TIMEMAN_H

#include "gomoku/engine/pv.h"

/* Whether another depth is of no use to the `count` lines of the one just finished.
 * *depths_since_proof starts at 0 for each search, and this counts it up. */
bool bsi_should_stop_early(bsi_worker *worker, const bsi_pv *lines, int count,
                           int *depths_since_proof);

#endif
