/* lib/backtrack/search.h: the search handle and its workers.
 *
 * search.c    the public calls            tree.c        the caller's problem and root
 * run.c       the legs of a run           job.c         parts of the tree still to be searched
 * pool.c      threads, limits, stealing   states.c      the states along a path; checking
 * walk.c      the inner loop              visit.c       calls of the visitor
 * bulk.c      calls of the bulk hook      best.c        the cheapest solution
 * scout.c     one path, outside any job   estimate.c    the size of what is left
 * shard.c     dividing a tree             progress.c    calls of the watcher
 * report.c    counts as text              save.c        writing a checkpoint
 * merge.c     adding up shards            load.c        reading one
 * grain.h     the size of bulk calls      family.h      whose solution it is */
#ifndef BSI_SEARCH_H
#define BSI_SEARCH_H

#include "backtrack/grain.h"
#include "backtrack/job.h"
#include "base/control.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/thread.h"

typedef struct bsi_tally {
    bs_count solutions;
    uint64_t nodes;
    uint64_t depth;
    uint64_t bulk_calls;
    double work; /* Nodes outside the hook, plus the problem's guess for each call of it. */
} bsi_tally;

/* The hook's weights hold only over a whole tree, so the first run settles whether it is used.
 * Checkpoints hold these numbers. */
typedef enum bsi_method { BSI_UNSETTLED, BSI_MOVE_BY_MOVE, BSI_IN_BULK } bsi_method;

typedef struct bsi_best {
    int64_t cost; /* INT64_MAX until there is one. Written under both locks. */
    uint32_t *path;
    size_t length;
    size_t capacity;
} bsi_best;

/* Of the way that shard.c divides a tree. Results and checkpoints of shards hold it. */
enum { BSI_PLAN_VERSION = 1 };

/* How the tree was last divided. It holds until the root changes. */
typedef struct bsi_plan {
    struct bsi_piece *pieces;
    size_t count;
    int shards; /* 0 if there is none. */
    bool in_bulk;
} bsi_plan;

typedef struct bsi_watch {
    bs_watcher *call;
    void *context;
    int64_t interval; /* Microseconds, as are the next three, which count only time in runs. */
    int64_t waited;   /* For the last worker to end its leg after the first did. */
    int64_t due;
    int64_t since; /* The speed is measured from then, when `work_before` was done. */
    double work_before;
    double work; /* Done at the last report, when `left` was the estimate from `probes` probes. */
    double left;
    double probes;
    double done; /* The share that it reported. */
} bsi_watch;

/* What belongs to one thread. The handle keeps it between runs for the sake of the scratch. */
typedef struct bsi_worker {
    _Alignas(BSI_CACHE_LINE) bs_bulk bulk; /* First, so that bs_bulk_poll() finds its worker. */
    bs_search *search;
    bsi_job *job;
    bsi_tally tally; /* Of the current slice. */
    uint64_t slice;  /* Nodes between looks at the clock and the queue. */
    uint64_t credit; /* Nodes since it last gave work away. */
    bs_status cut;   /* Why bs_bulk_poll() ended the current call, or BS_OK. */
    int64_t cut_at;  /* When it is to do so for time. */
    bsi_grain grain;
    bool asking;     /* The hook is only being asked whether it would count. */
    uint64_t enough; /* These two are the search's, as of the start of the slice. */
    int64_t ceiling;
    void *scratch;
    bs_error error;
} bsi_worker;

/* One call that searches. */
typedef struct bsi_run {
    bs_visitor *visit;
    void *context;
    int threads;
    bool in_bulk;
    bool delivers;          /* Each solution goes through bsi_deliver(). */
    uint64_t shuffle;       /* The seed of the order of moves, or 0 for the problem's own. */
    int64_t call_allowance; /* Microseconds for one call of a divisible hook. */
    int64_t pause; /* When this leg ends. Unlike the deadline, it cuts no call of the hook. */

    uint64_t solutions_left; /* Under `visit_lock`. A visitor that ends the run makes it 0. */

    /* Under `lock`. */
    uint64_t nodes_left;
    int working;       /* Workers that hold a job. */
    bs_status outcome; /* BS_OK until something ends the leg, */
    int64_t ended;     /* and when that was. */
} bsi_run;

struct bs_search {
    bsi_tree tree;
    bsi_control control;
    atomic_int hungry; /* Workers for which there is no job. */

    int64_t solution_limit;
    uint64_t seed;
    uint64_t restart_nodes;
    uint64_t enough;
    int shard; /* From 1 to `shards`; both are 0 for the whole tree. */
    int shards;
    bsi_plan plan;
    bsi_watch watch;

    bsi_method method;
    bool divided;          /* The queue holds only the shard's jobs. */
    bool awaits_load;      /* A load was cut short, so this is not the progress that was meant. */
    uint64_t restarted_at; /* In nodes. */
    bsi_best best;
    void *best_state; /* These two are what bs_search_best() and bs_search_save() last gave. */
    unsigned char *checkpoint;
    bool prepared;
    bsi_worker *workers;
    int worker_count;
    bs_solution solution; /* The last from bs_search_next(). */
    bs_error error;

    bsi_run run;
    bsi_mutex visit_lock;

    bsi_mutex lock; /* Guards the rest. */
    bsi_job *queue; /* Between runs, all that is left to search. */
    int queued;
    bsi_tally tally;
    bool overflowed;
    bool sated; /* It has had enough, and the hook may have left solutions uncounted. */
    uint64_t steals;
    uint64_t restarts;
    int64_t elapsed; /* Microseconds in runs that have ended. */
    int64_t started; /* BSI_NEVER between runs. */
};

/* A public call holds the handle from a successful claim to its release. */
static inline bs_status bsi_search_claim(bs_search *search)
{
    if (!search)
        return BS_EINVAL;
    return bsi_claim(&search->control);
}

static inline bs_status bsi_search_release(bs_search *search, bs_status status)
{
    return bsi_release(&search->control, status);
}

/* Frees the queue and puts the list `jobs` in its place. */
void bsi_replace_queue(bs_search *search, bsi_job *jobs);

/* Forgets all progress, and starts from `root` unless it is NULL. */
bs_status bsi_start_over(bs_search *search, const void *root, bs_error *error);

bs_status bsi_run_search(bs_search *search, bs_visitor *visit, void *context, int threads,
                         int64_t solution_limit);

/* Gives search->run its workers, and the hook its tables. The queue must not be empty. */
bs_status bsi_ready_workers(bs_search *search);

/* Carries out one leg of search->run, once the workers are ready. */
bs_status bsi_run_workers(bs_search *search);

/* Gives parts of the worker's job to the workers that have none. */
void bsi_share(bsi_worker *worker);

/* Passes the state at the end of the job's path to the visitor, and counts it if it is taken.
 * Returns BS_OK to go on. */
bs_status bsi_deliver(bsi_worker *worker);

/* Examines up to `budget` nodes of the worker's job, adding to its tally. Returns BS_OK if there
 * is more to do, BS_DONE if the job is complete, or a reason to end the run. */
bs_status bsi_walk(bsi_worker *worker, uint64_t budget);

/* Offers the end of the job's path to the hook, and marks it finished if the hook counts it. */
bs_status bsi_count_in_bulk(bsi_worker *worker);

/* Offers a state outside any job to the hook. *taken says whether it accepts, and then, unless the
 * worker is only asking, worker->bulk has the count. */
bs_status bsi_offer(bsi_worker *worker, void *state, size_t depth, bool *taken);

/* Replaces the queue with the jobs of the search's shard, once the workers are ready. */
bs_status bsi_divide(bs_search *search);

/* Tells the watcher how far the search is, between legs. Returns BS_OK to go on. */
bs_status bsi_report_progress(bs_search *search);

/* Measures speed and work afresh from now, between runs. */
void bsi_rewind_watch(bs_search *search);

/* Makes room for a best solution of `length` moves, after which keeping it cannot fail. */
bs_status bsi_reserve_best(bs_search *search, size_t length, bs_error *error);
void bsi_keep_best(bs_search *search, const bs_solution *solution, int64_t cost);
void bsi_drop_best_state(bs_search *search);

/* Has the problem build its tables, unless it already has. */
bs_status bsi_prepare_bulk(bsi_worker *worker);

static inline bs_status bsi_overflow_error(bs_error *error)
{
    return bsi_fail(error, BS_EOVERFLOW, "the number of solutions does not fit in 128 bits");
}

static inline bs_status bsi_awaits_load_error(bs_error *error)
{
    return bsi_fail(error, BS_ESTATE, "a load was cut short: load again, or reset the search");
}

/* Microseconds in runs, this one included. */
static inline int64_t bsi_elapsed(const bs_search *search)
{
    return search->elapsed + (search->started == BSI_NEVER ? 0 : bsi_now() - search->started);
}

static inline int bsi_peek(atomic_int *flag)
{
    return atomic_load_explicit(flag, memory_order_relaxed);
}

#endif
