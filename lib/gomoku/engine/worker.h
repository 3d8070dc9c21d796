/* lib/gomoku/engine/worker.h: one thread's search state, and what all the threads share.
 *
 * A worker makes and unmakes moves on a position of its own, and its network's accumulators and its
 * count of nodes follow along.
 *
 * Invariant: while a search runs, only the shared state's atomics change, the table's among them.
 */
#ifndef BSI_WORKER_H
#define BSI_WORKER_H

#include "base/control.h"
#include "gomoku/engine/history.h"
#include "gomoku/engine/score.h"
#include "gomoku/engine/transposition.h"
#include "gomoku/engine/tuning.h"
#include "gomoku/nnue/network.h"

enum {
    /* Lines end here, which also bounds the recursion to fit a small stack. */
    BSI_MAX_SEARCH_PLY = BSI_ACCUMULATOR_PLIES,
    BSI_ABDADA_SLOTS = 1024
};

_Static_assert(BS_GOMOKU_WIN - 2 * BSI_MAX_SEARCH_PLY > BSI_PROVEN, "a far win must stay proven");

typedef struct bsi_shared_state {
    bsi_control control; /* Of the running search. Its `outer` is the engine's. */
    bsi_tt tt;
    bsi_tuning tuning;
    bsi_network network;
    uint64_t salt;  /* Seeds the noise. It is also mixed into the table's keys, so that one seed or
                       level never reads another's entries. */
    int eval_noise; /* The most that is added to or taken from each evaluation. */
    int policy_noise;   /* The most that is taken from each policy. */
    bool quiescence;    /* Whether the leaves look for wins by continuous fours. */
    int before_root[2]; /* The last two moves of the game, the latest first. */

    _Atomic uint32_t searching[BSI_ABDADA_SLOTS]; /* Hashes of the moves being searched. */
} bsi_shared_state;

/* What the search keeps for each ply from the root. Together the lines are a triangular PV table.
 */
typedef struct bsi_stack_entry {
    int32_t moves[BSI_MAX_POINTS]; /* The move picker's list. */
    int length;
    uint16_t line[BSI_MAX_SEARCH_PLY]; /* The principal variation from this ply. */
} bsi_stack_entry;

typedef struct bsi_worker {
    bsi_nnue nnue;
    bsi_shared_state *shared;
    bsi_meter meter;
    bsi_cells excluded;   /* Root moves that earlier lines took, or that are ruled out. */
    bool every_root_move; /* The threats are overruled (root.h), so the root tries all the rest. */
    int root_first;       /* The root move to try first. */
    int root_cell;        /* The one being searched. */
    int root_score;       /* Of the root's line, which outlives an interrupted search. */
    bsi_history history;
    bsi_stack_entry stack[BSI_MAX_SEARCH_PLY + 1];
    bsi_position position;
} bsi_worker;

/* Readies a worker whose position is set. */
void bsi_worker_begin(bsi_worker *worker, bsi_shared_state *shared);

/* Lets the transposition table grow to suit the nodes that all the workers have searched. */
void bsi_worker_grow_table(bsi_worker *worker);

/* Whether the search is to end. Scores that are returned after that mean nothing. */
static inline bool bsi_worker_halted(const bsi_worker *worker)
{
    return worker->meter.status != BS_OK;
}

/* The table's entry for the worker's position, as it is stored. */
static inline bsi_tt_entry bsi_worker_probe(const bsi_worker *worker)
{
    const bsi_shared_state *shared = worker->shared;

    return bsi_tt_probe(&shared->tt, bsi_position_key(&worker->position) ^ shared->salt);
}

/* The static evaluation for the side to move: the network's, with the level's noise. Its
 * value is damped, and its risks are not. */
bsi_evaluation bsi_evaluate(bsi_worker *worker);

/* The network's policy for each of `cells`, with the level's noise. */
void bsi_move_policies(bsi_worker *worker, const uint16_t *cells, int count, int32_t *policies);

/* Plays a move and counts it as a node. */
static inline void bsi_worker_play(bsi_worker *worker, int cell)
{
    /* Growth goes by the nodes and not by the meter's polls, whose timing depends on the clock. */
    enum { NODES_PER_GROWTH = 256 };

    assert(worker->position.ply < BSI_MAX_SEARCH_PLY && worker->position.grid.at[cell] == BS_EMPTY);
    if (++worker->meter.nodes % NODES_PER_GROWTH == 0)
        bsi_worker_grow_table(worker);
    (void)bsi_meter_allows(&worker->meter);
    bsi_position_play(&worker->position, cell);
    worker->stack[worker->position.ply].length = 0;
}

static inline void bsi_worker_undo(bsi_worker *worker)
{
    assert(worker->position.ply > 0);
    bsi_position_undo(&worker->position);
    bsi_accumulator_pop(&worker->nnue.accumulators, worker->position.ply);
}

/* Makes this ply's line `cell` followed by the next ply's. */
static inline void bsi_update_pv(bsi_worker *worker, int cell)
{
    bsi_stack_entry *here = &worker->stack[worker->position.ply];

    assert(here[1].length < BSI_MAX_SEARCH_PLY - worker->position.ply);
    here->line[0] = (uint16_t)cell;
    memcpy(&here->line[1], here[1].line, (size_t)here[1].length * sizeof here->line[0]);
    here->length = here[1].length + 1;
}

#endif
