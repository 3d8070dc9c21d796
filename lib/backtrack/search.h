/* lib/backtrack/search.h: the search handle and its workers.
 *
 * search.c   the public calls             tree.c    the caller's problem and root
 * pool.c     threads, limits, stealing    job.c     parts of the tree still to be searched
 * walk.c     the inner loop               states.c  the states along a path; checking
 * bulk.c     calls of the bulk hook       visit.c   calls of the visitor */
#ifndef BSI_SEARCH_H
#define BSI_SEARCH_H

#include "backtrack/job.h"
#include "base/error.h"
#include "base/memory.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct bsi_tally {
    bs_count solutions;
    uint64_t nodes;
    uint64_t depth;
    uint64_t bulk_calls;
} bsi_tally;

/* What belongs to one thread. The handle keeps it between runs for the sake of the scratch. */
typedef struct bsi_worker {
    _Alignas(BSI_CACHE_LINE) bs_bulk bulk; /* First, so that bs_bulk_poll() finds its worker. */
    bs_search *search;
    bsi_job *job;
    bsi_tally tally; /* Of the current slice. */
    uint64_t slice;  /* Nodes between looks at the clock and the queue. */
    uint64_t credit; /* Nodes since it last gave work away. */
    bs_status cut;   /* Why bs_bulk_poll() ended the current call, or BS_OK. */
    void *scratch;
    pthread_t thread;
    bs_error error;
} bsi_worker;

/* One call that searches. */
typedef struct bsi_run {
    bs_visitor *visit;
    void *context;
    int threads;
    bool in_bulk;
    bool delivers; /* Each solution goes through bsi_deliver(). */
    int64_t deadline;

    uint64_t solutions_left; /* Under `visit_lock`. A visitor that ends the run makes it 0. */

    /* Under `lock`. */
    uint64_t nodes_left;
    int working;       /* Workers that hold a job. */
    bs_status outcome; /* BS_OK until something ends the run. */
} bsi_run;

/* The hook's weights hold only over a whole tree, so the first run settles whether it is used. */
typedef enum bsi_method { BSI_UNSETTLED, BSI_MOVE_BY_MOVE, BSI_IN_BULK } bsi_method;

struct bs_search {
    bsi_tree tree;
    atomic_int stop;   /* Pending until a run reports it. */
    atomic_int failed; /* The current run has an error. */
    atomic_int hungry; /* Workers for which there is no job. */
    atomic_flag busy;

    int64_t node_limit;
    int64_t time_limit;
    int64_t solution_limit;
    int threads;

    bsi_method method;
    bool prepared;
    bsi_worker *workers;
    int worker_count;
    bs_solution solution; /* The last from bs_search_next(). */
    bs_error error;

    bsi_run run;
    pthread_mutex_t visit_lock;

    pthread_mutex_t lock; /* Guards the rest. */
    pthread_cond_t changed;
    bsi_job *queue; /* Between runs, all that is left to search. */
    int queued;
    bsi_tally tally;
    bool overflowed;
    uint64_t steals;
    int64_t elapsed; /* Microseconds in runs that have ended. */
    int64_t started; /* BSI_NEVER between runs. */
};

/* Carries out search->run. The queue must not be empty. */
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

/* Has the problem build its tables, unless it already has. */
bs_status bsi_prepare_bulk(bsi_worker *worker);

static inline bs_status bsi_overflow_error(bs_error *error)
{
    return bsi_fail(error, BS_EOVERFLOW, "the number of solutions does not fit in 128 bits");
}

static inline int bsi_peek(atomic_int *flag)
{
    return atomic_load_explicit(flag, memory_order_relaxed);
}

#endif
