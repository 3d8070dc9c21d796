/* lib/gomoku/review/review.c: the handle, and the walk back through a game.
 *
 * Going backwards, each search finds in the hash table what the later ones proved. A request to
 * stop stays pending until one of the searches reports it. */
#include "gomoku/review/review.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/option.h"

enum { DEFAULT_MILLISECONDS = 1000 };

static bs_status engine_failure(bs_review *review, bs_status status)
{
    if (status < 0)
        review->error = *bs_engine_error(review->judge.engine);
    return status;
}

static int is_stopping(void *review, uint64_t nodes, int64_t milliseconds)
{
    (void)nodes;
    (void)milliseconds;
    return atomic_load(&((bs_review *)review)->stopping);
}

bs_status bs_review_new(bs_review **out, const bs_allocator *allocator, bs_error *error)
{
    bs_allocator memory;

    if (!out)
        return bsi_fail(error, BS_EINVAL, "there is nowhere to put the review");
    *out = NULL;
    if (bsi_allocator_init(&memory, allocator, error) != BS_OK)
        return BS_EINVAL;

    bs_review *review = bsi_zalloc(&memory, 1, sizeof *review);
    if (review)
        review->allocator = memory;
    if (!review || bs_engine_new(&review->judge.engine, &memory, NULL) != BS_OK ||
        bs_solver_new(&review->judge.solver, &memory, NULL) != BS_OK) {
        bs_review_free(review);
        return bsi_fail(error, BS_ENOMEM, "no memory for a review");
    }
    bs_solver_on_progress(review->judge.solver, is_stopping, review);
    review->first_move = 1;
    review->judge.time = DEFAULT_MILLISECONDS;
    *out = review;
    return BS_OK;
}

void bs_review_free(bs_review *review)
{
    if (!review)
        return;
    bs_engine_free(review->judge.engine);
    bs_solver_free(review->judge.solver);
    bs_board_free(review->game);
    bsi_free(&review->allocator, review->judgements);
    bsi_free(&review->allocator, review);
}

const bs_error *bs_review_error(const bs_review *review)
{
    static const bs_error none = {BS_EINVAL, 0, "the review is NULL"};

    return review ? &review->error : &none;
}

/* Returns BS_OK if a call may use the review, BS_EINVAL for NULL, or BS_EBUSY. */
static bs_status check_idle(const bs_review *review)
{
    if (!review)
        return BS_EINVAL;
    return atomic_load(&review->busy) ? BS_EBUSY : BS_OK;
}

bs_status bsi_review_ready(bs_review *review)
{
    bs_status status = check_idle(review);

    if (status == BS_OK && !review->game)
        return bsi_fail(&review->error, BS_ESTATE, "no game has been reviewed");
    return status;
}

/* The first limit that the caller sets replaces the default. */
static void note_limit(bs_review *review, bs_option option, int64_t value)
{
    if (!review->limited)
        review->judge.time = 0;
    review->limited = true;
    if (option != BS_OPT_DEPTH_LIMIT)
        *(option == BS_OPT_TIME_LIMIT ? &review->judge.time : &review->judge.nodes) = value;
}

bs_status bs_review_set(bs_review *review, bs_option option, int64_t value)
{
    static const bsi_option_range own = {BS_OPT_FIRST_MOVE, "the first move", 1, INT32_MAX};
    bool is_limit =
        option == BS_OPT_TIME_LIMIT || option == BS_OPT_NODE_LIMIT || option == BS_OPT_DEPTH_LIMIT;
    bs_status status = check_idle(review);

    if (status != BS_OK)
        return status;
    if (is_limit || option == BS_OPT_MEMORY_LIMIT || option == BS_OPT_THREADS)
        status = engine_failure(review, bs_engine_set(review->judge.engine, option, value));
    else
        status = bsi_check_option(&own, 1, option, value, &review->error);
    if (status == BS_OK && is_limit)
        note_limit(review, option, value);
    if (status == BS_OK && option == BS_OPT_MEMORY_LIMIT)
        bs_solver_set(review->judge.solver, option, value);
    if (status == BS_OK && option == BS_OPT_FIRST_MOVE)
        review->first_move = (size_t)value;
    return status;
}

bs_status bs_review_on_progress(bs_review *review, bs_review_progress *progress, void *context)
{
    bs_status status = check_idle(review);

    if (status == BS_OK) {
        review->progress = progress;
        review->context = context;
    }
    return status;
}

void bs_review_stop(bs_review *review)
{
    if (!review)
        return;
    atomic_store(&review->stopping, true);
    bs_engine_stop(review->judge.engine);
}

static bs_status report(const bs_review *review, size_t total)
{
    int answer = review->progress ? review->progress(review->context, review->judged, total) : 0;

    if (answer < 0)
        return BS_ECALLBACK;
    return answer > 0 && review->judged < total ? BS_STOPPED : BS_OK;
}

/* Takes back the last `total` moves of `board`, judging each. */
static bs_status judge_moves(bs_review *review, bs_board *board, size_t total)
{
    bs_sequel outlook;
    bs_status status = report(review, total);

    bs_engine_clear(review->judge.engine);
    if (atomic_load(&review->stopping))
        bs_engine_stop(review->judge.engine); /* Clearing has dropped the request. */
    if (status == BS_OK && total > 0)
        status = bsi_outlook(&review->judge, board, &outlook);
    while (status == BS_OK && review->judged < total) {
        bs_point move = bs_board_history(board)[bs_board_move_count(board) - 1];

        bs_board_undo(board);
        status = bsi_judge_move(&review->judge, board, move, &outlook,
                                &review->judgements[review->judged]);
        if (status == BS_OK) {
            review->judged++;
            status = report(review, total);
        }
    }
    if (status == BS_STOPPED)
        atomic_store(&review->stopping, false);
    return status < 0 ? bsi_fail(&review->error, status, "%s", bs_strerror(status)) : status;
}

/* Replaces the findings with room for `total` new ones, or else changes nothing. */
static bs_status begin(bs_review *review, const bs_board *board, size_t total)
{
    bs_judgement *judgements = bsi_alloc(&review->allocator, total, sizeof *judgements);
    bs_board *game;

    if (!judgements || bs_board_copy(&game, board, &review->allocator, NULL) != BS_OK) {
        bsi_free(&review->allocator, judgements);
        return bsi_fail(&review->error, BS_ENOMEM, "no memory to review %zu moves", total);
    }
    bs_board_free(review->game);
    bsi_free(&review->allocator, review->judgements);
    review->game = game;
    review->judgements = judgements;
    review->judged = 0;
    return BS_OK;
}

bs_status bs_review_run(bs_review *review, const bs_board *board)
{
    bs_status status = check_idle(review);
    if (status != BS_OK)
        return status;
    if (!board)
        return bsi_fail(&review->error, BS_EINVAL, "the board is NULL");

    size_t moves = bs_board_move_count(board);
    size_t total = moves - BSI_MIN(review->first_move - 1, moves);
    bs_board *walker;

    status = bs_board_copy(&walker, board, &review->allocator, &review->error);
    if (status == BS_OK)
        status = begin(review, board, total);
    if (status == BS_OK) {
        atomic_store(&review->busy, true);
        status = judge_moves(review, walker, total);
        atomic_store(&review->busy, false);
    }
    bs_board_free(walker);
    return status;
}

const bs_judgement *bs_review_move(const bs_review *review, size_t number)
{
    if (check_idle(review) != BS_OK || number < bsi_first_judged(review) ||
        number > bs_board_move_count(review->game))
        return NULL;
    return &review->judgements[bs_board_move_count(review->game) - number];
}

bs_status bs_gomoku_review(bs_record *record, int64_t milliseconds, bs_error *error)
{
    bs_review *review = NULL;
    bs_board *board;

    if (milliseconds <= 0)
        return bsi_fail(error, BS_EINVAL, "the time must be at least 1 ms");

    bs_status status = bs_record_board(&board, record, bs_record_move_count(record), NULL, error);
    if (status == BS_OK)
        status = bs_review_new(&review, NULL, error);
    if (status == BS_OK)
        status = bs_review_set(review, BS_OPT_TIME_LIMIT, milliseconds);
    if (status == BS_OK)
        status = bs_review_run(review, board);
    if (status == BS_OK)
        status = bs_review_annotate(review, record);
    if (status != BS_OK && review && error)
        *error = review->error;
    bs_review_free(review);
    bs_board_free(board);
    return status;
}
