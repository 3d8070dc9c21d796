/* lib/gomoku/engine/level.h: how the lower levels are made weaker. */
#ifndef BSI_LEVEL_H
#define BSI_LEVEL_H

#include <stdbool.h>
#include <stdint.h>

/* Levels are limits on work, not on time, so that they play alike on every machine. */
typedef struct bsi_level {
    int64_t nodes; /* 0 for no limit. */
    int depth;     /* 0 for no limit. */
    int noise;     /* Blurs each value by up to this much. */
    bool fours;    /* Looks for wins by continuous fours at the leaves. */
} bsi_level;

bsi_level bsi_level_of(int level);

#endif
