/* lib/backtrack/problem/callbacks.h: validates a caller's bs_problem and the results of its
 * callbacks.
 *
 * This folder is the problem layer. It depends on lib/base alone and knows of no particular search,
 * so every search of a bs_problem accepts the same problems and fails with the same messages. */
#ifndef BSI_PROBLEM_CALLBACKS_H
#define BSI_PROBLEM_CALLBACKS_H

#include <boardsearch/backtrack.h>

/* Copies the caller's problem, which may be of an earlier release, and checks its fields. */
bs_status bsi_read_problem(bs_problem *problem, const bs_problem *given, bs_error *error);

/* The error for a `result` that the callback named `name` may not return in a working search. */
bs_status bsi_callback_error(const char *name, int result, bs_error *error);

/* The error for a result of `list` that is neither BS_SOLVED nor a number of moves that fits. */
bs_status bsi_list_error(const bs_problem *problem, int listed, bs_error *error);

/* The status for the result of a callback that may end a run, as a visitor may: BS_OK, BS_STOPPED
 * or an error. */
bs_status bsi_callback_status(const char *name, int result, bs_error *error);

/* Calls `list`. On success *listed is the number of moves or BS_SOLVED; on failure it is 0. */
bs_status bsi_list_moves(const bs_problem *problem, const void *state, uint32_t *moves, int *listed,
                         bs_error *error);

/* Calls `apply`. After a failure the state is fit only to be freed. */
bs_status bsi_apply_move(const bs_problem *problem, void *state, uint32_t move, bs_error *error);

/* What a move costs. The caller rejects a negative result. */
static inline int64_t bsi_move_cost(const bs_problem *problem, const void *state, uint32_t move)
{
    return problem->move_cost ? problem->move_cost(problem->context, state, move) : 1;
}

/* What to tell the author of a problem whose search has no end. */
const char *bsi_runaway_advice(const bs_problem *problem);

#endif
