/* lib/gomoku/engine/level.h: the skill levels, which weaken the engine by less search and by noise.
 *
 * Invariant: a level limits work and not time, so it plays alike on every machine. */
#ifndef BSI_LEVEL_H
#define BSI_LEVEL_H

#include <boardsearch/gomoku/engine.h>

#include <assert.h>
#include <stdbool.h>

typedef struct bsi_level {
    int64_t nodes;    /* 0 for no limit. */
    int depth;        /* At 0 the engine answers plain threats and otherwise follows the policy. */
    int eval_noise;   /* The most that is added to or taken from an evaluation. */
    int policy_noise; /* The most that is taken from a move's policy, in bits. */
    bool quiescence;  /* The leaves look for wins by continuous fours. */
} bsi_level;

static inline bsi_level bsi_level_of(int level)
{
    static const bsi_level levels[BS_MAX_LEVEL] = {
        {.policy_noise = 30},
        {.policy_noise = 10},
        {.depth = 1, .eval_noise = 200, .policy_noise = 3},
        {.depth = 2, .eval_noise = 120},
        {.nodes = 300, .depth = BS_ENGINE_MAX_DEPTH, .eval_noise = 120, .quiescence = true},
        {.nodes = 800, .depth = BS_ENGINE_MAX_DEPTH, .eval_noise = 70, .quiescence = true},
        {.nodes = 2500, .depth = BS_ENGINE_MAX_DEPTH, .eval_noise = 30, .quiescence = true},
        {.nodes = 8000, .depth = BS_ENGINE_MAX_DEPTH, .quiescence = true},
        {.nodes = 30000, .depth = BS_ENGINE_MAX_DEPTH, .quiescence = true},
        {.depth = BS_ENGINE_MAX_DEPTH, .quiescence = true},
    };

    assert(level >= 1 && level <= BS_MAX_LEVEL);
    return levels[level - 1];
}

#endif
