/* lib/path/path.c: the public calls that make, set up, run and read a search for paths.
 *
 * Each claims the handle (base/control.h), except bs_path_stop() and bs_path_stat(), which any
 * thread may call during a run. */
#include "base/option.h"
#include "path/run.h"

static const int64_t default_memory_limit = INT64_C(2) << 30;

static const bsi_option_range options[] = {
    {BS_OPT_DEPTH_LIMIT, "the depth limit", 0, INT64_MAX},
    {BS_OPT_MEMORY_LIMIT, "the memory limit", 0, INT64_MAX},
    {BS_OPT_CHECK, "the checking option", 0, 1},
    {BS_OPT_PATH_METHOD, "the method", BS_PATH_AUTOMATIC, BS_PATH_IDA_STAR},
};

static bs_status claim(bs_path *path)
{
    return path ? bsi_claim(&path->control) : BS_EINVAL;
}

static bs_status furnish(bs_path *path, const void *root, bs_error *error)
{
    const bsi_tree *tree = &path->tree;

    path->budget = (bsi_budget){&tree->allocator, .limit = bsi_limit_bytes(default_memory_limit)};
    path->state = bsi_zalloc_aligned(&tree->allocator, 1, tree->problem.state_size);
    path->work = bsi_zalloc_aligned(&tree->allocator, 1, tree->problem.state_size);
    path->moves = bsi_alloc(&tree->allocator, tree->problem.max_moves, sizeof *path->moves);
    if (!path->state || !path->work || !path->moves)
        return bsi_fail(error, BS_ENOMEM, "no memory for a search");
    return bsi_tree_set_root(&path->tree, root, error);
}

bs_status bs_path_new(bs_path **out, const bs_problem *problem, const void *root,
                      const bs_allocator *allocator, bs_error *error)
{
    bsi_tree tree;

    if (!out)
        return bsi_fail(error, BS_EINVAL, "the place for the search is NULL");
    *out = NULL;

    bs_status status = bsi_tree_init(&tree, problem, root, allocator, error);
    if (status != BS_OK)
        return status;

    bs_path *path = bsi_alloc(&tree.allocator, 1, sizeof *path);
    if (!path)
        return bsi_fail(error, BS_ENOMEM, "no memory for a search");
    *path = (bs_path){.tree = tree, .route.cost = BSI_UNREACHABLE, .lock = BSI_MUTEX_INIT};
    status = furnish(path, root, error);
    if (status == BS_OK) {
        *out = path;
    } else {
        path->tree.problem.free_context = NULL; /* After a failure the context is the caller's. */
        bs_path_free(path);
    }
    return status;
}

void bs_path_free(bs_path *path)
{
    if (!path)
        return;

    const bs_allocator *allocator = &path->tree.allocator;
    bs_problem problem = path->tree.problem;

    bsi_clear_path(path);
    bsi_tree_free_roots(&path->tree);
    bsi_free_aligned(allocator, path->state);
    bsi_free_aligned(allocator, path->work);
    bsi_free(allocator, path->moves);
    bsi_mutex_destroy(&path->lock);
    bsi_free(allocator, path);
    if (problem.free_context)
        problem.free_context(problem.context);
}

bs_status bs_path_reset(bs_path *path, const void *root)
{
    bs_status status = claim(path);

    if (status != BS_OK)
        return status;
    if (root)
        status = bsi_tree_set_root(&path->tree, root, &path->error);
    if (status == BS_OK)
        bsi_clear_path(path);
    return bsi_release(&path->control, status);
}

static bs_status set_method(bs_path *path, bs_path_method method)
{
    if (method == BS_PATH_BREADTH_FIRST && path->tree.problem.move_cost)
        return bsi_fail(&path->error, BS_EINVAL,
                        "breadth-first search finds no cheapest path when moves have a move_cost");
    if (method != path->wanted && !path->exploring)
        bsi_clear_path(path);
    path->wanted = method;
    return BS_OK;
}

static bs_status set_option(bs_path *path, bs_option option, int64_t value)
{
    if (option == BS_OPT_NODE_LIMIT || option == BS_OPT_TIME_LIMIT)
        return bsi_control_set(&path->control, option, value, &path->error);

    bs_status status = bsi_check_option(options, BSI_LENGTH(options), option, value, &path->error);
    if (status != BS_OK)
        return status;
    switch (option) {
    case BS_OPT_DEPTH_LIMIT:
        path->depth_limit = value;
        return BS_OK;
    case BS_OPT_MEMORY_LIMIT:
        path->budget.limit = bsi_limit_bytes(value);
        path->has_memory_limit = true;
        return BS_OK;
    case BS_OPT_CHECK:
        if (path->ida.job) /* Checking keeps states in another way. */
            bsi_job_drop_states(&path->tree, path->ida.job);
        path->tree.checking = value;
        return BS_OK;
    default:
        return set_method(path, (bs_path_method)value);
    }
}

bs_status bs_path_set(bs_path *path, bs_option option, int64_t value)
{
    bs_status status = claim(path);

    return status == BS_OK ? bsi_release(&path->control, set_option(path, option, value)) : status;
}

bs_status bs_path_watch(bs_path *path, bs_path_watcher *watch, void *context, int64_t milliseconds)
{
    bs_status status = claim(path);

    if (status != BS_OK)
        return status;
    if (watch && (milliseconds < 1 || milliseconds > INT32_MAX)) {
        status =
            bsi_fail(&path->error, BS_EINVAL, "the interval must be from 1 to %d ms", INT32_MAX);
    } else {
        path->watch = watch;
        path->watch_context = context;
        path->watch_wait = path->watch_interval = watch ? milliseconds * 1000 : 0;
    }
    return bsi_release(&path->control, status);
}

static bs_status find(bs_path *path, const bs_solution **out)
{
    const bsi_route *route = &path->route;

    if (!out)
        return bsi_fail(&path->error, BS_EINVAL, "the place for the solution is NULL");

    bs_status status = bsi_run_path(path, false, NULL, NULL);
    if (status == BS_OK) {
        path->solution =
            (bs_solution){route->state, route->moves, route->length, .cost = route->cost};
        *out = &path->solution;
    }
    return status;
}

bs_status bs_path_find(bs_path *path, const bs_solution **out)
{
    bs_status status = claim(path);

    if (out)
        *out = NULL;
    return status == BS_OK ? bsi_release(&path->control, find(path, out)) : status;
}

bs_status bs_path_explore(bs_path *path, bs_visitor *visit, void *context)
{
    bs_status status = claim(path);

    if (status != BS_OK)
        return status;
    if (path->tree.problem.key_size == 0)
        status = bsi_fail(&path->error, BS_EINVAL,
                          "to meet each state once, exploring needs a key_size");
    else
        status = bsi_run_path(path, true, visit, context);
    return bsi_release(&path->control, status);
}

void bs_path_stop(bs_path *path)
{
    if (path)
        bsi_request_stop(&path->control);
}

bs_status bs_path_stat(bs_path *path, bs_path_statistic statistic, int64_t *value)
{
    if (!path || !value || (size_t)statistic >= BSI_LENGTH(path->figures))
        return BS_EINVAL;
    bsi_lock(&path->lock);
    *value = path->figures[statistic];
    bsi_unlock(&path->lock);
    return BS_OK;
}

const bs_error *bs_path_error(const bs_path *path)
{
    static const bs_error no_search = {BS_EINVAL, 0, "the search is NULL"};

    return path ? &path->error : &no_search;
}

/* Ends a call that made a handle for itself, and leaves the context to the caller. */
static bs_status close_path(bs_path *path, bs_status status, bs_error *error)
{
    if (status < 0 && error)
        *error = path->error;
    path->tree.problem.free_context = NULL;
    bs_path_free(path);
    return status;
}

bs_status bs_shortest_path(const bs_problem *problem, const void *root, bs_visitor *visit,
                           void *context, bs_error *error)
{
    const bs_solution *solution;
    bs_path *path;
    bs_status status = bs_path_new(&path, problem, root, NULL, error);

    if (status != BS_OK)
        return status;
    status = bs_path_find(path, &solution);
    if (status == BS_OK && visit)
        status = bsi_callback_status("visitor", visit(context, solution), &path->error);
    return close_path(path, status == BS_STOPPED ? BS_OK : status, error);
}

bs_status bs_explore(const bs_problem *problem, const void *root, bs_visitor *visit, void *context,
                     bs_error *error)
{
    bs_path *path;
    bs_status status = bs_path_new(&path, problem, root, NULL, error);

    if (status != BS_OK)
        return status;
    status = bs_path_explore(path, visit, context);
    return close_path(path, status == BS_DONE ? BS_OK : status, error);
}
