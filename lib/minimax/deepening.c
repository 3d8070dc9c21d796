/* lib/minimax/deepening.c: iterative deepening, from checking the game to reporting the result.
 *
 * The shallower iterations pay for themselves by ordering the moves of the next. Memory is one list
 * of moves and at most one state for each ply reached, and the transposition table.
 *
 * Invariant: the caller's result always belongs to one finished iteration. */
#include "minimax/deepening.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sized.h"
#include "minimax/pvs.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct deepening {
    bs_minimax *minimax;
    bsi_move_generator *every_move; /* NULL once the game's `moves` lists them all. */
    bsi_pvs pvs;
} deepening;

static bs_status read_game(bs_minimax_game *game, const bs_minimax_game *given, bs_error *error)
{
    bs_status status = bsi_read_sized(game, sizeof *game, given, "bs_minimax_game", error);

    if (status != BS_OK)
        return status;
    if (!game->moves || !game->play || !game->evaluate)
        return bsi_fail(error, BS_EINVAL, "a game needs moves, play and evaluate callbacks");
    if (!game->undo && game->state_size == 0)
        return bsi_fail(error, BS_EINVAL, "a game needs an undo callback or a state_size");
    if (game->max_moves < 1 || game->max_moves > BS_MINIMAX_MAX_MOVES)
        return bsi_fail(error, BS_EINVAL, "max_moves must be from 1 to %d, not %d",
                        BS_MINIMAX_MAX_MOVES, game->max_moves);
    return BS_OK;
}

/* Allocates a ply just before the first iteration that reaches it. */
static bs_status add_ply(bsi_pvs *pvs, const bs_allocator *allocator, int index, void *root)
{
    bool copies = index > 0 && !pvs->game.undo;
    bsi_pvs_ply *ply = bsi_zalloc(allocator, 1, sizeof *ply);

    assert(!pvs->plies[index] && (index == 0 || pvs->plies[index - 1]));
    pvs->plies[index] = ply;
    if (ply) {
        ply->moves = bsi_alloc(allocator, (size_t)pvs->game.max_moves, sizeof *ply->moves);
        ply->state = copies ? bsi_zalloc_aligned(allocator, 1, pvs->game.state_size) : root;
    }
    if (!ply || !ply->moves || (copies && !ply->state))
        return bsi_fail(pvs->error, BS_ENOMEM, "no memory to search to depth %d", index);
    return BS_OK;
}

static void release(bsi_pvs *pvs, const bs_allocator *allocator)
{
    for (size_t i = 0; i < BSI_LENGTH(pvs->plies) && pvs->plies[i]; i++) {
        if (i > 0 && !pvs->game.undo)
            bsi_free_aligned(allocator, pvs->plies[i]->state);
        bsi_free(allocator, pvs->plies[i]->moves);
        bsi_free(allocator, pvs->plies[i]);
    }
    bsi_free(allocator, pvs->tt.slots);
}

/* Depth 0: some move, so that there is an answer however soon the search is cut short. */
static bs_status take_first_move(bsi_pvs *pvs, bs_minimax_result *result)
{
    int count = bsi_pvs_generate(pvs, 0);

    if (pvs->status != BS_OK)
        return pvs->status;
    if (count == 0)
        return bsi_fail(pvs->error, BS_EGAMEOVER, "the game is over: there is no move");
    result->move = result->line[0] = pvs->plies[0]->moves[0];
    result->length = 1;
    result->score = bsi_pvs_root(pvs, 0);
    return pvs->status;
}

static bool is_forced(int score)
{
    return abs(score) > BS_MINIMAX_MAX_ESTIMATE;
}

/* The root's value, which is a win or a loss only if no move that was left out refutes it. */
static int verified_value(deepening *search, int depth)
{
    bsi_pvs *pvs = &search->pvs;

    pvs->estimates = 0;
    int score = bsi_pvs_root(pvs, depth);
    if (pvs->status != BS_OK || !search->every_move || !is_forced(score))
        return score;

    /* The table's values are those of the narrower tree, so they go too. */
    pvs->game.moves = search->every_move;
    search->every_move = NULL;
    bsi_minimax_tt_clear(&pvs->tt);
    return verified_value(search, depth);
}

/* One iteration. It changes *result only if it finishes. */
static bs_status search_depth(deepening *search, int depth, bs_minimax_result *result)
{
    bsi_pvs *pvs = &search->pvs;
    const bsi_pvs_ply *root = pvs->plies[0];
    int score = verified_value(search, depth);

    if (pvs->status != BS_OK)
        return pvs->status;
    if (root->pv_length == 0)
        return bsi_fail(pvs->error, BS_ECONTRACT,
                        "the starting state has lost its moves: undo may not restore it");
    assert(root->pv_length <= depth && abs(score) <= BS_MINIMAX_WIN);
    result->move = root->pv[0];
    result->score = score;
    result->depth = depth;
    result->certain = pvs->estimates == 0 || is_forced(score);
    result->length = root->pv_length;
    memcpy(result->line, root->pv, (size_t)root->pv_length * sizeof *root->pv);
    return BS_OK;
}

static bs_status iterate(deepening *search, void *state, bs_minimax_result *result)
{
    bs_minimax *minimax = search->minimax;
    bsi_pvs *pvs = &search->pvs;
    bs_status status = BS_OK;

    *result = (bs_minimax_result){0};
    for (int depth = 0; depth <= minimax->depth_limit; depth++) {
        status = add_ply(pvs, &minimax->allocator, depth, state);
        if (status == BS_OK)
            status = depth ? search_depth(search, depth, result) : take_first_move(pvs, result);
        result->nodes = pvs->meter.nodes;
        result->milliseconds = bsi_run_milliseconds(&minimax->control);
        if (status == BS_OK && depth > 0 && pvs->game.progress)
            status = bsi_progress_status(pvs->game.progress(state, result), pvs->error);
        if (status != BS_OK || result->certain)
            break;
    }
    assert(status < 0 || result->length > 0);
    return status;
}

bs_status bsi_minimax_deepen(bs_minimax *minimax, const bs_minimax_game *game,
                             bsi_move_generator *every_move, void *state, bs_minimax_result *result)
{
    assert(bsi_idle(&minimax->control) == BS_EBUSY);
    bsi_run_begin(&minimax->control);

    deepening search = {
        .minimax = minimax,
        .every_move = every_move,
        .pvs = {.game = *game,
                .tt = {.allocator = &minimax->allocator, .limit = minimax->memory_limit},
                .meter = bsi_meter_of(&minimax->control),
                .error = &minimax->error}};
    bs_status status = iterate(&search, state, result);

    release(&search.pvs, &minimax->allocator);
    return status;
}

bs_status bsi_minimax_end(bs_minimax *minimax, bs_status status)
{
    /* A stop that came after the last node was still meant for this search. */
    if (status >= 0 && bsi_stop_requested(&minimax->control))
        status = BS_STOPPED;
    return bsi_release(&minimax->control, bsi_run_end(&minimax->control, status));
}

bs_status bs_minimax_search(bs_minimax *minimax, const bs_minimax_game *game, void *state,
                            bs_minimax_result *result)
{
    bs_minimax_game checked;
    bs_status status = minimax ? bsi_claim(&minimax->control) : BS_EINVAL;

    if (status != BS_OK)
        return status;
    if (!state || !result)
        status = bsi_fail(&minimax->error, BS_EINVAL, "the %s is NULL", state ? "result" : "state");
    else
        status = read_game(&checked, game, &minimax->error);
    if (status == BS_OK)
        status = bsi_minimax_deepen(minimax, &checked, NULL, state, result);
    return bsi_minimax_end(minimax, status);
}

bs_status bs_minimax_best(const bs_minimax_game *game, void *state, int depth,
                          bs_minimax_result *result, bs_error *error)
{
    bs_minimax minimax;
    bs_status status = bsi_minimax_for_depth(&minimax, depth);

    if (status == BS_OK)
        status = bs_minimax_search(&minimax, game, state, result);
    return bsi_minimax_report(&minimax, status, error);
}
