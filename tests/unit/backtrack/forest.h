/* Seeded random trees, built in full beforehand so that the right answers need no search. */
#ifndef TESTS_FOREST_H
#define TESTS_FOREST_H

#include "support/suite.h"

#include <boardsearch/backtrack.h>

#include <stdatomic.h>

enum { MOST_NODES = 3000, MOST_CHILDREN = 6 };

/* Each way in which the library can keep states. */
typedef enum style { SMALL_COPIES, LARGE_COPIES, UNDO, CLONES, CLONES_AND_UNDO, STYLES } style;

typedef struct node {
    uint32_t parent, first_child, children, depth;
    bool solved;
    atomic_int seen; /* By the visitor or the hook. */
} node;

typedef struct place {
    uint32_t node;
    uint32_t *owned; /* In the styles that clone, another copy of `node`. */
    char ballast[40];
} place;

typedef struct forest {
    node nodes[MOST_NODES];
    uint32_t node_count, solutions, depth;
    bs_problem problem;
    uint32_t root_node;
    place root;

    atomic_long calls; /* Of callbacks that can fail. */
    long failing_call; /* From 1; 0 for none. */
    int failure;       /* What that call returns. */
    atomic_int clones; /* Not yet freed. */
    atomic_int visiting;
    atomic_int faults; /* Promises that the library broke. Asserting in callbacks is too slow. */
} forest;

/* A move is the number of the child that it leads to. */
forest *forest_new(uint64_t seed, uint32_t most_nodes, style how, bool with_hook);
bs_search *forest_search(forest *f, int threads);
int forest_visit(void *context, const bs_solution *solution);

/* Asserts that the search has finished with the right total, then frees both. `each_seen` says
 * that all solutions were visited, so that each must have been seen exactly once. */
void forest_finish(forest *f, bs_search *search, bool each_seen);
void forest_free(forest *f, bs_search *search);

/* Callbacks for a tree of 2^100 leaves, none of them a solution. The state is its depth. */
bs_problem endless_problem(void);

bs_search *search_of(const bs_problem *problem, const void *root);
void set_option(bs_search *search, bs_option option, int64_t value);
uint64_t statistic(bs_search *search, bs_search_statistic which);
void assert_error(const bs_error *error, bs_status status, const char *words);

#endif
