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

typedef int bsi_move_lister(void *state, int *moves);

/* bs_minimax_search() for a game whose `moves` leaves some out. A win or a loss among those alone
 * proves nothing, so from the depth that finds one on, the search uses `every_move` instead. That
 * is NULL if nothing is left out. */
bs_status bsi_minimax_search(bs_minimax *minimax, const bs_minimax_game *game,
                             bsi_move_lister *every_move, void *state, bs_minimax_result *result);

/* Yields `status`, and passes the handle's error on to *error if it is a failure. */
bs_status bsi_minimax_report(const bs_minimax *minimax, bs_status status, bs_error *error);

#endif
