/* lib/gomoku/solver/table.h: what the solver remembers of positions.
 *
 * The table starts small and doubles as it fills, so an easy problem touches little memory. Any
 * entry may be lost at any time: that costs work, and never changes an answer. */
#ifndef BSI_SOLVER_TABLE_H
#define BSI_SOLVER_TABLE_H

#include <boardsearch/base.h>

enum { BSI_NOTE_SLOTS = 4, BSI_NUMBER_BITS = 22 };

typedef struct bsi_note {
    uint64_t key;
    unsigned proof : BSI_NUMBER_BITS;
    unsigned worth : 10; /* The bit length of the nodes that it took; 0 in an empty slot. */
    unsigned disproof : BSI_NUMBER_BITS;
    unsigned plies : 10;
} bsi_note;

typedef struct bsi_notes {
    bsi_note (*buckets)[BSI_NOTE_SLOTS];
    size_t count;   /* Of buckets in use: a power of two. */
    size_t most;    /* That it may grow to. */
    size_t entries; /* Slots that are taken. */
    const bs_allocator *allocator;
} bsi_notes;

/* Makes an empty table that will stay within `bytes`. Returns false if memory is short. */
bool bsi_notes_init(bsi_notes *table, uint64_t bytes, const bs_allocator *allocator);
void bsi_notes_free(bsi_notes *table);

/* Stores `note`, which took `nodes` to find, in place of the cheapest in its bucket. */
void bsi_notes_store(bsi_notes *table, bsi_note note, uint64_t nodes);

static inline bsi_note *bsi_notes_bucket(const bsi_notes *table, uint64_t key)
{
    return table->buckets[key & (table->count - 1)];
}

/* The entry for `key`, good until the next store, or NULL. */
static inline const bsi_note *bsi_notes_find(const bsi_notes *table, uint64_t key)
{
    const bsi_note *bucket = bsi_notes_bucket(table, key);

    for (int i = 0; i < BSI_NOTE_SLOTS; i++)
        if (bucket[i].key == key && bucket[i].worth)
            return &bucket[i];
    return NULL;
}

#endif
