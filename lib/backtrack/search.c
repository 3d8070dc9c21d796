/* lib/backtrack/search.c: the public calls that make, set up, run and read a search.
 *
 * Each claims the handle (base/control.h), except bs_search_stop() and bs_search_stat(), which any
 * thread may call during a run. */
#include "backtrack/family.h"
#include "backtrack/nested.h"
#include "backtrack/run.h"
#include "base/option.h"

static const bsi_option_range options[] = {
    {BS_OPT_SOLUTION_LIMIT, "the solution limit", 0, INT64_MAX},
    {BS_OPT_DEPTH_LIMIT, "the depth limit", 0, INT64_MAX},
    {BS_OPT_MEMORY_LIMIT, "the memory limit", 0, INT64_MAX},
    {BS_OPT_CHECK, "the checking option", 0, 1},
    {BS_OPT_SEED, "the seed", INT64_MIN, INT64_MAX},
    {BS_OPT_RESTART_NODES, "the nodes before a restart", 0, INT64_MAX},
    {BS_OPT_ENOUGH, "the number of solutions that is enough", 0, INT64_MAX},
};

bs_status bs_search_new(bs_search **out, const bs_problem *problem, const void *root,
                        const bs_allocator *allocator, bs_error *error)
{
    bsi_tree tree;

    if (!out)
        return bsi_fail(error, BS_EINVAL, "the place for the search is NULL");
    *out = NULL;

    bs_status status = bsi_tree_init(&tree, problem, root, allocator, error);
    if (status != BS_OK)
        return status;

    bs_search *search = bsi_alloc(&tree.allocator, 1, sizeof *search);
    if (!search)
        return bsi_fail(error, BS_ENOMEM, "no memory for a search");
    *search = (bs_search){
        .tree = tree, .visit_lock = BSI_MUTEX_INIT, .lock = BSI_MUTEX_INIT, .started = BSI_NEVER};
    bsi_cache_init(&search->cache, &search->tree);
    status = bsi_start_over(search, root, error);
    if (status != BS_OK) {
        search->tree.problem.free_context = NULL; /* After a failure the context is the caller's. */
        bs_search_free(search);
        return status;
    }
    *out = search;
    return BS_OK;
}

void bs_search_free(bs_search *search)
{
    if (!search)
        return;

    bsi_tree *tree = &search->tree;
    bs_problem problem = tree->problem;

    bsi_jobs_free(tree, search->queue);
    bsi_cache_clear(&search->cache);
    bsi_key_checker_clear(&search->checker);
    bsi_delete_state(&problem, &tree->allocator, search->best_state);
    bsi_free(&tree->allocator, search->best.path);
    bsi_free(&tree->allocator, search->checkpoint);
    bsi_free(&tree->allocator, search->shard.plan.pieces);
    bsi_tree_free_roots(tree);
    for (int i = 0; i < search->worker_count; i++)
        bsi_free_aligned(&tree->allocator, search->workers[i].scratch);
    bsi_free_aligned(&tree->allocator, search->workers);
    bsi_mutex_destroy(&search->lock);
    bsi_mutex_destroy(&search->visit_lock);
    bsi_free(&tree->allocator, search);
    if (problem.free_context)
        problem.free_context(problem.context);
}

void bsi_search_set_family(bs_search *search, const void *family)
{
    search->tree.family = family;
}

void bsi_search_number_moves(bs_search *search)
{
    assert(search->tree.problem.undo && !search->tree.problem.key_size &&
           search->queue->depth == 0);
    search->tree.numbered = true;
}

bool bsi_search_counts_in_bulk(const bs_search *search)
{
    return search->run.in_bulk;
}

void bsi_search_serve(bs_search *search, bsi_control *outer)
{
    search->control.outer = outer;
}

bs_status bs_search_reset(bs_search *search, const void *root)
{
    bs_status status = bsi_search_claim(search);

    return status == BS_OK
               ? bsi_search_release(search, bsi_start_over(search, root, &search->error))
               : status;
}

/* Checking keeps states in another way, so those in hand have to go. */
static void set_checking(bs_search *search, bool checking)
{
    if (checking == search->tree.checking)
        return;
    for (bsi_job *job = search->queue; job; job = job->next)
        bsi_job_drop_states(&search->tree, job);
    search->tree.checking = checking;
}

static void store_option(bs_search *search, bs_option option, int64_t value)
{
    switch (option) {
    case BS_OPT_SOLUTION_LIMIT:
        search->solution_limit = value;
        break;
    case BS_OPT_DEPTH_LIMIT:
        search->depth_limit = (uint64_t)value;
        break;
    case BS_OPT_MEMORY_LIMIT:
        search->cache.limit = search->cache.budget.limit = bsi_limit_bytes(value);
        search->has_memory_limit = true;
        break;
    case BS_OPT_SEED:
        search->seed = (uint64_t)value;
        break;
    case BS_OPT_RESTART_NODES:
        search->restart_nodes = (uint64_t)value;
        break;
    case BS_OPT_ENOUGH:
        search->enough = (uint64_t)value;
        break;
    default:
        assert(option == BS_OPT_CHECK);
        set_checking(search, value);
    }
}

static bs_status set_option(bs_search *search, bs_option option, int64_t value)
{
    bs_status status;

    if (option == BS_OPT_NODE_LIMIT || option == BS_OPT_TIME_LIMIT || option == BS_OPT_THREADS) {
        status = bsi_control_set(&search->control, option, value, &search->error);
        if (status == BS_OK && option == BS_OPT_THREADS)
            bsi_restart_measuring(search);
        return status;
    }
    status = bsi_check_option(options, BSI_LENGTH(options), option, value, &search->error);
    if (status == BS_OK)
        store_option(search, option, value);
    return status;
}

bs_status bs_search_set(bs_search *search, bs_option option, int64_t value)
{
    bs_status status = bsi_search_claim(search);

    return status == BS_OK ? bsi_search_release(search, set_option(search, option, value)) : status;
}

bs_status bs_search_run(bs_search *search, bs_visitor *visit, void *context)
{
    bs_status status = bsi_search_claim(search);

    if (status != BS_OK)
        return status;
    return bsi_search_release(search,
                              bsi_run_search(search, visit, context, bsi_threads(&search->control),
                                             search->solution_limit));
}

/* The visitor of bs_search_next(). The job pauses on the solution, so its state and path last. */
static int keep_solution(void *context, const bs_solution *solution)
{
    *(bs_solution *)context = *solution;
    return BS_OK;
}

bs_status bs_search_next(bs_search *search, const bs_solution **out)
{
    bs_status status = bsi_search_claim(search);

    if (out)
        *out = NULL;
    if (status != BS_OK)
        return status;
    if (!out)
        return bsi_search_release(
            search, bsi_fail(&search->error, BS_EINVAL, "the place for the solution is NULL"));
    search->solution.state = NULL;
    status = bsi_run_search(search, keep_solution, &search->solution, 1, 1);
    if (status < 0 || !search->solution.state)
        return bsi_search_release(search, status);
    *out = &search->solution;
    return bsi_search_release(search, BS_OK);
}

void bs_search_stop(bs_search *search)
{
    if (search)
        bsi_request_stop(&search->control);
}

static bs_status read_total(bs_search *search, bs_count *total)
{
    if (!total)
        return bsi_fail(&search->error, BS_EINVAL, "the place for the total is NULL");
    if (search->overflowed)
        return bsi_overflow_error(&search->error);
    if (search->tree.problem.cost)
        return bsi_fail(&search->error, BS_ESTATE, "a search for the least cost has no total");
    if (search->shard.count > 1)
        return bsi_fail(&search->error, BS_ESTATE, "one shard of %d has no total",
                        search->shard.count);
    if (search->queue || search->has_enough)
        return bsi_fail(&search->error, BS_ESTATE, "the search has not finished");
    *total = search->tally.solutions;
    return BS_OK;
}

bs_status bs_search_total(bs_search *search, bs_count *total)
{
    bs_status status = bsi_search_claim(search);

    return status == BS_OK ? bsi_search_release(search, read_total(search, total)) : status;
}

static bs_status read_statistic(const bs_search *search, bs_search_statistic statistic,
                                bs_count *value)
{
    switch (statistic) {
    case BS_STAT_SOLUTIONS:
        *value = search->tally.solutions;
        return search->overflowed ? BS_EOVERFLOW : BS_OK;
    case BS_STAT_NODES:
        value->low = search->tally.nodes;
        return BS_OK;
    case BS_STAT_DEPTH:
        value->low = search->tally.depth;
        return BS_OK;
    case BS_STAT_TIME:
        value->low = (uint64_t)bsi_elapsed(search) / 1000;
        return BS_OK;
    case BS_STAT_BULK_CALLS:
        value->low = search->tally.bulk_calls;
        return BS_OK;
    case BS_STAT_STEALS:
        value->low = search->steals;
        return BS_OK;
    case BS_STAT_RESTARTS:
        value->low = search->restarts;
        return BS_OK;
    }
    return BS_EINVAL;
}

bs_status bs_search_stat(bs_search *search, bs_search_statistic statistic, uint64_t *low,
                         uint64_t *high)
{
    bs_count value = {0, 0};

    if (!search || !low)
        return BS_EINVAL;
    bsi_lock(&search->lock);
    bs_status status = read_statistic(search, statistic, &value);
    bsi_unlock(&search->lock);
    if (status != BS_OK)
        return status;
    if (!high)
        return bs_count_u64(value, low);
    *low = value.low;
    *high = value.high;
    return BS_OK;
}

const char *bs_search_tree(const bs_search *search)
{
    return search ? bsi_tree_name(&search->tree) : "";
}

const bs_error *bs_search_error(const bs_search *search)
{
    static const bs_error no_search = {BS_EINVAL, 0, "the search is NULL"};

    return search ? &search->error : &no_search;
}

bs_status bs_count_solutions(const bs_problem *problem, const void *root, bs_count *count,
                             bs_error *error)
{
    bs_search *search;

    if (!count)
        return bsi_fail(error, BS_EINVAL, "the place for the count is NULL");

    bs_status status = bs_search_new(&search, problem, root, NULL, error);
    if (status != BS_OK)
        return status;
    search->tree.problem.free_context = NULL; /* No search outlives this call to own it. */
    if (!search->tree.problem.cost)           /* Otherwise there is no total to wait for. */
        status = bs_search_run(search, NULL, NULL);
    if (status >= 0)
        status = bs_search_total(search, count);
    if (status != BS_OK && error)
        *error = search->error;
    bs_search_free(search);
    return status;
}
