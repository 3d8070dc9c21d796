/* lib/backtrack/cache/cached_walk.c: depth-first search with memoisation.
 *
 * Each level of the path adds up its subtree, and stores the sum on the way back. A count takes any
 * subtree from the cache; a listing takes only those without solutions. Once the cache is large,
 * the keys of all the children of a node are probed together, so that their cache misses overlap.
 *
 * Threads share the work through the cache, as in lazy SMP: each tries the moves in an order of its
 * own, so that two who meet in one subtree soon part, and each then finds the other's results.
 *
 * Invariant: the job alone searches the subtrees at level `whole_from` and deeper. Only those are
 * stored, as the others have lost moves to a thief, to a shard or to the time before a checkpoint.
 */
#include "backtrack/cache/cached_walk.h"

#include "backtrack/bulk.h"
#include "backtrack/node.h"
#include "backtrack/problem/cursor.h"
#include "base/random.h"

enum { SHARING_STRIDE = 256 }; /* Nodes between looks for an idle worker. */

/* One slice of the search. The worker's tally takes in what a single node yields. */
typedef struct walker {
    bsi_search_worker *worker;
    const bsi_tree *tree;
    bsi_job *job;
    const bsi_state_table *table;
    bsi_stack_top at;
    bs_count solutions;
    double size;
    uint64_t nodes;  /* The job's, with those of its hook. */
    bool overflowed; /* A sum has passed 128 bits, and so must the total. */
    bool caching;
    bool lists;
    bool shared;
    bool screens;
} walker;

/* Returns whether the sum overflows. */
BSI_INLINE bool add_count(bs_count *sum, bs_count term)
{
    bool carry = __builtin_add_overflow(sum->low, term.low, &sum->low);
    bool overflow = __builtin_add_overflow(sum->high, term.high, &sum->high);

    return __builtin_add_overflow(sum->high, (uint64_t)carry, &sum->high) || overflow;
}

static bool is_zero(bs_count count)
{
    return (count.low | count.high) == 0;
}

/* Credits the node at the top of the stack with some of its subtree. */
BSI_INLINE void credit(walker *walk, bs_count count, double size)
{
    bsi_subtree *subtree = &walk->job->subtrees[walk->at.depth];

    walk->overflowed |= add_count(&subtree->count, count);
    walk->overflowed |= add_count(&walk->solutions, count);
    subtree->size += size;
    walk->size += size;
}

/* The same for what a solution or the hook has put in the worker's tally. */
BSI_INLINE void credit_tally(walker *walk)
{
    bsi_tally *tally = &walk->worker->tally;

    credit(walk, tally->solutions, tally->work);
    tally->solutions = (bs_count){0};
    tally->work = 0;
}

/* Credits the subtree of this key, and returns true, if the cache can stand in for it. */
BSI_INLINE bool take_from_cache(walker *walk, const void *key, uint64_t hash)
{
    const unsigned char *value = bsi_state_table_find(walk->table, key, hash).value;

    if (!value || (walk->lists && !is_zero(bsi_cached_count(value))))
        return false;
    credit(walk, bsi_cached_count(value), bsi_cached_size(value));
    return true;
}

static bs_status reserve_keys(const bsi_tree *tree, bsi_job *job, bool for_children,
                              bs_error *error)
{
    const bs_allocator *allocator = &tree->allocator;
    void *grown = bsi_grow(allocator, job->subtrees, &job->subtree_capacity, job->depth + 1,
                           sizeof *job->subtrees);

    if (grown)
        job->subtrees = grown;
    if (grown && for_children) {
        grown = bsi_grow(allocator, job->child_keys, &job->child_key_capacity, job->move_capacity,
                         tree->problem.key_size);
        if (grown)
            job->child_keys = grown;
    }
    if (!grown || !bsi_trail_reserve(&job->trail, tree, job->depth + 1))
        return bsi_no_room_error(tree, job, error);
    return BS_OK;
}

/* Gives keys to the path of a job that came from a split, a shard or a checkpoint. */
static bs_status retrace(const bsi_tree *tree, bsi_job *job, bs_error *error)
{
    bsi_trail *trail = &job->trail;
    bs_status status = reserve_keys(tree, job, false, error);

    if (status != BS_OK)
        return status;

    bsi_cursor cursor = bsi_cursor_open(tree, error);
    bsi_trail_cut(trail, 0);
    for (bsi_cursor_follow(&cursor, NULL, 0); cursor.status == BS_OK && cursor.depth < job->depth;
         bsi_cursor_step(&cursor, job->path[cursor.depth])) {
        unsigned char *key = bsi_trail_key(trail, cursor.depth);

        bsi_write_key(&tree->problem, cursor.state, key);

        uint64_t hash = bsi_hash_bytes(key, trail->key_size);
        size_t first = bsi_trail_find(trail, key, hash);
        if (first != BSI_NOT_ON_TRAIL)
            cursor.status = bsi_cycle_error(tree, first, cursor.depth, error);
        bsi_trail_push(trail, hash);
    }
    memset(job->subtrees, 0, (job->depth + 1) * sizeof *job->subtrees);
    job->whole_from = job->depth + 1;
    job->traced = cursor.status == BS_OK;
    return bsi_cursor_close(&cursor);
}

static bs_status check_key(bsi_search_worker *worker, const void *state)
{
    bs_search *search = worker->search;

    bsi_lock(&search->visit_lock);
    bs_status status = bsi_check_key(&search->checker, &search->tree, state, &worker->error);
    bsi_unlock(&search->visit_lock);
    return status;
}

/* Opens the subtree of the node at the top of the stack. Sets *known if the cache has it. */
BSI_INLINE bs_status recognise(walker *walk, bool *known, bsi_state_mode mode)
{
    bsi_job *job = walk->job;
    bsi_trail *trail = &job->trail;
    size_t depth = walk->at.depth;
    size_t size = trail->key_size;
    unsigned char *key = bsi_trail_key(trail, depth);
    const unsigned char *source = key;

    assert(trail->length == depth);
    if (depth > 0 && job->subtrees[depth - 1].screened) {
        source = job->child_keys + (walk->at.frame->next - 1) * size;
        bsi_copy_bytes(key, source, size);
    } else {
        bsi_write_key(&walk->tree->problem, walk->at.state, key);
    }
    if (mode == BSI_MANAGED && walk->tree->checking) {
        bs_status status = check_key(walk->worker, walk->at.state);

        if (status != BS_OK)
            return status;
    }

    uint64_t hash = bsi_hash_bytes(source, size);
    job->subtrees[depth] = (bsi_subtree){.hash = hash, .nodes_before = walk->nodes};
    *known = walk->caching && take_from_cache(walk, source, hash);
    job->whole_from = BSI_MIN(job->whole_from, depth);
    if (*known) {
        job->subtrees[depth].known = true;
        return BS_OK;
    }

    size_t first = bsi_trail_find(trail, source, hash);
    if (BSI_UNLIKELY(first != BSI_NOT_ON_TRAIL))
        return bsi_cycle_error(walk->tree, first, depth, &walk->worker->error);
    return BS_OK;
}

/* Odd workers reverse the moves, and from the third on they also start at a random one. */
static void diversify(uint32_t *moves, size_t count, size_t worker, uint64_t hash)
{
    for (size_t i = 0; worker % 2 && i < count / 2; i++) {
        uint32_t move = moves[i];

        moves[i] = moves[count - 1 - i];
        moves[count - 1 - i] = move;
    }
    if (worker >= 2) {
        uint32_t *chosen = &moves[bsi_random_below(&(uint64_t){hash + worker}, (uint32_t)count)];
        uint32_t move = *chosen;

        *chosen = moves[0];
        moves[0] = move;
    }
}

/* Writes the key that a move leads to, and leaves the state as it was. */
BSI_INLINE bs_status peek(walker *walk, uint32_t move, void *key, bsi_state_mode mode)
{
    const bs_problem *problem = &walk->tree->problem;
    unsigned char *child = walk->at.state;

    if (mode != BSI_UNDONE) {
        child += problem->state_size;
        bsi_copy_bytes(child, walk->at.state, problem->state_size);
    }

    int result = problem->apply(problem->context, child, move);
    if (BSI_UNLIKELY(result != BS_OK))
        return bsi_callback_error("apply", result, &walk->worker->error);
    bsi_write_key(problem, child, key);
    if (mode == BSI_UNDONE && (result = problem->undo(problem->context, child, move)) != BS_OK)
        return bsi_callback_error("undo", result, &walk->worker->error);
    return BS_OK;
}

/* Takes the children that the cache has out of the untried moves, and keeps the others' keys. */
BSI_INLINE bs_status screen(walker *walk, bsi_state_mode mode)
{
    enum { BATCH = 32 };
    const bsi_state_table *table = walk->table;
    bsi_job *job = walk->job;
    bsi_job_frame *frame = walk->at.frame + 1;
    unsigned char *keys = job->child_keys;
    size_t size = table->key_size;
    size_t end = frame->end;
    size_t kept = frame->next;
    uint64_t hashes[BATCH];

    /* All that can fail comes first, so that a failure credits nothing. */
    for (size_t i = kept; i < end; i++) {
        bs_status status = peek(walk, job->moves[i], keys + i * size, mode);

        if (status != BS_OK)
            return status;
    }
    for (size_t first = kept; first < end; first += BATCH) {
        size_t count = BSI_MIN(end - first, BATCH);

        for (size_t i = 0; i < count; i++) {
            hashes[i] = bsi_hash_bytes(keys + (first + i) * size, size);
            bsi_prefetch_slot(table, hashes[i]);
        }
        for (size_t i = 0; i < count; i++)
            bsi_prefetch_record(table, hashes[i]);
        for (size_t i = first; i < first + count; i++) {
            if (take_from_cache(walk, keys + i * size, hashes[i - first]))
                continue;
            job->moves[kept] = job->moves[i];
            if (kept++ != i)
                bsi_copy_bytes(keys + (kept - 1) * size, keys + i * size, size);
        }
    }
    frame->end = kept;
    job->subtrees[walk->at.depth].screened = true;
    return BS_OK;
}

/* Lists the moves of a node that the cache lacks, and sets *open if any is left to try. */
BSI_INLINE bs_status expand(walker *walk, bool *open, bsi_state_mode mode)
{
    bsi_search_worker *worker = walk->worker;
    bsi_job *job = walk->job;
    uint64_t hash = job->subtrees[walk->at.depth].hash;
    bsi_job_frame *frame = walk->at.frame + 1;
    bs_status status = bsi_examine(worker, worker->search, job, &walk->at, open, mode, true);

    if (!*open) {
        credit_tally(walk);
        return status;
    }

    size_t count = frame->end - frame->next;
    if (walk->shared && !walk->lists)
        diversify(job->moves + frame->next, count, (size_t)(worker - worker->search->workers),
                  hash);
    if (mode != BSI_MANAGED && walk->screens && count > 1)
        status = screen(walk, mode);
    *open = status == BS_OK && frame->next < frame->end;
    if (*open)
        bsi_trail_push(&job->trail, hash);
    return status;
}

/* Stores the finished node at the top of the stack. Returns false if the cache must first grow. */
BSI_INLINE bool store(walker *walk)
{
    bsi_search_worker *worker = walk->worker;
    size_t depth = walk->at.depth;
    bsi_subtree *subtree = &walk->job->subtrees[depth];

    if (subtree->known || depth < walk->job->whole_from || !walk->caching ||
        (walk->lists && !is_zero(subtree->count)))
        return true;
    return bsi_cache_store(&worker->search->cache, &worker->claim,
                           bsi_trail_key(&walk->job->trail, depth), subtree,
                           walk->nodes - subtree->nodes_before, walk->shared);
}

/* Closes finished nodes, up to the nearest one with an untried move. */
BSI_INLINE bs_status back_up(walker *walk, bsi_state_mode mode)
{
    bsi_job *job = walk->job;
    bsi_stack_top *at = &walk->at;

    do {
        bs_status status = at->depth == 0 ? BS_DONE : BS_LIMIT;

        if (at->depth > 0 && !walk->overflowed && store(walk))
            status = bsi_step_up(walk->tree, job, at, mode, &walk->worker->error);
        if (BSI_UNLIKELY(status != BS_OK)) {
            job->finished = true;
            return status;
        }

        bsi_subtree *parent = &job->subtrees[at->depth];
        walk->overflowed |= add_count(&parent->count, parent[1].count);
        parent->size += parent[1].size;
        bsi_trail_cut(&job->trail, at->depth + 1);
    } while (at->frame[1].next == at->frame[1].end);
    return BS_OK;
}

/* Offers the node to the hook, which marks the job finished if it counts. */
BSI_INLINE bs_status offer(walker *walk)
{
    bsi_search_worker *worker = walk->worker;
    uint64_t before = worker->tally.nodes;

    walk->job->depth = walk->at.depth;
    bs_status status = bsi_count_in_bulk(worker);
    walk->nodes += worker->tally.nodes - before;
    credit_tally(walk);
    return status;
}

BSI_INLINE bs_status walk_slice(walker *walk, uint64_t budget, bsi_state_mode mode)
{
    bsi_search_worker *worker = walk->worker;
    bs_search *search = worker->search;
    bsi_job *job = walk->job;
    bsi_stack_top *at = &walk->at;
    uint64_t examined = 0;
    bs_status status = BS_OK;

    if (job->finished) {
        job->finished = false;
        if ((status = back_up(walk, mode)) == BS_OK)
            status = bsi_step_down(walk->tree, job, at, mode, &worker->error);
    }
    while (status == BS_OK && examined < budget && !bsi_stop_requested(&search->control)) {
        bool known = false;
        bool open = false;

        /* 1. Make room for the node's key, its moves and a child. */
        if (BSI_UNLIKELY(bsi_lacks_room(at)) &&
            ((status = bsi_make_room(worker, walk->tree, job, at)) != BS_OK ||
             (status = reserve_keys(walk->tree, job, walk->screens, &worker->error)) != BS_OK))
            break;

        /* 2. Ask the cache for the subtree, then the hook, and otherwise list the moves. */
        if ((status = recognise(walk, &known, mode)) != BS_OK)
            break;
        if (!known && search->run.in_bulk && ((status = offer(walk)) != BS_OK || job->finished))
            break;
        if (!known && (status = expand(walk, &open, mode)) != BS_OK)
            break;
        if (!known)
            credit(walk, (bs_count){0}, 1);
        examined++;
        walk->nodes++;

        /* 3. Go on to its first child, or backtrack to the nearest untried move. */
        if (open || (status = back_up(walk, mode)) == BS_OK)
            status = bsi_step_down(walk->tree, job, at, mode, &worker->error);

        /* A stolen job is often in the cache already, so thieves come back soon. */
        if (examined % SHARING_STRIDE == 0 &&
            atomic_load_explicit(&search->idle_workers, memory_order_relaxed) > 0)
            break;
    }
    worker->tally.nodes += examined;
    return status;
}

bs_status bsi_cached_walk(bsi_search_worker *worker, uint64_t budget, bsi_state_mode mode)
{
    bs_search *search = worker->search;
    bsi_job *job = worker->job;
    bs_status status = job->traced ? BS_OK : retrace(&search->tree, job, &worker->error);
    walker walk = {.worker = worker,
                   .tree = &search->tree,
                   .job = job,
                   .table = &search->cache.table,
                   .at = bsi_top_of_stack(&search->tree, job),
                   .nodes = job->nodes,
                   .caching = search->cache.table.room > 0,
                   .lists = search->run.lists,
                   .shared = search->run.threads > 1,
                   .screens = bsi_state_table_is_large(&search->cache.table)};

    if (status != BS_OK)
        return status;
    if (mode == BSI_UNDONE)
        status = walk_slice(&walk, budget, BSI_UNDONE);
    else if (mode == BSI_MANAGED)
        status = walk_slice(&walk, budget, BSI_MANAGED);
    else
        status = walk_slice(&walk, budget, BSI_ANY_SIZE);
    job->depth = walk.at.depth;
    job->nodes = walk.nodes;
    worker->tally.solutions = walk.solutions;
    worker->tally.work = walk.size;
    worker->tally.overflowed = walk.overflowed;
    return status;
}
