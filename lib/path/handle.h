/* lib/path/handle.h: the data of a search for paths, which every part of this folder shares.
 *
 * Breadth-first search and A* keep each state's key and its parent in one table, and whole states
 * only for the frontier, or not at all if the key is the state. They keep no moves: route.c finds
 * those again. A problem without keys is searched as a tree, whose key is a parent and a move.
 *
 * Invariant: a node is expanded whole or not at all, so a run can go on after any failure, and no
 * solution costs less than `lower_bound`. */
#ifndef BSI_PATH_HANDLE_H
#define BSI_PATH_HANDLE_H

#include "backtrack/stack/job.h"
#include "base/control.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/thread.h"
#include "path/open_list.h"

#include <boardsearch/path.h>

#define BSI_UNREACHABLE INT64_MAX

/* A state that has been generated and not yet looked up. */
typedef struct bsi_child {
    uint64_t hash;
    int64_t cost; /* From the root. */
    uint32_t parent;
} bsi_child;

/* The children of a few nodes, which are looked up together. */
typedef struct bsi_children {
    size_t count;
    size_t capacity;
    bsi_child *items;
    unsigned char *states;
    unsigned char *keys; /* Unless they open the states. */
} bsi_children;

/* Breadth-first search, whose queue is the table's records from `head` on. */
typedef struct bsi_breadth_first {
    size_t head;
    size_t layer_end; /* The first record that is further away than the head. */
    size_t visited;   /* Records that the explorer's visitor has had. */

    unsigned char *states; /* Of the records from `first` on, unless the key is the state. */
    size_t first;
    size_t capacity;
} bsi_breadth_first;

typedef struct bsi_ida_star {
    bsi_job *job;   /* The path of the present iteration. */
    int64_t *costs; /* From the root to each level of it. */
    size_t cost_capacity;
    uint32_t iteration;
    int64_t threshold; /* The greatest estimate that it takes. */
    int64_t least_cut; /* The least that it has refused. */
    int64_t step;      /* From the last threshold to this one. */
    uint64_t nodes;    /* Of this iteration, and of the one before. */
    uint64_t nodes_before;
    uint64_t allowance; /* At so many nodes, the threshold was set too high. */
    size_t table_bytes; /* The table stops growing here, if not at the limit. */
    bool table_full;
} bsi_ida_star;

/* The cheapest solution so far. */
typedef struct bsi_route {
    int64_t cost; /* BSI_UNREACHABLE until there is one. */
    uint32_t *moves;
    size_t length;
    size_t capacity;
    void *state; /* Its end, once it is known to be the cheapest of all. */
} bsi_route;

struct bs_path {
    bsi_tree tree;
    bsi_control control;
    bs_error error;

    bs_path_method wanted; /* The options beside the control's and the budget's. */
    int64_t depth_limit;
    bool has_memory_limit;
    bs_path_watcher *watch;
    void *watch_context;
    int64_t watch_interval; /* Microseconds. */
    int64_t watch_wait;     /* What was left of that when the last run ended. */

    bs_path_method method; /* BS_PATH_AUTOMATIC until the root is in place. */
    bool exploring;
    bool outgrown;   /* The last failure was for lack of room for states. */
    bool overflowed; /* A path was dropped, as its cost did not fit. */
    int64_t lower_bound;
    uint64_t nodes; /* In the runs that have ended. */
    bsi_budget budget;
    bsi_state_table table;
    bsi_key_checker checker;
    bsi_children children;
    bsi_breadth_first breadth;
    bsi_open_list open;
    bsi_open_list behind; /* A*'s nodes whose estimate is below the lower bound, by their cost. */
    bsi_ida_star ida;
    bsi_route route;
    bs_solution solution;

    void *state;     /* Scratch: an aligned place for the node in hand, */
    void *work;      /* another for a copy to make and undo moves on, */
    uint32_t *moves; /* and the node's moves. */

    /* The present run. */
    bsi_meter meter;
    int64_t watch_due;
    bs_visitor *visit;
    void *context;

    bsi_mutex lock; /* Guards the figures, which any thread may read. */
    int64_t figures[BS_PATH_STAT_METHOD + 1];
};

/* Whether a state is all in its key, so that the frontier needs no copy of it. */
static inline bool bsi_key_is_state(const bs_problem *problem)
{
    return !problem->key && !problem->clone && problem->key_size == problem->state_size;
}

/* A record's value is the parent's number, which IDA* replaces with its iteration, and then, but
 * for breadth-first search, a cost. That has 32 bits where each move costs 1, and 64 otherwise. */
static inline size_t bsi_cost_size(const bs_problem *problem)
{
    return problem->move_cost ? sizeof(int64_t) : sizeof(int32_t);
}

BSI_INLINE int64_t bsi_recorded_cost(const bs_problem *problem, const unsigned char *value)
{
    value += sizeof(uint32_t);
    return problem->move_cost ? (int64_t)bsi_load64(value) : (int32_t)bsi_load32(value);
}

BSI_INLINE void bsi_record_cost(const bs_problem *problem, unsigned char *value, int64_t cost)
{
    value += sizeof(uint32_t);
    if (problem->move_cost)
        bsi_store64(value, (uint64_t)cost);
    else
        bsi_store32(value, (uint32_t)cost);
}

/* A* marks a node as closed by complementing its cost. This gives the cost either way. */
static inline int64_t bsi_unmarked(int64_t cost)
{
    return cost < 0 ? ~cost : cost;
}

/* Adds two costs that are not negative. */
BSI_INLINE int64_t bsi_add_costs(bs_path *path, int64_t cost, int64_t more)
{
    if (BSI_LIKELY(more < BSI_UNREACHABLE - cost))
        return cost + more;
    path->overflowed = true;
    return BSI_UNREACHABLE;
}

/* The least that a solution through this state can cost, if it took `cost` to get here. */
BSI_INLINE int64_t bsi_estimate_total(bs_path *path, const void *state, int64_t cost)
{
    const bs_problem *problem = &path->tree.problem;
    int64_t remaining = problem->remaining ? problem->remaining(problem->context, state) : 0;

    return remaining == BSI_UNREACHABLE ? remaining
                                        : bsi_add_costs(path, cost, BSI_MAX(remaining, 0));
}

static inline bool bsi_is_past_depth_limit(const bs_path *path, int64_t cost)
{
    return path->depth_limit && cost > path->depth_limit;
}

/* Whether to look for a cycle on the way to the node in hand. Without keys, a puzzle whose moves
 * can be taken back would fill the memory, or keep IDA* busy for ages. A short search does no
 * harm, and a caller who chose a method or a limit is left to that. */
static inline bool bsi_suspects_cycle(const bs_path *path)
{
    enum { STRIDE = 1 << 14, STORED_NODES = 1 << 22, PASSING_NODES = 1 << 24 };
    uint64_t nodes = path->meter.nodes;

    return !path->tree.problem.key_size && nodes % STRIDE == 0 &&
           nodes >= (path->method == BS_PATH_IDA_STAR ? PASSING_NODES : STORED_NODES) &&
           path->wanted == BS_PATH_AUTOMATIC && !path->has_memory_limit && !path->depth_limit &&
           !path->control.node_limit && !path->control.time_limit;
}

/* Lets other threads see the figures. */
void bsi_publish_figures(bs_path *path);

/* Looks at the limits and calls the watcher if it is due. Returns BS_OK to go on. */
bs_status bsi_poll_path(bs_path *path);

/* Whether the run may examine another node: BS_OK, or why not. */
BSI_INLINE bs_status bsi_may_go_on(bs_path *path)
{
    if (BSI_LIKELY(path->meter.nodes < path->meter.next_poll &&
                   !bsi_stop_requested(&path->control)))
        return BS_OK;
    return bsi_poll_path(path);
}

/* The error for an array that the budget could not grow. */
bs_status bsi_outgrown_error(bs_path *path);
bs_status bsi_negative_cost_error(bs_path *path, uint32_t move, int64_t cost);

/* Ends a search that has tried everything in vain. Returns BS_DONE or BS_EOVERFLOW. */
bs_status bsi_no_solution(bs_path *path);

#endif
