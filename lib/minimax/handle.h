/* lib/minimax/handle.h: the handle, for the search and for the library's own games. */
#ifndef BSI_MINIMAX_HANDLE_H
#define BSI_MINIMAX_HANDLE_H

#include <boardsearch/minimax.h>

#include <stdatomic.h>

struct bs_minimax {
    bs_allocator allocator;
    bs_error error;
    int depth_limit;
    uint64_t node_limit;
    int64_t time_limit;
    size_t memory_limit;
    atomic_bool busy;
    atomic_bool stop;
};

/* Prepares a handle with the default options on the caller's stack, for a search in one call. It
 * needs no release. Returns BS_OK, or BS_EINVAL for a bad depth. */
bs_status bsi_minimax_for_depth(bs_minimax *minimax, int depth);

/* Yields `status`, and passes the handle's error on to *error if it is a failure. */
bs_status bsi_minimax_report(const bs_minimax *minimax, bs_status status, bs_error *error);

#endif
