/* lib/path/open_list.h: the priority queue of A*, a radix heap.
 *
 * No estimate is pushed that is below `least`, the last one taken. Each entry lies on the stack for
 * the highest bit in which its estimate differs from that. When none is left at `least`, the lowest
 * such stack is dealt out again, so an entry moves once or twice with small costs and at most 63
 * times with any. The entries at `least` have stacks of their own, by their distance from the goal,
 * so that ties go to the nearest and then to the newest.
 *
 * Invariant: the arena has blocks for the worst way to spread the entries over the stacks, so only
 * reserving can fail. */
#ifndef BSI_PATH_OPEN_LIST_H
#define BSI_PATH_OPEN_LIST_H

#include "base/budget.h"
#include "base/bytes.h"

#include <assert.h>

enum {
    BSI_TIE_STACKS = 64,
    BSI_OPEN_STACKS = 2 * BSI_TIE_STACKS,
    BSI_BLOCK_ENTRIES = 32 /* A block is the number of the one below it, and then these. */
};

/* An entry is this, followed by the state unless its key holds that. */
typedef struct bsi_open_entry {
    int64_t estimate;
    uint32_t node;
    uint32_t tie; /* Below BSI_TIE_STACKS. */
} bsi_open_entry;

typedef struct bsi_open_stack {
    size_t count;
    size_t top; /* A block. */
} bsi_open_stack;

typedef struct bsi_open_list {
    bsi_budget *budget;
    size_t entry_size;
    size_t block_size;
    unsigned char *arena;
    size_t capacity;   /* In blocks. */
    size_t touched;    /* Blocks that have been used. */
    size_t free_block; /* The first in a list of those, plus one. */
    size_t count;
    size_t room;
    int64_t least;
    int tie_shift;      /* Scales a distance from the goal to a tie. */
    uint64_t filled[2]; /* A bit for each stack with entries: the ties, and the later ones. */
    bsi_open_stack stacks[BSI_OPEN_STACKS];
} bsi_open_list;

/* Starts an empty list, whose first entry will be `remaining` from the goal. */
void bsi_open_init(bsi_open_list *open, bsi_budget *budget, size_t state_size, int64_t remaining);
void bsi_open_free(bsi_open_list *open); /* Accepts a zeroed list. */

bool bsi_open_grow(bsi_open_list *open, size_t needed);

/* Raises `least` to the next estimate. The list must have entries, and none at `least`. */
void bsi_open_advance(bsi_open_list *open);

/* Takes any entry off a list that has one, and returns it. */
unsigned char *bsi_open_take_any(bsi_open_list *open);

static inline bool bsi_open_reserve(bsi_open_list *open, size_t more)
{
    return BSI_LIKELY(open->count + more <= open->room) || bsi_open_grow(open, open->count + more);
}

static inline bsi_open_entry bsi_open_header(const unsigned char *entry)
{
    bsi_open_entry header;

    memcpy(&header, entry, sizeof header);
    return header;
}

static inline unsigned char *bsi_open_block(const bsi_open_list *open, size_t block)
{
    assert(block < open->capacity);
    return open->arena + block * open->block_size;
}

BSI_INLINE unsigned char *bsi_open_top(const bsi_open_list *open, unsigned index)
{
    const bsi_open_stack *stack = &open->stacks[index];

    assert(stack->count > 0);
    return bsi_open_block(open, stack->top) + sizeof(uint64_t) +
           (stack->count - 1) % BSI_BLOCK_ENTRIES * open->entry_size;
}

/* Takes the top entry off a stack. Its bytes last until the next push. */
BSI_INLINE void bsi_open_pop(bsi_open_list *open, unsigned index)
{
    bsi_open_stack *stack = &open->stacks[index];

    open->count--;
    if (--stack->count % BSI_BLOCK_ENTRIES != 0)
        return;

    unsigned char *block = bsi_open_block(open, stack->top);
    size_t below = (size_t)bsi_load64(block);

    bsi_store64(block, open->free_block);
    open->free_block = stack->top + 1;
    stack->top = below;
    open->filled[index / BSI_TIE_STACKS] ^= (uint64_t)(stack->count == 0) << index % BSI_TIE_STACKS;
}

/* Pushes an entry, and returns the place for its state. */
BSI_INLINE unsigned char *bsi_open_push(bsi_open_list *open, bsi_open_entry entry)
{
    uint64_t difference = (uint64_t)(entry.estimate ^ open->least);
    unsigned index =
        difference ? BSI_OPEN_STACKS - 1U - (unsigned)__builtin_clzll(difference) : entry.tie;
    bsi_open_stack *stack = &open->stacks[index];

    assert(entry.estimate >= open->least && open->count < open->room);
    open->count++;
    if (stack->count++ % BSI_BLOCK_ENTRIES == 0) {
        size_t block = open->free_block ? open->free_block - 1 : open->touched++;

        if (open->free_block)
            open->free_block = (size_t)bsi_load64(bsi_open_block(open, block));
        bsi_store64(bsi_open_block(open, block), stack->top);
        stack->top = block;
        open->filled[index / BSI_TIE_STACKS] |= UINT64_C(1) << index % BSI_TIE_STACKS;
    }

    unsigned char *place = bsi_open_top(open, index);
    memcpy(place, &entry, sizeof entry);
    return place + sizeof entry;
}

static inline uint32_t bsi_open_tie(const bsi_open_list *open, int64_t remaining)
{
    return (uint32_t)BSI_MIN(remaining >> open->tie_shift, BSI_TIE_STACKS - 1);
}

/* Whether there is an entry at `least`, ... */
static inline bool bsi_open_has_least(const bsi_open_list *open)
{
    return open->filled[0] != 0;
}

/* ... and the stack whose top is the best of them. */
static inline unsigned bsi_open_best(const bsi_open_list *open)
{
    assert(bsi_open_has_least(open));
    return (unsigned)__builtin_ctzll(open->filled[0]);
}

#endif
