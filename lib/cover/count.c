/* lib/cover/count.c: counts a subtree with the sparse engine, on an explicit stack.
 *
 * Each branching node is first looked up in the cache, and then offered to the bitset engine. */
#include "cover/count.h"

#include "base/memory.h"

enum { POLL_WORK = 1 << 14 }; /* Nodes, and options that die. */

typedef struct bsi_cover_visit {
    bsi_cover_key key;
    bsi_cover_tally before;
    uint32_t next_move;
    bool cached;
} visit;

bsi_cover_counter *bsi_cover_counter_new(const bsi_cover_matrix *matrix, bsi_dense_kernel *kernel,
                                         atomic_size_t *budget)
{
    bsi_cover_counter *counter = bsi_zalloc_aligned(&matrix->allocator, 1, sizeof *counter);

    if (!counter)
        return NULL;
    bsi_cover_cache_init(&counter->cache, &matrix->allocator, budget);
    if (kernel && !(counter->dense = bsi_dense_new(matrix, kernel, &counter->cache))) {
        bsi_cover_counter_free(counter);
        return NULL;
    }
    return counter;
}

void bsi_cover_counter_free(bsi_cover_counter *counter)
{
    const bs_allocator *allocator = counter->cache.allocator;

    bsi_cover_cache_free(&counter->cache);
    bsi_free_aligned(allocator, counter->dense);
    bsi_free(allocator, counter->visits);
    bsi_free_aligned(allocator, counter);
}

static void finish(bsi_cover_cache *cache, const bsi_cover_state *state, const visit *node)
{
    bsi_cover_book(bsi_cover_account_of(cache, state->at.live),
                   cache->tally.nodes - node->before.nodes);
    if (node->cached)
        bsi_cover_remember(cache, node->key, &node->before);
}

/* Returns BS_OK if the node is now counted, BS_DECLINED if its moves are to be tried, or
 * BS_STOPPED. */
static int examine(bsi_cover_counter *counter, bsi_cover_state *state, bs_bulk *bulk, visit *node)
{
    bsi_cover_cache *cache = &counter->cache;

    if (state->at.moves == BS_SOLVED)
        bsi_cover_add_solution(cache);
    if (state->at.moves == BS_SOLVED || state->at.moves == 0)
        return BS_OK;

    bsi_cover_account *account = bsi_cover_account_of(cache, state->at.live);
    *node = (visit){.before = cache->tally, .cached = account->credit > 0};
    if (node->cached) {
        node->key = bsi_cover_state_key(state);
        if (bsi_cover_recall(cache, account, node->key))
            return BS_OK;
    }
    if (!counter->dense || !bsi_dense_suits(counter->dense, state))
        return BS_DECLINED;

    int result = bsi_dense_count(counter->dense, state, bulk);
    if (result == BS_OK)
        finish(cache, state, node);
    return result;
}

/* If it ends early, it leaves the state somewhere below `top`. */
static int walk(bsi_cover_counter *counter, bsi_cover_state *state, bs_bulk *bulk, size_t top)
{
    bsi_cover_cache *cache = &counter->cache;

    for (size_t work = 0; !bsi_cover_has_enough(cache, bulk);) {
        size_t level = state->depth - top;
        visit *visits = bsi_grow(cache->allocator, counter->visits, &counter->visit_capacity,
                                 level + 1, sizeof *visits);
        if (!visits)
            return BS_ENOMEM;
        counter->visits = visits;

        int result = examine(counter, state, bulk, &visits[level]);
        while (result == BS_OK && level > 0) {
            bsi_cover_undo(state);
            if (visits[--level].next_move < state->at.moves)
                result = BS_DECLINED;
            else
                finish(cache, state, &visits[level]);
        }
        if (result != BS_DECLINED)
            return result;

        bsi_cover_node parent = state->at;
        if (!bsi_cover_apply(state, visits[level].next_move++))
            return BS_ENOMEM;
        cache->tally.nodes += 1 + state->at.chosen - parent.chosen;
        work += 1 + parent.live - state->at.live;
        if (work >= POLL_WORK && bs_bulk_poll(bulk))
            return BS_STOPPED;
        work %= POLL_WORK;
    }
    return BS_OK;
}

int bsi_cover_count_below(bsi_cover_counter *counter, bsi_cover_state *state, bs_bulk *bulk)
{
    bsi_cover_cache *cache = &counter->cache;
    uint64_t nodes = cache->tally.nodes;
    size_t top = state->depth;

    cache->tally.solutions = (bs_count){0, 0};
    cache->overflowed = false;

    int result = walk(counter, state, bulk, top);
    while (state->depth > top)
        bsi_cover_undo(state);
    bulk->count = cache->tally.solutions;
    bulk->nodes = cache->tally.nodes - nodes;
    if (cache->overflowed)
        return BS_EOVERFLOW;
    return bsi_cover_has_enough(cache, bulk) ? BS_OK : result;
}
