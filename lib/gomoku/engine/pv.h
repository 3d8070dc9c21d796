/* lib/gomoku/engine/pv.h: a principal variation (PV), the line of best play from the root.
 *
 * Invariant: its moves can be played in order, and none follows a five. */
#ifndef BSI_PV_H
#define BSI_PV_H

#include "gomoku/engine/worker.h"

typedef struct bsi_pv {
    int score;
    int depth; /* The last that was finished for this line, in plies. */
    int length;
    uint16_t cells[BSI_MAX_SEARCH_PLY + 8]; /* A line may end with a win that needed no search. */
} bsi_pv;

/* The move to play without a search: a plain win, a defence, a block in vain, or the policy's
 * choice. It is BSI_NO_CELL, a pass, only if no point is allowed. */
int bsi_unsearched_move(bsi_worker *worker);

/* Plays `line` on as far as is known: towards the five if it is proven, and otherwise to its depth.
 * The worker must be at the root, and is there again afterwards. */
void bsi_extend_pv(bsi_worker *worker, bsi_pv *line);

#endif
