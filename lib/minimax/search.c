/* lib/minimax/search.c: iterative deepening, from checking the game to reporting the result.
 *
 * Invariant: the caller's result always belongs to one finished depth. The shallower depths pay
 * for themselves by ordering the moves of the next. Memory is one list of moves and at most one
 * state for each ply reached, and the hash table. */
#include "base/clock.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/sized.h"
#include "minimax/tree.h"

#include <stdlib.h>
#include <string.h>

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

static bs_status add_ply(bsi_tree *tree, int index, void *root)
{
    const bs_allocator *allocator = &tree->minimax->allocator;
    bool copies = index > 0 && !tree->game.undo;
    bsi_ply *ply = bsi_zalloc(allocator, 1, sizeof *ply);

    tree->plies[index] = ply;
    if (ply) {
        ply->moves = bsi_alloc(allocator, (size_t)tree->game.max_moves, sizeof *ply->moves);
        ply->state = copies ? bsi_zalloc_aligned(allocator, 1, tree->game.state_size) : root;
    }
    if (!ply || !ply->moves || (copies && !ply->state))
        return bsi_fail(&tree->minimax->error, BS_ENOMEM, "no memory to search to depth %d", index);
    return BS_OK;
}

static void release(bsi_tree *tree)
{
    const bs_allocator *allocator = &tree->minimax->allocator;

    for (size_t i = 0; i < BSI_LENGTH(tree->plies) && tree->plies[i]; i++) {
        if (i > 0 && !tree->game.undo)
            bsi_free_aligned(allocator, tree->plies[i]->state);
        bsi_free(allocator, tree->plies[i]->moves);
        bsi_free(allocator, tree->plies[i]);
    }
    bsi_free(allocator, tree->memos.slots);
}

/* Depth 0: some move, so that there is an answer however soon the search is cut short. */
static bs_status take_first_move(bsi_tree *tree, bs_minimax_result *result)
{
    int count = bsi_tree_moves(tree, 0);

    if (tree->status != BS_OK)
        return tree->status;
    if (count == 0)
        return bsi_fail(&tree->minimax->error, BS_EGAMEOVER, "the game is over: there is no move");
    result->move = result->line[0] = tree->plies[0]->moves[0];
    result->length = 1;
    result->score = bsi_tree_value(tree, 0);
    return tree->status;
}

static bool is_forced(int score)
{
    return abs(score) > BS_MINIMAX_MAX_ESTIMATE;
}

/* The root's value, which is a win or a loss only if no move that was left out refutes it. */
static int sound_value(bsi_tree *tree, int depth)
{
    tree->estimates = 0;
    int score = bsi_tree_value(tree, depth);
    if (tree->status != BS_OK || !tree->every_move || !is_forced(score))
        return score;
    tree->game.moves = tree->every_move;
    tree->every_move = NULL;
    bsi_memos_clear(&tree->memos);
    return sound_value(tree, depth);
}

static bs_status search_depth(bsi_tree *tree, int depth, bs_minimax_result *result)
{
    const bsi_ply *root = tree->plies[0];
    int score = sound_value(tree, depth);

    if (tree->status != BS_OK)
        return tree->status;
    if (root->length == 0)
        return bsi_fail(&tree->minimax->error, BS_ECONTRACT,
                        "the starting state has lost its moves: undo may not restore it");
    result->move = root->line[0];
    result->score = score;
    result->depth = depth;
    result->certain = tree->estimates == 0 || is_forced(score);
    result->length = root->length;
    memcpy(result->line, root->line, (size_t)root->length * sizeof *root->line);
    return BS_OK;
}

static bs_status report_progress(bsi_tree *tree, void *state, const bs_minimax_result *result)
{
    int answer = tree->game.progress ? tree->game.progress(state, result) : 0;

    if (answer < 0)
        return bsi_fail(&tree->minimax->error, BS_ECALLBACK, "the progress callback failed");
    return answer > 0 ? BS_STOPPED : BS_OK;
}

static bs_status deepen(bsi_tree *tree, void *state, bs_minimax_result *result)
{
    int64_t start = bsi_now();
    bs_status status = BS_OK;

    tree->deadline = bsi_deadline(tree->minimax->time_limit);
    *result = (bs_minimax_result){0};
    for (int depth = 0; depth <= tree->minimax->depth_limit; depth++) {
        status = add_ply(tree, depth, state);
        if (status == BS_OK)
            status = depth ? search_depth(tree, depth, result) : take_first_move(tree, result);
        result->nodes = tree->nodes;
        result->milliseconds = (bsi_now() - start) / 1000;
        if (status == BS_OK && depth > 0)
            status = report_progress(tree, state, result);
        if (status != BS_OK || result->certain)
            break;
    }
    return status;
}

static bs_status run(bs_minimax *minimax, const bs_minimax_game *game, bsi_move_lister *every_move,
                     void *state, bs_minimax_result *result)
{
    bsi_tree tree = {.minimax = minimax,
                     .every_move = every_move,
                     .memos = {.allocator = &minimax->allocator, .limit = minimax->memory_limit}};

    if (!state || !result)
        return bsi_fail(&minimax->error, BS_EINVAL, "the %s is NULL", state ? "result" : "state");
    bs_status status = read_game(&tree.game, game, &minimax->error);
    if (status != BS_OK)
        return status;
    status = deepen(&tree, state, result);
    release(&tree);
    /* A stop that came after the last node was still meant for this search. */
    return status >= 0 && atomic_exchange(&minimax->stop, false) ? BS_STOPPED : status;
}

bs_status bsi_minimax_search(bs_minimax *minimax, const bs_minimax_game *game,
                             bsi_move_lister *every_move, void *state, bs_minimax_result *result)
{
    if (!minimax)
        return BS_EINVAL;
    if (atomic_exchange(&minimax->busy, true))
        return BS_EBUSY;
    bs_status status = run(minimax, game, every_move, state, result);
    atomic_store(&minimax->busy, false);
    return status;
}

bs_status bs_minimax_search(bs_minimax *minimax, const bs_minimax_game *game, void *state,
                            bs_minimax_result *result)
{
    return bsi_minimax_search(minimax, game, NULL, state, result);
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
