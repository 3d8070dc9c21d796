/* lib/gomoku/engine/quiescence.h: the quiescence search, a quick look for a win by fours at a leaf.
 *
 * Invariant: it leaves the position as it found it. */
#ifndef BSI_QUIESCENCE_H
#define BSI_QUIESCENCE_H

#include "gomoku/engine/worker.h"

/* The plies in which the side to move wins by continuous fours, with this ply's line set; or 0 if
 * no win turns up. It must not face a four, nor have a winning threat. */
int bsi_quiescence_vcf(bsi_worker *worker);

#endif
