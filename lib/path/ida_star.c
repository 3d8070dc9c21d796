/* lib/path/ida_star.c: iterative-deepening A* (IDA*), which needs memory only for one path.
 *
 * Each iteration searches depth first, as far as the estimates stay within a threshold, and the
 * least estimate that it refuses is the next lower bound. With many different costs that would add
 * a node or two each time, so the step of the threshold doubles until the work does. Such a step
 * may land where the tree explodes, so it is halved whenever the iteration outruns an allowance, as
 * in budgeted tree search. An iteration above the lower bound goes on after a solution, by branch
 * and bound, for a cheaper one.
 *
 * The table is a transposition table: it has the least cost at which each state was reached, and
 * the iteration that last searched it at that cost. It fills up with the states of the earliest
 * iterations, which have the largest subtrees, and then takes no more.
 *
 * Invariant: a state is passed over only if this iteration searches it at no greater cost. */
#include "backtrack/stack/runaway.h"
#include "backtrack/stack/steps.h"
#include "path/methods.h"
#include "path/route.h"

enum {
    DEFAULT_TABLE_BYTES = 16 << 20, /* A caller who asks for this method expects little memory. */
    MOST_GROWTH = 8,                /* An iteration's allowance, in those before it, ... */
    LEAST_ALLOWANCE = 1024          /* ... and the nodes that it has besides. */
};

static void begin_iteration(bs_path *path, int64_t step)
{
    bsi_ida_star *ida = &path->ida;
    bsi_job *job = ida->job;
    int64_t most = path->depth_limit ? path->depth_limit : BSI_UNREACHABLE;

    assert(job->depth == 0);
    most = BSI_MIN(most, path->route.cost - 1);
    job->finished = false;
    ida->iteration++;
    ida->step = step;
    ida->threshold = path->lower_bound;
    if (most > path->lower_bound)
        ida->threshold += BSI_MIN(step, most - path->lower_bound);
    ida->least_cut = BSI_UNREACHABLE;
    ida->nodes_before = ida->nodes;
    ida->nodes = 0;
    ida->allowance = MOST_GROWTH * ida->nodes_before + LEAST_ALLOWANCE;
}

/* Halves the step within an iteration. That is sound, as all that lies within the lower threshold
 * is still searched. The nodes spent in vain do not raise the next allowance. */
static void lower_threshold(bs_path *path)
{
    bsi_ida_star *ida = &path->ida;

    if (ida->threshold <= path->lower_bound)
        return;
    ida->step = (ida->threshold - path->lower_bound) / 2;
    ida->threshold = path->lower_bound + ida->step;
    ida->nodes = ida->nodes_before;
}

bs_status bsi_start_ida_star(bs_path *path)
{
    int64_t estimate = bsi_estimate_total(path, path->tree.root, 0);

    path->ida.job = bsi_job_new(&path->tree);
    if (!path->ida.job)
        return bsi_fail(&path->error, BS_ENOMEM, "no memory to start a search");
    for (size_t i = 0; i < path->table.count; i++) {
        unsigned char *value = bsi_record_value(&path->table, i);

        bsi_store32(value, 0);
        bsi_record_cost(&path->tree.problem, value,
                        bsi_unmarked(bsi_recorded_cost(&path->tree.problem, value)));
    }
    path->lower_bound = BSI_MAX(path->lower_bound, estimate);
    begin_iteration(path, 0);
    return BS_OK;
}

/* Makes room for the node at the end of the path, and for a child. */
static bs_status grow_stack(bs_path *path)
{
    const bsi_tree *tree = &path->tree;
    bsi_ida_star *ida = &path->ida;
    bsi_job *job = ida->job;
    bs_status status = BS_OK;

    if (job->depth >= BSI_GUARD_DEPTH)
        status = bsi_check_path_size(tree, job, BSI_MAX(path->budget.limit, BSI_PATH_BYTES),
                                     &path->error);
    if (status != BS_OK || (status = bsi_job_reserve(tree, job, &path->error)) != BS_OK)
        return status;

    int64_t *costs =
        bsi_grow(&tree->allocator, ida->costs, &ida->cost_capacity, job->depth + 2, sizeof *costs);
    if (!costs)
        return bsi_no_room_error(tree, job, &path->error);
    ida->costs = costs;
    costs[0] = 0;
    if (tree->problem.key_size && !bsi_trail_reserve(&job->trail, tree, job->depth + 2))
        return bsi_no_room_error(tree, job, &path->error);
    return BS_OK;
}

/* The table is only an aid, so it gives way to the path, and later grows to half its size. */
static bool give_up_table(bs_path *path)
{
    if (path->table.capacity == 0)
        return false;
    path->ida.table_bytes = path->budget.used / 2;
    bsi_state_table_clear(&path->table);
    return true;
}

BSI_INLINE bs_status make_room(bs_path *path, bsi_stack_top *at)
{
    path->ida.job->depth = at->depth;

    bs_status status = grow_stack(path);
    if (status == BS_ENOMEM && give_up_table(path))
        status = grow_stack(path);
    bsi_find_top(&path->tree, path->ida.job, at);
    return status;
}

/* Whether the table can take another state. */
static bool grow_table(bs_path *path)
{
    if (!path->ida.table_full)
        path->ida.table_full =
            path->budget.used >= path->ida.table_bytes || !bsi_state_table_reserve(&path->table, 1);
    return !path->ida.table_full;
}

/* A node in hand, and what the table says of it. */
typedef struct node {
    const void *key;
    uint64_t hash;
    int64_t cost;
    bsi_table_probe probe;
    bool recordable;
} node;

/* Whether the state lies on the path, or is searched in this iteration at no greater cost. */
BSI_INLINE bool is_duplicate(bs_path *path, node *it, size_t depth)
{
    bsi_state_table *table = &path->table;
    bsi_trail *trail = &path->ida.job->trail;

    it->hash = bsi_hash_bytes(it->key, table->key_size);
    bsi_trail_cut(trail, depth);
    if (bsi_trail_find(trail, it->key, it->hash) != BSI_NOT_ON_TRAIL)
        return true;
    it->recordable = (table->count < table->room || grow_table(path)) &&
                     (path->tree.problem.move_cost || it->cost <= INT32_MAX);
    if (table->room == 0)
        return false;
    it->probe = bsi_state_table_find(table, it->key, it->hash);
    if (!it->probe.value)
        return false;

    int64_t best = bsi_recorded_cost(&path->tree.problem, it->probe.value);
    return best < it->cost ||
           (best == it->cost && bsi_load32(it->probe.value) == path->ida.iteration);
}

/* Notes that the node is being searched. */
BSI_INLINE void record(bs_path *path, node *it)
{
    bsi_trail_push(&path->ida.job->trail, it->hash);
    if (!it->probe.value && !it->recordable)
        return;
    if (!it->probe.value)
        bsi_state_table_add(&path->table, &it->probe, it->key, it->hash);
    bsi_store32(it->probe.value, path->ida.iteration);
    bsi_record_cost(&path->tree.problem, it->probe.value, it->cost);
}

/* Whether the node at the top is past the threshold, or only takes the last move back. Most are.
 * The loop is compiled apart for a `plain` problem: one with a default key and moves
 * that cost 1. */
BSI_INLINE bool is_cut(bs_path *path, const bsi_trail *trail, const bsi_stack_top *at, bool plain)
{
    const bs_problem *problem = &path->tree.problem;
    bsi_ida_star *ida = &path->ida;
    int64_t cost = plain ? (int64_t)at->depth : ida->costs[at->depth];
    const void *key = at->state;

    if (!plain && (cost < 0 || cost == BSI_UNREACHABLE))
        return cost > 0;
    if (!plain && problem->key) {
        key = bsi_trail_key(trail, at->depth);
        bsi_write_key(problem, at->state, bsi_trail_key(trail, at->depth));
    }
    if ((plain || problem->key_size) && at->depth >= 2 &&
        bsi_same_bytes(key, bsi_trail_key(trail, at->depth - 2), problem->key_size))
        return true;

    int64_t estimate = bsi_estimate_total(path, at->state, cost);
    if (estimate <= ida->threshold)
        return false;
    ida->least_cut = BSI_MIN(ida->least_cut, estimate);
    return true;
}

/* Keeps a solution, and lowers the threshold to what would beat it. */
static bs_status take_solution(bs_path *path, size_t depth, int64_t cost)
{
    bs_status status = bsi_keep_route(path, path->ida.job->path, depth, cost);

    if (status == BS_ENOMEM && give_up_table(path))
        status = bsi_keep_route(path, path->ida.job->path, depth, cost);
    if (status == BS_OK)
        path->ida.threshold = BSI_MIN(path->ida.threshold, cost - 1);
    return status;
}

/* Examines the node at the top of the stack, and sets *open if it has moves to try. */
BSI_INLINE bs_status examine(bs_path *path, bsi_stack_top *at, bool *open, bsi_state_mode mode,
                             bool plain)
{
    const bsi_tree *tree = &path->tree;
    const bs_problem *problem = &tree->problem;
    bsi_job *job = path->ida.job;
    node it = {.key = !plain && problem->key ? bsi_trail_key(&job->trail, at->depth) : at->state,
               .cost = plain ? (int64_t)at->depth : path->ida.costs[at->depth]};
    size_t first = at->frame->end;
    bs_status status = BS_OK;

    if (it.cost < 0)
        return bsi_negative_cost_error(path, job->path[at->depth - 1], it.cost);
    if (mode == BSI_MANAGED && tree->checking && problem->key_size &&
        (status = bsi_check_key(&path->checker, tree, at->state, &path->error)) != BS_OK)
        return status;
    if (problem->key_size && is_duplicate(path, &it, at->depth))
        return BS_OK;

    int listed = problem->list(problem->context, at->state, job->moves + first);
    if (BSI_UNLIKELY((size_t)listed > problem->max_moves && listed != BS_SOLVED))
        return bsi_list_error(problem, listed, &path->error);
    job->depth = at->depth;
    if (mode == BSI_MANAGED && tree->checking &&
        (status = bsi_check_list(tree, job, listed, &path->error)) != BS_OK)
        return status;
    if (!plain && BSI_UNLIKELY(bsi_suspects_cycle(path)) &&
        (status = bsi_find_cycle(tree, job->path, at->depth, at->state, &path->error)) != BS_OK)
        return status;
    path->meter.nodes++;
    if (BSI_UNLIKELY(++path->ida.nodes == path->ida.allowance))
        lower_threshold(path);
    if (BSI_UNLIKELY(listed == BS_SOLVED))
        return take_solution(path, at->depth, it.cost);
    if (problem->key_size && !problem->key)
        bsi_copy_bytes(bsi_trail_key(&job->trail, at->depth), it.key, problem->key_size);
    if (problem->key_size)
        record(path, &it);
    at->frame[1] = (bsi_job_frame){first, first + (size_t)listed};
    *open = listed > 0;
    return BS_OK;
}

/* A negative cost stays in `costs`, and so fails every run. */
BSI_INLINE void price_next_move(bs_path *path, const bsi_job *job, const bsi_stack_top *at)
{
    int64_t *costs = path->ida.costs + at->depth;
    int64_t cost = bsi_move_cost(&path->tree.problem, at->state, job->moves[at->frame[1].next]);

    costs[1] = cost < 0 ? cost : bsi_add_costs(path, costs[0], cost);
}

/* Goes on to the next node that is not cut. Returns BS_DONE at the end of the iteration. */
BSI_INLINE bs_status advance(bs_path *path, bsi_job *job, bsi_stack_top *at, bool open,
                             bsi_state_mode mode, bool plain)
{
    for (;; open = false) {
        bs_status status;

        while (!open) {
            status = at->depth ? bsi_step_up(&path->tree, job, at, mode, &path->error) : BS_DONE;
            if (BSI_UNLIKELY(status != BS_OK)) {
                job->finished = true;
                return status;
            }
            open = at->frame[1].next < at->frame[1].end;
        }
        if (!plain)
            price_next_move(path, job, at);
        status = bsi_step_down(&path->tree, job, at, mode, &path->error);
        if (BSI_UNLIKELY(status != BS_OK) || !is_cut(path, &job->trail, at, plain))
            return status;
    }
}

/* Searches on until the iteration ends, or until nothing can beat the route. */
BSI_INLINE bs_status iterate(bs_path *path, bsi_state_mode mode, bool plain)
{
    bsi_job *job = path->ida.job;
    bsi_stack_top at = bsi_top_of_stack(&path->tree, job);
    bs_status status = make_room(path, &at);

    /* Checking may have been turned on since the plain loop, which keeps no costs. */
    for (size_t level = 0; status == BS_OK && !path->tree.problem.move_cost && level <= at.depth;
         level++)
        path->ida.costs[level] = (int64_t)level;
    if (status == BS_OK && (job->finished || is_cut(path, &job->trail, &at, plain))) {
        job->finished = false;
        status = advance(path, job, &at, false, mode, plain);
    }
    while (status == BS_OK && path->route.cost > path->lower_bound &&
           (status = bsi_may_go_on(path)) == BS_OK) {
        bool open = false;

        if (BSI_UNLIKELY(bsi_lacks_room(&at)) && (status = make_room(path, &at)) != BS_OK)
            break;
        if ((status = examine(path, &at, &open, mode, plain)) == BS_OK)
            status = advance(path, job, &at, open, mode, plain);
    }
    job->depth = at.depth;
    return status == BS_OK ? BS_DONE : status;
}

#define ITERATE(name, fixed_mode, plain)                                                           \
    __attribute__((noinline)) static bs_status name(bs_path *path)                                 \
    {                                                                                              \
        return iterate(path, fixed_mode, plain);                                                   \
    }

ITERATE(iterate_undone, BSI_UNDONE, true)
ITERATE(iterate_copied, BSI_ANY_SIZE, true)
ITERATE(iterate_general, bsi_mode_of(&path->tree), false)

static bs_status iterate_in_best_mode(bs_path *path)
{
    const bsi_tree *tree = &path->tree;
    bsi_job *job = path->ida.job;
    bsi_state_mode mode = bsi_mode_of(tree);
    bool plain = mode != BSI_MANAGED && tree->problem.key_size && !tree->problem.key &&
                 !tree->problem.move_cost;
    bs_status status = job->live_states ? BS_OK : bsi_replay_states(tree, job, &path->error);

    if (status == BS_OK)
        status = !plain               ? iterate_general(path)
                 : mode == BSI_UNDONE ? iterate_undone(path)
                                      : iterate_copied(path);
    if (status < 0)
        bsi_job_drop_states(tree, job);
    return status;
}

/* How far past the lower bound the next threshold goes, so that the work about doubles. */
static int64_t next_step(const bsi_ida_star *ida, int64_t rise)
{
    if (ida->nodes / 4 >= ida->nodes_before)
        return ida->step / 2;
    if (ida->nodes / 2 >= ida->nodes_before)
        return ida->step;
    return ida->step > INT64_MAX / 2 ? ida->step : BSI_MAX(2 * ida->step, rise);
}

bs_status bsi_search_ida_star(bs_path *path)
{
    bsi_ida_star *ida = &path->ida;
    bool modest = path->wanted == BS_PATH_IDA_STAR && !path->has_memory_limit;

    ida->table_bytes = modest ? DEFAULT_TABLE_BYTES : SIZE_MAX;
    ida->table_full = false; /* The limit may have been raised. */
    while (path->lower_bound < path->route.cost) {
        if (bsi_is_past_depth_limit(path, path->lower_bound))
            return BS_LIMIT;

        bs_status status = iterate_in_best_mode(path);
        if (status != BS_DONE)
            return status;
        path->lower_bound = BSI_MIN(path->route.cost, ida->least_cut);
        if (path->lower_bound < path->route.cost)
            begin_iteration(path, next_step(ida, ida->least_cut - ida->threshold));
    }
    if (path->route.cost == BSI_UNREACHABLE)
        return bsi_no_solution(path);
    return bsi_is_past_depth_limit(path, path->route.cost) ? BS_LIMIT : BS_OK;
}

void bsi_clear_ida_star(bs_path *path)
{
    bsi_jobs_free(&path->tree, path->ida.job);
    bsi_free(&path->tree.allocator, path->ida.costs);
    path->ida = (bsi_ida_star){0};
}
