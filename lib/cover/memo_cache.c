/* lib/cover/memo_cache.c: a hash table of counts that doubles until the memory budget is spent.
 *
 * Replacement is two-tier, as in a transposition table: a bucket is one cache line, with one
 * slot for the costliest count and one for the latest. A slot has 120 bits of the key, and in
 * place of the rest the logarithm of the cost.
 *
 * Invariant: a stored count is that of a whole subtree. */
#include "cover/memo_cache.h"

#include "base/compiler.h"
#include "base/memory.h"

#include <assert.h>

enum {
    FIRST_BUCKETS = 64,
    COST_BITS = 0xff, /* 0 in an empty slot. */
    MOST_COST = 40,

    /* An account earns 1 for each node searched, and NODE for each node that a hit saves. */
    NODE = 128,
    LOOKUP = 8 * NODE,
    MOST_PAID_COST = 8, /* One hit earns for at most 2^8 nodes. */
    OPENING_CREDIT = 512 * LOOKUP,
    MOST_CREDIT = 8192 * LOOKUP,
};

typedef struct slot {
    uint64_t place; /* The half of the key that picks the bucket. */
    uint64_t check; /* The other, and the cost. */
    bs_count count;
} slot;

typedef struct bsi_cover_bucket {
    slot costliest, latest;
} bucket;

_Static_assert(sizeof(bucket) <= BSI_CACHE_LINE, "a probe must touch one cache line");
_Static_assert(MOST_COST <= COST_BITS, "a cost must fit its bits");

void bsi_cover_cache_init(bsi_cover_cache *cache, const bs_allocator *allocator,
                          atomic_size_t *budget)
{
    *cache = (bsi_cover_cache){.most_nodes = UINT64_MAX, .allocator = allocator, .budget = budget};
    for (int i = 0; i < BSI_COVER_ACCOUNTS; i++)
        cache->accounts[i].credit = OPENING_CREDIT;
}

void bsi_cover_cache_free(bsi_cover_cache *cache)
{
    bsi_free_aligned(cache->allocator, cache->buckets);
}

static unsigned cost_of(const slot *kept)
{
    return kept->check & COST_BITS;
}

/* Whether the slot is in use and has this key, apart from the bits that hold the cost. */
static bool holds(const slot *kept, bsi_cover_key key)
{
    return kept->place == key[0] && (kept->check ^ key[1]) <= COST_BITS && cost_of(kept);
}

static bucket *bucket_of(const bsi_cover_cache *cache, uint64_t place)
{
    assert(cache->bucket_count && !(cache->bucket_count & (cache->bucket_count - 1)));
    return &cache->buckets[place & (cache->bucket_count - 1)];
}

bool bsi_cover_cache_probe(bsi_cover_cache *cache, bsi_cover_account *account, bsi_cover_key key)
{
    account->credit = BSI_MIN(account->credit, MOST_CREDIT) - LOOKUP;
    if (!cache->buckets)
        return false;

    const bucket *pair = bucket_of(cache, key[0]);
    const slot *kept = pair->costliest.place == key[0] ? &pair->costliest : &pair->latest;
    if (!holds(kept, key))
        return false;
    cache->overflowed |= bs_count_add(&cache->tally.solutions, kept->count) != BS_OK;
    cache->tally.saved += (uint64_t)1 << (cost_of(kept) - 1);
    account->credit += (int64_t)NODE << BSI_MIN(cost_of(kept) - 1, MOST_PAID_COST);
    return true;
}

/* Stores a count. If it takes the costliest slot, the old one moves to the other. */
static void put(bsi_cover_cache *cache, slot fresh)
{
    bucket *pair = bucket_of(cache, fresh.place);

    assert(cost_of(&fresh) > 0 && cost_of(&fresh) <= MOST_COST);
    if (cost_of(&fresh) < cost_of(&pair->costliest)) {
        pair->latest = fresh;
    } else {
        pair->latest = pair->costliest;
        pair->costliest = fresh;
    }
}

/* Takes `bytes` from the budget that all workers share, if it has so many. */
static bool take_budget(atomic_size_t *budget, size_t bytes)
{
    size_t left = atomic_load(budget);

    while (left >= bytes)
        if (atomic_compare_exchange_weak(budget, &left, left - bytes))
            return true;
    return false;
}

/* The old table counts against the budget until the new one is filled. */
static void grow(bsi_cover_cache *cache)
{
    bucket *old = cache->buckets;
    size_t old_count = cache->bucket_count;
    size_t count = BSI_MAX(FIRST_BUCKETS, 2 * old_count);

    cache->stored = 0;
    if (count > SIZE_MAX / sizeof *old || !take_budget(cache->budget, count * sizeof *old))
        return;

    bucket *buckets = bsi_zalloc_aligned(cache->allocator, count, sizeof *old);
    if (!buckets) /* The budget stays spent, so that it soon stops asking. */
        return;
    cache->buckets = buckets;
    cache->bucket_count = count;
    for (size_t i = 0; i < old_count; i++) {
        if (cost_of(&old[i].costliest))
            put(cache, old[i].costliest);
        if (cost_of(&old[i].latest))
            put(cache, old[i].latest);
    }
    bsi_free_aligned(cache->allocator, old);
    atomic_fetch_add(cache->budget, old_count * sizeof *old);
}

void bsi_cover_cache_store(bsi_cover_cache *cache, bsi_cover_key key, const bsi_cover_tally *before)
{
    const bsi_cover_tally *now = &cache->tally;
    uint64_t work = now->nodes - before->nodes + now->saved - before->saved;
    unsigned cost = BSI_MIN(64U - (unsigned)__builtin_clzll(work | 1), (unsigned)MOST_COST);
    bs_count count = {now->solutions.low - before->solutions.low,
                      now->solutions.high - before->solutions.high -
                          (now->solutions.low < before->solutions.low)};

    assert(now->nodes >= before->nodes);
    if (cache->stored++ >= cache->bucket_count / 2)
        grow(cache);
    if (cache->buckets && !cache->overflowed)
        put(cache, (slot){key[0], (key[1] & ~(uint64_t)COST_BITS) | cost, count});
}
