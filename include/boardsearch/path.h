/* Shortest paths and whole state spaces, for a problem as backtrack.h describes it. */
#ifndef BOARDSEARCH_PATH_H
#define BOARDSEARCH_PATH_H

#include <boardsearch/backtrack.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Gives a cheapest solution to `visit`. Returns BS_OK, BS_DONE if there is none, or an error. */
BS_API bs_status bs_shortest_path(const bs_problem *problem, const void *root, bs_visitor *visit,
                                  void *context, bs_error *error);

/* Gives `visit` each reachable state once, nearest first, with its distance in moves as `length`
 * and NULL as `moves`. A solved state is given too, and leads nowhere. Returns BS_OK when all are
 * seen, BS_STOPPED if the visitor ended it, or an error. */
BS_API bs_status bs_explore(const bs_problem *problem, const void *root, bs_visitor *visit,
                            void *context, bs_error *error);

/* The same two searches with limits, progress and an allocator. One thread at a time may use a
 * handle, but any may call bs_path_stop() or bs_path_stat(). */
typedef struct bs_path bs_path;

/* As bs_search_new(), bs_search_free() and bs_search_reset(). */
BS_API bs_status bs_path_new(bs_path **out, const bs_problem *problem, const void *root,
                             const bs_allocator *allocator, bs_error *error);
BS_API void bs_path_free(bs_path *path);
BS_API bs_status bs_path_reset(bs_path *path, const void *root);

typedef enum bs_path_method {
    /* Breadth-first, or A* if there is a `remaining` or a `move_cost`. With a `remaining`, IDA*
     * takes over at the memory limit, or from the start if there are no keys. */
    BS_PATH_AUTOMATIC = 0,
    BS_PATH_BREADTH_FIRST = 1, /* Refused for a problem with a `move_cost`. */
    BS_PATH_A_STAR = 2,
    BS_PATH_IDA_STAR = 3
} bs_path_method;

/* The handle has this, BS_OPT_NODE_LIMIT, BS_OPT_TIME_LIMIT, BS_OPT_CHECK, BS_OPT_MEMORY_LIMIT
 * (2 GiB) and BS_OPT_DEPTH_LIMIT, which ends a run once nothing is left within that cost. */
enum { BS_OPT_PATH_METHOD = 900 /* Changing it starts the search again. */ };
BS_API bs_status bs_path_set(bs_path *path, bs_option option, int64_t value);

/* Searches on from where the last call ended, even if that one failed. Returns BS_OK with a
 * cheapest solution, which lasts until the handle is next run, set, reset or freed. Otherwise *out
 * is NULL, and it returns BS_DONE if there is none, BS_LIMIT, BS_STOPPED or an error. */
BS_API bs_status bs_path_find(bs_path *path, const bs_solution **out);

/* Explores on from where the last call ended; `visit` may be NULL. Returns BS_DONE, BS_LIMIT,
 * BS_STOPPED or an error. A change between finding and exploring starts again from the root. */
BS_API bs_status bs_path_explore(bs_path *path, bs_visitor *visit, void *context);

/* Makes the current or next run return BS_STOPPED. Safe in a signal handler. Accepts NULL. */
BS_API void bs_path_stop(bs_path *path);

/* Is told that no solution costs less than `lower_bound`. Returns as a visitor does. */
typedef int bs_path_watcher(void *context, int64_t lower_bound);

/* Has runs call `watch` every so many milliseconds. A NULL `watch` ends the calls. */
BS_API bs_status bs_path_watch(bs_path *path, bs_path_watcher *watch, void *context,
                               int64_t milliseconds);

/* Figures so far, since the search last started from the root. */
typedef enum bs_path_statistic {
    BS_PATH_STAT_NODES = 0,       /* States whose moves were listed. */
    BS_PATH_STAT_STATES = 1,      /* Different states held in memory. */
    BS_PATH_STAT_LOWER_BOUND = 2, /* When exploring, the distance reached. */
    BS_PATH_STAT_BYTES = 3,       /* Held against the memory limit. */
    BS_PATH_STAT_METHOD = 4       /* The one in use. */
} bs_path_statistic;

/* This may be called during a run, so it never changes the handle's error. */
BS_API bs_status bs_path_stat(bs_path *path, bs_path_statistic statistic, int64_t *value);

/* Why the last failed call on the handle failed. Never NULL. */
BS_API const bs_error *bs_path_error(const bs_path *path);

#ifdef __cplusplus
}
#endif

#endif
