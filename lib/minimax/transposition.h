/* lib/minimax/transposition.h: the transposition table of the generic minimax.
 *
 * It maps a key to bounds on a state's value, and to its best move. Invariant: it is only a cache,
 * so losing an entry costs time and never changes a value. */
#ifndef BSI_MINIMAX_TRANSPOSITION_H
#define BSI_MINIMAX_TRANSPOSITION_H

#include <boardsearch/base.h>

typedef struct bsi_minimax_entry {
    uint64_t key;
    int lower; /* The value at exactly `depth` plies is from `lower` to `upper`. */
    int upper;
    int move;
    uint8_t depth; /* 0 in an empty slot. */
    bool certain;  /* The bounds rest on finished games alone. */
} bsi_minimax_entry;

/* Starts as zeros, but for `allocator` and `limit`. */
typedef struct bsi_minimax_tt {
    const bs_allocator *allocator;
    size_t limit; /* Bytes. */
    bsi_minimax_entry *slots;
    size_t capacity; /* 0 or a power of two. */
    size_t used;
} bsi_minimax_tt;

/* Returns the entry for `key`, or NULL. The pointer lasts until the next store. */
const bsi_minimax_entry *bsi_minimax_tt_probe(const bsi_minimax_tt *tt, uint64_t key);

/* May drop this entry or an older one, but cannot fail. */
void bsi_minimax_tt_store(bsi_minimax_tt *tt, const bsi_minimax_entry *entry);

void bsi_minimax_tt_clear(bsi_minimax_tt *tt);

#endif
