/* lib/path/breadth_first.c: breadth-first search, for the fewest moves or to see every state.
 *
 * The table's records are the queue, so a state costs its key, a slot or two of the index and,
 * unless exploring, its parent's number. Distances are not stored: the lower bound is that of the
 * head, and grows by one at the end of each layer. */
#include "path/children.h"
#include "path/methods.h"
#include "path/route.h"

static unsigned char *queued_state(const bs_path *path, size_t node)
{
    const bsi_breadth_first *queue = &path->breadth;

    assert(node >= queue->first && node - queue->first < queue->capacity);
    return queue->states + (node - queue->first) * path->tree.problem.state_size;
}

/* Moves the frontier down over the states that have left it, if they are many, or else grows. */
static bool grow_frontier(bs_path *path, size_t more)
{
    bsi_breadth_first *queue = &path->breadth;
    size_t size = path->tree.problem.state_size;
    size_t waiting = path->table.count - queue->head;

    if (queue->head - queue->first > waiting / 4) {
        memmove(queue->states, queued_state(path, queue->head), waiting * size);
        queue->first = queue->head;
    }

    unsigned char *states = bsi_budget_grow(&path->budget, queue->states, &queue->capacity,
                                            path->table.count - queue->first + more, size);
    if (states)
        queue->states = states;
    return states != NULL;
}

/* Makes room for the batch and for `listed` children more. */
BSI_INLINE bs_status reserve(bs_path *path, size_t listed)
{
    const bsi_breadth_first *queue = &path->breadth;
    size_t more = path->children.count + listed;

    if (bsi_state_table_reserve(&path->table, more) &&
        (bsi_key_is_state(&path->tree.problem) ||
         path->table.count - queue->first + more <= queue->capacity || grow_frontier(path, more)))
        return BS_OK;
    return bsi_outgrown_error(path);
}

/* Queues the children that are new. */
static void enter_children(bs_path *path)
{
    const bs_problem *problem = &path->tree.problem;
    bsi_state_table table = path->table; /* A copy, which the stores cannot alias. */
    const bsi_child *items = path->children.items;
    size_t count = path->children.count;
    bool keeps_states = !bsi_key_is_state(problem);

    bsi_prepare_children(path);
    for (size_t i = 0; i < count; i++) {
        const unsigned char *key = bsi_child_key(path, i);
        bsi_table_probe probe = bsi_state_table_find(&table, key, items[i].hash);

        if (probe.value) {
            if (problem->free_state)
                bsi_free_state(problem, bsi_child_state(path, i));
            continue;
        }
        bsi_state_table_add(&table, &probe, key, items[i].hash);
        if (!path->exploring)
            bsi_store32(probe.value, items[i].parent);
        if (keeps_states)
            bsi_copy_bytes(queued_state(path, probe.number), bsi_child_state(path, i),
                           problem->state_size);
    }
    path->table.count = table.count;
    path->children.count = 0;
}

bs_status bsi_start_breadth_first(bs_path *path)
{
    bs_status status = reserve(path, 1);

    if (status == BS_OK && (status = bsi_generate_root(path)) == BS_OK)
        enter_children(path);
    path->breadth.layer_end = 1;
    return status;
}

static bs_status visit_head(bs_path *path)
{
    bs_solution seen = {.state = path->state, .length = (size_t)path->lower_bound};
    int result = path->visit(path->context, &seen);

    if (result == BS_OK || result == BS_STOPPED)
        path->breadth.visited = path->breadth.head + 1;
    return bsi_callback_status("visitor", result, &path->error);
}

/* Expands the head of the queue, and sets *solved instead if it is the solution sought. */
BSI_INLINE bs_status expand_head(bs_path *path, bool *solved)
{
    const bs_problem *problem = &path->tree.problem;
    size_t node = path->breadth.head;
    bs_status status;
    int listed;

    bsi_copy_bytes(path->state,
                   bsi_key_is_state(problem) ? bsi_record_key(&path->table, node)
                                             : queued_state(path, node),
                   problem->state_size);
    if (path->visit && path->breadth.visited <= node && (status = visit_head(path)) != BS_OK)
        return status;
    if (BSI_UNLIKELY(bsi_suspects_cycle(path)) &&
        (status = bsi_check_ancestors(path, (uint32_t)node)) != BS_OK)
        return status;
    if ((status = bsi_list_node(path, &listed)) != BS_OK)
        return status;
    *solved = listed == BS_SOLVED && !path->exploring;
    if (listed != BS_SOLVED &&
        ((status = reserve(path, (size_t)listed)) != BS_OK ||
         (status = bsi_generate(path, (uint32_t)node, 0, (size_t)listed)) != BS_OK))
        return status;
    path->meter.nodes++;
    if (*solved)
        return BS_OK;
    if (problem->free_state)
        bsi_free_state(problem, path->state);
    path->breadth.head++;
    return BS_OK;
}

/* Expands what is left of a layer, and queues the children however that ends. */
static bs_status expand_layer(bs_path *path, bool *solved)
{
    bs_status status = BS_OK;

    while (path->breadth.head < path->breadth.layer_end && !*solved &&
           (status = bsi_may_go_on(path)) == BS_OK && (status = expand_head(path, solved)) == BS_OK)
        if (path->children.count >= BSI_BATCH)
            enter_children(path);
    enter_children(path);
    return status;
}

bs_status bsi_search_breadth_first(bs_path *path)
{
    bsi_breadth_first *queue = &path->breadth;
    bool solved = false;

    while (queue->head < path->table.count) {
        if (queue->head == queue->layer_end) {
            queue->layer_end = path->table.count;
            path->lower_bound++;
        }
        if (bsi_is_past_depth_limit(path, path->lower_bound))
            return BS_LIMIT;

        bs_status status = expand_layer(path, &solved);
        if (status != BS_OK)
            return status;
        if (solved)
            return bsi_trace_route(path, (uint32_t)queue->head);
    }
    return path->exploring ? BS_DONE : bsi_no_solution(path);
}

void bsi_clear_breadth_first(bs_path *path)
{
    const bs_problem *problem = &path->tree.problem;
    bsi_breadth_first *queue = &path->breadth;

    /* The queue's states need not be aligned. */
    for (; problem->free_state && queue->states && queue->head < path->table.count; queue->head++)
        bsi_free_state(problem,
                       memcpy(path->state, queued_state(path, queue->head), problem->state_size));
    bsi_budget_free(&path->budget, queue->states, &queue->capacity, problem->state_size);
    *queue = (bsi_breadth_first){0};
}
