/* lib/path/methods.h: the three methods, which a run starts, continues and clears alike.
 *
 * Starting needs an empty table of the right shape, and a failure leaves nothing to clear but
 * memory. A search returns BS_OK once path->route is a cheapest solution, BS_DONE if nothing is
 * left, or the reason why it paused. Clearing accepts a method that never started. */
#ifndef BSI_PATH_METHODS_H
#define BSI_PATH_METHODS_H

#include "path/handle.h"

bs_status bsi_start_breadth_first(bs_path *path);
bs_status bsi_search_breadth_first(bs_path *path);
void bsi_clear_breadth_first(bs_path *path);

bs_status bsi_start_a_star(bs_path *path);
bs_status bsi_search_a_star(bs_path *path);
void bsi_clear_a_star(bs_path *path); /* Leaves the table. */

/* This one may also start from the table and the lower bound that A* has left. */
bs_status bsi_start_ida_star(bs_path *path);
bs_status bsi_search_ida_star(bs_path *path);
void bsi_clear_ida_star(bs_path *path);

#endif
