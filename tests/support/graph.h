/* Seeded random graphs as problems with keys, with answers that need no search of ours. */
#ifndef TESTS_GRAPH_H
#define TESTS_GRAPH_H

#include <boardsearch/backtrack.h>

#include <stdatomic.h>

enum { GRAPH_NODES = 300, GRAPH_DEGREE = 4 };

/* Each way in which the library can keep states and keys. */
typedef enum graph_style {
    KEY_IS_STATE,
    KEY_OPENS_STATE,
    MIRROR_KEY, /* A node has two states, whose moves differ. So it has in the styles below. */
    MIRROR_AND_UNDO,
    CLONED,
    CLONED_AND_UNDO,
    GRAPH_STYLES
} graph_style;

/* Aligned as its node is, since the smallest style keeps nothing else. */
typedef struct __attribute__((packed, aligned(4))) graph_state {
    uint32_t node;
    uint32_t mirrored;
    uint32_t *owned; /* In the styles that clone, another copy of `node`. */
} graph_state;

typedef struct graph_node {
    bool solved;
    uint32_t degree;
    uint32_t to[GRAPH_DEGREE];
    int64_t cost[GRAPH_DEGREE];
    int64_t least; /* The cost still to come, or INT64_MAX. */
    int64_t guess; /* At most that, and inconsistent. */
} graph_node;

typedef struct graph_plan {
    uint64_t seed;
    uint32_t nodes;
    graph_style style;
    bool acyclic;      /* Then every edge leads a few nodes on, so that paths abound. */
    int64_t most_cost; /* 0 for no move_cost. */
    bool guided;       /* It has a `remaining`. */
} graph_plan;

typedef struct graph {
    graph_plan plan;
    graph_node nodes[GRAPH_NODES];
    bs_problem problem;
    graph_state root; /* Node 0. */
    uint32_t root_node;

    atomic_long calls; /* Of callbacks that can fail. */
    long failing_call; /* From 1; 0 for none. */
    atomic_int clones; /* Not yet freed. */
    atomic_int faults; /* Illegal moves and spoilt states. */
} graph;

graph *graph_new(graph_plan plan);
void graph_free(graph *g); /* Asserts that there was no fault and no leak. */

/* Asserts that the moves lead from the root to the solution's state, and returns their cost. */
int64_t graph_replay(const graph *g, const bs_solution *solution);

/* The solutions below each node of an acyclic graph. Returns false if the root's overflow. */
bool graph_counts(const graph *g, bs_count counts[GRAPH_NODES]);

#endif
