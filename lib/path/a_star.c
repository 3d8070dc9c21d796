/* lib/path/a_star.c: the A* search, which is Dijkstra's when nothing is known of what remains.
 *
 * A closed node that is reached more cheaply is opened again, so the answer is a cheapest one even
 * if the estimates are inconsistent. Nodes whose estimate falls behind the lower bound must all be
 * expanded anyway. They go first and in the order of their cost, as in Martelli's algorithm B,
 * since any other order may reopen them exponentially often. A cheaper way to a node adds an entry
 * and leaves the old one, which is dropped when it comes up and finds its node closed.
 *
 * Invariant: some node of a cheapest path is in an open list or the batch, at its least cost. */
#include "path/children.h"
#include "path/methods.h"
#include "path/route.h"

static size_t kept_state_size(const bs_problem *problem)
{
    return bsi_key_is_state(problem) ? 0 : problem->state_size;
}

/* Makes room for the batch and for `listed` children more. */
BSI_INLINE bs_status reserve(bs_path *path, size_t listed)
{
    size_t more = path->children.count + listed;

    if (bsi_state_table_reserve(&path->table, more) && bsi_open_reserve(&path->open, more))
        return BS_OK;
    return bsi_outgrown_error(path);
}

/* Enters a node, and returns the place for its state. If the list of those behind cannot grow, the
 * estimate is raised to the lower bound (pathmax), which only costs time. */
BSI_INLINE unsigned char *push(bs_path *path, uint32_t node, int64_t cost, int64_t estimate)
{
    bsi_open_list *open = &path->open;
    bsi_open_list *behind = &path->behind;

    if (BSI_UNLIKELY(estimate < open->least) && bsi_open_reserve(behind, 1)) {
        if (behind->count == 0)
            behind->least = 0;
        return bsi_open_push(behind, (bsi_open_entry){BSI_MAX(cost, behind->least), node, 0});
    }
    return bsi_open_push(open, (bsi_open_entry){BSI_MAX(estimate, open->least), node,
                                                bsi_open_tie(open, estimate - cost)});
}

/* Opens a child that is new or cheaper than before, and returns whether it took the state. */
BSI_INLINE bool open_child(bs_path *path, size_t i)
{
    const bs_problem *problem = &path->tree.problem;
    const bsi_child *child = &path->children.items[i];
    const unsigned char *key = bsi_child_key(path, i);
    const unsigned char *state = bsi_child_state(path, i);
    bsi_table_probe probe = bsi_state_table_find(&path->table, key, child->hash);

    if (probe.value && bsi_unmarked(bsi_recorded_cost(problem, probe.value)) <= child->cost)
        return false;

    int64_t estimate = bsi_estimate_total(path, state, child->cost);
    if (estimate == BSI_UNREACHABLE)
        return false;
    if (!probe.value)
        bsi_state_table_add(&path->table, &probe, key, child->hash);
    bsi_store32(probe.value, child->parent);
    bsi_record_cost(problem, probe.value, child->cost);

    unsigned char *kept = push(path, probe.number, child->cost, estimate);
    if (kept_state_size(problem))
        bsi_copy_bytes(kept, state, problem->state_size);
    return true;
}

static void enter_children(bs_path *path)
{
    const bs_problem *problem = &path->tree.problem;
    size_t count = path->children.count;

    bsi_prepare_children(path);
    for (size_t i = 0; i < count; i++)
        if (!open_child(path, i) && problem->free_state)
            bsi_free_state(problem, bsi_child_state(path, i));
    path->children.count = 0;
}

bs_status bsi_start_a_star(bs_path *path)
{
    int64_t remaining = bsi_estimate_total(path, path->tree.root, 0);

    bsi_open_init(&path->open, &path->budget, kept_state_size(&path->tree.problem), remaining);
    bsi_open_init(&path->behind, &path->budget, kept_state_size(&path->tree.problem), 0);

    bs_status status = reserve(path, 1);
    if (status == BS_OK && (status = bsi_generate_root(path)) == BS_OK)
        enter_children(path);
    return status;
}

/* The nodes that come up next lie just below the top of the stack, but anywhere in the table. */
BSI_INLINE void prefetch_coming(const bs_path *path, const bsi_open_list *open, unsigned stack,
                                const unsigned char *top)
{
    enum { AHEAD = 4 };

    if ((open->stacks[stack].count - 1) % BSI_BLOCK_ENTRIES >= AHEAD)
        __builtin_prefetch(
            bsi_record_value(&path->table, bsi_open_header(top - AHEAD * open->entry_size).node));
}

/* Expands the best entry, and sets *goal to its node instead if that is solved. */
BSI_INLINE bs_status expand_best(bs_path *path, bsi_open_list *open, int64_t *goal)
{
    const bs_problem *problem = &path->tree.problem;
    unsigned stack = bsi_open_best(open);
    const unsigned char *entry = bsi_open_top(open, stack);
    uint32_t node = bsi_open_header(entry).node;
    int64_t cost = bsi_recorded_cost(problem, bsi_record_value(&path->table, node));

    prefetch_coming(path, open, stack, entry);
    bsi_copy_bytes(path->state,
                   kept_state_size(problem) ? entry + sizeof(bsi_open_entry)
                                            : bsi_record_key(&path->table, node),
                   problem->state_size);
    if (cost >= 0) {
        int listed;
        bs_status status = bsi_list_node(path, &listed);

        if (status == BS_OK && listed == BS_SOLVED) {
            path->meter.nodes++;
            *goal = node;
            return BS_OK;
        }
        if (status == BS_OK && BSI_UNLIKELY(bsi_suspects_cycle(path)))
            status = bsi_check_ancestors(path, node);
        if (status != BS_OK || (status = reserve(path, (size_t)listed)) != BS_OK ||
            (status = bsi_generate(path, node, cost, (size_t)listed)) != BS_OK)
            return status;
        bsi_record_cost(problem, bsi_record_value(&path->table, node), ~cost);
        path->meter.nodes++;
    }
    if (problem->free_state)
        bsi_free_state(problem, path->state);
    bsi_open_pop(open, stack);
    return BS_OK;
}

static bsi_open_list *foremost_list(bs_path *path)
{
    return path->behind.count > 0 ? &path->behind : &path->open;
}

/* Expands the nodes that tie for the first place in a list. While the table is small, each node's
 * children are entered at once, so that a good estimate leads straight to the goal. */
static bs_status expand_least(bs_path *path, bsi_open_list *open, int64_t *goal)
{
    bs_status status = BS_OK;

    while (bsi_open_has_least(open) && open == foremost_list(path) && *goal < 0 &&
           (status = bsi_may_go_on(path)) == BS_OK &&
           (status = expand_best(path, open, goal)) == BS_OK)
        if (path->children.count >= BSI_BATCH || !bsi_state_table_is_large(&path->table))
            enter_children(path);
    enter_children(path);
    return status;
}

bs_status bsi_search_a_star(bs_path *path)
{
    int64_t goal = -1;

    for (bsi_open_list *open; (open = foremost_list(path))->count > 0;) {
        if (!bsi_open_has_least(open))
            bsi_open_advance(open);
        path->lower_bound = path->open.least;
        if (bsi_is_past_depth_limit(path, path->lower_bound))
            return BS_LIMIT;

        bs_status status = expand_least(path, open, &goal);
        if (status != BS_OK)
            return status;
        if (goal >= 0)
            return bsi_trace_route(path, (uint32_t)goal);
    }
    return bsi_no_solution(path);
}

void bsi_clear_a_star(bs_path *path)
{
    const bs_problem *problem = &path->tree.problem;

    while (problem->free_state && foremost_list(path)->count > 0) {
        memcpy(path->state, bsi_open_take_any(foremost_list(path)) + sizeof(bsi_open_entry),
               problem->state_size);
        bsi_free_state(problem, path->state);
    }
    bsi_open_free(&path->open);
    bsi_open_free(&path->behind);
}
