/* lib/backtrack/problem/state.c: handles states through the problem's callbacks, or as plain bytes
 * where it has none. */
#include "backtrack/problem/state.h"

#include "backtrack/problem/callbacks.h"
#include "base/memory.h"

#include <assert.h>
#include <string.h>

bs_status bsi_copy_state(const bs_problem *problem, void *copy, const void *state, bs_error *error)
{
    assert(copy != state);
    if (!problem->clone) {
        memcpy(copy, state, problem->state_size);
        return BS_OK;
    }

    int result = problem->clone(problem->context, copy, state);
    return result == BS_OK ? BS_OK : bsi_callback_error("clone", result, error);
}

void bsi_free_state(const bs_problem *problem, void *state)
{
    if (problem->free_state)
        problem->free_state(problem->context, state);
}

void bsi_delete_state(const bs_problem *problem, const bs_allocator *allocator, void *state)
{
    if (state)
        bsi_free_state(problem, state);
    bsi_free_aligned(allocator, state);
}

bool bsi_states_equal(const bs_problem *problem, const void *a, const void *b)
{
    assert(bsi_can_compare_states(problem));
    if (problem->equal)
        return problem->equal(problem->context, a, b);
    return memcmp(a, b, problem->state_size) == 0;
}
