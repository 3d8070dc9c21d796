/* lib/gomoku/engine/level.c: the ladder of levels. */
#include "gomoku/engine/level.h"

#include "gomoku/engine/worker.h"

bsi_level bsi_level_of(int level)
{
    static const bsi_level levels[BS_MAX_LEVEL] = {
        {.whim = 24},
        {.whim = 10},
        {.depth = 1, .noise = 200, .whim = 3},
        {.depth = 2, .noise = 120},
        {.nodes = 300, .depth = BS_ENGINE_MAX_DEPTH, .noise = 120, .fours = true},
        {.nodes = 800, .depth = BS_ENGINE_MAX_DEPTH, .noise = 70, .fours = true},
        {.nodes = 2500, .depth = BS_ENGINE_MAX_DEPTH, .noise = 30, .fours = true},
        {.nodes = 8000, .depth = BS_ENGINE_MAX_DEPTH, .fours = true},
        {.nodes = 30000, .depth = BS_ENGINE_MAX_DEPTH, .fours = true},
        {.depth = BS_ENGINE_MAX_DEPTH, .fours = true},
    };

    return levels[level - 1];
}
