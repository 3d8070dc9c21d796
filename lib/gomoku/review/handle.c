/* lib/gomoku/review/handle.c: creates the review's handle, sets its options and gives its findings.
 *
 * Run control keeps the budget for a move and the stop; the engine keeps the options that only it
 * uses. Invariant: a refused option leaves the handle as it was, but for its error. */
#include "gomoku/review/handle.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/option.h"
#include "gomoku/engine/control.h"
#include "gomoku/solver/handle.h"

enum { DEFAULT_MILLISECONDS = 1000 };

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
    if (!review || bs_engine_new(&review->analyser.engine, &memory, NULL) != BS_OK ||
        bs_solver_new(&review->analyser.solver, &memory, NULL) != BS_OK) {
        bs_review_free(review);
        return bsi_fail(error, BS_ENOMEM, "no memory for a review");
    }
    bsi_engine_control(review->analyser.engine)->outer = &review->control;
    review->analyser.solver->control.outer = &review->control;
    review->analyser.control = &review->control;
    review->control.time_limit = DEFAULT_MILLISECONDS;
    review->first_move = 1;
    *out = review;
    return BS_OK;
}

void bs_review_free(bs_review *review)
{
    if (!review)
        return;
    bs_engine_free(review->analyser.engine);
    bs_solver_free(review->analyser.solver);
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
    return review ? bsi_idle(&review->control) : BS_EINVAL;
}

bs_status bsi_review_ready(bs_review *review)
{
    bs_status status = check_idle(review);

    if (status == BS_OK && !review->game)
        return bsi_fail(&review->error, BS_ESTATE, "no game has been reviewed");
    return status;
}

static bs_status set_on_engine(bs_review *review, bs_option option, int64_t value)
{
    bs_status status = bs_engine_set(review->analyser.engine, option, value);

    if (status != BS_OK)
        review->error = *bs_engine_error(review->analyser.engine);
    else if (option == BS_OPT_MEMORY_LIMIT)
        bs_solver_set(review->analyser.solver, option, value);
    return status;
}

static bs_status set_limit(bs_review *review, bs_option option, int64_t value)
{
    bs_status status = option == BS_OPT_DEPTH_LIMIT
                           ? set_on_engine(review, option, value)
                           : bsi_control_set(&review->control, option, value, &review->error);

    if (status != BS_OK)
        return status;

    /* The first limit that the caller sets replaces the default time. */
    if (!review->limited && option != BS_OPT_TIME_LIMIT)
        review->control.time_limit = 0;
    review->limited = true;
    return BS_OK;
}

bs_status bs_review_set(bs_review *review, bs_option option, int64_t value)
{
    static const bsi_option_range own = {BS_OPT_FIRST_MOVE, "the first move", 1, INT32_MAX};
    bs_status status = check_idle(review);

    if (status != BS_OK)
        return status;
    if (option == BS_OPT_TIME_LIMIT || option == BS_OPT_NODE_LIMIT || option == BS_OPT_DEPTH_LIMIT)
        return set_limit(review, option, value);
    if (option == BS_OPT_MEMORY_LIMIT || option == BS_OPT_THREADS)
        return set_on_engine(review, option, value);
    status = bsi_check_option(&own, 1, option, value, &review->error);
    if (status == BS_OK)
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
    if (review)
        bsi_request_stop(&review->control);
}

const bs_judgement *bs_review_move(const bs_review *review, size_t number)
{
    if (check_idle(review) != BS_OK || number < bsi_first_judged(review) ||
        number > bs_board_move_count(review->game))
        return NULL;
    return &review->judgements[bs_board_move_count(review->game) - number];
}
