/* lib/backtrack/scout.h: follows single paths down a tree, outside any job and between legs.
 *
 * A scout has one state and never takes a move back, so reaching a node costs O(depth). The first
 * failure sticks: later calls do nothing, and the search has the error. */
#ifndef BSI_SCOUT_H
#define BSI_SCOUT_H

#include "backtrack/search.h"

typedef struct bsi_scout {
    bs_search *search;
    bs_status status;
    void *state;
    bool live; /* The state needs freeing. */
    size_t depth;
    uint32_t *moves; /* From the last bsi_scout_list(). */

    /* From these times on, a step fails with BS_STOPPED if a stop is pending, or with BS_LIMIT.
     * Both start as BSI_NEVER. */
    int64_t heeds_stop;
    int64_t deadline;
} bsi_scout;

/* Close it whatever its status, which closing returns. */
bsi_scout bsi_scout_open(bs_search *search);
bs_status bsi_scout_close(bsi_scout *scout);

/* Starts from a copy of `state`, which lies at `depth`. */
void bsi_scout_jump(bsi_scout *scout, const void *state, size_t depth);
void bsi_scout_follow(bsi_scout *scout, const uint32_t *path, size_t depth); /* From the root. */
void bsi_scout_step(bsi_scout *scout, uint32_t move);

/* Returns the number of moves or BS_SOLVED; 0 after a failure. */
int bsi_scout_list(bsi_scout *scout);

/* Whether the run's hook takes the state. Unless only `asking`, the first worker then has the
 * count. The workers must be ready. */
bool bsi_scout_offer(bsi_scout *scout, bool asking);

#endif
