/* lib/gomoku/engine/engine.h: the inside of an engine. The training programs replace its team's
 * weights and tuning; nothing else does. */
#ifndef BSI_ENGINE_H
#define BSI_ENGINE_H

#include "gomoku/engine/deepen.h"

#include "base/thread.h"

/* As the caller set them. */
typedef struct bsi_settings {
    bool limited; /* One of the next three has been set. */
    int64_t time_limit;
    int64_t node_limit;
    int64_t depth_limit;
    int64_t threads;
    int64_t seed;
    int64_t level;
    int64_t lines;
} bsi_settings;

/* A worker and its thread. The first runs on the search's own thread and gives the result; the
 * others help by what they leave in the hash table. */
typedef struct bsi_member {
    bsi_worker *worker;
    bsi_thread thread;
    bsi_deepening deepening;
    bsi_variation line; /* A helper's. */
} bsi_member;

struct bs_engine {
    bsi_team team;
    bsi_settings settings;
    bs_engine_progress *progress;
    void *context;

    bsi_member *members;
    size_t member_count;
    size_t member_capacity;
    bsi_variation *lines;
    size_t line_capacity;

    atomic_bool busy; /* From the start of a search until its result is collected. */
    bool started;     /* By bs_engine_start(). */
    bs_status status;
    int64_t start_time;

    bsi_mutex lock; /* Guards the next three, which bs_engine_poll() reads. */
    bsi_variation latest;
    int64_t milliseconds;
    bool running;

    bs_allocator allocator;
    bs_error error;
};

/* The milliseconds that a call may take, or 0 for no limit. */
static inline int64_t bsi_time_limit(const bsi_settings *settings)
{
    enum { DEFAULT_MILLISECONDS = 1000 };

    return settings->limited ? settings->time_limit : DEFAULT_MILLISECONDS;
}

/* Returns BS_OK if a call may use the engine, BS_EINVAL for NULL, or BS_EBUSY. */
static inline bs_status bsi_engine_idle(const bs_engine *engine)
{
    if (!engine)
        return BS_EINVAL;
    return atomic_load(&engine->busy) ? BS_EBUSY : BS_OK;
}

/* Makes sure of the table, workers and lines that the settings call for. */
bs_status bsi_engine_reserve(bs_engine *engine);

#endif
