/* lib/gomoku/engine/worker.h: one thread's part in a search, and what the threads share. */
#ifndef BSI_WORKER_H
#define BSI_WORKER_H

#include "base/control.h"
#include "gomoku/engine/score.h"
#include "gomoku/engine/table.h"
#include "gomoku/engine/tuning.h"
#include "gomoku/nnue/network.h"

/* Lines end here, which also bounds the recursion to fit a small stack. */
enum { BSI_MAX_HEIGHT = 192, BSI_CLAIMS = 1024 };

/* Only the atomics and the table's entries change while a search runs. */
typedef struct bsi_team {
    bsi_control control; /* Of the running search. Its `outer` is the engine's. */
    bsi_table table;
    bsi_tuning tuning;
    const bsi_weights *weights;
    const bsi_kernel *kernel;
    uint64_t salt;   /* Seeds the noise, and keeps other seeds' entries apart. */
    int noise;       /* The most that is added to or taken from each value. */
    int whim;        /* The most that is taken from each policy. */
    bool sees_fours; /* At the leaves. */
    int recent[2];   /* The last two moves before the root, the latest first. */

    _Atomic uint32_t claims[BSI_CLAIMS]; /* Hashes of the moves that are being searched. */
} bsi_team;

/* What the search keeps for each ply from the root. */
typedef struct bsi_frame {
    int32_t moves[BSI_MAX_POINTS];
    int length;
    uint16_t line[BSI_MAX_HEIGHT];
} bsi_frame;

typedef struct bsi_worker {
    bsi_pool pools[BSI_MAX_HEIGHT + 1];
    int pooled; /* The last ply whose pool is up to date: the rest are made when needed. */
    bsi_team *team;
    bsi_meter meter;
    bsi_cells barred; /* Root moves that earlier lines took, or that cannot open the game. */
    int root_hint;    /* The root move to try first. */
    int root_cell;    /* The one being searched. */
    int root_score;   /* Of the root frame's line, which outlives an interrupted search. */
    int16_t history[2][BSI_CELLS];
    uint16_t replies[2][BSI_CELLS]; /* By the move before: the last answer that cut off. */
    bsi_frame frames[BSI_MAX_HEIGHT + 1];
    bsi_position position;
} bsi_worker;

/* Readies a worker whose position is set. */
void bsi_worker_begin(bsi_worker *worker, bsi_team *team);

/* Lets the transposition table grow to suit the nodes that all the workers have searched. */
void bsi_worker_grow_table(bsi_worker *worker);

/* Whether the search is to end. Scores that are returned after that mean nothing. */
static inline bool bsi_worker_halted(const bsi_worker *worker)
{
    return worker->meter.status != BS_OK;
}

/* The network's score for the side to move. */
int bsi_worker_value(bsi_worker *worker);

/* The network's policy for each of `cells`. */
void bsi_worker_policy(bsi_worker *worker, const uint16_t *cells, int count, int32_t *policies);

/* The place for the best known answer to the move just played. */
static inline uint16_t *bsi_worker_reply(bsi_worker *worker)
{
    const bsi_position *position = &worker->position;

    return &worker->replies[bsi_index(position->turn)][position->plies[position->ply].cell];
}

/* Plays a move and counts it as a node. */
static inline void bsi_worker_play(bsi_worker *worker, int cell)
{
    /* Growth goes by the nodes and not by the meter's polls, whose timing depends on the clock. */
    enum { NODES_PER_GROWTH = 256 };

    if (++worker->meter.nodes % NODES_PER_GROWTH == 0)
        bsi_worker_grow_table(worker);
    (void)bsi_meter_allows(&worker->meter);
    bsi_position_play(&worker->position, cell);
    worker->frames[worker->position.ply].length = 0;
}

static inline void bsi_worker_undo(bsi_worker *worker)
{
    bsi_position_undo(&worker->position);
    if (worker->pooled > worker->position.ply)
        worker->pooled = worker->position.ply;
}

/* Makes this ply's line `cell` followed by the next ply's. */
static inline void bsi_worker_adopt(bsi_worker *worker, int cell)
{
    bsi_frame *frame = &worker->frames[worker->position.ply];

    frame->line[0] = (uint16_t)cell;
    memcpy(&frame->line[1], frame[1].line, (size_t)frame[1].length * sizeof frame->line[0]);
    frame->length = frame[1].length + 1;
}

#endif
