/* lib/gomoku/engine/level.h: how the lower levels are made weaker. */
#ifndef BSI_LEVEL_H
#define BSI_LEVEL_H

#include <stdbool.h>
#include <stdint.h>

/* Levels are limits on work, not on time, so that they play alike on every machine. */
typedef struct bsi_level {
    int64_t nodes; /* 0 for no limit. */
    int depth;     /* At 0 it answers plain threats and otherwise follows the policy. */
    int noise;     /* Blurs each value by up to this much... */
    int whim;      /* ...and each move's policy by up to this many bits. */
    bool fours;    /* Looks for wins by continuous fours at the leaves. */
} bsi_level;

bsi_level bsi_level_of(int level);

#endif
