/* lib/backtrack/problem/callbacks.c: checks a problem's fields, and turns the results of its
 * callbacks into statuses with messages. */
#include "backtrack/problem/callbacks.h"

#include "base/error.h"
#include "base/sized.h"

#include <assert.h>

enum { MOST_MOVES = 1 << 30 };

_Static_assert((int)MOST_MOVES < (int)BS_DECLINED, "a number of moves is never a special result");

static bs_status check_problem(const bs_problem *problem, bs_error *error)
{
    if (problem->state_size == 0)
        return bsi_fail(error, BS_EINVAL, "the problem's state_size is 0");
    if (problem->max_moves == 0)
        return bsi_fail(error, BS_EINVAL, "the problem's max_moves is 0");
    if (problem->max_moves > MOST_MOVES)
        return bsi_fail(error, BS_ETOOBIG, "max_moves is past the limit of %d", MOST_MOVES);
    if (!problem->list || !problem->apply)
        return bsi_fail(error, BS_EINVAL, "a problem needs both list and apply");
    if (!problem->clone != !problem->free_state)
        return bsi_fail(error, BS_EINVAL, "clone and free_state go together");
    if (!problem->count && (problem->prepare || problem->scratch_size))
        return bsi_fail(error, BS_EINVAL, "prepare and scratch_size need a count hook");
    if (problem->divisible && !problem->weigh)
        return bsi_fail(error, BS_EINVAL, "divisible needs weigh");
    if (problem->bound && !problem->cost)
        return bsi_fail(error, BS_EINVAL, "a bound needs a cost");
    if (problem->key && problem->key_size == 0)
        return bsi_fail(error, BS_EINVAL, "a key callback needs a key_size");
    if (!problem->key && problem->key_size > problem->state_size)
        return bsi_fail(error, BS_EINVAL,
                        "key_size is more than state_size, and there is no key callback");
    if (problem->key_size > BS_MAX_KEY_SIZE)
        return bsi_fail(error, BS_ETOOBIG, "key_size is past the limit of %d bytes",
                        BS_MAX_KEY_SIZE);
    return BS_OK;
}

bs_status bsi_read_problem(bs_problem *problem, const bs_problem *given, bs_error *error)
{
    bs_status status = bsi_read_sized(problem, sizeof *problem, given, "bs_problem", error);

    return status == BS_OK ? check_problem(problem, error) : status;
}

bs_status bsi_callback_error(const char *name, int result, bs_error *error)
{
    assert(result != BS_OK);
    if (result == BS_ENOMEM)
        return bsi_fail(error, BS_ENOMEM, "the %s callback ran out of memory", name);
    if (result == BS_EOVERFLOW)
        return bsi_fail(error, BS_EOVERFLOW, "a count overflowed in the %s callback", name);
    if (result < 0)
        return bsi_fail(error, BS_ECALLBACK, "the %s callback failed with %d", name, result);
    return bsi_fail(error, BS_ECONTRACT, "the %s callback may not return %d", name, result);
}

bs_status bsi_list_error(const bs_problem *problem, int listed, bs_error *error)
{
    assert(listed != BS_SOLVED && (size_t)listed > problem->max_moves);
    if (listed < 0)
        return bsi_callback_error("list", listed, error);
    return bsi_fail(error, BS_ECONTRACT, "the list callback gave %d moves, but max_moves is %zu",
                    listed, problem->max_moves);
}

bs_status bsi_callback_status(const char *name, int result, bs_error *error)
{
    if (result == BS_OK || result == BS_STOPPED)
        return (bs_status)result;
    return bsi_callback_error(name, result, error);
}

bs_status bsi_list_moves(const bs_problem *problem, const void *state, uint32_t *moves, int *listed,
                         bs_error *error)
{
    int result = problem->list(problem->context, state, moves);
    bool valid = result == BS_SOLVED || (size_t)result <= problem->max_moves;

    *listed = valid ? result : 0;
    return valid ? BS_OK : bsi_list_error(problem, result, error);
}

bs_status bsi_apply_move(const bs_problem *problem, void *state, uint32_t move, bs_error *error)
{
    int result = problem->apply(problem->context, state, move);

    return result == BS_OK ? BS_OK : bsi_callback_error("apply", result, error);
}

const char *bsi_runaway_advice(const bs_problem *problem)
{
    if (problem->key_size == 0)
        return "if states can repeat, set key_size and use bs_shortest_path()";
    if (problem->cost)
        return "if states can repeat, use bs_shortest_path(), as a search by cost ignores key_size";
    return "see that key_size takes in no counter of moves";
}
