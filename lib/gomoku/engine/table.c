/* lib/gomoku/engine/table.c: finding and replacing entries. A bucket is one cache line. */
#include "gomoku/engine/table.h"

#include "base/compiler.h"
#include "base/memory.h"

#include <limits.h>
#include <string.h>

/* How much depth makes up for being one search older. */
enum { AGE_WEIGHT = 400, AGE_MASK = 31 };

typedef union packed {
    bsi_entry entry;
    uint64_t word;
} packed;

_Static_assert(sizeof(packed) == sizeof(uint64_t), "an entry must be written in one piece");

bool bsi_table_resize(bsi_table *table, uint64_t bytes, const bs_allocator *allocator)
{
    uint64_t count = BSI_MIN(bytes / sizeof(bsi_bucket), UINT32_MAX);
    bsi_bucket *buckets = bsi_zalloc_aligned(allocator, (size_t)count, sizeof *buckets);

    if (!buckets)
        return false;
    bsi_prefer_huge_pages(allocator, buckets, (size_t)count * sizeof *buckets);
    bsi_table_free(table, allocator);
    *table = (bsi_table){buckets, (uint32_t)count, 0};
    return true;
}

void bsi_table_free(bsi_table *table, const bs_allocator *allocator)
{
    bsi_free_aligned(allocator, table->buckets);
    *table = (bsi_table){0};
}

void bsi_table_clear(bsi_table *table)
{
    if (table->buckets)
        memset((void *)table->buckets, 0, table->count * sizeof *table->buckets);
    table->age = 0;
}

/* Reads a slot into *stored and returns the key that it is for. */
static uint64_t read_slot(bsi_bucket *bucket, int i, packed *stored)
{
    stored->word = atomic_load_explicit(&bucket->slots[i].data, memory_order_relaxed);
    return atomic_load_explicit(&bucket->slots[i].check, memory_order_relaxed) ^ stored->word;
}

bsi_entry bsi_table_probe(const bsi_table *table, uint64_t key)
{
    bsi_bucket *bucket = bsi_bucket_of(table, key);
    packed stored;

    for (int i = 0; i < BSI_BUCKET_SLOTS; i++)
        if (read_slot(bucket, i, &stored) == key)
            return stored.entry;
    return (bsi_entry){0};
}

static int worth_keeping(const bsi_table *table, bsi_entry entry)
{
    if (!entry.bound)
        return INT_MIN;
    return (int)entry.depth - AGE_WEIGHT * (int)((table->age - entry.age) & AGE_MASK);
}

void bsi_table_store(bsi_table *table, uint64_t key, bsi_entry entry)
{
    bsi_bucket *bucket = bsi_bucket_of(table, key);
    int least = INT_MAX;
    int victim = 0;

    for (int i = 0; i < BSI_BUCKET_SLOTS; i++) {
        packed stored;
        bool same = read_slot(bucket, i, &stored) == key;
        int worth = worth_keeping(table, stored.entry);

        if (same) {
            if (entry.bound != BSI_EXACT && worth > (int)entry.depth + AGE_WEIGHT / 2)
                return;
            if (!entry.cell)
                entry.cell = stored.entry.cell;
            victim = i;
            break;
        }
        if (worth < least) {
            least = worth;
            victim = i;
        }
    }
    entry.age = table->age & AGE_MASK;

    uint64_t word = (packed){entry}.word;
    atomic_store_explicit(&bucket->slots[victim].data, word, memory_order_relaxed);
    atomic_store_explicit(&bucket->slots[victim].check, word ^ key, memory_order_relaxed);
}
