/* lib/gomoku/train/fit/samples.h: training samples: what the network sees, and what it should
 * answer.
 *
 * A sample lists only the empty points that are moves or see a stone, as the rest have no features.
 */
#ifndef TRAIN_SAMPLES_H
#define TRAIN_SAMPLES_H

#include "gomoku/nnue/network.h"
#include "gomoku/nnue/weights.h"
#include "gomoku/train/game.h"

#include <math.h>

/* The sigmoid, which turns a logit into a share of the game. */
static inline float chance(float logit)
{
    return 0.5F + 0.5F * tanhf(logit / 2);
}

typedef struct sample_point {
    uint16_t patterns[BSI_DIRECTIONS]; /* As if Black were to move. */
    uint16_t cell;
    uint8_t offset_class[2];
    uint8_t kind;
    uint8_t place : 7;
    bool sharp : 1;
} sample_point;

typedef struct sample {
    size_t first; /* Its points in the set: the moves to choose from, other sharp ones, the rest. */
    int points;
    int readers; /* The first two groups, which need link features. */
    int moves;   /* 0 if the policy has nothing to learn here. */
    int best;    /* Among those. */
    int rival;   /* The same, or the move that the search preferred before. */
    int head;
    bool quiet;     /* The quiescence search finds no win. */
    bool unchecked; /* No search saw the move before: a branch or an opening ends here. */
    float searched; /* The search's score, as a logit. */
    float expected; /* The mover's share of the game, 0 to 1. */
} sample;

typedef struct sample_set {
    sample *samples;
    size_t count;
    size_t capacity;
    sample_point *points;
    size_t point_count;
    size_t point_capacity;
    struct replay *replay; /* Where the games are played over. */
} sample_set;

/* Adds each searched position that the search would ask the network about. A target is `lambda`
 * parts of the next position's, and the rest its own score. */
void add_samples(sample_set *set, const game *g, float lambda);

void free_samples(sample_set *set);

#endif
