/* lib/backtrack/cache/cache.h: remembers the counts of subtrees by their keys, for all threads.
 *
 * During a round, records are only added and never change, so a probe takes no lock. A worker that
 * finds the table full ends the round, and the table grows or is thinned before the next.
 *
 * Invariant: every record holds the count of a whole subtree. */
#ifndef BSI_CACHE_CACHE_H
#define BSI_CACHE_CACHE_H

#include "backtrack/stack/job.h"
#include "base/memory.h"

enum {
    BSI_CACHE_BYTES = 1 << 30, /* The default limit. */

    /* A record's value is the count, then 32 bits: the top of the size's double, and the effort. */
    BSI_CACHE_VALUE = sizeof(bs_count) + sizeof(uint32_t),
    BSI_EFFORT_BITS = 6,
    BSI_EFFORTS = 1 << BSI_EFFORT_BITS,
    BSI_SIZE_SHIFT = 31
};

typedef struct bsi_count_cache {
    size_t limit; /* BS_OPT_MEMORY_LIMIT. The budget has less after a shortage. */
    bsi_budget budget;
    bsi_state_table table; /* Without room, there is no cache. */

    char apart[BSI_CACHE_LINE]; /* All threads read what is above, and write what is below. */
    atomic_size_t claimed;      /* Records handed out. It passes the room when that is full. */
    char end[BSI_CACHE_LINE];
} bsi_count_cache;

/* The records that one worker has claimed and not yet written. */
typedef struct bsi_cache_claim {
    size_t next;
    size_t end;
    size_t length; /* Of the last claim. */
} bsi_cache_claim;

void bsi_cache_init(bsi_count_cache *cache, const bsi_tree *tree);
void bsi_cache_clear(bsi_count_cache *cache);

/* Frees a cache that is worth freeing, and lets it grow back to half its size. Returns whether it
 * did. */
bool bsi_cache_give_way(bsi_count_cache *cache);

/* Before a round: sees that there is a free record, unless the limit allows none. */
bs_status bsi_cache_tend(bsi_count_cache *cache, bs_error *error);

/* Renews a claim that is used up. Returns false if the table is full. */
bool bsi_cache_claim_more(bsi_count_cache *cache, bsi_cache_claim *claim);

/* After a round: leaves no claimed record unwritten. */
void bsi_cache_settle(bsi_count_cache *cache, bsi_cache_claim *claim);

/* What a record says of its subtree. */
BSI_INLINE bs_count bsi_cached_count(const unsigned char *value)
{
    return (bs_count){bsi_load64(value), bsi_load64(value + sizeof(uint64_t))};
}

BSI_INLINE double bsi_cached_size(const unsigned char *value)
{
    uint64_t bits = (uint64_t)(bsi_load32(value + sizeof(bs_count)) & ~(BSI_EFFORTS - 1U))
                    << BSI_SIZE_SHIFT;
    double size;

    memcpy(&size, &bits, sizeof size);
    return size;
}

/* Stores a whole subtree that took `nodes` to count. Returns false if the table is full. */
BSI_INLINE bool bsi_cache_store(bsi_count_cache *cache, bsi_cache_claim *claim, const void *key,
                                const bsi_subtree *subtree, uint64_t nodes, bool shared)
{
    const bsi_state_table *table = &cache->table;
    double size = BSI_MIN(subtree->size, 1e280); /* Sums of these stay finite. */
    uint32_t rounded = (uint32_t)(bsi_load64(&size) >> BSI_SIZE_SHIFT) + BSI_EFFORTS / 2;
    uint32_t effort = (uint32_t)(63 - __builtin_clzll(nodes | 1));

    if (claim->next == claim->end && !bsi_cache_claim_more(cache, claim))
        return false;

    size_t number = claim->next++;
    unsigned char *value = bsi_record_value(table, number);

    bsi_copy_bytes(value - table->key_size, key, table->key_size);
    bsi_store64(value, subtree->count.low);
    bsi_store64(value + sizeof(uint64_t), subtree->count.high);
    bsi_store32(value + sizeof(bs_count), (rounded & ~(BSI_EFFORTS - 1U)) | effort);
    bsi_state_table_publish(table, number, subtree->hash, shared);
    return true;
}

#endif
