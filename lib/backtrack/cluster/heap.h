/* lib/backtrack/cluster/heap.h: a binary min-heap, whose owner provides room for the entries.
 *
 * Ties go by a hash of the item, which scatters equal pieces over the shards. The order is part of
 * the plan, so it may change only with BSI_PLAN_VERSION. */
#ifndef BSI_HEAP_H
#define BSI_HEAP_H

#include "base/random.h"

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct bsi_heap_entry {
    uint64_t key;
    uint32_t item;
} bsi_heap_entry;

typedef struct bsi_heap {
    bsi_heap_entry *entries;
    size_t count;
    size_t capacity;
} bsi_heap;

static inline bool bsi_heap_before(bsi_heap_entry a, bsi_heap_entry b)
{
    return a.key != b.key ? a.key < b.key : bsi_mix(a.item) < bsi_mix(b.item);
}

static inline void bsi_heap_push(bsi_heap *heap, bsi_heap_entry entry)
{
    size_t at = heap->count++;

    for (; at > 0 && bsi_heap_before(entry, heap->entries[(at - 1) / 2]); at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = entry;
}

static inline bsi_heap_entry bsi_heap_pop(bsi_heap *heap)
{
    assert(heap->count > 0);

    bsi_heap_entry *entries = heap->entries;
    bsi_heap_entry first = entries[0];
    bsi_heap_entry last = entries[--heap->count];
    size_t at = 0;

    for (size_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && bsi_heap_before(entries[child + 1], entries[child]);
        if (!bsi_heap_before(entries[child], last))
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return first;
}

#endif
