/* A seeded random game on a small graph, and plain minimax for it.
 *
 * Places recur at equal and at different plies, play can go round in circles, some moves earn
 * another turn, and games end in wins, losses and scores. */
#ifndef TESTS_GRAPH_H
#define TESTS_GRAPH_H

#include <boardsearch/minimax.h>

enum { GRAPH_MAX_MOVES = 4 };

typedef struct graph {
    uint64_t seed;
    int places;
    int spread;    /* Estimates are within this of zero: a small one makes many ties. */
    int end_every; /* About one place in this many ends the game; 0 for none. */
    int place;
    int plies;
    int trail[BS_MINIMAX_MAX_DEPTH];
} graph;

graph random_graph(uint64_t seed);

/* With undo and a hash. */
extern const bs_minimax_game graph_game;

int plain_minimax(graph *state, int depth);

/* Fails the test unless the score is plain minimax's and the line is legal and leads to it. */
void assert_exact(graph state, const bs_minimax_result *result);

#endif
