/* lib/minimax/handle.h: the minimax handle, which the library's own games also reach into.
 *
 * A handle holds options, an error and run control. Invariant: it keeps nothing that one search
 * found for the next, so a search depends only on its game, its state and the options. */
#ifndef BSI_MINIMAX_HANDLE_H
#define BSI_MINIMAX_HANDLE_H

#include "base/control.h"

#include <boardsearch/minimax.h>

struct bs_minimax {
    bs_allocator allocator;
    bs_error error;
    bsi_control control;
    int depth_limit;
    size_t memory_limit; /* Bytes for the transposition table. */

    /* What a game keeps for searching in the background, from the first such search until the
     * handle is freed. Any thread may read the pointer, in order to poll. */
    void *_Atomic background;
    void (*free_background)(void *background);
};

/* Prepares a handle with the default options on the caller's stack, for a search in one call. It
 * needs no release. Returns BS_OK, or BS_EINVAL for a bad depth. */
bs_status bsi_minimax_for_depth(bs_minimax *minimax, int depth);

/* Yields `status`, and passes the handle's error on to *error if it is a failure. */
bs_status bsi_minimax_report(const bs_minimax *minimax, bs_status status, bs_error *error);

#endif
