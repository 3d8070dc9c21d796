/* lib/minimax/handle.c: creates the minimax handle, and sets its options.
 *
 * Run control keeps the node limit, the time limit and the stop. Invariant: a refused option leaves
 * the handle as it was, but for its error. */
#include "minimax/handle.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/option.h"

enum { DEFAULT_MEMORY = 64 << 20 };

static const bsi_option_range ranges[] = {
    {BS_OPT_DEPTH_LIMIT, "the depth limit", 0, BS_MINIMAX_MAX_DEPTH},
    {BS_OPT_MEMORY_LIMIT, "the memory limit", 0, INT64_MAX},
};

static bs_status prepare(bs_minimax *minimax, const bs_allocator *allocator, bs_error *error)
{
    *minimax = (bs_minimax){.depth_limit = BS_MINIMAX_MAX_DEPTH, .memory_limit = DEFAULT_MEMORY};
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

bs_status bsi_minimax_report(const bs_minimax *minimax, bs_status status, bs_error *error)
{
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
    return BS_OK;
}

void bs_minimax_free(bs_minimax *minimax)
{
    if (!minimax)
        return;
    if (minimax->background)
        minimax->free_background(minimax->background);
    bsi_free(&minimax->allocator, minimax);
}

const bs_error *bs_minimax_error(const bs_minimax *minimax)
{
    static const bs_error no_handle = {BS_EINVAL, 0, "the handle is NULL"};

    return minimax ? &minimax->error : &no_handle;
}

bs_status bs_minimax_set(bs_minimax *minimax, bs_option option, int64_t value)
{
    bs_status status = minimax ? bsi_idle(&minimax->control) : BS_EINVAL;

    if (status != BS_OK)
        return status;
    if (option == BS_OPT_NODE_LIMIT || option == BS_OPT_TIME_LIMIT)
        return bsi_control_set(&minimax->control, option, value, &minimax->error);
    status = bsi_check_option(ranges, BSI_LENGTH(ranges), option, value, &minimax->error);
    if (status != BS_OK)
        return status;
    if (option == BS_OPT_DEPTH_LIMIT)
        minimax->depth_limit = value ? (int)value : BS_MINIMAX_MAX_DEPTH;
    else
        minimax->memory_limit = (size_t)BSI_MIN((uint64_t)value, SIZE_MAX);
    return BS_OK;
}

void bs_minimax_stop(bs_minimax *minimax)
{
    if (minimax)
        bsi_request_stop(&minimax->control);
}
