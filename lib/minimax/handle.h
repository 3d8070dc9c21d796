/* lib/minimax/handle.h: the minimax handle, which the library's own games also reach into.
 *
 * A handle holds options, an error, run control, the transposition table and what the last call
 * found. Invariant: every entry in the table belongs to the game with the handle's `identity`. */
#ifndef BSI_MINIMAX_HANDLE_H
#define BSI_MINIMAX_HANDLE_H

#include "base/control.h"
#include "minimax/transposition.h"

#include <boardsearch/minimax.h>

/* A move from the starting state. */
typedef struct bsi_root_move {
    int move;
    int score;
    uint64_t rank; /* Of equally good moves, the seed prefers the lowest. All are 0 without one. */
} bsi_root_move;

struct bs_minimax {
    bs_allocator allocator;
    bs_error error;
    bsi_control control;
    int depth_limit;
    uint64_t seed;
    bool outcome_only;
    bool score_all_moves;
    bool unfinished_depth;

    bsi_minimax_tt tt;
    uint64_t identity;
    uint64_t calls; /* Since the table was cleared. */

    /* What the last call found. */
    int lower;
    int upper;
    bsi_root_move *moves; /* In the game's order. */
    int move_count;
    int scored; /* So many of the first moves have their scores. */

    /* What a game keeps for searching in the background, from the first such search until the
     * handle is freed. Any thread may read the pointer, in order to poll. */
    void *_Atomic background;
    void (*free_background)(void *background);
};

/* Prepares a handle with the default options on the caller's stack, for a search in one call. It
 * ends with bsi_minimax_report(). Returns BS_OK, or BS_EINVAL for a bad depth. */
bs_status bsi_minimax_for_depth(bs_minimax *minimax, int depth);

/* Frees what such a handle holds, passes its error on if `status` is one, and yields `status`. */
bs_status bsi_minimax_report(bs_minimax *minimax, bs_status status, bs_error *error);

/* Drops the table and starts counting calls afresh. */
void bsi_minimax_forget(bs_minimax *minimax);

/* Claims the handle for a call, which has found nothing yet. Returns BS_OK, BS_EINVAL for NULL or
 * BS_EBUSY. */
bs_status bsi_minimax_begin(bs_minimax *minimax);

/* Releases the handle, and returns the status for the caller. */
bs_status bsi_minimax_end(bs_minimax *minimax, bs_status status);

#endif
