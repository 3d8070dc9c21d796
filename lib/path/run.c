/* lib/path/run.c: chooses a method, runs it, and hands over from A* to IDA* when memory is short.
 *
 * The handover keeps the proved lower bound, so no iteration below it is repeated, and the table,
 * whose costs go on pruning. Only the open list is lost. */
#include "path/run.h"

#include "path/children.h"
#include "path/methods.h"
#include "path/route.h"

static void clear_methods(bs_path *path)
{
    bsi_clear_breadth_first(path);
    bsi_clear_a_star(path);
    bsi_clear_ida_star(path);
    bsi_children_free(path);
    bsi_state_table_clear(&path->table);
    path->method = BS_PATH_AUTOMATIC;
}

void bsi_clear_path(bs_path *path)
{
    clear_methods(path);
    bsi_clear_route(path);
    bsi_key_checker_clear(&path->checker);
    assert(path->budget.used == 0);
    path->overflowed = false;
    path->lower_bound = 0;
    path->nodes = 0;
    bsi_publish_figures(path);
}

/* Without keys A* would find no duplicates, and so gain nothing by its memory. */
static bs_path_method first_method(const bs_path *path)
{
    const bs_problem *problem = &path->tree.problem;

    if (path->exploring)
        return BS_PATH_BREADTH_FIRST;
    if (path->wanted != BS_PATH_AUTOMATIC)
        return path->wanted;
    if (problem->remaining)
        return problem->key_size ? BS_PATH_A_STAR : BS_PATH_IDA_STAR;
    return problem->move_cost ? BS_PATH_A_STAR : BS_PATH_BREADTH_FIRST;
}

static bs_status start(bs_path *path, bs_path_method method)
{
    const bs_problem *problem = &path->tree.problem;
    size_t key_size = problem->key_size ? problem->key_size : sizeof(bsi_tree_key);
    size_t value_size = (path->exploring ? 0 : sizeof(uint32_t)) +
                        (method == BS_PATH_BREADTH_FIRST ? 0 : bsi_cost_size(problem));

    path->table = bsi_state_table_of(&path->budget, key_size, value_size);
    path->method = method;

    bs_status status = method == BS_PATH_BREADTH_FIRST ? bsi_start_breadth_first(path)
                       : method == BS_PATH_A_STAR      ? bsi_start_a_star(path)
                                                       : bsi_start_ida_star(path);
    if (status != BS_OK)
        clear_methods(path);
    return status;
}

static bs_status go_on(bs_path *path)
{
    switch (path->method) {
    case BS_PATH_BREADTH_FIRST:
        return bsi_search_breadth_first(path);
    case BS_PATH_A_STAR:
        return bsi_search_a_star(path);
    default:
        assert(path->method == BS_PATH_IDA_STAR);
        return bsi_search_ida_star(path);
    }
}

/* After a failure here, the next run starts again from the root. */
static bs_status hand_over(bs_path *path)
{
    if (path->method == BS_PATH_AUTOMATIC) /* Not even the root had room. */
        return start(path, BS_PATH_IDA_STAR);
    bsi_clear_a_star(path);

    bs_status status = bsi_start_ida_star(path);
    if (status == BS_OK)
        path->method = BS_PATH_IDA_STAR;
    else
        clear_methods(path);
    return status;
}

static bs_status search(bs_path *path)
{
    bs_status status = path->method == BS_PATH_AUTOMATIC ? start(path, first_method(path)) : BS_OK;

    if (status == BS_OK)
        status = go_on(path);
    if (status < 0 && path->outgrown && !path->exploring && path->wanted == BS_PATH_AUTOMATIC &&
        path->tree.problem.remaining && (status = hand_over(path)) == BS_OK)
        status = go_on(path);
    return status;
}

/* Once IDA* has its route, its table may as well make way for the replay. */
static bs_status finish(bs_path *path)
{
    bs_status status = bsi_finish_route(path);

    if (status != BS_ENOMEM || path->method != BS_PATH_IDA_STAR)
        return status;
    bsi_state_table_clear(&path->table);
    return bsi_finish_route(path);
}

bs_status bsi_run_path(bs_path *path, bool exploring, bs_visitor *visit, void *context)
{
    bs_error last_error = path->error; /* A handover is no failure, and leaves no message. */
    bs_status status = BS_OK;

    bsi_run_begin(&path->control);
    if (bsi_stop_requested(&path->control))
        return bsi_run_end(&path->control, BS_STOPPED);
    if (exploring != path->exploring)
        bsi_clear_path(path);
    path->exploring = exploring;
    path->outgrown = false;
    path->visit = visit;
    path->context = context;
    path->meter = bsi_meter_of(&path->control);
    path->watch_due = path->control.started + path->watch_wait;

    /* IDA* alone may hold a route that it has yet to prove the cheapest. */
    if (path->route.cost == BSI_UNREACHABLE || path->method == BS_PATH_IDA_STAR)
        status = search(path);
    if (status == BS_OK && !path->route.state)
        status = finish(path);

    path->watch_wait = path->watch_due - bsi_now();
    path->nodes += path->meter.nodes;
    path->meter.nodes = 0;
    bsi_publish_figures(path);
    if (status >= 0)
        path->error = last_error;
    return bsi_run_end(&path->control, status);
}
