/* lib/minimax/pvs.c: negamax alpha-beta to a fixed depth, as principal variation search.
 *
 * The first move of a state gets the whole window. Each later one gets a null window, and a second
 * search only if it turns out better. Moves are ordered by the transposition table, then by the
 * game's own first choice, then by two killer moves.
 *
 * Invariant: a value strictly inside its window is plain minimax's, and comes with a whole
 * principal variation; any other is a true bound. So nothing is pruned on a guess, and a table
 * entry's value serves only at its own depth, and only as a bound. With b moves a state, d plies
 * cost from about b^(d/2) nodes to b^d, by how soon the best moves are tried. */
#include "minimax/pvs.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "minimax/score.h"

#include <assert.h>

enum {
    DEFERRED = INT32_MAX, /* In place of a score: another worker is searching the state. */
    SHARED_DEPTH = 2      /* A state with less depth left is not worth keeping others from. */
};

/* A state to search. */
typedef struct node {
    int ply;
    int depth;
    int alpha;
    int beta;
    uint64_t path; /* A hash of the moves from the root, for a game that has no hash of its own. */
    bool deferrable;
} node;

static int search(bsi_pvs *pvs, const node *at);

/* Notes whether a deeper search could change the score. */
BSI_INLINE int evaluate(bsi_pvs *pvs, void *state, bool known_over)
{
    int score = bsi_worker_evaluate(&pvs->worker, state);

    pvs->estimates += !known_over && !bsi_is_forced(score);
    return score;
}

/* The game's own first choice is trusted above the killers, which come from other states. */
static void order_moves(bsi_pvs_ply *here, int count, uint16_t table_move)
{
    bsi_move_to_front(here->moves + 1, count - 1, here->killers[1]);
    bsi_move_to_front(here->moves + 1, count - 1, here->killers[0]);
    if (table_move)
        bsi_move_to_front(here->moves, count, table_move);
}

/* Records that `move` raised alpha. `next` is the ply that it led to. */
static void update_pv_and_killers(bsi_pvs_ply *here, int move, const bsi_pvs_ply *next)
{
    if (here->killers[0] != bsi_move_tag(move)) {
        here->killers[1] = here->killers[0];
        here->killers[0] = bsi_move_tag(move);
    }
    assert(next->pv_length < BS_MINIMAX_MAX_DEPTH);
    here->pv[0] = move;
    here->pv_length = 1 + next->pv_length;
    if (next->pv_length > 0)
        memcpy(here->pv + 1, next->pv, (size_t)next->pv_length * sizeof *next->pv);
}

/* What the state after `move` is worth to the player who made it, between the parent's alpha and
 * `beta`. This is negamax, except that a player who moves `again` keeps the window and the sign. */
static int search_child(bsi_pvs *pvs, const node *parent, int beta, int move, bool again,
                        bool deferrable)
{
    int from_alpha = bsi_score_to_child(parent->alpha, again);
    int from_beta = bsi_score_to_child(beta, again);
    const node child = {.ply = parent->ply + 1,
                        .depth = parent->depth - 1,
                        .alpha = BSI_MIN(from_alpha, from_beta),
                        .beta = BSI_MAX(from_alpha, from_beta),
                        .path = bsi_mix(parent->path + (uint32_t)move),
                        .deferrable = deferrable};
    int score = search(pvs, &child);

    return score == DEFERRED ? DEFERRED : bsi_score_to_parent(score, again);
}

/* Plays, searches and takes back a move. One after the first is expected to be no better, and a
 * null window proves that more cheaply. A leaf's value is exact in any window. */
BSI_INLINE int try_move(bsi_pvs *pvs, const node *at, int move, bool after_first, bool deferrable)
{
    bsi_minimax_worker *worker = &pvs->worker;
    const void *from = pvs->plies[at->ply]->state;
    bsi_pvs_ply *next = pvs->plies[at->ply + 1];
    int score;

    if (next->state != from)
        memcpy(next->state, from, worker->game.state_size);
    bool again = bsi_worker_play(worker, next->state, move);
    if (worker->status != BS_OK)
        return 0;
    worker->meter.nodes++;
    next->pv_length = 0;

    if (at->depth == 1) {
        score = bsi_score_to_parent(evaluate(pvs, next->state, false), again);
    } else {
        int beta = after_first ? at->alpha + 1 : at->beta;

        score = search_child(pvs, at, beta, move, again, deferrable);
        if (worker->status == BS_OK && score >= beta && score < at->beta)
            score = search_child(pvs, at, at->beta, move, again, false);
    }
    bsi_game_undo(&worker->game, next->state, move);
    return score;
}

/* Returns the best score among the listed moves. If it beats alpha, its move leads the ply's pv. */
static int try_moves(bsi_pvs *pvs, node at, int count, bool shared)
{
    bsi_pvs_ply *here = pvs->plies[at.ply];
    int cutoff = BSI_MIN(at.beta, BS_MINIMAX_WIN - 1); /* Nothing beats a win at once. */
    int undeferred = shared ? count : 0;
    int best = -BSI_INFINITE_SCORE;

    for (int i = 0; i < count && best < cutoff && bsi_worker_allows(&pvs->worker);) {
        int score = try_move(pvs, &at, here->moves[i], i > 0, i > 0 && i < undeferred);

        if (pvs->worker.status != BS_OK)
            break;
        if (score == DEFERRED) {
            bsi_defer_move(here->moves + i, count - i);
            undeferred--;
            continue;
        }
        best = BSI_MAX(best, score);
        if (score > at.alpha) {
            at.alpha = score;
            update_pv_and_killers(here, here->moves[i], pvs->plies[at.ply + 1]);
        }
        i++;
    }
    assert(best > -BSI_INFINITE_SCORE || pvs->worker.status != BS_OK);
    return best;
}

/* Each depth has its own entry, since one state can be met with different depths left. */
static uint64_t tt_key(const bsi_pvs *pvs, uint64_t hash, int depth)
{
    return bsi_mix((bsi_mix(hash) ^ pvs->salt) + (uint64_t)depth);
}

/* Whether the entry settles the search of a state, and if so with what score. */
static bool tt_cutoff(bsi_pvs *pvs, const bsi_minimax_entry *entry, const node *at, int *score)
{
    if (!pvs->lasting && entry->age != pvs->worker.tt->age)
        return false;
    if (entry->lower < at->beta && entry->upper > at->alpha)
        return false;
    pvs->estimates += entry->estimate;
    *score = entry->lower >= at->beta ? entry->lower : entry->upper;
    return true;
}

static int search(bsi_pvs *pvs, const node *at)
{
    bsi_minimax_worker *worker = &pvs->worker;
    bsi_pvs_ply *here = pvs->plies[at->ply];
    bsi_minimax_tt *tt = worker->tt;

    assert(at->depth >= 1 && at->ply + at->depth <= BS_MINIMAX_MAX_DEPTH && at->alpha < at->beta);
    here->pv_length = 0;

    /* Step 1. Mate distance pruning: another line already ends sooner than any from here can. */
    if (at->alpha >= BS_MINIMAX_WIN)
        return BS_MINIMAX_WIN;
    if (at->beta <= -BS_MINIMAX_WIN)
        return -BS_MINIMAX_WIN;

    /* Step 2. A bound from the table may cut the search off. */
    uint64_t hash =
        bsi_game_has_hash(&worker->game) ? bsi_game_hash(&worker->game, here->state) : at->path;
    uint64_t key = tt_key(pvs, hash, at->depth);
    bsi_minimax_entry entry = {0};
    int score = 0;

    if (tt && bsi_minimax_tt_probe(tt, key, &entry) && tt_cutoff(pvs, &entry, at, &score))
        return score;

    bool shared = tt && tt->shared && at->depth >= SHARED_DEPTH;
    if (shared && at->deferrable && bsi_is_busy(worker, key))
        return DEFERRED;

    /* Step 3. Generate the moves. With none, the game is over. */
    int count = bsi_worker_moves(worker, here->state, here->moves);
    if (count == 0)
        return worker->status == BS_OK ? evaluate(pvs, here->state, true) : 0;

    /* Step 4. Order them. The entry of the last iteration is good only for its move. */
    if (tt && !entry.move && at->depth > 1)
        (void)bsi_minimax_tt_probe(tt, tt_key(pvs, hash, at->depth - 1), &entry);
    order_moves(here, count, entry.move);

    /* Step 5. Search them. */
    uint64_t estimates = pvs->estimates;
    uint64_t nodes = worker->meter.nodes;

    if (shared)
        bsi_mark_busy(worker, key, true);
    score = try_moves(pvs, *at, count, shared);

    /* Step 6. Store the result. */
    if (tt && worker->status == BS_OK) {
        const bsi_minimax_entry found = {
            .lower = score > at->alpha ? score : -BS_MINIMAX_WIN,
            .upper = score < at->beta ? score : BS_MINIMAX_WIN,
            .move = bsi_move_tag(score > at->alpha ? here->pv[0] : here->moves[0]),
            .estimate = pvs->estimates != estimates};

        bsi_minimax_tt_store(tt, key, found, worker->meter.nodes - nodes, pvs->lasting);
    }
    if (shared)
        bsi_mark_busy(worker, key, false);
    return score;
}

static void free_ply(const bsi_pvs *pvs, bsi_pvs_ply *ply)
{
    const bs_allocator *allocator = &pvs->worker.team->minimax->allocator;

    if (ply->state != pvs->worker.root)
        bsi_free_aligned(allocator, ply->state);
    bsi_free(allocator, ply->moves);
    bsi_free(allocator, ply);
}

/* Allocates a ply just before the first job that can reach it. Returns NULL if memory is short. */
static bsi_pvs_ply *new_ply(const bsi_pvs *pvs, bool copies)
{
    const bs_allocator *allocator = &pvs->worker.team->minimax->allocator;
    const bs_minimax_game *game = &pvs->worker.game;
    bsi_pvs_ply *ply = bsi_zalloc(allocator, 1, sizeof *ply);

    if (!ply)
        return NULL;
    ply->moves = bsi_alloc(allocator, (size_t)game->max_moves, sizeof *ply->moves);
    ply->state = copies ? bsi_zalloc_aligned(allocator, 1, game->state_size) : pvs->worker.root;
    if (ply->moves && ply->state)
        return ply;
    free_ply(pvs, ply);
    return NULL;
}

void bsi_pvs_job(bsi_minimax_worker *worker, const void *task)
{
    bsi_pvs *pvs = (bsi_pvs *)worker;
    const bsi_pvs_task *asked = task;
    const node root = {
        .depth = asked->depth, .alpha = asked->alpha, .beta = asked->beta, .path = 1};

    for (int i = 0; !pvs->plies[root.depth]; i++) {
        if (!pvs->plies[i])
            pvs->plies[i] = new_ply(pvs, i > 0 && !bsi_game_has_undo(&worker->game));
        if (!pvs->plies[i]) {
            worker->status =
                bsi_fail(&worker->error, BS_ENOMEM, "no memory to search to depth %d", i);
            return;
        }
    }
    pvs->estimates = 0;
    if (root.depth == 0)
        pvs->score = evaluate(pvs, worker->root, false);
    else if (bsi_worker_allows(worker))
        pvs->score = try_move(pvs, &root, asked->move, false, false);
}

void bsi_pvs_release(bsi_pvs *pvs)
{
    for (size_t i = 0; i < BSI_LENGTH(pvs->plies) && pvs->plies[i]; i++)
        free_ply(pvs, pvs->plies[i]);
}
