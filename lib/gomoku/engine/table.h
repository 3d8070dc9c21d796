/* lib/gomoku/engine/table.h: the hash table, which the threads of a search share without locks.
 *
 * An entry is two atomic words: the data, and the key xor the data. If two writers' words get
 * mixed, the pair matches no key, so a reader sees a whole entry or none. */
#ifndef BSI_TABLE_H
#define BSI_TABLE_H

#include "gomoku/engine/move.h"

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
    unsigned age;
} bsi_table;

/* Replaces the table by an empty one of at most `bytes`, or returns false and leaves it alone. */
bool bsi_table_resize(bsi_table *table, uint64_t bytes, const bs_allocator *allocator);
void bsi_table_free(bsi_table *table, const bs_allocator *allocator);
void bsi_table_clear(bsi_table *table);

bsi_entry bsi_table_probe(const bsi_table *table, uint64_t key);
void bsi_table_store(bsi_table *table, uint64_t key, bsi_entry entry);

static inline bsi_bucket *bsi_bucket_of(const bsi_table *table, uint64_t key)
{
    return &table->buckets[(key >> 32) * table->count >> 32];
}

#endif
