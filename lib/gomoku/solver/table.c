/* lib/gomoku/solver/table.c: growing the solver's table, and replacing its entries. */
#include "gomoku/solver/table.h"

#include "base/compiler.h"
#include "base/memory.h"

#include <string.h>

enum { FIRST_BUCKETS = 256 };

bool bsi_notes_init(bsi_notes *table, uint64_t bytes, const bs_allocator *allocator)
{
    uint64_t fit = BSI_MIN(bytes, PTRDIFF_MAX) / sizeof *table->buckets;
    size_t most = 1;

    while (2 * most <= fit)
        most *= 2;
    *table =
        (bsi_notes){.count = BSI_MIN(most, FIRST_BUCKETS), .most = most, .allocator = allocator};
    table->buckets = bsi_zalloc(allocator, table->count, sizeof *table->buckets);
    return table->buckets != NULL;
}

void bsi_notes_free(bsi_notes *table)
{
    bsi_free(table->allocator, table->buckets);
    table->buckets = NULL;
}

/* One more bit of the key splits each bucket in two. If memory is short, the table stays as it is.
 */
static void grow(bsi_notes *table)
{
    size_t half = table->count;
    void *buckets = bsi_realloc(table->allocator, table->buckets, 2 * half, sizeof *table->buckets);

    if (!buckets) {
        table->most = half;
        return;
    }
    table->buckets = buckets;
    table->count = 2 * half;
    memcpy(table->buckets + half, table->buckets, half * sizeof *table->buckets);
    for (size_t bucket = 0; bucket < half; bucket++)
        for (int i = 0; i < BSI_NOTE_SLOTS; i++)
            table->buckets[bucket + (~table->buckets[bucket][i].key & half)][i] = (bsi_note){0};
}

void bsi_notes_store(bsi_notes *table, bsi_note note, uint64_t nodes)
{
    if (table->entries > table->count * BSI_NOTE_SLOTS / 2 && table->count < table->most)
        grow(table);

    bsi_note *bucket = bsi_notes_bucket(table, note.key);
    bsi_note *victim = bucket;

    note.worth = (unsigned)(64 - __builtin_clzll(nodes | 1)) & 0x7f;
    for (bsi_note *slot = bucket; slot < bucket + BSI_NOTE_SLOTS; slot++) {
        if (slot->key == note.key) {
            victim = slot;
            if (slot->worth > note.worth)
                note.worth = slot->worth;
            break;
        }
        if (slot->worth < victim->worth)
            victim = slot;
    }
    table->entries += !victim->worth;
    *victim = note;
}
