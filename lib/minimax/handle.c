/* lib/minimax/handle.c: creates the minimax handle, sets its options and reads its findings.
 *
 * Run control keeps the limits, the threads and the stop. Invariant: a refused option leaves
 * the handle as it was, but for its error. */
#include "minimax/handle.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/option.h"

enum { DEFAULT_MEMORY = 64 << 20 };

static const bsi_option_range ranges[] = {
    {BS_OPT_DEPTH_LIMIT, "the depth limit", 0, BS_MINIMAX_MAX_DEPTH},
    {BS_OPT_MEMORY_LIMIT, "the memory limit", 0, INT64_MAX},
    {BS_OPT_SEED, "the seed", INT64_MIN, INT64_MAX},
    {BS_OPT_OUTCOME_ONLY, "BS_OPT_OUTCOME_ONLY", 0, 1},
    {BS_OPT_SCORE_ALL_MOVES, "BS_OPT_SCORE_ALL_MOVES", 0, 1},
    {BS_OPT_UNFINISHED_DEPTH, "BS_OPT_UNFINISHED_DEPTH", 0, 1},
};

static bs_status prepare(bs_minimax *minimax, const bs_allocator *allocator, bs_error *error)
{
    *minimax = (bs_minimax){.depth_limit = BS_MINIMAX_MAX_DEPTH,
                            .tt = {.allocator = &minimax->allocator, .limit = DEFAULT_MEMORY},
                            .lower = -BS_MINIMAX_WIN,
                            .upper = BS_MINIMAX_WIN};
    return bsi_allocator_init(&minimax->allocator, allocator, error);
}

bs_status bsi_minimax_for_depth(bs_minimax *minimax, int depth)
{
    (void)prepare(minimax, NULL, NULL); /* Only a caller's allocator can be refused. */
    if (depth < 1 || depth > BS_MINIMAX_MAX_DEPTH)
        return bsi_fail(&minimax->error, BS_EINVAL, "the depth must be from 1 to %d, not %d",
                        BS_MINIMAX_MAX_DEPTH, depth);
    minimax->depth_limit = depth;
    return BS_OK;
}

void bsi_minimax_forget(bs_minimax *minimax)
{
    bsi_minimax_tt_clear(&minimax->tt);
    minimax->calls = 0;
}

static void free_contents(bs_minimax *minimax)
{
    bsi_minimax_tt_clear(&minimax->tt);
    bsi_free(&minimax->allocator, minimax->moves);
}

bs_status bsi_minimax_report(bs_minimax *minimax, bs_status status, bs_error *error)
{
    free_contents(minimax);
    if (status < 0 && error)
        *error = minimax->error;
    return status;
}

bs_status bs_minimax_new(bs_minimax **out, const bs_allocator *allocator, bs_error *error)
{
    bs_minimax fresh;

    if (!out)
        return bsi_fail(error, BS_EINVAL, "the place for the handle is NULL");
    *out = NULL;
    bs_status status = prepare(&fresh, allocator, error);
    if (status != BS_OK)
        return status;
    *out = bsi_alloc(&fresh.allocator, 1, sizeof **out);
    if (!*out)
        return bsi_fail(error, BS_ENOMEM, "no memory for a minimax search");
    **out = fresh;
    (*out)->tt.allocator = &(*out)->allocator;
    return BS_OK;
}

void bs_minimax_free(bs_minimax *minimax)
{
    if (!minimax)
        return;
    if (minimax->background)
        minimax->free_background(minimax->background);
    free_contents(minimax);
    bsi_free(&minimax->allocator, minimax);
}

const bs_error *bs_minimax_error(const bs_minimax *minimax)
{
    static const bs_error no_handle = {BS_EINVAL, 0, "the handle is NULL"};

    return minimax ? &minimax->error : &no_handle;
}

static bs_status check_idle(const bs_minimax *minimax)
{
    return minimax ? bsi_idle(&minimax->control) : BS_EINVAL;
}

/* The table's sizes follow from its limit, so a new limit needs a new table. */
static void limit_memory(bs_minimax *minimax, size_t bytes)
{
    if (bytes != minimax->tt.limit)
        bsi_minimax_forget(minimax);
    minimax->tt.limit = bytes;
}

bs_status bs_minimax_set(bs_minimax *minimax, bs_option option, int64_t value)
{
    bs_status status = check_idle(minimax);

    if (status != BS_OK)
        return status;
    if (option == BS_OPT_NODE_LIMIT || option == BS_OPT_TIME_LIMIT || option == BS_OPT_THREADS)
        return bsi_control_set(&minimax->control, option, value, &minimax->error);
    status = bsi_check_option(ranges, BSI_LENGTH(ranges), option, value, &minimax->error);
    if (status != BS_OK)
        return status;
    if (option == BS_OPT_DEPTH_LIMIT)
        minimax->depth_limit = value ? (int)value : BS_MINIMAX_MAX_DEPTH;
    else if (option == BS_OPT_MEMORY_LIMIT)
        limit_memory(minimax, (size_t)BSI_MIN((uint64_t)value, SIZE_MAX));
    else if (option == BS_OPT_SEED)
        minimax->seed = (uint64_t)value;
    else if (option == BS_OPT_OUTCOME_ONLY)
        minimax->outcome_only = value;
    else if (option == BS_OPT_SCORE_ALL_MOVES)
        minimax->score_all_moves = value;
    else
        minimax->unfinished_depth = value;
    return BS_OK;
}

bs_status bs_minimax_clear(bs_minimax *minimax)
{
    bs_status status = check_idle(minimax);

    if (status == BS_OK)
        bsi_minimax_forget(minimax);
    return status;
}

bs_status bs_minimax_bounds(bs_minimax *minimax, int *lower, int *upper)
{
    bs_status status = check_idle(minimax);

    if (status != BS_OK)
        return status;
    if (!lower || !upper)
        return bsi_fail(&minimax->error, BS_EINVAL, "the place for a bound is NULL");
    *lower = minimax->lower;
    *upper = minimax->upper;
    return BS_OK;
}

int bs_minimax_scores(bs_minimax *minimax, int *moves, int *scores, int capacity)
{
    bs_status status = check_idle(minimax);

    if (status != BS_OK)
        return status;
    if (capacity < 0)
        return bsi_fail(&minimax->error, BS_EINVAL, "the capacity is negative");
    if (capacity > 0 && (!moves || !scores))
        return bsi_fail(&minimax->error, BS_EINVAL, "the place for the moves or scores is NULL");
    for (int i = 0; i < minimax->scored && i < capacity; i++) {
        moves[i] = minimax->moves[i].move;
        scores[i] = minimax->moves[i].score;
    }
    return minimax->scored;
}

static void drop_findings(bs_minimax *minimax)
{
    minimax->lower = -BS_MINIMAX_WIN;
    minimax->upper = BS_MINIMAX_WIN;
    minimax->scored = 0;
}

bs_status bsi_minimax_begin(bs_minimax *minimax)
{
    bs_status status = minimax ? bsi_claim(&minimax->control) : BS_EINVAL;

    if (status == BS_OK)
        drop_findings(minimax);
    return status;
}

bs_status bsi_minimax_end(bs_minimax *minimax, bs_status status)
{
    /* Nothing that came from a faulty game can be trusted. */
    if (status == BS_ECONTRACT || status == BS_ECALLBACK) {
        bsi_minimax_forget(minimax);
        drop_findings(minimax);
    }
    /* A stop that came after the last node was still meant for this search. */
    if (status >= 0 && bsi_stop_requested(&minimax->control))
        status = BS_STOPPED;
    return bsi_release(&minimax->control, bsi_run_end(&minimax->control, status));
}

void bs_minimax_stop(bs_minimax *minimax)
{
    if (minimax)
        bsi_request_stop(&minimax->control);
}
