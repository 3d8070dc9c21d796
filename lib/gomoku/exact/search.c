/* lib/gomoku/exact/search.c: runs the generic minimax on a Gomoku board.
 *
 * The search plays on a bsi_exact. A caller's evaluation wants a real board instead, so only then
 * is a copy of the board kept in step. Nothing here uses the selective engine or its weights.
 *
 * Invariant: the copy, if there is one, has the same stones and turn as the position. */
#include "gomoku/exact/search.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sized.h"
#include "minimax/deepening.h"

#include <assert.h>
#include <stddef.h>

_Static_assert(offsetof(bsi_exact_search, position) == 0, "one pointer must serve as both");
_Static_assert(BS_MINIMAX_MAX_DEPTH <= BS_MAX_LINE, "a choice must hold the longest line");

/* Moves a win or a loss from the minimax's scale to Gomoku's, keeping its distance. */
static int gomoku_score(int score)
{
    if (score > BS_MINIMAX_MAX_ESTIMATE)
        return score - BS_MINIMAX_WIN + BS_GOMOKU_WIN;
    return score < -BS_MINIMAX_MAX_ESTIMATE ? score + BS_MINIMAX_WIN - BS_GOMOKU_WIN : score;
}

static void fill_choice(bs_choice *choice, const bs_minimax_result *result)
{
    *choice = (bs_choice){.move = bsi_point_or_pass(result->move),
                          .score = gomoku_score(result->score),
                          .depth = result->depth,
                          .nodes = result->nodes,
                          .milliseconds = result->milliseconds,
                          .length = result->length};
    for (int i = 0; i < result->length; i++)
        choice->line[i] = bsi_point_or_pass(result->line[i]);
}

static int report_choice(void *state, const bs_minimax_result *result)
{
    const bsi_exact_search *search = state;
    bs_choice choice;

    fill_choice(&choice, result);
    return search->options.progress(search->options.context, &choice);
}

static int play_on_both(void *state, int move)
{
    bsi_exact_search *search = state;

    if (bs_board_play(search->copy, bsi_point_or_pass(move)) != BS_OK) {
        search->failure = *bs_board_error(search->copy);
        return BS_MINIMAX_FAIL;
    }
    return bsi_exact_play(state, move);
}

static void undo_on_both(void *state, int move)
{
    (void)bs_board_undo(((bsi_exact_search *)state)->copy);
    bsi_exact_undo(state, move);
}

static int evaluate_by_callback(void *state)
{
    bsi_exact_search *search = state;

    if (bsi_exact_over(&search->position))
        return bsi_exact_evaluate(state);
    assert(bs_board_turn(search->copy) == search->position.now.turn);
    int score = search->options.evaluate(search->options.context, search->copy);
    if (score >= -BS_GOMOKU_MAX_ESTIMATE && score <= BS_GOMOKU_MAX_ESTIMATE)
        return score;
    if (score != BS_MINIMAX_FAIL)
        bsi_record_error(&search->failure, BS_ECONTRACT, 0,
                         "the evaluate callback returned %d, which is not within %d of zero", score,
                         BS_GOMOKU_MAX_ESTIMATE);
    return BS_MINIMAX_FAIL;
}

static void *clone_search(void *context, void *state)
{
    bsi_exact_search *original = state;
    bsi_exact_search *clone = bsi_zalloc_aligned(original->allocator, 1, sizeof *clone);

    (void)context;
    if (!clone)
        return NULL;
    *clone = *original;
    clone->original = original;
    if (!original->copy ||
        bs_board_copy(&clone->copy, original->copy, original->allocator, NULL) == BS_OK)
        return clone;
    bsi_free_aligned(original->allocator, clone);
    return NULL;
}

static void release_clone(void *context, void *state)
{
    bsi_exact_search *clone = state;

    (void)context;
    if (clone->failure.status != BS_OK)
        clone->original->failure = clone->failure;
    bs_board_free(clone->copy);
    bsi_free_aligned(clone->allocator, clone);
}

static bs_status read_options(bs_gomoku_minimax_options *options,
                              const bs_gomoku_minimax_options *given, bs_error *error)
{
    enum { DEFAULT_REACH = 2 };

    if (given) {
        bs_status status =
            bsi_read_sized(options, sizeof *options, given, "bs_gomoku_minimax_options", error);
        if (status != BS_OK)
            return status;
    }
    if (options->reach < 0 || options->reach > BS_EVERY_POINT)
        return bsi_fail(error, BS_EINVAL, "the reach must be from 0 to %d, not %d", BS_EVERY_POINT,
                        options->reach);
    if (options->reach == 0)
        options->reach = DEFAULT_REACH;
    return BS_OK;
}

bs_status bsi_exact_prepare(bsi_exact_search *search, bs_minimax *minimax, const bs_board *board,
                            const bs_gomoku_minimax_options *options)
{
    *search = (bsi_exact_search){.allocator = &minimax->allocator};
    if (!board)
        return bsi_fail(&minimax->error, BS_EINVAL, "the board is NULL");
    bs_status status = read_options(&search->options, options, &minimax->error);
    if (status != BS_OK)
        return status;
    if (bs_board_over(board))
        return bsi_fail(&minimax->error, BS_EGAMEOVER, "the game is over");
    bsi_exact_init(&search->position, board, search->options.reach);
    if (!search->options.evaluate)
        return BS_OK;
    return bs_board_copy(&search->copy, board, &minimax->allocator, &minimax->error);
}

bs_status bsi_exact_run(bsi_exact_search *search, bs_minimax *minimax, bs_choice *choice)
{
    /* The hash covers the stones and the turn, and these cover the rest. Nothing covers a caller's
     * evaluation, so its scores are not kept. */
    int rules[] = {search->position.size, (int)search->position.rule, search->position.reach};
    const bs_minimax_game game = {.size = sizeof game,
                                  .max_moves = search->position.now.empty,
                                  .moves = bsi_exact_moves,
                                  .play = search->copy ? play_on_both : bsi_exact_play,
                                  .undo = search->copy ? undo_on_both : bsi_exact_undo,
                                  .evaluate =
                                      search->copy ? evaluate_by_callback : bsi_exact_evaluate,
                                  .hash = bsi_exact_hash,
                                  .progress = search->options.progress ? report_choice : NULL,
                                  .context = rules,
                                  .context_size = search->copy ? 0 : sizeof rules,
                                  .clone = clone_search,
                                  .release = release_clone};
    bsi_move_generator *every_move =
        search->options.reach == BS_EVERY_POINT ? NULL : bsi_exact_every_move;
    bs_minimax_result result = {0};
    bs_status status = bsi_minimax_deepen(minimax, &game, every_move, search, &result);

    assert(search->position.plies == 0);
    if (result.length > 0)
        fill_choice(choice, &result);
    if (search->failure.status == BS_OK)
        return status;
    minimax->error = search->failure;
    return search->failure.status;
}

bs_status bs_gomoku_minimax_with(bs_minimax *minimax, const bs_board *board,
                                 const bs_gomoku_minimax_options *options, bs_choice *choice)
{
    bsi_exact_search search;
    bs_status status = bsi_minimax_begin(minimax);

    if (status != BS_OK)
        return status;
    status = choice ? bsi_exact_prepare(&search, minimax, board, options)
                    : bsi_fail(&minimax->error, BS_EINVAL, "the choice is NULL");
    if (status == BS_OK) {
        status = bsi_exact_run(&search, minimax, choice);
        bs_board_free(search.copy);
    }
    return bsi_minimax_end(minimax, status);
}

bs_status bs_gomoku_minimax(const bs_board *board, int depth,
                            const bs_gomoku_minimax_options *options, bs_choice *choice,
                            bs_error *error)
{
    bs_minimax minimax;
    bs_status status = bsi_minimax_for_depth(&minimax, depth);

    if (status == BS_OK)
        status = bs_gomoku_minimax_with(&minimax, board, options, choice);
    return bsi_minimax_report(&minimax, status, error);
}
