/* lib/minimax/transposition.c: stores entries, and grows the table with the search.
 *
 * The table starts small and quadruples whenever it is half full, so a short search stays in the
 * processor's caches and zeroes little memory. Near its limit it takes all its memory at once and
 * spreads out in place, so it never holds two large blocks.
 *
 * Invariant: keys map to buckets in order. Growing therefore sends the entries of a bucket to four
 * neighbours that get no others, and loses none. Storing is O(1), amortized. */
#include "minimax/transposition.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

enum {
    GROWTH = 4,
    FEWEST_BUCKETS = 32, /* Unless the limit allows fewer. */
    AGE_HANDICAP = 2     /* With each call, an entry counts as this many halvings cheaper. */
};

_Static_assert(sizeof(bsi_minimax_bucket) == BSI_CACHE_LINE, "a probe must read one cache line");

#define RELEASE(field, value) atomic_store_explicit(&(field), value, memory_order_release)

BSI_INLINE void write_slot(bsi_minimax_bucket *bucket, int slot, uint64_t key,
                           bsi_minimax_entry entry)
{
    assert(entry.work > 0 && entry.lower <= entry.upper);
    assert(entry.lower >= -BS_MINIMAX_WIN && entry.upper <= BS_MINIMAX_WIN);
    RELEASE(bucket->keys[slot], key);
    RELEASE(bucket->above_loss[slot], (uint32_t)(entry.lower + BS_MINIMAX_WIN));
    RELEASE(bucket->below_win[slot], (uint32_t)(BS_MINIMAX_WIN - entry.upper));
    RELEASE(bucket->details[slot], (uint32_t)entry.move | (uint32_t)entry.work << 16 |
                                       (uint32_t)entry.age << 21 | (uint32_t)entry.estimate << 31);
}

/* The size after the present one, or with `last` the greatest. Each is GROWTH times the one
 * before. Thirty-two bits of a key choose the bucket, which caps them. */
static size_t later_size(const bsi_minimax_tt *tt, bool last)
{
    size_t most = BSI_MIN(tt->limit / sizeof *tt->buckets, UINT32_MAX);
    size_t size = most;

    while (size >= FEWEST_BUCKETS * GROWTH)
        size /= GROWTH;
    while ((last || size <= tt->count) && size > 0 && size <= most / GROWTH)
        size *= GROWTH;
    return size;
}

/* Refills the table from `old`, which may be its own first buckets: hence from the top down. */
static void spread(bsi_minimax_tt *tt, const bsi_minimax_bucket *old, size_t old_count)
{
    assert(tt->count == old_count * GROWTH);
    for (size_t i = old_count; i-- > 0;) {
        bsi_minimax_bucket *first = &tt->buckets[i * GROWTH];
        bsi_minimax_bucket source;
        int filled[GROWTH] = {0};

        memcpy(&source, &old[i], sizeof source);
        memset(first, 0, GROWTH * sizeof *first);
        for (int slot = 0; slot < BSI_BUCKET_SLOTS && BSI_ACQUIRE(source.details[slot]); slot++) {
            uint64_t key = BSI_ACQUIRE(source.keys[slot]);
            bsi_minimax_bucket *target = bsi_minimax_tt_bucket(tt, key);

            assert(target >= first && target < first + GROWTH);
            write_slot(target, filled[target - first]++, key, bsi_minimax_tt_read(&source, slot));
        }
    }
}

static void grow(bsi_minimax_tt *tt)
{
    bsi_minimax_bucket *old = tt->buckets;
    size_t old_count = tt->count;
    size_t count = later_size(tt, false);
    size_t most = later_size(tt, true);

    assert(!tt->shared && !tt->final);
    if (count > tt->allocated) {
        size_t size = count >= most / GROWTH ? most : count;
        bsi_minimax_bucket *buckets =
            bsi_alloc_table(tt->allocator, size, sizeof *buckets, old ? 0 : count);

        if (!buckets) {
            tt->final = true; /* The search goes on with the table as it is. */
            return;
        }
        tt->buckets = buckets;
        tt->allocated = size;
    }
    tt->count = count;
    tt->final = count == most;
    if (old)
        spread(tt, old, old_count);
    if (old != tt->buckets)
        bsi_free_aligned(tt->allocator, old);
}

void bsi_minimax_tt_reserve(bsi_minimax_tt *tt, uint64_t entries)
{
    while (!tt->final && entries > tt->count * BSI_BUCKET_SLOTS / 2)
        grow(tt);
}

void bsi_minimax_tt_clear(bsi_minimax_tt *tt)
{
    bsi_free_aligned(tt->allocator, tt->buckets);
    *tt = (bsi_minimax_tt){.allocator = tt->allocator, .limit = tt->limit};
}

/* The slot that has `key`, or else the first of those that are least worth keeping. */
BSI_INLINE int choose_slot(const bsi_minimax_tt *tt, const bsi_minimax_bucket *bucket, uint64_t key)
{
    int least = INT32_MAX;

    BSI_UNROLL(3)
    for (int slot = 0; slot < BSI_BUCKET_SLOTS; slot++) {
        uint32_t details = BSI_ACQUIRE(bucket->details[slot]);
        int calls_ago = (int)((tt->age - (details >> 21)) % BSI_MINIMAX_AGES);
        int worth = (int)(details >> 16 & 31) + AGE_HANDICAP * (BSI_MINIMAX_AGES - calls_ago) + 2;

        worth = details ? worth : 1;
        worth = BSI_ACQUIRE(bucket->keys[slot]) == key ? 0 : worth;
        least = BSI_MIN(least, worth * 4 + slot); /* The slot rides in the low bits. */
    }
    return least % 4;
}

/* Bounds that contradict each other come from two states with one hash, and the newer stand. */
BSI_INLINE bsi_minimax_entry merge(bsi_minimax_entry old, bsi_minimax_entry found, bool trusted)
{
    trusted = trusted && old.lower <= found.upper && found.lower <= old.upper;
    if (!found.move || (trusted && old.move && old.lower > found.lower))
        found.move = old.move;
    if (trusted) {
        found.lower = BSI_MAX(found.lower, old.lower);
        found.upper = BSI_MIN(found.upper, old.upper);
        found.work = BSI_MAX(found.work, old.work);
        found.estimate |= old.estimate;
    }
    return found;
}

void bsi_minimax_tt_store(bsi_minimax_tt *tt, uint64_t key, bsi_minimax_entry found, uint64_t nodes,
                          bool lasting)
{
    bsi_minimax_bucket *bucket = bsi_minimax_tt_bucket(tt, key);
    uint32_t sequence = BSI_ACQUIRE(bucket->sequence) & ~1U;

    if (tt->shared && !atomic_compare_exchange_strong(&bucket->sequence, &sequence, sequence + 1))
        return;

    int slot = choose_slot(tt, bucket, key);
    bsi_minimax_entry old = bsi_minimax_tt_read(bucket, slot);

    found.work = (uint8_t)(32 - __builtin_clz((uint32_t)BSI_MIN(nodes, INT32_MAX) | 1));
    found.age = tt->age;
    if (BSI_ACQUIRE(bucket->keys[slot]) == key)
        found = merge(old, found, lasting || old.age == found.age);
    write_slot(bucket, slot, key, found);

    if (tt->shared) {
        RELEASE(bucket->sequence, sequence + 2);
    } else if (!tt->final) {
        tt->used += old.work == 0;
        if (tt->used > tt->count * BSI_BUCKET_SLOTS / 2)
            grow(tt);
    }
}
