/* lib/minimax/deepening.h: a whole search by iterative deepening, for the library's own games.
 *
 * Invariant: the handle is claimed from bsi_minimax_begin() until bsi_minimax_end(). */
#ifndef BSI_MINIMAX_DEEPENING_H
#define BSI_MINIMAX_DEEPENING_H

#include "minimax/handle.h"

typedef int bsi_move_generator(void *state, int *moves);

/* The work of bs_minimax_search(), for a valid game whose `moves` may leave some out. A win or a
 * loss among those alone proves nothing, so from the depth that finds one on, the search uses
 * `every_move` instead. That is NULL if nothing is left out. */
bs_status bsi_minimax_deepen(bs_minimax *minimax, const bs_minimax_game *game,
                             bsi_move_generator *every_move, void *state,
                             bs_minimax_result *result);

#endif
