/* lib/minimax/pvs.h: a worker for principal variation search, and its walk below one root move.
 *
 * Invariant: a walk leaves the root state as it found it, however the walk ends. */
#ifndef BSI_MINIMAX_PVS_H
#define BSI_MINIMAX_PVS_H

#include "minimax/team.h"

/* Wider than any window needs to be. */
enum { BSI_INFINITE_SCORE = BS_MINIMAX_WIN + 1 };

/* What the search keeps for each distance from the root. */
typedef struct bsi_pvs_ply {
    void *state; /* The worker's root at ply 0, and at every ply of a game with undo. */
    int *moves;
    uint16_t killers[2]; /* Tags of the latest moves to raise alpha at this ply, in any state. */
    int pv_length;
    int pv[BS_MINIMAX_MAX_DEPTH]; /* The principal variation from here. */
} bsi_pvs_ply;

typedef struct bsi_pvs {
    bsi_minimax_worker worker;
    bsi_pvs_ply *plies[BS_MINIMAX_MAX_DEPTH + 1];
    uint64_t salt; /* Goes into every key, and so sets apart the entries of different trees. */
    bool lasting;  /* The scores of earlier calls hold. Their moves are used in any case. */

    /* What the last job found, with the line after its move in plies[1]. */
    int score;
    uint64_t estimates; /* Times that it relied on a game that may be unfinished. */
} bsi_pvs;

/* Asks what `move` is worth at `depth` plies, itself included. Depth 0 evaluates the root. */
typedef struct bsi_pvs_task {
    int move;
    int depth;
    int alpha;
    int beta;
} bsi_pvs_task;

/* The job for a bsi_pvs and a bsi_pvs_task. */
void bsi_pvs_job(bsi_minimax_worker *worker, const void *task);

void bsi_pvs_release(bsi_pvs *pvs);

#endif
