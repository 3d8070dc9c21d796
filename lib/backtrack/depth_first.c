/* lib/backtrack/depth_first.c: the inner loop, a depth-first search of one job on an explicit
 * stack.
 *
 * It alternates two steps: examine the node at the end of the path, then advance to the next. The
 * job is valid between any two steps and after any failure, so the walk can always pause and no
 * node is counted twice. The loop is written once and compiled for each way of keeping states,
 * and once more for `general` searches, which may prune by a bound or shuffle their moves. */
#include "backtrack/depth_first.h"

#include "backtrack/bulk.h"
#include "backtrack/stack.h"
#include "backtrack/visit.h"
#include "base/random.h"

#include <string.h>

/* How the state of a child is made. */
typedef enum state_mode {
    WORDS,   /* A small state, copied a word at a time. */
    BYTES,   /* Copied with memcpy(). */
    UNDONE,  /* One state, changed in place. */
    MANAGED, /* Cloned or checked, by stack.c. */
} state_mode;

/* `apply` has only just stored the state's fields, and a wider load than those stores would defeat
 * the processor's store forwarding. */
enum { WORD = sizeof(uint32_t), MOST_WORDS = 8 };

/* The end of the path, held apart from the job so that callbacks do not force it into memory. */
typedef struct stack_top {
    bsi_job_frame *frame;
    unsigned char *state;
    size_t depth;
    size_t depth_room; /* Below this depth, and up to this many moves, nothing has to grow. */
    size_t move_room;
} stack_top;

static stack_top top_of_stack(const bsi_tree *tree, const bsi_job *job)
{
    return (stack_top){job->frames + job->depth, bsi_job_state(tree, job, job->depth), job->depth,
                       0, 0};
}

/* Grows the job's arrays. It is called at each new greatest depth, so it also records that. */
BSI_INLINE bs_status make_room(bsi_search_worker *worker, const bsi_tree *tree, bsi_job *job,
                               stack_top *at)
{
    size_t depth_room = BSI_MAX(at->depth_room, at->depth + 1);

    job->depth = at->depth;
    bs_status status = bsi_job_reserve(tree, job, &worker->error);
    *at = top_of_stack(tree, job);
    at->depth_room = depth_room;
    at->move_room = job->move_capacity - (tree->checking ? 2 : 1) * tree->problem.max_moves;
    worker->tally.depth = depth_room - 1;
    return status;
}

/* Steps down by the next untried move of the node at the top of the stack. */
BSI_INLINE bs_status enter(bsi_search_worker *worker, const bsi_tree *tree, bsi_job *job,
                           stack_top *at, state_mode mode)
{
    const bs_problem *problem = &tree->problem;
    size_t size = problem->state_size;
    unsigned char *parent = at->state;
    uint32_t move = job->moves[at->frame[1].next++];

    assert(at->frame[1].next <= at->frame[1].end && at->depth < job->path_capacity);
    job->path[at->depth++] = move;
    at->frame++;
    if (mode != UNDONE)
        at->state += size;
    if (mode == MANAGED)
        return bsi_enter_state(tree, job, at->depth - 1, &worker->error);
    if (mode == BYTES)
        memcpy(at->state, parent, size);
    if (mode == WORDS) {
#pragma GCC unroll 8
        for (size_t i = 0; i < MOST_WORDS; i++) {
            memcpy(at->state + i * WORD, parent + i * WORD, WORD);
            if ((i + 1) * WORD == size)
                break;
        }
    }

    int result = problem->apply(problem->context, at->state, move);
    return BSI_LIKELY(result == BS_OK) ? BS_OK
                                       : bsi_callback_error("apply", result, &worker->error);
}

/* Steps back up to the parent. */
BSI_INLINE bs_status leave(bsi_search_worker *worker, const bsi_tree *tree, bsi_job *job,
                           stack_top *at, state_mode mode)
{
    const bs_problem *problem = &tree->problem;
    bs_status status = BS_OK;

    assert(at->depth > 0);
    if (mode == MANAGED)
        status = bsi_leave_state(tree, job, at->depth - 1, &worker->error);
    if (mode == UNDONE) {
        int result = problem->undo(problem->context, at->state, job->path[at->depth - 1]);

        if (BSI_UNLIKELY(result != BS_OK))
            status = bsi_callback_error("undo", result, &worker->error);
    }
    if (status != BS_OK)
        return status;
    if (mode != UNDONE)
        at->state -= problem->state_size;
    at->depth--;
    at->frame--;
    return BS_OK;
}

/* Backs up from a finished node to the nearest one with an untried move. */
BSI_INLINE bs_status back_up(bsi_search_worker *worker, const bsi_tree *tree, bsi_job *job,
                             stack_top *at, state_mode mode)
{
    do {
        bs_status status = at->depth ? leave(worker, tree, job, at, mode) : BS_DONE;

        if (BSI_UNLIKELY(status != BS_OK)) {
            job->finished = true;
            return status;
        }
    } while (at->frame[1].next == at->frame[1].end);
    return BS_OK;
}

/* Deals with a result of `list` that is no list of moves: a solution or an error. */
static bs_status take_solution(bsi_search_worker *worker, int listed)
{
    if (listed != BS_SOLVED)
        return bsi_list_error(&worker->search->tree.problem, listed, &worker->error);
    if (worker->search->run.delivers)
        return bsi_deliver(worker);
    worker->tally.solutions.low++;
    return BS_OK;
}

/* A Fisher-Yates shuffle, seeded by the place in the tree so that pauses and threads do not change
 * the order. */
static void shuffle(uint64_t seed, const bsi_job *job, size_t depth, uint32_t *moves, int count)
{
    enum { RECENT_MOVES = 16 };
    uint64_t random = bsi_mix(seed) + depth;

    for (size_t level = depth - BSI_MIN(depth, RECENT_MOVES); level < depth; level++)
        random = bsi_mix(random) + job->path[level];
    for (uint32_t left = (uint32_t)count; left > 1; left--) {
        uint32_t chosen = bsi_random_below(&random, left);
        uint32_t move = moves[chosen];

        moves[chosen] = moves[left - 1];
        moves[left - 1] = move;
    }
}

/* Branch and bound: whether no solution below the state can beat the incumbent. */
static bool is_too_costly(const bsi_search_worker *worker, const bs_problem *problem,
                          const void *state)
{
    return problem->bound && problem->bound(problem->context, state) >= worker->upper_bound;
}

/* Lists the moves of the node at the top of the stack into the next frame, and sets *open if it has
 * any. */
BSI_INLINE bs_status examine(bsi_search_worker *worker, const bsi_tree *tree, bsi_job *job,
                             stack_top *at, bool *open, state_mode mode, bool general)
{
    const bs_problem *problem = &tree->problem;
    size_t first = at->frame->end;
    int listed = problem->list(problem->context, at->state, job->moves + first);
    bool is_list = (size_t)listed <= problem->max_moves;

    if (mode == MANAGED && tree->checking && (is_list || listed == BS_SOLVED)) {
        job->depth = at->depth;
        bs_status status = bsi_check_list(tree, job, listed, &worker->error);
        if (status != BS_OK)
            return status;
    }
    if (BSI_UNLIKELY(!is_list)) {
        job->depth = at->depth;
        *open = false;
        return take_solution(worker, listed);
    }
    if (general && worker->search->run.shuffle)
        shuffle(worker->search->run.shuffle, job, at->depth, job->moves + first, listed);
    at->frame[1] = (bsi_job_frame){first, first + (size_t)listed};
    *open = listed != 0;
    return BS_OK;
}

BSI_INLINE bs_status walk(bsi_search_worker *worker, uint64_t budget, state_mode mode, bool general)
{
    bs_search *search = worker->search;
    const bsi_tree *tree = &search->tree;
    bsi_job *job = worker->job;
    stack_top at = top_of_stack(tree, job);
    uint64_t left = budget;
    bs_status status = BS_OK;

    /* A job that paused on a finished node goes on with the next one. */
    if (job->finished) {
        job->finished = false;
        status = back_up(worker, tree, job, &at, mode);
        if (status == BS_OK)
            status = enter(worker, tree, job, &at, mode);
    }
    while (status == BS_OK && left > 0 && !bsi_stop_requested(&search->control)) {
        bool open = false;

        /* 1. Make room for the node's moves and for a child. */
        if (BSI_UNLIKELY(at.depth >= at.depth_room || at.frame->end > at.move_room) &&
            (status = make_room(worker, tree, job, &at)) != BS_OK)
            break;

        /* 2. Offer the whole subtree to the bulk hook. */
        if (BSI_UNLIKELY(search->run.in_bulk)) {
            job->depth = at.depth;
            status = bsi_count_in_bulk(worker);
            if (status != BS_OK || job->finished) /* It may have been long, so end the slice. */
                break;
        }

        /* 3. Prune the node by its bound, or else list its moves or take it as a solution. */
        if (!(general && is_too_costly(worker, &tree->problem, at.state)) &&
            (status = examine(worker, tree, job, &at, &open, mode, general)) != BS_OK)
            break;
        left--;

        /* 4. Go on to its first child, or backtrack to the nearest untried move. */
        if (open || (status = back_up(worker, tree, job, &at, mode)) == BS_OK)
            status = enter(worker, tree, job, &at, mode);
    }
    job->depth = at.depth;
    worker->tally.nodes += budget - left;
    worker->tally.work += (double)(budget - left);
    return status;
}

/* Kept out of line, so that it takes no registers from the plain loops. */
__attribute__((noinline)) static bs_status walk_general(bsi_search_worker *worker, uint64_t budget,
                                                        state_mode mode)
{
    return walk(worker, budget, mode, true);
}

static bs_status walk_in_best_mode(bsi_search_worker *worker, uint64_t budget)
{
    const bsi_tree *tree = &worker->search->tree;
    size_t size = tree->problem.state_size;
    bool managed = tree->checking || tree->problem.clone;

    if (tree->problem.bound || worker->search->run.shuffle)
        return walk_general(worker, budget,
                            bsi_in_place(tree) ? UNDONE
                            : managed          ? MANAGED
                                               : BYTES);
    if (bsi_in_place(tree))
        return walk(worker, budget, UNDONE, false);
    if (managed)
        return walk(worker, budget, MANAGED, false);
    if (size % WORD == 0 && size / WORD <= MOST_WORDS)
        return walk(worker, budget, WORDS, false);
    return walk(worker, budget, BYTES, false);
}

bs_status bsi_depth_first(bsi_search_worker *worker, uint64_t budget)
{
    const bsi_tree *tree = &worker->search->tree;
    bsi_job *job = worker->job;
    bs_status status = job->live_states ? BS_OK : bsi_replay_states(tree, job, &worker->error);

    assert(budget > 0);
    if (status == BS_OK)
        status = walk_in_best_mode(worker, budget);
    if (status < 0)
        bsi_job_drop_states(tree, job);
    return status;
}
