/* lib/gomoku/engine/deepen.h: iterative deepening, from a worker's position to its best lines. */
#ifndef BSI_DEEPEN_H
#define BSI_DEEPEN_H

#include "gomoku/engine/worker.h"

typedef struct bsi_variation {
    int score;
    int depth;
    int length;
    uint16_t cells[BSI_MAX_HEIGHT + 8]; /* A line may end with a win that needed no search. */
} bsi_variation;

typedef struct bsi_deepening {
    int depth_limit;
    int wanted; /* Lines, each with a different first move. */
    /* Called after each depth, unless it is NULL. Returns false to end the search. */
    bool (*report)(void *context, const struct bsi_deepening *deepening);
    void *context;

    bsi_variation *lines; /* Room for `wanted`; the best comes first. */
    int found;            /* At least 1, however soon the worker halts. */
} bsi_deepening;

/* Gives `deepening` a first line without searching. */
void bsi_glance(bsi_worker *worker, bsi_deepening *deepening);

/* After a glance, searches until the worker halts, the depth limit is reached or the result is
 * certain. */
void bsi_deepen(bsi_worker *worker, bsi_deepening *deepening);

#endif
