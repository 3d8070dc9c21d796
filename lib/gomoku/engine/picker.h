/* lib/gomoku/engine/picker.h: hands the search a position's moves, the most promising first. */
#ifndef BSI_PICKER_H
#define BSI_PICKER_H

#include "gomoku/engine/worker.h"

enum { BSI_MAX_HISTORY = 1 << 12 };

typedef struct bsi_picker {
    /* The caller sets these and zeroes the rest. */
    const bsi_cells *defences; /* The only moves to try, or NULL for all. */
    int hint;                  /* A move to try before any work is done on the others. */
    bool hurried;              /* Few moves will be tried, so rank only the sharp ones at first. */
    int32_t *moves;            /* Room for every point. */

    int surprise; /* Of the last move given, in BSI_BIT. */
    int stage;
    int next;
    int likely; /* The moves before this are sorted first, and the rest only if they are reached. */
    int count;
    int total; /* The policy of all the moves together. */
} bsi_picker;

/* The next move that the rules allow, or BSI_NO_CELL once all have been given. */
int bsi_pick(bsi_picker *picker, bsi_worker *worker);

/* The empty points near enough to a stone to be worth a policy; the centre of an empty board. */
bsi_cells bsi_near_stones(const bsi_position *position);

#endif
