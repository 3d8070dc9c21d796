/* lib/backtrack/stack/runaway.h: ends a path that has no end, before it takes all the memory. */
#ifndef BSI_STACK_RUNAWAY_H
#define BSI_STACK_RUNAWAY_H

#include "backtrack/stack/job.h"

enum { BSI_PATH_BYTES = 1 << 30 }; /* What a path may take by default. */

/* Returns BS_ETOOBIG if the job's path takes more than `allowed` bytes. */
bs_status bsi_check_path_size(const bsi_tree *tree, const bsi_job *job, size_t allowed,
                              bs_error *error);

/* Returns BS_ECONTRACT if `last`, the state that the moves lead to, also lies on their way. This
 * needs no keys and costs O(depth). */
bs_status bsi_find_cycle(const bsi_tree *tree, const uint32_t *moves, size_t depth,
                         const void *last, bs_error *error);

/* The same for a job, but only where the depth has doubled, as in Brent's cycle detection. */
bs_status bsi_check_for_cycle(const bsi_tree *tree, bsi_job *job, bs_error *error);

/* The error for a path whose state at `depth` is the one at `first` again. */
bs_status bsi_cycle_error(const bsi_tree *tree, size_t first, size_t depth, bs_error *error);

#endif
