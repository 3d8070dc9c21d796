/* lib/gomoku/nnue/policy_cache.h: remembers the policies that the network last computed.
 *
 * Iterative deepening comes back to a third of its nodes. The transposition table has their values,
 * and with their policies here the network need not run at all. The lists differ in length, so they
 * lie end to end in a ring, where the newest overwrite the oldest, and a hash table finds them.
 *
 * Invariant: a list is given back only while none of it has been overwritten. */
#ifndef BSI_POLICY_CACHE_H
#define BSI_POLICY_CACHE_H

#include "gomoku/board/grid.h"

#include <assert.h>

enum { BSI_CACHED_POLICIES = 1 << 18, BSI_CACHED_LISTS = 1 << 13 };

typedef struct bsi_policy_cache {
    struct bsi_cached_list {
        uint64_t key;
        uint64_t expiry; /* It is whole until `written` reaches this. */
    } lists[BSI_CACHED_LISTS];
    uint64_t written;                                   /* The policies ever added. */
    int16_t ring[BSI_CACHED_POLICIES + BSI_MAX_POINTS]; /* A list may run over the end. */
} bsi_policy_cache;

static inline void bsi_policy_cache_forget(bsi_policy_cache *cache)
{
    cache->written += BSI_CACHED_POLICIES;
}

/* Points *policies at the `count` that go with `key`. Returns false if they are new, and the caller
 * must fill them in. */
static inline bool bsi_policy_cache_find(bsi_policy_cache *cache, uint64_t key, int count,
                                         int16_t **policies)
{
    struct bsi_cached_list *list = &cache->lists[key % BSI_CACHED_LISTS];
    bool found = list->key == key && cache->written < list->expiry;

    assert(count >= 0 && count <= BSI_MAX_POINTS);
    if (!found) {
        *list = (struct bsi_cached_list){key, cache->written + BSI_CACHED_POLICIES};
        cache->written += (uint64_t)count;
    }
    *policies = &cache->ring[list->expiry % BSI_CACHED_POLICIES];
    return found;
}

#endif
