/* lib/minimax/team.c: sets up a call's workers, and runs each job on one of them or on all.
 *
 * A job starts on the caller's thread, and gets the others only once it has proved long enough to
 * pay for starting them. The table cannot grow under threads, so until it has its full size they
 * work in slices. A slice starts the job afresh and finds the earlier work in the table.
 *
 * Invariant: between jobs no other thread runs, and every worker is at its root. */
#include "minimax/team.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/thread.h"

#include <assert.h>

enum {
    NODES_PER_START = 1 << 10, /* Starting a thread takes about as long as so many cheap nodes. */
    CHECK_NODES = 1 << 8,      /* How often a worker looks whether another has finished. */
    SLICE_GROWTH = 4
};

bs_status bsi_minimax_call(bs_minimax *minimax, const bs_minimax_game *game, void *state,
                           bs_minimax_result *result, bsi_minimax_method *method)
{
    bs_minimax_game checked;
    bs_status status = bsi_minimax_begin(minimax);

    if (status != BS_OK)
        return status;
    if (!state || !result)
        status = bsi_fail(&minimax->error, BS_EINVAL, "the %s is NULL", state ? "result" : "state");
    else
        status = bsi_game_read(&checked, game, &minimax->error);
    if (status == BS_OK)
        status = method(minimax, &checked, state, result);
    return bsi_minimax_end(minimax, status);
}

static void ready_table(bs_minimax *minimax, const bs_minimax_game *game)
{
    uint64_t identity = bsi_game_identity(game);

    if (identity != minimax->identity)
        bsi_minimax_forget(minimax);
    minimax->identity = identity;
    minimax->tt.age = (uint16_t)(++minimax->calls % BSI_MINIMAX_AGES);
    bsi_minimax_tt_reserve(&minimax->tt, 1);
}

static void *copy_root(const bs_allocator *allocator, const bs_minimax_game *game, void *state)
{
    if (game->clone)
        return game->clone(game->context, state);

    void *copy = bsi_zalloc_aligned(allocator, 1, game->state_size);
    return copy ? memcpy(copy, state, game->state_size) : NULL;
}

static bs_status add_workers(bsi_minimax_team *team, const bs_minimax_game *game, void *state)
{
    bs_minimax *minimax = team->minimax;
    const bs_allocator *allocator = &minimax->allocator;
    bsi_minimax_tt *tt = minimax->tt.count > 0 ? &minimax->tt : NULL;
    int wanted = tt ? bsi_threads(&minimax->control) : 1; /* Threads meet only in the table. */

    team->workers = bsi_zalloc_aligned(allocator, (size_t)wanted, team->stride);
    if (wanted > 1)
        team->busy = bsi_zalloc(allocator, BSI_BUSY_SLOTS, sizeof *team->busy);
    while (team->workers && (wanted == 1 || team->busy) && team->count < wanted) {
        void *root = team->count == 0 ? state : copy_root(allocator, game, state);

        if (!root)
            break;
        *(bsi_minimax_worker *)bsi_team_worker(team, team->count++) =
            (bsi_minimax_worker){.game = *game,
                                 .team = team,
                                 .tt = tt,
                                 .root = root,
                                 .meter = bsi_meter_of(&minimax->control)};
    }
    return team->count == wanted ? BS_OK
                                 : bsi_fail(&minimax->error, BS_ENOMEM, "no memory for a search");
}

static bs_status keep_moves(bs_minimax *minimax, const int *moves, int count, uint64_t hash)
{
    if (count == 0)
        return bsi_fail(&minimax->error, BS_EGAMEOVER, "the game is over: there is no move");

    bsi_root_move *kept =
        bsi_realloc(&minimax->allocator, minimax->moves, (size_t)count, sizeof *kept);
    /* The state stirs the seed, which would otherwise favour the same moves all through a game. */
    uint64_t random = bsi_mix(bsi_mix(minimax->seed) + hash) + (uint64_t)count;

    if (!kept)
        return bsi_fail(&minimax->error, BS_ENOMEM, "no memory for %d moves", count);
    for (int i = 0; i < count; i++)
        kept[i] = (bsi_root_move){moves[i], 0, minimax->seed ? bsi_random(&random) : 0};
    minimax->moves = kept;
    minimax->move_count = count;
    return BS_OK;
}

bs_status bsi_team_list_moves(bsi_minimax_team *team)
{
    bs_minimax *minimax = team->minimax;
    bsi_minimax_worker *worker = bsi_team_worker(team, 0);
    int *moves = bsi_alloc(&minimax->allocator, (size_t)worker->game.max_moves, sizeof *moves);

    if (!moves)
        return team->status = bsi_fail(&minimax->error, BS_ENOMEM, "no memory to list the moves");

    worker->status = BS_OK;
    int count = bsi_worker_moves(worker, worker->root, moves);
    bs_status status = worker->status;

    if (status == BS_OK)
        status = keep_moves(minimax, moves, count, bsi_game_hash(&worker->game, worker->root));
    else
        minimax->error = worker->error;
    bsi_free(&minimax->allocator, moves);
    return team->status = status;
}

bs_status bsi_team_open(bsi_minimax_team *team, bs_minimax *minimax, const bs_minimax_game *game,
                        void *state, size_t worker_size, bs_minimax_result *result)
{
    assert(bsi_idle(&minimax->control) == BS_EBUSY && worker_size >= sizeof(bsi_minimax_worker));
    bsi_run_begin(&minimax->control);
    *result = (bs_minimax_result){0};
    *team = (bsi_minimax_team){.minimax = minimax,
                               .stride = (worker_size / BSI_CACHE_LINE + 1) * BSI_CACHE_LINE};
    if (bsi_threads(&minimax->control) > 1 && !game->clone && game->state_size == 0)
        return team->status = bsi_fail(&minimax->error, BS_EINVAL,
                                       "threads need a state_size or a clone callback");
    ready_table(minimax, game);
    team->status = add_workers(team, game, state);
    if (team->status == BS_OK && bsi_team_list_moves(team) == BS_OK) {
        result->move = result->line[0] = minimax->moves[0].move;
        result->length = 1;
    }
    return team->status;
}

void bsi_team_close(bsi_minimax_team *team)
{
    const bs_allocator *allocator = &team->minimax->allocator;

    for (int i = 1; i < team->count; i++) {
        const bsi_minimax_worker *worker = bsi_team_worker(team, i);

        if (worker->game.release)
            worker->game.release(worker->game.context, worker->root);
        else
            bsi_free_aligned(allocator, worker->root);
    }
    bsi_free_aligned(allocator, team->workers);
    bsi_free(allocator, team->busy);
}

uint64_t bsi_team_nodes(const bsi_minimax_team *team)
{
    uint64_t nodes = 0;

    for (int i = 0; i < team->count; i++)
        nodes += ((const bsi_minimax_worker *)bsi_team_worker(team, i))->meter.nodes;
    return nodes;
}

void bsi_team_progress(bsi_minimax_team *team, bs_minimax_result *result, bool report)
{
    result->nodes = bsi_team_nodes(team);
    result->milliseconds = bsi_run_milliseconds(&team->minimax->control);
    if (report && team->status == BS_OK) {
        const bsi_minimax_worker *first = bsi_team_worker(team, 0);

        team->status = bsi_progress_status(bsi_game_progress(&first->game, first->root, result),
                                           &team->minimax->error);
    }
}

/* ---- Jobs */

void bsi_worker_reject(bsi_minimax_worker *worker, const char *callback, int value, bool failed)
{
    if (failed)
        worker->status = bsi_fail(&worker->error, BS_ECALLBACK, "the %s callback failed", callback);
    else
        worker->status =
            bsi_fail(&worker->error, BS_ECONTRACT,
                     "the %s callback returned %d, which is out of range", callback, value);
}

bool bsi_worker_check(bsi_minimax_worker *worker)
{
    bsi_meter *meter = &worker->meter;

    assert(worker->status == BS_OK);
    if (!bsi_meter_allows(meter))
        worker->status = meter->status;
    else if (meter->nodes >= worker->budget || atomic_load(&worker->team->finisher) >= 0)
        worker->status = BS_DONE;
    worker->next_check = BSI_MIN(meter->next_poll, worker->budget);
    worker->next_check = BSI_MIN(worker->next_check, meter->nodes + CHECK_NODES);
    return worker->status == BS_OK;
}

typedef struct slice {
    bsi_minimax_team *team;
    bsi_minimax_job *job;
    const void *task;
    uint64_t nodes; /* For each worker. */
} slice;

static void work(void *context, int index)
{
    const slice *part = context;
    bsi_minimax_worker *worker = bsi_team_worker(part->team, index);
    int nobody = -1;

    worker->status = BS_OK;
    worker->budget = worker->meter.nodes + BSI_MIN(part->nodes, (uint64_t)INT64_MAX);
    worker->next_check = 0;
    part->job(worker, part->task);
    if (worker->status <= BS_OK)
        atomic_compare_exchange_strong(&part->team->finisher, &nobody, index);
}

/* Runs a slice on the first `count` workers, and returns the one that finished, if any. */
static bsi_minimax_worker *run_slice(slice *part, int count)
{
    bsi_minimax_team *team = part->team;
    bs_minimax *minimax = team->minimax;

    atomic_store(&team->finisher, -1);
    minimax->tt.shared = count > 1;
    if (count > 1)
        team->status = bsi_parallel(count, work, part, &minimax->error);
    else
        work(part, 0);
    minimax->tt.shared = false;

    /* A failure counts even if another worker finished first. */
    for (int i = 0; i < count && team->status == BS_OK; i++) {
        const bsi_minimax_worker *worker = bsi_team_worker(team, i);

        if (worker->status < 0) {
            team->status = worker->status;
            minimax->error = worker->error;
        }
    }
    if (team->status != BS_OK)
        return NULL;
    if (team->finisher >= 0)
        return bsi_team_worker(team, team->finisher);
    team->status = bsi_run_outcome(&minimax->control);
    return NULL;
}

void *bsi_team_run(bsi_minimax_team *team, bsi_minimax_job *job, const void *task, uint64_t budget)
{
    bsi_minimax_tt *tt = &team->minimax->tt;
    uint64_t threads = (uint64_t)team->count;
    slice part = {team, job, task,
                  threads > 1 ? BSI_MIN(budget, threads * NODES_PER_START) : budget};

    assert(team->status == BS_OK && budget > 0);
    bsi_minimax_worker *finisher = run_slice(&part, 1);
    for (budget -= part.nodes; !finisher && team->status == BS_OK && budget >= threads;) {
        uint64_t so_far = bsi_team_nodes(team);

        bsi_minimax_tt_reserve(tt, so_far);
        part.nodes = (tt->final ? budget : BSI_MIN(budget, SLICE_GROWTH * so_far)) / threads;
        finisher = run_slice(&part, team->count);
        budget -= part.nodes * threads;
    }
    return finisher;
}
