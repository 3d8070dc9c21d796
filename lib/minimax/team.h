/* lib/minimax/team.h: the workers of one call, and how they share a search.
 *
 * Both searches are a series of jobs, each a walk of one tree. The method is simplified ABDADA:
 * every worker walks the whole tree, and they meet only in the transposition table and in a set of
 * the states that are being searched. A worker puts off a move that leads to such a state, unless
 * the move is the first. The first worker to finish has the answer.
 *
 * Invariant: a job leaves its worker's root as it found it, however it ends. */
#ifndef BSI_MINIMAX_TEAM_H
#define BSI_MINIMAX_TEAM_H

#include "minimax/game.h"
#include "minimax/handle.h"

#include <string.h>

enum { BSI_BUSY_SLOTS = 1 << 12 };

/* Each search's own worker starts with this. */
typedef struct bsi_minimax_worker {
    bs_minimax_game game;
    struct bsi_minimax_team *team;
    bsi_minimax_tt *tt; /* NULL without a table. */
    void *root;         /* The caller's state for the first worker, and a copy for the others. */
    bsi_meter meter;
    uint64_t next_check; /* These two are counts of the meter's nodes. */
    uint64_t budget;
    /* Once it is not BS_OK, the walk unwinds and its values mean nothing. BS_DONE says that the
     * budget is spent or that another worker has finished. */
    bs_status status;
    bs_error error;
} bsi_minimax_worker;

typedef struct bsi_minimax_team {
    bs_minimax *minimax;
    char *workers;
    size_t stride;          /* Bytes from one worker to the next: whole cache lines. */
    int count;              /* The workers that have a root. */
    _Atomic uint64_t *busy; /* Keys of states that are being searched. Collisions lose some. */
    bs_status status;       /* Why the call must end, or BS_OK. */
    atomic_int finisher;    /* The worker that ended the present job, or -1. */
} bsi_minimax_team;

typedef void bsi_minimax_job(bsi_minimax_worker *worker, const void *task);

typedef bs_status bsi_minimax_method(bs_minimax *minimax, const bs_minimax_game *game, void *state,
                                     bs_minimax_result *result);

/* A whole public call: claims the handle, checks the arguments, runs the method and releases. */
bs_status bsi_minimax_call(bs_minimax *minimax, const bs_minimax_game *game, void *state,
                           bs_minimax_result *result, bsi_minimax_method *method);

/* Begins a run on a claimed handle: readies the table for the game, makes zeroed workers of
 * `worker_size` bytes, and lists the moves in the handle, with the first as *result. Returns BS_OK
 * or an error, and needs bsi_team_close() either way. */
bs_status bsi_team_open(bsi_minimax_team *team, bs_minimax *minimax, const bs_minimax_game *game,
                        void *state, size_t worker_size, bs_minimax_result *result);
void bsi_team_close(bsi_minimax_team *team);

/* Lists the root's moves in the handle again. Sets `status` and returns it. */
bs_status bsi_team_list_moves(bsi_minimax_team *team);

/* Returns the worker that finished the job. Returns NULL if the call must end, as `status` then
 * says, or once the workers have spent about `budget` nodes. */
void *bsi_team_run(bsi_minimax_team *team, bsi_minimax_job *job, const void *task, uint64_t budget);

uint64_t bsi_team_nodes(const bsi_minimax_team *team);

/* Fills in the nodes and the time. With `report`, it tells the game unless the call must end. */
void bsi_team_progress(bsi_minimax_team *team, bs_minimax_result *result, bool report);

static inline void *bsi_team_worker(const bsi_minimax_team *team, int index)
{
    return team->workers + (size_t)index * team->stride;
}

/* ---- Within a job */

bool bsi_worker_check(bsi_minimax_worker *worker);

/* Whether the worker may play another move without bsi_worker_check(). */
static inline bool bsi_worker_is_clear(const bsi_minimax_worker *worker)
{
    return BSI_LIKELY(worker->meter.nodes < worker->next_check &&
                      !bsi_stop_requested(worker->meter.control));
}

static inline bool bsi_worker_allows(bsi_minimax_worker *worker)
{
    return bsi_worker_is_clear(worker) || bsi_worker_check(worker);
}

/* Fails the job, as a callback has `failed` or has returned a `value` that is out of range. */
void bsi_worker_reject(bsi_minimax_worker *worker, const char *callback, int value, bool failed);

/* These three check the game's answer. After a failure they set the status and give 0. */
BSI_INLINE int bsi_worker_moves(bsi_minimax_worker *worker, void *state, int *moves)
{
    int count = bsi_game_moves(&worker->game, state, moves);

    if (BSI_LIKELY((unsigned)count <= (unsigned)worker->game.max_moves))
        return count;
    bsi_worker_reject(worker, "moves", count, count < 0);
    return 0;
}

/* Returns whether the same player moves again. A move that fails leaves nothing to undo. */
BSI_INLINE bool bsi_worker_play(bsi_minimax_worker *worker, void *state, int move)
{
    int again = bsi_game_play(&worker->game, state, move);

    if (BSI_LIKELY((unsigned)again <= BS_MINIMAX_AGAIN))
        return again;
    if (again > 0)
        bsi_game_undo(&worker->game, state, move);
    bsi_worker_reject(worker, "play", again, again < 0);
    return false;
}

BSI_INLINE int bsi_worker_evaluate(bsi_minimax_worker *worker, void *state)
{
    int score = bsi_game_evaluate(&worker->game, state);

    if (BSI_LIKELY((score >= -BS_MINIMAX_MAX_ESTIMATE && score <= BS_MINIMAX_MAX_ESTIMATE) ||
                   score == BS_MINIMAX_WIN || score == -BS_MINIMAX_WIN))
        return score;
    bsi_worker_reject(worker, "evaluate", score, score == BS_MINIMAX_FAIL);
    return 0;
}

static inline _Atomic uint64_t *bsi_busy_slot(const bsi_minimax_worker *worker, uint64_t key)
{
    return &worker->team->busy[(key >> 32) % BSI_BUSY_SLOTS];
}

static inline bool bsi_is_busy(const bsi_minimax_worker *worker, uint64_t key)
{
    return atomic_load_explicit(bsi_busy_slot(worker, key), memory_order_relaxed) == key;
}

static inline void bsi_mark_busy(const bsi_minimax_worker *worker, uint64_t key, bool busy)
{
    if (busy || bsi_is_busy(worker, key))
        atomic_store_explicit(bsi_busy_slot(worker, key), busy ? key : 0, memory_order_relaxed);
}

/* Puts the first move with the tag first, if there is one, and keeps the order of the rest. */
static inline void bsi_move_to_front(int *moves, int count, uint16_t tag)
{
    int at = 0;

    while (at < count && bsi_move_tag(moves[at]) != tag)
        at++;
    if (at > 0 && at < count) {
        int move = moves[at];

        memmove(moves + 1, moves, (size_t)at * sizeof *moves);
        moves[0] = move;
    }
}

/* Puts the first move last. */
static inline void bsi_defer_move(int *moves, int count)
{
    int move = moves[0];

    memmove(moves, moves + 1, (size_t)(count - 1) * sizeof *moves);
    moves[count - 1] = move;
}

#endif
