/* lib/gomoku/engine/search.h: the selective search to one depth. */
#ifndef BSI_SEARCH_H
#define BSI_SEARCH_H

#include "gomoku/engine/worker.h"

/* Scores the root, leaving out its barred moves, and leaves the best line in the root's frame. The
 * score means nothing if the worker has halted. The side to move must have no five to play. */
int bsi_search_root(bsi_worker *worker, int alpha, int beta, int depth);

#endif
