/* lib/gomoku/engine/leaf.h: the search's last word at a leaf, a quick look for a win by fours. */
#ifndef BSI_LEAF_H
#define BSI_LEAF_H

#include "gomoku/engine/worker.h"

/* The plies in which the side to move wins by continuous fours, with the frame's line set; or 0 if
 * no win turns up. It must not face a four, nor have a winning threat. */
int bsi_win_by_fours(bsi_worker *worker);

#endif
