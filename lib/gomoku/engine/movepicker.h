/* lib/gomoku/engine/movepicker.h: the move picker, which gives a position's moves, the best first.
 *
 * Invariant: it gives each allowed move once, and the surprisal of those that it gives never falls.
 */
#ifndef BSI_MOVEPICKER_H
#define BSI_MOVEPICKER_H

#include "gomoku/engine/worker.h"

typedef struct bsi_move_picker {
    /* The caller sets these and zeroes the rest. */
    const bsi_cells *defences; /* The only moves to try, or NULL for all. */
    int tt_move;               /* A move to try before any work is done on the others. */
    bool sharp_first;          /* Few moves will be tried, so rank only the sharp ones at first. */
    int32_t *moves;            /* Room for every point. */

    int surprisal; /* Of the last move given: -log2 of its probability, in units of BSI_BIT. */
    int stage;
    int next;   /* The moves before this have been given. */
    int likely; /* The moves before this are sorted first, and the rest only if they are reached. */
    int count;
    int total; /* The log2 of the sum of the likely moves' odds, which normalises a policy. */
} bsi_move_picker;

/* The next move that the rules allow, or BSI_NO_CELL once all have been given. */
int bsi_next_move(bsi_move_picker *picker, bsi_worker *worker);

/* The empty points near enough to a stone to be worth a policy; the centre of an empty board. */
bsi_cells bsi_near_stones(const bsi_position *position);

/* Whether the rule leaves only the centre, because the board is empty. The picker ignores this. */
static inline bool bsi_only_centre_allowed(const bsi_position *position)
{
    return bsi_opens_on_centre(position->rule) &&
           position->empty == position->size * position->size;
}

#endif
