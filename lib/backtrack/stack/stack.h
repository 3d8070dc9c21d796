/* lib/backtrack/stack/stack.h: the stack of states along a job's path.
 *
 * After any failure here the states no longer match the path, and the caller must drop them. */
#ifndef BSI_BACKTRACK_STACK_H
#define BSI_BACKTRACK_STACK_H

#include "backtrack/stack/job.h"

/* Rebuilds dropped states from the root. */
bs_status bsi_replay_states(const bsi_tree *tree, bsi_job *job, bs_error *error);

/* Steps down from `level` by path[level]. */
bs_status bsi_enter_state(const bsi_tree *tree, bsi_job *job, size_t level, bs_error *error);

/* Steps back up to `level`, in a job that keeps a state for each level. */
bs_status bsi_leave_state(const bsi_tree *tree, bsi_job *job, size_t level, bs_error *error);

/* When checking, takes note of what `list` has just returned at the end of the path. */
bs_status bsi_check_list(const bsi_tree *tree, bsi_job *job, int listed, bs_error *error);

#endif
