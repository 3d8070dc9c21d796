/* lib/minimax/table.h: what one search has learnt about the states that it has seen. */
#ifndef BSI_MINIMAX_TABLE_H
#define BSI_MINIMAX_TABLE_H

#include <boardsearch/base.h>

typedef struct bsi_memo {
    uint64_t key;
    int least; /* The value at exactly `depth` plies is from `least` to `most`. */
    int most;
    int move;
    uint8_t depth; /* 0 in an empty slot. */
    bool certain;  /* The bounds rest on finished games alone. */
} bsi_memo;

/* Starts as zeros, but for `allocator` and `limit`. */
typedef struct bsi_memos {
    const bs_allocator *allocator;
    size_t limit; /* Bytes. */
    bsi_memo *slots;
    size_t capacity; /* 0 or a power of two. */
    size_t used;
} bsi_memos;

/* NULL if there is none. The pointer lasts until the next store. */
const bsi_memo *bsi_memos_find(const bsi_memos *memos, uint64_t key);

/* May drop this memo or an older one, but cannot fail. */
void bsi_memos_store(bsi_memos *memos, const bsi_memo *memo);

void bsi_memos_clear(bsi_memos *memos);

#endif
