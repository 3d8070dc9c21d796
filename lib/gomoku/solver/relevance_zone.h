/* lib/gomoku/solver/relevance_zone.h: gathers the relevance zone of a VCF, move by move.
 *
 * Invariant: a zone may be larger than it need be, but never leaves out a move that defends. */
#ifndef BSI_SOLVER_RELEVANCE_ZONE_H
#define BSI_SOLVER_RELEVANCE_ZONE_H

#include "gomoku/board/position.h"

/* These add to *zone the earlier moves of the defender that could change one step of a VCF. The
 * step is the next move: the attacker's four, or the defender's block. */
void bsi_zone_add_four(bsi_position *position, int cell, bsi_cells *zone);
void bsi_zone_add_block(bsi_position *position, int cell, bsi_cells *zone);

#endif
