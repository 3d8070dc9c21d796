/* lib/minimax/transposition.h: the transposition table of the generic minimax.
 *
 * It maps a whole 64-bit key to bounds on a state's score, and to its best move. A key belongs to
 * one bucket of three entries, which is one cache line. A new entry replaces the one that took the
 * least work to find, with a handicap for age. While threads share the table, a sequence lock
 * guards each bucket, and whoever finds it taken goes without.
 *
 * Invariant: it is only a cache, so losing an entry costs time and never changes a score. An empty
 * slot reads as an entry that knows nothing. */
#ifndef BSI_MINIMAX_TRANSPOSITION_H
#define BSI_MINIMAX_TRANSPOSITION_H

#include "base/compiler.h"

#include <boardsearch/minimax.h>

#include <stdatomic.h>

enum { BSI_BUCKET_SLOTS = 3, BSI_MINIMAX_AGES = 1 << 10 };

typedef struct bsi_minimax_entry {
    int lower;
    int upper;
    uint16_t move; /* The tag of the move that proved `lower`, or 0. */
    uint8_t work;  /* The bit length of the nodes that the entry saves; 0 if it is empty. */
    uint16_t age;  /* The table's when it was stored. */
    bool estimate; /* The bounds rest on games that may be unfinished. */
} bsi_minimax_entry;

typedef struct bsi_minimax_bucket {
    _Atomic uint64_t keys[BSI_BUCKET_SLOTS];
    _Atomic uint32_t above_loss[BSI_BUCKET_SLOTS]; /* The bounds, such that 0 is no bound. */
    _Atomic uint32_t below_win[BSI_BUCKET_SLOTS];
    _Atomic uint32_t details[BSI_BUCKET_SLOTS]; /* The rest: 16, 5, 10 and 1 bits. */
    _Atomic uint32_t sequence;                  /* Odd while a thread writes. */
} bsi_minimax_bucket;

/* Starts as zeros, but for `allocator` and `limit`. */
typedef struct bsi_minimax_tt {
    const bs_allocator *allocator;
    size_t limit; /* Bytes. */
    bsi_minimax_bucket *buckets;
    size_t count;     /* The buckets in use. */
    size_t allocated; /* The buckets that there is memory for. */
    size_t used;      /* The entries that one thread has added. */
    bool final;       /* It cannot grow. */
    bool shared;      /* Threads are at work, so it must lock and must not grow. */
    uint16_t age;     /* The number of the call, modulo BSI_MINIMAX_AGES. */
} bsi_minimax_tt;

/* Sixteen bits of a move, never all zero. Two moves with one tag only spoil the move ordering. */
static inline uint16_t bsi_move_tag(int move)
{
    return (uint16_t)((uint32_t)move * 0x9e3779b1U >> 16 | 1);
}

/* The high bits of a key choose its bucket. The table must have some. */
static inline bsi_minimax_bucket *bsi_minimax_tt_bucket(const bsi_minimax_tt *tt, uint64_t key)
{
    return &tt->buckets[(key >> 32) * tt->count >> 32];
}

static inline void bsi_minimax_tt_prefetch(const bsi_minimax_tt *tt, uint64_t key)
{
    __builtin_prefetch(bsi_minimax_tt_bucket(tt, key));
}

/* Acquiring every load orders a reader's, for the sequence lock, without a fence. */
#define BSI_ACQUIRE(field) atomic_load_explicit(&(field), memory_order_acquire)

BSI_INLINE bsi_minimax_entry bsi_minimax_tt_read(const bsi_minimax_bucket *bucket, int slot)
{
    uint32_t details = BSI_ACQUIRE(bucket->details[slot]);

    return (bsi_minimax_entry){.lower = (int)BSI_ACQUIRE(bucket->above_loss[slot]) - BS_MINIMAX_WIN,
                               .upper = BS_MINIMAX_WIN - (int)BSI_ACQUIRE(bucket->below_win[slot]),
                               .move = (uint16_t)details,
                               .work = (uint8_t)(details >> 16 & 31),
                               .age = (uint16_t)(details >> 21 & (BSI_MINIMAX_AGES - 1)),
                               .estimate = details >> 31};
}

/* Returns whether there is an entry for `key`. The table must have buckets. */
BSI_INLINE bool bsi_minimax_tt_probe(const bsi_minimax_tt *tt, uint64_t key,
                                     bsi_minimax_entry *entry)
{
    const bsi_minimax_bucket *bucket = bsi_minimax_tt_bucket(tt, key);
    uint32_t sequence = BSI_ACQUIRE(bucket->sequence);
    int matches = (BSI_ACQUIRE(bucket->keys[0]) == key) |
                  (BSI_ACQUIRE(bucket->keys[1]) == key) << 1 |
                  (BSI_ACQUIRE(bucket->keys[2]) == key) << 2;

    if (!matches)
        return false;
    *entry = bsi_minimax_tt_read(bucket, __builtin_ctz((unsigned)matches));
    return (sequence & ~1U) == BSI_ACQUIRE(bucket->sequence);
}

/* Adds what a search of `nodes` nodes found to what the table knows. Of `found`, it takes the
 * bounds, the move and `estimate`. Bounds of another age are kept only if they are `lasting`.
 * It may drop this entry or another, but cannot fail. The table must have buckets. */
void bsi_minimax_tt_store(bsi_minimax_tt *tt, uint64_t key, bsi_minimax_entry found, uint64_t nodes,
                          bool lasting);

/* Grows to hold `entries`, as far as the limit and the memory allow. It may stay without buckets.
 */
void bsi_minimax_tt_reserve(bsi_minimax_tt *tt, uint64_t entries);

/* Frees the memory, and leaves the table as new. */
void bsi_minimax_tt_clear(bsi_minimax_tt *tt);

#endif
