/* lib/minimax/transposition.c: a transposition table that grows with the search.
 *
 * It doubles whenever a quarter of it is used, up to its limit, so a small search costs little.
 * Each key has one slot, and replacement is depth-preferred.
 *
 * Invariant: an entry sits in the slot named by the low bits of its key. Doubling therefore moves
 * each entry to one known place or leaves it. Storing is O(1), amortized. */
#include "minimax/transposition.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

static bsi_minimax_entry *slot_of(const bsi_minimax_tt *tt, uint64_t key)
{
    assert(tt->capacity > 0 && (tt->capacity & (tt->capacity - 1)) == 0);
    return &tt->slots[key & (tt->capacity - 1)];
}

static void grow(bsi_minimax_tt *tt)
{
    size_t old = tt->capacity;
    size_t capacity = old ? 2 * old : FIRST_CAPACITY;

    if (capacity > tt->limit / sizeof(bsi_minimax_entry))
        return;
    bsi_minimax_entry *slots = bsi_realloc(tt->allocator, tt->slots, capacity, sizeof *slots);
    if (!slots) {
        tt->limit = 0; /* The search goes on with the table as it is. */
        return;
    }
    memset(slots + old, 0, (capacity - old) * sizeof *slots);
    /* One more bit of each key now counts, and sends its entry to the upper half if it is set. */
    for (size_t i = 0; i < old; i++)
        if (slots[i].key & old) {
            slots[old + i] = slots[i];
            slots[i] = (bsi_minimax_entry){0};
        }
    tt->slots = slots;
    tt->capacity = capacity;
}

void bsi_minimax_tt_clear(bsi_minimax_tt *tt)
{
    if (tt->capacity > 0)
        memset(tt->slots, 0, tt->capacity * sizeof *tt->slots);
    tt->used = 0;
}

const bsi_minimax_entry *bsi_minimax_tt_probe(const bsi_minimax_tt *tt, uint64_t key)
{
    if (tt->capacity == 0)
        return NULL;
    const bsi_minimax_entry *entry = slot_of(tt, key);
    return entry->depth > 0 && entry->key == key ? entry : NULL;
}

void bsi_minimax_tt_store(bsi_minimax_tt *tt, const bsi_minimax_entry *entry)
{
    assert(entry->depth > 0 && entry->lower <= entry->upper);
    assert(tt->used <= tt->capacity);
    if (tt->used >= tt->capacity / 4)
        grow(tt);
    if (tt->capacity == 0)
        return;
    bsi_minimax_entry *slot = slot_of(tt, entry->key);
    tt->used += slot->depth == 0;
    if (slot->depth <= entry->depth) /* The deeper entry saves more work. */
        *slot = *entry;
}
