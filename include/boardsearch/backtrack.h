/* Generic backtracking: counts or lists the solutions of a problem given as callbacks. */
#ifndef BOARDSEARCH_BACKTRACK_H
#define BOARDSEARCH_BACKTRACK_H

#include <boardsearch/base.h>

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    BS_SOLVED = 0x7fffffff,  /* From `list`: the state is a solution. */
    BS_DECLINED = 0x7ffffffe /* From `count`: search below this state move by move. */
};

#define BS_MAX_TREE_NAME 127
#define BS_MAX_KEY_SIZE 1048576
#define BS_MAX_SHARDS 100000
#define BS_REPORT_SIZE 256

/* One call of a problem's bulk hook. The library owns it and may add fields at the end. */
typedef struct bs_bulk {
    void *scratch;   /* This worker's scratch_size bytes: zero at first, kept between calls. */
    size_t depth;    /* Moves from the root to the state. */
    bs_count count;  /* Out: the solutions at or below the state. Starts as 0. */
    uint64_t weight; /* Out: how many times they count, for symmetry. Starts as 1; may be 0. */
    uint64_t nodes;  /* Out, optional: the hook's own nodes, for statistics and the node limit. */
    uint64_t enough; /* Unless 0, the hook may return BS_OK as soon as it has counted so many. */
} bs_bulk;

/* A hook calls this about once a millisecond, and returns BS_STOPPED if it gives true. That call
 * then adds nothing. After a time limit the search goes below the state if the problem is
 * `divisible`, and otherwise repeats the call, which the limit does not cut again.
 *
 * To learn where the hook takes over, shards and progress make calls whose first poll gives true.
 * So a hook should decline before it polls, and poll before it starts on any long work. */
BS_API bool bs_bulk_poll(bs_bulk *bulk);

/* A tree of states. The same path from the root must always give the same moves.
 *
 * With threads, callbacks run at once on separate states. A negative result fails the search:
 * BS_ENOMEM and BS_EOVERFLOW are passed on, and any other becomes BS_ECALLBACK.
 * States and scratch are aligned for any type up to 64 bytes. A state may be moved in memory, so
 * it must not point into itself. Only state_size, max_moves, list and apply are required. */
typedef struct bs_problem {
    size_t size;       /* sizeof(bs_problem) */
    size_t state_size; /* Bytes. */
    size_t max_moves;  /* The most that `list` ever writes. */
    void *context;     /* The first argument of every callback. */

    /* Writes the moves in the order to try them. Returns how many, or BS_SOLVED. */
    int (*list)(void *context, const void *state, uint32_t *moves);
    /* These return BS_OK. Without `undo`, the library copies the state at each level. */
    int (*apply)(void *context, void *state, uint32_t move);
    int (*undo)(void *context, void *state, uint32_t move);

    /* For states that own memory; give both or neither. `clone` fills the state_size bytes at
     * `copy` and returns BS_OK, or fails and leaves nothing to free. */
    int (*clone)(void *context, void *copy, const void *state);
    void (*free_state)(void *context, void *state);
    /* For BS_OPT_CHECK and bs_search_reset(). The default compares the bytes, or nothing if there
     * is a `clone`. */
    bool (*equal)(void *context, const void *a, const void *b);

    /* The bulk hook, offered each state before `list`, but only in a search that began with no
     * visitor and no solution limit. Returns BS_OK with bulk->count set, BS_DECLINED or
     * BS_STOPPED. It may work in the state but must put it back, however it returns. Whether it
     * declines must depend on the state alone. */
    int (*count)(void *context, void *state, bs_bulk *bulk);
    /* Builds the hook's shared tables in `context`, alone, before the first `count`. Returns
     * BS_OK and is never called again, or BS_STOPPED as `count` does. */
    int (*prepare)(void *context, bs_bulk *bulk);
    size_t scratch_size;

    /* Names the problem and the version of its moves, such as "queens-16.1": printable ASCII
     * without spaces, at most BS_MAX_TREE_NAME bytes. The search keeps a copy. */
    const char *tree;
    /* Called last by bs_search_free() and bs_path_free(), so that a handle can own its context. It
     * is not called when making the handle fails. */
    void (*free_context)(void *context);

    /* A guess at the work of counting below the state, hook included: from 0 for none to 2^50, in
     * any unit. It balances shards and progress. It shapes the shards, so it belongs to the tree's
     * version and must be the same on every machine. Used only with the hook. */
    uint64_t (*weigh)(void *context, const void *state);
    /* Lets shards and runs with a time limit go below a state that the hook takes, unless it weighs
     * 0. The hook must then count the states there too, with the same weight. Needs `weigh`. */
    bool divisible;

    /* With `cost`, a search takes only solutions that cost less than all before, and no hook.
     * `bound` is at most the cost of any solution at or below the state, and prunes the tree. */
    int64_t (*cost)(void *context, const void *solved);
    int64_t (*bound)(void *context, const void *state);

    /* Bytes of a key; 0 if the search need not recognise states. With keys, a count caches its
     * subtrees, a listing skips known dead ends, and a cycle fails either with BS_ECONTRACT. */
    size_t key_size;
    /* Optional; by default the key is the state's first key_size bytes. Equal keys mean equal
     * futures, so a key may stand for all the mirror images of a state. `key` starts as zeros. */
    void (*key)(void *context, const void *state, void *key);

    /* These two are for shortest paths (path.h), and optional. `remaining` is never more than the
     * cost still to come, and INT64_MAX if no solution can be reached. */
    int64_t (*remaining)(void *context, const void *state);
    /* The cost of a move from `state`. Not negative; 1 by default. */
    int64_t (*move_cost)(void *context, const void *state, uint32_t move);
} bs_problem;

/* The library owns a solution and may add fields at the end. */
typedef struct bs_solution {
    const void *state;
    const uint32_t *moves; /* The path from the root. */
    size_t length;
    const void *family; /* Private: tells the library's own problems apart. */
    int64_t cost;       /* Of a shortest path, or by the problem's `cost`; otherwise 0. */
} bs_solution;

/* Returns BS_OK to go on, BS_STOPPED to pause after this solution, or a negative value to fail.
 * Calls never overlap. The solution lasts for the call. */
typedef int bs_visitor(void *context, const bs_solution *solution);

/* Counts the solutions on the calling thread, and leaves the context to the caller. Returns BS_OK
 * or an error, which is BS_ESTATE for a problem with a cost. */
BS_API bs_status bs_count_solutions(const bs_problem *problem, const void *root, bs_count *count,
                                    bs_error *error);

/* One thread at a time may use a handle, but any may call bs_search_stop() or bs_search_stat(). */
typedef struct bs_search bs_search;

/* Copies *problem and the state at `root`. A NULL `allocator` selects the C library's. The caller
 * releases *out with bs_search_free(); on failure it is NULL. */
BS_API bs_status bs_search_new(bs_search **out, const bs_problem *problem, const void *root,
                               const bs_allocator *allocator, bs_error *error);
BS_API void bs_search_free(bs_search *search); /* Accepts NULL. */

/* Starts again from a copy of `root`, or from the same root for NULL. Clears the statistics and
 * keeps the options, the shard, the scratch memory and a pending stop. The tree's name belongs to
 * the first root: under any other there is none, so checkpoints and shard results are refused. */
BS_API bs_status bs_search_reset(bs_search *search, const void *root);

/* A search has these, BS_OPT_NODE_LIMIT, BS_OPT_TIME_LIMIT, BS_OPT_THREADS and BS_OPT_SEED,
 * which shuffles the moves of every state. A path longer than BS_OPT_DEPTH_LIMIT fails the run
 * with BS_ETOOBIG. BS_OPT_MEMORY_LIMIT (1 GiB) is for the cache if there are keys, and otherwise
 * for a path. All may change between runs. */
enum {
    BS_OPT_SOLUTION_LIMIT = 100, /* Solutions for each call; 0 for no limit. */
    /* 1 reports a wrong undo or key, a changing move list or a cycle as BS_ECONTRACT. Slow. */
    BS_OPT_CHECK = 101,
    /* Until it has a solution, the search starts again in a new order after this many nodes, and
     * then after half as many more each time; 0 for never. Counting in bulk never restarts. */
    BS_OPT_RESTART_NODES = 102,
    /* Once it has at least this many solutions, the search gives BS_LIMIT until it is reset; 0 for
     * no such end. Unlike a solution limit, this keeps the bulk hook. */
    BS_OPT_ENOUGH = 103
};
BS_API bs_status bs_search_set(bs_search *search, bs_option option, int64_t value);

/* Searches on from where the last call ended, even if that one failed. A NULL `visit` only counts.
 * Returns BS_DONE, BS_LIMIT, BS_STOPPED or an error. A search that began by counting in bulk
 * refuses a visitor or a solution limit with BS_ESTATE until it is reset. */
BS_API bs_status bs_search_run(bs_search *search, bs_visitor *visit, void *context);

/* Finds the next solution on the calling thread and returns BS_OK; *out lasts until the handle is
 * next run, set, loaded, reset or freed. Otherwise *out is NULL, and it returns as bs_search_run().
 */
BS_API bs_status bs_search_next(bs_search *search, const bs_solution **out);

/* Makes the current or next run return BS_STOPPED. Safe in a signal handler. Accepts NULL. */
BS_API void bs_search_stop(bs_search *search);

/* The number of solutions in the whole tree; BS_ESTATE unless the search has finished, and for
 * one shard of several or a problem with a cost. */
BS_API bs_status bs_search_total(bs_search *search, bs_count *total);

/* The cheapest solution so far of a problem with a cost, which is the cheapest of all once a run
 * has returned BS_DONE. *out lasts until the next call on the handle; `cost` may be NULL. Returns
 * BS_DONE, with *out NULL, if there is none. */
BS_API bs_status bs_search_best(bs_search *search, const bs_solution **out, int64_t *cost);

/* Figures so far, over all runs since the start or the last reset. */
typedef enum bs_search_statistic {
    BS_STAT_SOLUTIONS = 0,
    BS_STAT_NODES = 1,      /* States examined, with those that the bulk hook reports. */
    BS_STAT_DEPTH = 2,      /* Moves to the deepest state examined. */
    BS_STAT_TIME = 3,       /* Milliseconds spent in runs. */
    BS_STAT_BULK_CALLS = 4, /* Subtrees that the hook counted. */
    BS_STAT_STEALS = 5,     /* Jobs that one worker gave to another. */
    BS_STAT_RESTARTS = 6
} bs_search_statistic;

/* Stores the low and high 64 bits. With a NULL `high`, a larger figure gives BS_EOVERFLOW. This
 * may be called during a run, so it never changes the handle's error. */
BS_API bs_status bs_search_stat(bs_search *search, bs_search_statistic statistic, uint64_t *low,
                                uint64_t *high);

/* The name of the tree; empty if it has none. The search owns the string. */
BS_API const char *bs_search_tree(const bs_search *search);

/* Why the last failed call on the handle failed. Never NULL. */
BS_API const bs_error *bs_search_error(const bs_search *search);

/* ---- Long searches */

/* Estimates what BS_STAT_NODES and BS_STAT_SOLUTIONS will be at the end, from `probes` random paths
 * through what is left. Either result may be NULL. The time limit may make the probes fewer.
 * Returns BS_OK, BS_STOPPED, BS_LIMIT if there was no time for any, or an error. */
BS_API bs_status bs_search_estimate(bs_search *search, uint64_t probes, double *nodes,
                                    double *solutions);

/* The library owns a progress report and may add fields at the end. */
typedef struct bs_progress {
    double done;         /* The estimated share of the work, from 0; 1 only at the end. */
    double milliseconds; /* The estimated time left, or -1 if there is nothing to go by yet. */
} bs_progress;

/* Returns as a visitor does. It runs on the thread that called the search, while no other works. */
typedef int bs_watcher(void *context, const bs_progress *progress);

/* Has runs call `watch` every so many milliseconds, and when the search finishes. Calls come less
 * often if they would take over 1% of the time. A NULL `watch` ends them. */
BS_API bs_status bs_search_watch(bs_search *search, bs_watcher *watch, void *context,
                                 int64_t milliseconds);

/* Gives a checkpoint of a named tree: bytes that last until the next save or bs_search_free(). */
BS_API bs_status bs_search_save(bs_search *search, const void **bytes, size_t *size);

/* Stores a checkpoint, whose bytes last for the call. It runs and returns as a watcher does. */
typedef int bs_saver(void *context, const void *bytes, size_t size);

/* Has runs of a named tree pass a checkpoint to `saver` every so many milliseconds. The end of a
 * run makes none: call bs_search_save() then. A NULL `saver` ends the calls. */
BS_API bs_status bs_search_autosave(bs_search *search, bs_saver *saver, void *context,
                                    int64_t milliseconds);

/* Goes back to a checkpoint. Returns BS_ESYNTAX if it is damaged, and BS_EFORMAT if it is of
 * another tree, shard or format. A stop or the time limit ends a long load with BS_STOPPED or
 * BS_LIMIT, and the search then refuses to run or save until it is loaded or reset. */
BS_API bs_status bs_search_load(bs_search *search, const void *bytes, size_t size);

/* Resets the search, to cover only part `index` (from 1) of `count`; 0 of 0 is the whole again. */
BS_API bs_status bs_search_shard(bs_search *search, int index, int count);

/* Writes the count as lines of text: "total=92", "partial=40", or a shard's result. */
BS_API bs_status bs_search_report(bs_search *search, char text[BS_REPORT_SIZE]);

/* Adds up the results of shards. One thread at a time may use a handle. */
typedef struct bs_merge bs_merge;

/* Accepts only trees whose name starts with `prefix`, or any for NULL. The caller releases *out
 * with bs_merge_free(); on failure it is NULL. */
BS_API bs_status bs_merge_new(bs_merge **out, const char *prefix, const bs_allocator *allocator,
                              bs_error *error);
BS_API void bs_merge_free(bs_merge *merge); /* Accepts NULL. */

/* Adds all the results in `file`, among any other text, or fails and adds none. Returns BS_EFORMAT
 * for a repeated or foreign shard, and BS_ESYNTAX for a damaged result or a file without any. */
BS_API bs_status bs_merge_read(bs_merge *merge, FILE *file);

/* Returns BS_ESTATE, and names the shards in the message, if any is missing. */
BS_API bs_status bs_merge_total(bs_merge *merge, bs_count *total);
BS_API const bs_error *bs_merge_error(const bs_merge *merge); /* Never NULL. */

#ifdef __cplusplus
}
#endif

#endif
