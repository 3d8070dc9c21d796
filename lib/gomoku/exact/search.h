/* lib/gomoku/exact/search.h: one exact search of a Gomoku board, in steps.
 *
 * Preparing and running are apart so that another thread can do the running. Invariant: a prepared
 * search refers to nothing of the caller's but the context of the callbacks. */
#ifndef BSI_EXACT_SEARCH_H
#define BSI_EXACT_SEARCH_H

#include "gomoku/exact/position.h"

#include <boardsearch/gomoku/exact.h>

typedef struct bsi_exact_search {
    bsi_exact position; /* First, so that its callbacks can be given the whole struct. */
    bs_gomoku_minimax_options options;
    bs_board *copy;   /* For the caller's evaluation, or NULL without one. */
    bs_error failure; /* Why a callback failed, where this layer knows better than the minimax. */
    const bs_allocator *allocator;
    struct bsi_exact_search *original; /* In another thread's copy of the search. */
} bsi_exact_search;

/* Checks the arguments and takes in the position. The handle must be claimed, and gets any error.
 * After BS_OK, the caller frees search->copy. */
bs_status bsi_exact_prepare(bsi_exact_search *search, bs_minimax *minimax, const bs_board *board,
                            const bs_gomoku_minimax_options *options);

/* Searches, and leaves the handle claimed. *choice is written if there is a move to give. */
bs_status bsi_exact_run(bsi_exact_search *search, bs_minimax *minimax, bs_choice *choice);

#endif
