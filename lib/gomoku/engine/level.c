/* lib/gomoku/engine/level.c: the ladder of levels. */
#include "gomoku/engine/level.h"

#include <boardsearch/gomoku/engine.h>

bsi_level bsi_level_of(int level)
{
    static const bsi_level levels[BS_MAX_LEVEL] = {
        {0, 1, 2000, false}, {0, 1, 600, false},  {0, 1, 250, false},  {0, 2, 150, false},
        {600, 0, 100, true}, {1500, 0, 60, true}, {4000, 0, 30, true}, {12000, 0, 0, true},
        {40000, 0, 0, true}, {0, 0, 0, true}};

    return levels[level - 1];
}
