/* lib/cover/tree.h: an exact-cover problem as a bs_problem for the generic search.
 *
 * The search supplies threads, shards and checkpoints, so this module has none of its own. */
#ifndef BSI_COVER_TREE_H
#define BSI_COVER_TREE_H

#include "cover/bulk.h"
#include "cover/handle.h"

#define BSI_COVER_FITTED SIZE_MAX /* A top of the size that suits the tree. */

/* How a search counts. The answer is the same either way; tests try them all. */
typedef struct bsi_cover_method {
    bsi_dense_kernel *kernel; /* NULL for the sparse engine alone. */
    size_t top_size;          /* As in top.h; 0 counts the whole tree in one call. */
} bsi_cover_method;

/* Makes a search, and stores the tree that it owns unless `context` is NULL. `given` is valid. */
bs_status bsi_cover_tree_open(bs_search **out, struct bsi_cover_tree **context, bs_cover *cover,
                              const bs_cover_given *given, bsi_cover_method method);

/* Starts the problem's own search afresh. That one is never shared out or resumed, so it is free to
 * learn as it goes, and to fail with BS_ECALLBACK when the problem is told to stop. */
bs_status bsi_cover_tree_restart(bs_cover *cover, const bs_cover_given *given);

/* bs_cover_search_new(), with a choice of method. */
bs_status bsi_cover_search_new(bs_search **out, bs_cover *cover, const bs_cover_given *given,
                               bsi_cover_method method);

#endif
