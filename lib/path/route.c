/* lib/path/route.c: finds the moves of a solution again, from the keys along it.
 *
 * From the caller's root, each step takes the cheapest move that leads to the next key. So the
 * table needs no moves, and they replay even where it holds a mirror image of the state. */
#include "path/route.h"

#include "backtrack/problem/cursor.h"
#include "backtrack/stack/runaway.h"
#include "path/children.h"

#include <inttypes.h>

static bs_status reserve(bs_path *path, size_t length)
{
    bsi_route *route = &path->route;
    uint32_t *moves =
        bsi_grow(&path->tree.allocator, route->moves, &route->capacity, length, sizeof *moves);

    if (!moves)
        return bsi_fail(&path->error, BS_ENOMEM, "no memory for a solution of %zu moves", length);
    route->moves = moves;
    return BS_OK;
}

bs_status bsi_keep_route(bs_path *path, const uint32_t *moves, size_t length, int64_t cost)
{
    bs_status status = reserve(path, length);

    if (status != BS_OK)
        return status;
    memcpy(path->route.moves, moves, length * sizeof *moves);
    path->route.length = length;
    path->route.cost = cost;
    return BS_OK;
}

static bs_status wrong_key_error(bs_path *path, size_t depth)
{
    return bsi_fail(&path->error, BS_ECONTRACT,
                    "the path found does not replay at depth %zu: states with equal keys must have "
                    "equal futures",
                    depth);
}

/* Without keys, a record holds the move that led to it. */
static uint32_t tree_move(const bs_path *path, uint32_t node)
{
    return bsi_load32(bsi_record_key(&path->table, node) + offsetof(bsi_tree_key, move));
}

/* Replaces *step, the number of a record, with the cheapest move that leads there from the cursor.
 * Returns its cost. */
static int64_t find_move(bs_path *path, bsi_cursor *at, bsi_cursor *child, uint32_t *step)
{
    const bs_problem *problem = &path->tree.problem;
    const unsigned char *wanted = bsi_record_key(&path->table, *step);
    unsigned char *key = bsi_child_key(path, 0); /* The batch is empty. */
    int64_t least = BSI_UNREACHABLE;

    if (problem->key_size == 0) {
        *step = tree_move(path, *step);
        return bsi_move_cost(problem, at->state, *step);
    }

    int listed = bsi_cursor_list(at);
    for (int i = 0; listed != BS_SOLVED && i < listed && at->status == BS_OK; i++) {
        int64_t cost = bsi_move_cost(problem, at->state, at->moves[i]);

        if (cost >= least || cost < 0)
            continue;
        bsi_cursor_jump(child, at->state, 0);
        bsi_cursor_step(child, at->moves[i]);
        if ((at->status = child->status) != BS_OK)
            break;
        bsi_write_key(problem, child->state, key);
        if (bsi_same_bytes(key, wanted, problem->key_size)) {
            least = cost;
            *step = at->moves[i];
        }
    }
    if (at->status == BS_OK && least == BSI_UNREACHABLE)
        at->status = wrong_key_error(path, at->depth);
    return least;
}

static uint32_t parent_of(const bs_path *path, uint32_t node)
{
    return bsi_load32(bsi_record_value(&path->table, node));
}

/* Puts the records on the way to `goal` where the route's moves will be. */
static bs_status trace_records(bs_path *path, uint32_t goal)
{
    bsi_route *route = &path->route;
    size_t length = 0;

    for (uint32_t node = goal; node != 0; node = parent_of(path, node))
        length++;

    bs_status status = reserve(path, length);
    if (status != BS_OK)
        return status;
    route->length = length;
    for (uint32_t node = goal; node != 0; node = parent_of(path, node))
        route->moves[--length] = node;
    return BS_OK;
}

bs_status bsi_check_ancestors(bs_path *path, uint32_t node)
{
    bsi_route *route = &path->route;
    bs_status status = trace_records(path, node);

    assert(route->cost == BSI_UNREACHABLE && path->tree.problem.key_size == 0);
    if (status != BS_OK)
        return status;
    for (size_t i = 0; i < route->length; i++)
        route->moves[i] = tree_move(path, route->moves[i]);
    return bsi_find_cycle(&path->tree, route->moves, route->length, path->state, &path->error);
}

bs_status bsi_trace_route(bs_path *path, uint32_t goal)
{
    bsi_route *route = &path->route;
    int64_t cost = 0;
    bs_status status = trace_records(path, goal);

    if (status != BS_OK)
        return status;

    bsi_cursor at = bsi_cursor_open(&path->tree, &path->error);
    bsi_cursor child = bsi_cursor_open(&path->tree, &path->error);
    if (child.status != BS_OK)
        at.status = child.status;
    for (bsi_cursor_follow(&at, NULL, 0); at.status == BS_OK && at.depth < route->length;) {
        cost = bsi_add_costs(path, cost, find_move(path, &at, &child, &route->moves[at.depth]));
        bsi_cursor_step(&at, route->moves[at.depth]);
    }
    if (bsi_cursor_list(&at) != BS_SOLVED && at.status == BS_OK)
        at.status = wrong_key_error(path, at.depth);
    if (at.status == BS_OK)
        route->cost = path->lower_bound = cost;
    bsi_cursor_close(&child);
    return bsi_cursor_close(&at);
}

static bs_status check_remaining(bs_path *path, const bsi_cursor *at, int64_t left)
{
    const bs_problem *problem = &path->tree.problem;
    int64_t said = problem->remaining(problem->context, at->state);

    if (said <= left)
        return BS_OK;
    return bsi_fail(&path->error, BS_ECONTRACT,
                    "the remaining callback overestimates: it gave %" PRId64
                    " at depth %zu of a path that has %" PRId64 " to go",
                    said, at->depth, left);
}

bs_status bsi_finish_route(bs_path *path)
{
    const bs_problem *problem = &path->tree.problem;
    bsi_route *route = &path->route;
    bsi_cursor at = bsi_cursor_open(&path->tree, &path->error);
    int64_t left = route->cost;

    assert(route->cost != BSI_UNREACHABLE && !route->state);
    for (bsi_cursor_follow(&at, NULL, 0); at.status == BS_OK;) {
        if (path->tree.checking && problem->remaining)
            at.status = check_remaining(path, &at, left);
        if (at.depth == route->length)
            break;
        left -= bsi_move_cost(problem, at.state, route->moves[at.depth]);
        bsi_cursor_step(&at, route->moves[at.depth]);
    }
    if (at.status == BS_OK)
        route->state = bsi_cursor_take_state(&at);
    return bsi_cursor_close(&at);
}

void bsi_clear_route(bs_path *path)
{
    bsi_delete_state(&path->tree.problem, &path->tree.allocator, path->route.state);
    bsi_free(&path->tree.allocator, path->route.moves);
    path->route = (bsi_route){.cost = BSI_UNREACHABLE};
}
