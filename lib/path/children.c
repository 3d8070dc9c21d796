/* lib/path/children.c: fills and prepares a batch of children.
 *
 * A child is a copy of its parent with a move applied. Where copies are dear and moves can be
 * undone, each move is first tried in place, and only one that leads somewhere new gets a copy. */
#include "path/children.h"

enum { DEAR_STATE = 512 }; /* Bytes. */

static bool has_own_keys(const bs_problem *problem)
{
    return problem->key || problem->key_size == 0;
}

void bsi_children_free(bs_path *path)
{
    assert(path->children.count == 0);
    bsi_free_aligned(&path->tree.allocator, path->children.items);
    bsi_free_aligned(&path->tree.allocator, path->children.states);
    bsi_free_aligned(&path->tree.allocator, path->children.keys);
    path->children = (bsi_children){0};
}

static bs_status grow(bs_path *path, size_t needed)
{
    const bs_problem *problem = &path->tree.problem;
    const bs_allocator *allocator = &path->tree.allocator;
    bsi_children old = path->children;
    size_t key_size = has_own_keys(problem) ? path->table.key_size : 0;
    bsi_children fresh = {.count = old.count, .capacity = needed + needed / 2};

    fresh.items = bsi_zalloc_aligned(allocator, fresh.capacity, sizeof *fresh.items);
    fresh.states = bsi_zalloc_aligned(allocator, fresh.capacity, problem->state_size);
    fresh.keys = key_size ? bsi_zalloc_aligned(allocator, fresh.capacity, key_size) : NULL;

    bool grown = fresh.items && fresh.states && (fresh.keys || !key_size);
    if (grown && old.count) {
        memcpy(fresh.items, old.items, old.count * sizeof *fresh.items);
        memcpy(fresh.states, old.states, old.count * problem->state_size);
        if (fresh.keys && old.keys)
            memcpy(fresh.keys, old.keys, old.count * key_size);
    }
    path->children = grown ? old : fresh;
    path->children.count = 0;
    bsi_children_free(path);
    path->children = grown ? fresh : old;
    path->outgrown = !grown;
    return grown ? BS_OK : bsi_fail(&path->error, BS_ENOMEM, "no memory for %zu states", needed);
}

/* Frees the children from `first` on, after a failure. */
static bs_status withdraw(bs_path *path, size_t first, bs_status status)
{
    while (path->children.count > first)
        bsi_free_state(&path->tree.problem, bsi_child_state(path, --path->children.count));
    return status;
}

/* Writes the key of the newest child, unless its state opens with that, and checks it. */
BSI_INLINE bs_status name_child(bs_path *path, const void *state, bsi_tree_key place)
{
    const bs_problem *problem = &path->tree.problem;
    size_t last = path->children.count - 1;

    if (problem->key)
        bsi_write_key(problem, state, bsi_child_key(path, last));
    if (problem->key_size == 0)
        memcpy(bsi_child_key(path, last), &place, sizeof place);
    else if (BSI_UNLIKELY(path->tree.checking))
        return bsi_check_key(&path->checker, &path->tree, state, &path->error);
    return BS_OK;
}

bs_status bsi_generate_root(bs_path *path)
{
    bs_status status = path->children.capacity ? BS_OK : grow(path, 1);

    assert(path->children.count == 0);
    if (status == BS_OK)
        status = bsi_copy_state(&path->tree.problem, path->children.states, path->tree.root,
                                &path->error);
    if (status != BS_OK)
        return status;
    path->children.items[path->children.count++] = (bsi_child){0};
    status = name_child(path, path->tree.root, (bsi_tree_key){.parent = UINT32_MAX});
    return status == BS_OK ? BS_OK : withdraw(path, 0, status);
}

/* Whether the table has this state already, at no greater cost. */
static bool is_known(bs_path *path, const void *state, int64_t cost)
{
    const bs_problem *problem = &path->tree.problem;
    unsigned char *key = bsi_child_key(path, path->children.count);

    bsi_write_key(problem, state, key);

    const unsigned char *value =
        bsi_state_table_find(&path->table, key, bsi_hash_bytes(key, problem->key_size)).value;
    return value && (path->method == BS_PATH_BREADTH_FIRST ||
                     bsi_unmarked(bsi_recorded_cost(problem, value)) <= cost);
}

/* Adds a copy of `source` to the batch. */
BSI_INLINE bs_status add_copy(bs_path *path, const void *source, bsi_child child)
{
    const bs_problem *problem = &path->tree.problem;
    void *state = bsi_child_state(path, path->children.count);

    if (problem->clone) {
        bs_status status = bsi_copy_state(problem, state, source, &path->error);

        if (status != BS_OK)
            return status;
    } else {
        bsi_copy_bytes(state, source, problem->state_size);
    }
    path->children.items[path->children.count++] = child;
    return BS_OK;
}

BSI_INLINE bs_status add_by_copying(bs_path *path, uint32_t move, bsi_child child)
{
    const bs_problem *problem = &path->tree.problem;
    void *state = bsi_child_state(path, path->children.count);
    bs_status status = add_copy(path, path->state, child);

    if (BSI_UNLIKELY(status != BS_OK))
        return status;

    int result = problem->apply(problem->context, state, move);
    if (BSI_UNLIKELY(result != BS_OK))
        return bsi_callback_error("apply", result, &path->error);
    return name_child(path, state, (bsi_tree_key){child.parent, move});
}

static bs_status add_by_undoing(bs_path *path, uint32_t move, bsi_child child)
{
    const bs_problem *problem = &path->tree.problem;
    bs_status status = bsi_apply_move(problem, path->work, move, &path->error);

    /* The batch's next place for a key already holds this one. */
    if (status == BS_OK && !is_known(path, path->work, child.cost))
        status = add_copy(path, path->work, child);
    if (status != BS_OK)
        return status;

    int result = problem->undo(problem->context, path->work, move);
    return result == BS_OK ? BS_OK : bsi_callback_error("undo", result, &path->error);
}

BSI_INLINE bs_status add_each(bs_path *path, uint32_t node, int64_t cost, size_t listed,
                              bool undoing)
{
    const bs_problem *problem = &path->tree.problem;
    bool weighted = problem->move_cost && !path->exploring;

    for (const uint32_t *move = path->moves; move < path->moves + listed; move++) {
        bsi_child child = {.cost = cost + 1, .parent = node};

        if (weighted) {
            int64_t more = bsi_move_cost(problem, path->state, *move);

            if (more < 0)
                return bsi_negative_cost_error(path, *move, more);
            if ((child.cost = bsi_add_costs(path, cost, more)) == BSI_UNREACHABLE)
                continue;
        }

        bs_status status =
            undoing ? add_by_undoing(path, *move, child) : add_by_copying(path, *move, child);
        if (BSI_UNLIKELY(status != BS_OK))
            return status;
    }
    return BS_OK;
}

/* A failed callback may spoil its state, so the moves are not made on the node's own. */
static bs_status add_each_by_undoing(bs_path *path, uint32_t node, int64_t cost, size_t listed)
{
    bs_status status = bsi_copy_state(&path->tree.problem, path->work, path->state, &path->error);

    if (status != BS_OK)
        return status;
    status = add_each(path, node, cost, listed, true);
    bsi_free_state(&path->tree.problem, path->work);
    return status;
}

bs_status bsi_generate(bs_path *path, uint32_t node, int64_t cost, size_t listed)
{
    const bs_problem *problem = &path->tree.problem;
    size_t first = path->children.count;
    bs_status status =
        first + listed > path->children.capacity ? grow(path, first + listed) : BS_OK;

    if (status != BS_OK)
        return status;
    if (problem->undo && (problem->clone || problem->state_size >= DEAR_STATE) &&
        problem->key_size && !path->tree.checking)
        status = add_each_by_undoing(path, node, cost, listed);
    else
        status = add_each(path, node, cost, listed, false);
    return status == BS_OK ? BS_OK : withdraw(path, first, status);
}

void bsi_prepare_children(bs_path *path)
{
    const bsi_state_table *table = &path->table;
    bsi_child *items = path->children.items;
    size_t count = path->children.count;

    for (size_t i = 0; i < count; i++) {
        items[i].hash = bsi_hash_bytes(bsi_child_key(path, i), table->key_size);
        bsi_prefetch_slot(table, items[i].hash);
    }
    if (bsi_state_table_is_large(table))
        for (size_t i = 0; i < count; i++)
            bsi_prefetch_record(table, items[i].hash);
}
