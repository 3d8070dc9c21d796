/* lib/gomoku/engine/table.h: the hash table, which the threads of a search share without locks.
 *
 * An entry is two atomic words: the data, and the key xor the data. If two writers' words get
 * mixed, the pair matches no key, so a reader sees a whole entry or none.
 *
 * The first touch of a page costs as much as many nodes, so a large table comes into use gradually,
 * by linear hashing: a bucket past those in use is folded onto an earlier one, which is split when
 * its turn comes. Nothing reads or writes the rest, so a search or a clear costs what it would with
 * a small table. */
#ifndef BSI_TABLE_H
#define BSI_TABLE_H

#include "gomoku/board/move.h"

#include <stdatomic.h>

enum { BSI_UPPER = 1, BSI_LOWER = 2, BSI_EXACT = BSI_UPPER | BSI_LOWER };
enum { BSI_BUCKET_SLOTS = 4, BSI_MAX_STORED_DEPTH = (1 << 14) - 1 };

typedef struct bsi_entry {
    int16_t score; /* Counting plies from this position. */
    int16_t value; /* The network's. */
    unsigned cell : BSI_CELL_BITS;
    unsigned depth : 14;
    unsigned bound : 2; /* 0 if there is no entry. */
    unsigned age : 5;
} bsi_entry;

typedef struct bsi_bucket {
    struct {
        _Atomic uint64_t check;
        _Atomic uint64_t data;
    } slots[BSI_BUCKET_SLOTS];
} bsi_bucket;

typedef struct bsi_table {
    bsi_bucket *buckets;
    uint32_t count;
    _Atomic uint32_t used; /* The buckets before this hold entries; the rest may hold anything. */
    unsigned age;
    atomic_bool growing; /* One thread at a time splits buckets. */
    uint64_t past_nodes; /* Of the searches before this one, since the table was empty. */
} bsi_table;

/* Replaces the table by an empty one of at most `bytes`, or returns false and leaves it alone. */
bool bsi_table_resize(bsi_table *table, uint64_t bytes, const bs_allocator *allocator);
void bsi_table_free(bsi_table *table, const bs_allocator *allocator);
void bsi_table_clear(bsi_table *table);

/* Brings more buckets into use, if the running search's `nodes` call for them. It adds 64 KiB
 * at most, and other threads may use the table meanwhile. */
void bsi_table_grow(bsi_table *table, uint64_t nodes);

bsi_entry bsi_table_probe(const bsi_table *table, uint64_t key);
void bsi_table_store(bsi_table *table, uint64_t key, bsi_entry entry);

/* The key's bucket while `used` are in use. */
static inline uint32_t bsi_bucket_index(const bsi_table *table, uint64_t key, uint32_t used)
{
    uint32_t index = (uint32_t)((key >> 32) * table->count >> 32);

    if (used == table->count)
        return index;

    uint32_t mask = UINT32_MAX >> __builtin_clz(used);
    return index & ((index & mask) < used ? mask : mask >> 1);
}

static inline bsi_bucket *bsi_bucket_of(const bsi_table *table, uint64_t key)
{
    uint32_t used = atomic_load_explicit(&table->used, memory_order_acquire);

    return &table->buckets[bsi_bucket_index(table, key, used)];
}

#endif
