/* lib/gomoku/engine/engine.h: the inside of an engine. The training programs replace its team's
 * weights and tuning; nothing else does. */
#ifndef BSI_ENGINE_H
#define BSI_ENGINE_H

#include "gomoku/engine/deepen.h"

struct bs_engine {
    bsi_team team;
    bsi_worker *worker;
    bsi_variation line;
    bool limited; /* One of the next three has been set. */
    int64_t time_limit;
    int64_t node_limit;
    int64_t depth_limit;
    bs_allocator allocator;
    bs_error error;
};

#endif
