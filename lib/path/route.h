/* lib/path/route.h: turns what a method has found into the moves and the state of a solution. */
#ifndef BSI_PATH_ROUTE_H
#define BSI_PATH_ROUTE_H

#include "path/handle.h"

/* Makes the route a copy of these moves, or fails and keeps the old one. */
bs_status bsi_keep_route(bs_path *path, const uint32_t *moves, size_t length, int64_t cost);

/* Makes the route lead to the record `goal`, by way of its ancestors. */
bs_status bsi_trace_route(bs_path *path, uint32_t goal);

/* Replays the route for its last state, and checks `remaining` on the way if that is wanted. */
bs_status bsi_finish_route(bs_path *path);

void bsi_clear_route(bs_path *path);

/* Returns BS_ECONTRACT if path->state, that of `node` in a tree, repeats one on the way to it. */
bs_status bsi_check_ancestors(bs_path *path, uint32_t node);

#endif
