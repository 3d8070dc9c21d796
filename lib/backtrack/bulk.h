/* lib/backtrack/bulk.h: calls a problem's bulk hook, which counts a whole subtree at once. */
#ifndef BSI_BACKTRACK_BULK_H
#define BSI_BACKTRACK_BULK_H

#include "backtrack/handle.h"
#include "backtrack/problem/cursor.h"

static inline bool bsi_can_count_in_bulk(const bsi_tree *tree)
{
    return tree->problem.count && !tree->problem.cost;
}

/* The problem's guess at the work below a state, or 0 if it makes none. */
static inline uint64_t bsi_weigh(const bsi_tree *tree, const void *state)
{
    return tree->problem.weigh ? tree->problem.weigh(tree->problem.context, state) : 0;
}

/* Has the problem build its tables, unless it already has. */
bs_status bsi_prepare_bulk(bsi_search_worker *worker);

/* Offers the end of the job's path to the hook, and marks it finished if the hook counts it. */
bs_status bsi_count_in_bulk(bsi_search_worker *worker);

/* Returns whether the run's hook takes the cursor's state, between rounds. Unless this is a dry
 * run, the first worker's `bulk` then has the count. A failure goes to the cursor's status. */
bool bsi_offer_to_hook(bs_search *search, bsi_cursor *cursor, bool dry_run);

#endif
