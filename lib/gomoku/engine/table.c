/* lib/gomoku/engine/table.c: finding, replacing and moving entries. A bucket is one cache line. */
#include "gomoku/engine/table.h"

#include "base/compiler.h"
#include "base/memory.h"

#include <limits.h>
#include <string.h>

/* How much depth makes up for being one search older. */
enum { AGE_WEIGHT = 400, AGE_MASK = 31 };

/* A table starts with 8 MiB in use, and grows so that it stays less than half full. */
enum { FIRST_BUCKETS = 1 << 17, BUCKETS_PER_STEP = 1 << 10, NODES_PER_BUCKET = 2 };

typedef union packed {
    bsi_entry entry;
    uint64_t word;
} packed;

_Static_assert(sizeof(packed) == sizeof(uint64_t), "an entry must be written in one piece");

bool bsi_table_resize(bsi_table *table, uint64_t bytes, const bs_allocator *allocator)
{
    uint32_t count = (uint32_t)BSI_MIN(bytes / sizeof(bsi_bucket), UINT32_MAX);
    uint32_t used = BSI_MIN(count, FIRST_BUCKETS);
    bsi_bucket *buckets = bsi_alloc_table(allocator, count, sizeof *buckets, used);

    if (!buckets)
        return false;
    bsi_table_free(table, allocator);
    *table = (bsi_table){.buckets = buckets, .count = count, .used = used};
    return true;
}

void bsi_table_free(bsi_table *table, const bs_allocator *allocator)
{
    bsi_free_aligned(allocator, table->buckets);
    *table = (bsi_table){0};
}

void bsi_table_clear(bsi_table *table)
{
    uint32_t used = BSI_MIN(table->count, FIRST_BUCKETS);

    if (table->buckets)
        memset((void *)table->buckets, 0, used * sizeof *table->buckets);
    *table = (bsi_table){.buckets = table->buckets, .count = table->count, .used = used};
}

/* Reads a slot into *stored and returns the key that it is for. */
static uint64_t read_slot(bsi_bucket *bucket, int i, packed *stored)
{
    stored->word = atomic_load_explicit(&bucket->slots[i].data, memory_order_relaxed);
    return atomic_load_explicit(&bucket->slots[i].check, memory_order_relaxed) ^ stored->word;
}

static void write_slot(bsi_bucket *bucket, int i, uint64_t key, uint64_t word)
{
    atomic_store_explicit(&bucket->slots[i].data, word, memory_order_relaxed);
    atomic_store_explicit(&bucket->slots[i].check, word ^ key, memory_order_relaxed);
}

/* Fills bucket `index` with its entries from the one that has stood in for it. */
static void split_bucket(bsi_table *table, uint32_t index)
{
    bsi_bucket *from = &table->buckets[index & UINT32_MAX >> __builtin_clz(index) >> 1];
    bsi_bucket *to = &table->buckets[index];

    for (int i = 0; i < BSI_BUCKET_SLOTS; i++) {
        packed stored;
        uint64_t key = read_slot(from, i, &stored);
        bool moves = bsi_bucket_index(table, key, index + 1) == index;

        write_slot(moves ? from : to, i, 0, 0);
        if (moves)
            write_slot(to, i, key, stored.word);
    }
}

void bsi_table_grow(bsi_table *table, uint64_t nodes)
{
    uint64_t wanted = BSI_MIN((table->past_nodes + nodes) / NODES_PER_BUCKET, table->count);

    if (atomic_load(&table->used) >= wanted || atomic_exchange(&table->growing, true))
        return;

    uint32_t used = atomic_load(&table->used);
    uint32_t end = used + BSI_MIN(table->count - used, BUCKETS_PER_STEP);

    while (used < end)
        split_bucket(table, used++);
    atomic_store(&table->used, used);
    atomic_store(&table->growing, false);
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
    write_slot(bucket, victim, key, (packed){entry}.word);
}
