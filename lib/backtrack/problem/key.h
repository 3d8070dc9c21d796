/* lib/backtrack/problem/key.h: the keys by which a search recognises states, and their checking. */
#ifndef BSI_PROBLEM_KEY_H
#define BSI_PROBLEM_KEY_H

#include "backtrack/problem/tree.h"
#include "base/state_table.h"

/* Writes the key of a state. The callback starts from zeros, so what it skips does no harm. */
BSI_INLINE void bsi_write_key(const bs_problem *problem, const void *state, void *key)
{
    if (problem->key) {
        bsi_zero_bytes(key, problem->key_size);
        problem->key(problem->context, state, key);
    } else {
        bsi_copy_bytes(key, state, problem->key_size);
    }
}

/* For BS_OPT_CHECK: what followed each key when it was first met. A zeroed one is ready. */
typedef struct bsi_key_checker {
    bsi_budget budget;
    bsi_state_table futures;
} bsi_key_checker;

/* Returns BS_ECONTRACT if the state's key has padding, or stood before for another future. */
bs_status bsi_check_key(bsi_key_checker *checker, const bsi_tree *tree, const void *state,
                        bs_error *error);

/* Frees the checker's memory, and leaves it ready. */
void bsi_key_checker_clear(bsi_key_checker *checker);

#endif
