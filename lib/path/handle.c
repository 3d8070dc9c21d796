/* lib/path/handle.c: what all the methods report: progress, and the errors that they share. */
#include "path/handle.h"

#include <inttypes.h>

void bsi_publish_figures(bs_path *path)
{
    bsi_lock(&path->lock);
    path->figures[BS_PATH_STAT_NODES] = (int64_t)(path->nodes + path->meter.nodes);
    path->figures[BS_PATH_STAT_STATES] = (int64_t)path->table.count;
    path->figures[BS_PATH_STAT_LOWER_BOUND] = path->lower_bound;
    path->figures[BS_PATH_STAT_BYTES] = (int64_t)path->budget.used;
    path->figures[BS_PATH_STAT_METHOD] = path->method;
    bsi_unlock(&path->lock);
}

bs_status bsi_poll_path(bs_path *path)
{
    if (!bsi_meter_poll(&path->meter))
        return path->meter.status;
    bsi_publish_figures(path);
    if (!path->watch || path->meter.polled_at < path->watch_due)
        return BS_OK;

    int result = path->watch(path->watch_context, path->lower_bound);
    path->watch_due = bsi_now() + path->watch_interval;
    return bsi_callback_status("watcher", result, &path->error);
}

static const char *advice(const bs_path *path)
{
    const bs_problem *problem = &path->tree.problem;

    if (problem->key_size == 0)
        return "set key_size if states can repeat";
    if (path->exploring)
        return "make the key smaller";
    return problem->remaining ? "let IDA* take over" : "give the problem a remaining callback";
}

bs_status bsi_outgrown_error(bs_path *path)
{
    path->outgrown = true;
    if (path->budget.refused)
        return bsi_fail(&path->error, BS_ENOMEM, "no memory for more than %zu states: %s",
                        path->table.count, advice(path));
    return bsi_fail(&path->error, BS_ETOOBIG,
                    "the search is at its memory limit of %zu bytes, with %zu states and a lower "
                    "bound of %" PRId64 ": raise BS_OPT_MEMORY_LIMIT, or %s",
                    path->budget.limit, path->table.count, path->lower_bound, advice(path));
}

bs_status bsi_negative_cost_error(bs_path *path, uint32_t move, int64_t cost)
{
    return bsi_fail(&path->error, BS_ECONTRACT,
                    "the move_cost callback gave %" PRId64 " for move %" PRIu32
                    ", but no cost may be negative",
                    cost, move);
}

bs_status bsi_no_solution(bs_path *path)
{
    if (path->overflowed)
        return bsi_fail(&path->error, BS_EOVERFLOW,
                        "there is no solution whose cost is below INT64_MAX");
    path->lower_bound = BSI_UNREACHABLE;
    return BS_DONE;
}
