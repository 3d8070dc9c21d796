/* lib/backtrack/problem/state.h: copies, compares and frees the states of a problem.
 *
 * A state is state_size bytes, which may be moved in memory. If the problem has `clone`, a state
 * also owns other memory. Invariant: every successful copy is freed exactly once. */
#ifndef BSI_PROBLEM_STATE_H
#define BSI_PROBLEM_STATE_H

#include <boardsearch/backtrack.h>

/* Fills the bytes at `copy`, which hold no state. A failure leaves nothing to free. */
bs_status bsi_copy_state(const bs_problem *problem, void *copy, const void *state, bs_error *error);

/* Frees what the state owns, but not its own bytes. */
void bsi_free_state(const bs_problem *problem, void *state);

/* Frees a state together with its bytes, which came from bsi_zalloc_aligned(). Accepts NULL. */
void bsi_delete_state(const bs_problem *problem, const bs_allocator *allocator, void *state);

/* States that own memory can be compared only by the problem, since their bytes prove nothing. */
static inline bool bsi_can_compare_states(const bs_problem *problem)
{
    return problem->equal || !problem->clone;
}

/* Requires bsi_can_compare_states(). */
bool bsi_states_equal(const bs_problem *problem, const void *a, const void *b);

#endif
