/* lib/minimax/pvs.c: alpha-beta to one depth, as a fail-soft principal variation search.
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
#include "base/random.h"

#include <assert.h>
#include <string.h>

enum { INFINITE_SCORE = BS_MINIMAX_WIN + 1 };

_Static_assert(BS_MINIMAX_WIN - BS_MINIMAX_MAX_DEPTH > BS_MINIMAX_MAX_ESTIMATE,
               "the slowest win must outscore every estimate");
_Static_assert(BS_MINIMAX_MAX_DEPTH <= UINT8_MAX, "a table entry keeps its depth in a byte");

typedef struct window {
    int alpha;
    int beta;
} window;

static int search(bsi_pvs *pvs, int ply, int depth, window range);

static int callback_failed(bsi_pvs *pvs, const char *name)
{
    pvs->status = bsi_fail(pvs->error, BS_ECALLBACK, "the %s callback failed", name);
    return 0;
}

static int out_of_range(bsi_pvs *pvs, const char *name, int value)
{
    pvs->status = bsi_fail(pvs->error, BS_ECONTRACT,
                           "the %s callback returned %d, which is out of range", name, value);
    return 0;
}

static bool may_continue(bsi_pvs *pvs)
{
    assert(pvs->status == BS_OK);
    if (!bsi_meter_allows(&pvs->meter))
        pvs->status = pvs->meter.status;
    return pvs->status == BS_OK;
}

/* A score as seen from `plies` earlier, when a win or a loss is that much further off. */
static int add_plies(int score, int plies)
{
    if (score > BS_MINIMAX_MAX_ESTIMATE)
        return score - plies;
    return score < -BS_MINIMAX_MAX_ESTIMATE ? score + plies : score;
}

/* Checks the game's answer, and notes whether a deeper search could change it. */
static int evaluate(bsi_pvs *pvs, int ply, bool known_over)
{
    int score = pvs->game.evaluate(pvs->plies[ply]->state);

    if (BSI_LIKELY(score >= -BS_MINIMAX_MAX_ESTIMATE && score <= BS_MINIMAX_MAX_ESTIMATE)) {
        pvs->estimates += !known_over;
        return score;
    }
    if (score == BS_MINIMAX_WIN || score == -BS_MINIMAX_WIN)
        return add_plies(score, ply);
    return score == BS_MINIMAX_FAIL ? callback_failed(pvs, "evaluate")
                                    : out_of_range(pvs, "evaluate", score);
}

int bsi_pvs_generate(bsi_pvs *pvs, int ply)
{
    int count = pvs->game.moves(pvs->plies[ply]->state, pvs->plies[ply]->moves);

    if (count < 0)
        return callback_failed(pvs, "moves");
    return count > pvs->game.max_moves ? out_of_range(pvs, "moves", count) : count;
}

/* Puts `move` first if it is listed, and keeps the order of the rest. */
static void move_to_front(int *moves, int count, int move)
{
    for (int i = 0; i < count; i++)
        if (moves[i] == move) {
            memmove(moves + 1, moves, (size_t)i * sizeof *moves);
            moves[0] = move;
            return;
        }
}

/* The game's own first choice is trusted above the killers, which come from other states. */
static void order_moves(bsi_pvs_ply *here, int count, const bsi_minimax_entry *entry)
{
    move_to_front(here->moves + 1, count - 1, here->killers[1]);
    move_to_front(here->moves + 1, count - 1, here->killers[0]);
    if (entry)
        move_to_front(here->moves, count, entry->move);
}

/* Records that `move` raised alpha. `next` is the ply that it led to. */
static void update_pv_and_killers(bsi_pvs_ply *here, int move, const bsi_pvs_ply *next)
{
    if (here->killers[0] != move) {
        here->killers[1] = here->killers[0];
        here->killers[0] = move;
    }
    assert(next->pv_length < BS_MINIMAX_MAX_DEPTH);
    here->pv[0] = move;
    here->pv_length = 1 + next->pv_length;
    memcpy(here->pv + 1, next->pv, (size_t)next->pv_length * sizeof *next->pv);
}

/* The value of the state at `ply` to the player who has just moved there. This is negamax, except
 * that a player who moves `again` keeps the window and the sign. */
static int search_child(bsi_pvs *pvs, int ply, int depth, window range, bool again)
{
    if (again)
        return search(pvs, ply, depth, range);
    return -search(pvs, ply, depth, (window){-range.beta, -range.alpha});
}

/* Plays, searches and takes back a move. One after the first is expected to be no better, and a
 * null window proves that more cheaply. A leaf's value is exact in any window. */
static int try_move(bsi_pvs *pvs, int ply, int depth, window range, int move, bool after_first)
{
    const bs_minimax_game *game = &pvs->game;
    void *state = pvs->plies[ply + 1]->state;

    if (!game->undo)
        memcpy(state, pvs->plies[ply]->state, game->state_size);
    int again = game->play(state, move);
    if (again < 0)
        return callback_failed(pvs, "play");
    pvs->meter.nodes++;

    bool null_window = after_first && depth > 1 && range.alpha + 1 < range.beta;
    window first = {range.alpha, null_window ? range.alpha + 1 : range.beta};
    int score = again > BS_MINIMAX_AGAIN ? out_of_range(pvs, "play", again)
                                         : search_child(pvs, ply + 1, depth - 1, first, again);
    if (null_window && pvs->status == BS_OK && score > range.alpha && score < range.beta)
        score = search_child(pvs, ply + 1, depth - 1, range, again);
    if (game->undo)
        game->undo(state, move);
    return score;
}

/* Returns the best score among the listed moves, and its move in *best_move. */
static int try_moves(bsi_pvs *pvs, int ply, int depth, window range, int count, int *best_move)
{
    bsi_pvs_ply *here = pvs->plies[ply];
    int cutoff = BSI_MIN(range.beta, BS_MINIMAX_WIN - ply - 1); /* Nothing beats a win at once. */
    int best = -INFINITE_SCORE;

    for (int i = 0; i < count && may_continue(pvs); i++) {
        int score = try_move(pvs, ply, depth, range, here->moves[i], i > 0);
        if (pvs->status != BS_OK)
            break;
        best = BSI_MAX(best, score);
        if (score > range.alpha) {
            range.alpha = score;
            *best_move = here->moves[i];
            update_pv_and_killers(here, here->moves[i], pvs->plies[ply + 1]);
        }
        if (best >= cutoff)
            break;
    }
    assert(best > -INFINITE_SCORE || pvs->status != BS_OK);
    return best;
}

/* Whether the entry settles the search of a state, and if so with what score. */
static bool tt_cutoff(bsi_pvs *pvs, const bsi_minimax_entry *entry, int ply, window range,
                      int *score)
{
    int lower = add_plies(entry->lower, ply);
    int upper = add_plies(entry->upper, ply);

    if (lower < range.beta && upper > range.alpha)
        return false;
    pvs->estimates += !entry->certain;
    *score = lower >= range.beta ? lower : upper;
    return true;
}

/* Each depth has its own entry, since one state can be met with different depths left. */
static uint64_t tt_key(uint64_t hash, int depth)
{
    return bsi_mix(bsi_mix(hash) + (uint64_t)depth);
}

static int search_inner_node(bsi_pvs *pvs, int ply, int depth, window range)
{
    bsi_pvs_ply *here = pvs->plies[ply];
    uint64_t hash = pvs->game.hash ? pvs->game.hash(here->state) : 0;
    uint64_t key = tt_key(hash, depth);
    const bsi_minimax_entry *entry = bsi_minimax_tt_probe(&pvs->tt, key);
    uint64_t estimates = pvs->estimates;
    int score = 0;

    /* Step 1. A bound from the table may cut the search off. */
    if (entry && tt_cutoff(pvs, entry, ply, range, &score))
        return score;

    /* Step 2. Generate the moves. With none, the game is over. */
    int count = bsi_pvs_generate(pvs, ply);
    if (count == 0)
        return pvs->status == BS_OK ? evaluate(pvs, ply, true) : 0;

    /* Step 3. Order them. The entry of the last iteration is good only for its move. */
    if (!entry && depth > 1)
        entry = bsi_minimax_tt_probe(&pvs->tt, tt_key(hash, depth - 1));
    order_moves(here, count, entry);

    /* Step 4. Search them. */
    int move = here->moves[0];
    score = try_moves(pvs, ply, depth, range, count, &move);

    /* Step 5. Store the result. An entry counts the plies to a win from its own state, which may
     * come up again at another ply. */
    if (pvs->game.hash && pvs->status == BS_OK) {
        int own = add_plies(score, -ply);
        bsi_minimax_entry found = {.key = key,
                                   .lower = score > range.alpha ? own : -INFINITE_SCORE,
                                   .upper = score < range.beta ? own : INFINITE_SCORE,
                                   .move = move,
                                   .depth = (uint8_t)depth,
                                   .certain = pvs->estimates == estimates};
        bsi_minimax_tt_store(&pvs->tt, &found);
    }
    return score;
}

static int search(bsi_pvs *pvs, int ply, int depth, window range)
{
    int soonest_win = BS_MINIMAX_WIN - ply;

    assert(depth >= 0 && ply + depth <= BS_MINIMAX_MAX_DEPTH && pvs->plies[ply + depth]);
    assert(-INFINITE_SCORE <= range.alpha && range.alpha < range.beta &&
           range.beta <= INFINITE_SCORE);
    pvs->plies[ply]->pv_length = 0;
    if (depth == 0)
        return evaluate(pvs, ply, false);
    /* Mate distance pruning: another line may already end sooner than any from here can. */
    if (range.alpha >= soonest_win)
        return soonest_win;
    if (range.beta <= -soonest_win)
        return -soonest_win;
    return search_inner_node(pvs, ply, depth, range);
}

int bsi_pvs_root(bsi_pvs *pvs, int depth)
{
    return search(pvs, 0, depth, (window){-INFINITE_SCORE, INFINITE_SCORE});
}
