/* lib/backtrack/walk.c: the inner loop, a depth-first walk of one job on an explicit stack.
 *
 * It alternates two steps: examine the node at the end of the path, then advance to the next. The
 * job is valid between any two steps and after any failure, so the walk can always pause and no
 * node is counted twice. The loop is written once and compiled for each way of keeping states,
 * and once more for `steered` searches, which prune by a bound or shuffle their moves. */
#include "backtrack/search.h"
#include "backtrack/states.h"
#include "base/compiler.h"
#include "base/random.h"

#include <string.h>

typedef enum keeping {
    WORDS,   /* A small state, copied a word at a time. */
    BYTES,   /* Copied with memcpy(). */
    UNDONE,  /* One state, changed in place. */
    MANAGED, /* Cloned or checked, by states.c. */
} keeping;

/* `apply` has only just stored the fields. A wider load than those stores would stall. */
enum { WORD = sizeof(uint32_t), MOST_WORDS = 8 };

/* The end of the path, held apart from the job so that callbacks do not force it into memory. */
typedef struct cursor {
    bsi_frame *frame;
    unsigned char *state;
    size_t depth;
    size_t depth_room; /* Below this depth, and up to this many moves, nothing has to grow. */
    size_t move_room;
} cursor;

static cursor cursor_at_end(const bsi_tree *tree, const bsi_job *job)
{
    return (cursor){job->frames + job->depth, bsi_job_state(tree, job, job->depth), job->depth, 0,
                    0};
}

BSI_INLINE bs_status make_room(bsi_worker *worker, const bsi_tree *tree, bsi_job *job, cursor *at)
{
    size_t depth_room = BSI_MAX(at->depth_room, at->depth + 1);

    job->depth = at->depth;
    bs_status status = bsi_job_reserve(tree, job, &worker->error);
    *at = cursor_at_end(tree, job);
    at->depth_room = depth_room;
    at->move_room = job->move_capacity - (tree->checking ? 2 : 1) * tree->problem.max_moves;
    worker->tally.depth = depth_room - 1;
    return status;
}

BSI_INLINE bs_status enter(bsi_worker *worker, const bsi_tree *tree, bsi_job *job, cursor *at,
                           keeping mode)
{
    const bs_problem *problem = &tree->problem;
    size_t size = problem->state_size;
    unsigned char *parent = at->state;
    uint32_t move = job->moves[at->frame[1].next++];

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

BSI_INLINE bs_status leave(bsi_worker *worker, const bsi_tree *tree, bsi_job *job, cursor *at,
                           keeping mode)
{
    const bs_problem *problem = &tree->problem;
    bs_status status = BS_OK;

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
BSI_INLINE bs_status back_up(bsi_worker *worker, const bsi_tree *tree, bsi_job *job, cursor *at,
                             keeping mode)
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

static bs_status take_solution(bsi_worker *worker, int listed)
{
    if (listed != BS_SOLVED)
        return bsi_list_error(&worker->search->tree, listed, &worker->error);
    if (worker->search->run.delivers)
        return bsi_deliver(worker);
    worker->tally.solutions.low++;
    return BS_OK;
}

/* The order depends only on the place in the tree, so pauses and threads do not change it. */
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

static bool is_too_costly(const bsi_worker *worker, const bs_problem *problem, const void *state)
{
    return problem->bound && problem->bound(problem->context, state) >= worker->ceiling;
}

/* Lists the moves of the node at the cursor into the next frame, and sets *open if it has any. */
BSI_INLINE bs_status examine(bsi_worker *worker, const bsi_tree *tree, bsi_job *job, cursor *at,
                             bool *open, keeping mode, bool steered)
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
    if (steered && worker->search->run.shuffle)
        shuffle(worker->search->run.shuffle, job, at->depth, job->moves + first, listed);
    at->frame[1] = (bsi_frame){first, first + (size_t)listed};
    *open = listed != 0;
    return BS_OK;
}

BSI_INLINE bs_status walk(bsi_worker *worker, uint64_t budget, keeping mode, bool steered)
{
    bs_search *search = worker->search;
    const bsi_tree *tree = &search->tree;
    bsi_job *job = worker->job;
    cursor at = cursor_at_end(tree, job);
    uint64_t left = budget;
    bs_status status = BS_OK;

    if (job->finished) {
        job->finished = false;
        status = back_up(worker, tree, job, &at, mode);
        if (status == BS_OK)
            status = enter(worker, tree, job, &at, mode);
    }
    while (status == BS_OK && left > 0 && !bsi_stop_requested(&search->control)) {
        bool open = false;

        if (BSI_UNLIKELY(at.depth >= at.depth_room || at.frame->end > at.move_room) &&
            (status = make_room(worker, tree, job, &at)) != BS_OK)
            break;
        if (BSI_UNLIKELY(search->run.in_bulk)) {
            job->depth = at.depth;
            status = bsi_count_in_bulk(worker);
            if (status != BS_OK || job->finished) /* It may have been long, so end the slice. */
                break;
        }
        if (!(steered && is_too_costly(worker, &tree->problem, at.state)) &&
            (status = examine(worker, tree, job, &at, &open, mode, steered)) != BS_OK)
            break;
        left--;
        if (open || (status = back_up(worker, tree, job, &at, mode)) == BS_OK)
            status = enter(worker, tree, job, &at, mode);
    }
    job->depth = at.depth;
    worker->tally.nodes += budget - left;
    worker->tally.work += (double)(budget - left);
    return status;
}

__attribute__((noinline)) static bs_status walk_steered(bsi_worker *worker, uint64_t budget,
                                                        keeping mode)
{
    return walk(worker, budget, mode, true);
}

static bs_status walk_in_best_mode(bsi_worker *worker, uint64_t budget)
{
    const bsi_tree *tree = &worker->search->tree;
    size_t size = tree->problem.state_size;
    bool managed = tree->checking || tree->problem.clone;

    if (tree->problem.bound || worker->search->run.shuffle)
        return walk_steered(worker, budget,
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

bs_status bsi_walk(bsi_worker *worker, uint64_t budget)
{
    const bsi_tree *tree = &worker->search->tree;
    bsi_job *job = worker->job;
    bs_status status = job->live_states ? BS_OK : bsi_replay_states(tree, job, &worker->error);

    if (status == BS_OK)
        status = walk_in_best_mode(worker, budget);
    if (status < 0)
        bsi_job_drop_states(tree, job);
    return status;
}
