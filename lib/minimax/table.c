/* lib/minimax/table.c: a hash table that grows with the search, so a small search costs little.
 *
 * Invariant: a memo sits in the slot named by the low bits of its key. Doubling therefore moves
 * each memo to one known place or leaves it. Storing is O(1), amortized. */
#include "minimax/table.h"

#include "base/memory.h"

#include <string.h>

enum { FIRST_CAPACITY = 16 };

static bsi_memo *slot_of(const bsi_memos *memos, uint64_t key)
{
    return &memos->slots[key & (memos->capacity - 1)];
}

static void grow(bsi_memos *memos)
{
    size_t old = memos->capacity;
    size_t capacity = old ? 2 * old : FIRST_CAPACITY;

    if (capacity > memos->limit / sizeof(bsi_memo))
        return;
    bsi_memo *slots = bsi_realloc(memos->allocator, memos->slots, capacity, sizeof *slots);
    if (!slots) {
        memos->limit = 0; /* Makes do with what it has. */
        return;
    }
    memset(slots + old, 0, (capacity - old) * sizeof *slots);
    for (size_t i = 0; i < old; i++)
        if (slots[i].key & old) {
            slots[old + i] = slots[i];
            slots[i] = (bsi_memo){0};
        }
    memos->slots = slots;
    memos->capacity = capacity;
}

void bsi_memos_clear(bsi_memos *memos)
{
    if (memos->capacity > 0)
        memset(memos->slots, 0, memos->capacity * sizeof *memos->slots);
    memos->used = 0;
}

const bsi_memo *bsi_memos_find(const bsi_memos *memos, uint64_t key)
{
    if (memos->capacity == 0)
        return NULL;
    const bsi_memo *memo = slot_of(memos, key);
    return memo->depth > 0 && memo->key == key ? memo : NULL;
}

void bsi_memos_store(bsi_memos *memos, const bsi_memo *memo)
{
    if (memos->used >= memos->capacity / 4)
        grow(memos);
    if (memos->capacity == 0)
        return;
    bsi_memo *slot = slot_of(memos, memo->key);
    memos->used += slot->depth == 0;
    if (slot->depth <= memo->depth) /* The deeper memo saves more work. */
        *slot = *memo;
}
