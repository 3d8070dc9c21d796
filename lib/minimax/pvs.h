/* lib/minimax/pvs.h: the state of a principal variation search, and its walk to one depth.
 *
 * Invariant: a walk leaves the root state as it found it, however the walk ends. */
#ifndef BSI_MINIMAX_PVS_H
#define BSI_MINIMAX_PVS_H

#include "minimax/handle.h"
#include "minimax/transposition.h"

/* What the search keeps for each distance from the root. */
typedef struct bsi_pvs_ply {
    void *state; /* The caller's own at the root, and at every ply of a game with undo. */
    int *moves;
    int killers[2]; /* Killer moves: the latest to raise alpha at this ply, in any state. */
    int pv_length;
    int pv[BS_MINIMAX_MAX_DEPTH]; /* The principal variation from here. */
} bsi_pvs_ply;

typedef struct bsi_pvs {
    bs_minimax_game game;
    bsi_minimax_tt tt;
    bsi_pvs_ply *plies[BS_MINIMAX_MAX_DEPTH + 1];
    bsi_meter meter;
    bs_status status; /* Once it is not BS_OK, the walk unwinds and its values mean nothing. */
    bs_error *error;
    uint64_t estimates; /* Times that the walk has relied on a game that may be unfinished. */
} bsi_pvs;

/* Lists the moves at `ply` and returns how many: 0 after a failure. */
int bsi_pvs_generate(bsi_pvs *pvs, int ply);

/* The minimax value of the root, with its principal variation in plies[0]. Needs plies 0 to
 * `depth`. */
int bsi_pvs_root(bsi_pvs *pvs, int depth);

#endif
