/* lib/backtrack/stack/trail.h: the keys of the states along a path, to find a cycle in O(1).
 *
 * It is a chained hash table that is also a stack. The newest level heads its chain, so taking it
 * off only puts back the head that it replaced. A zeroed trail is empty. */
#ifndef BSI_STACK_TRAIL_H
#define BSI_STACK_TRAIL_H

#include "backtrack/problem/key.h"

#define BSI_NOT_ON_TRAIL SIZE_MAX

typedef struct bsi_trail_link {
    uint64_t hash;
    size_t older; /* The next level in the chain. */
} bsi_trail_link;

typedef struct bsi_trail {
    size_t length;
    size_t capacity;
    size_t key_size;
    unsigned char *keys; /* The caller writes the one at `length`, and may then push it. */
    bsi_trail_link *links;
    size_t *heads;
    size_t mask; /* The number of heads, less one. */
} bsi_trail;

/* Makes room for so many levels, or returns false. */
bool bsi_trail_reserve(bsi_trail *trail, const bsi_tree *tree, size_t levels);
void bsi_trail_free(bsi_trail *trail, const bsi_tree *tree);

static inline unsigned char *bsi_trail_key(const bsi_trail *trail, size_t level)
{
    assert(level < trail->capacity);
    return trail->keys + level * trail->key_size;
}

static inline size_t *bsi_trail_head(const bsi_trail *trail, uint64_t hash)
{
    return &trail->heads[(size_t)(hash >> 32) & trail->mask];
}

/* The level that has this key, or BSI_NOT_ON_TRAIL. */
BSI_INLINE size_t bsi_trail_find(const bsi_trail *trail, const void *key, uint64_t hash)
{
    size_t level = *bsi_trail_head(trail, hash);

    while (level != BSI_NOT_ON_TRAIL &&
           (trail->links[level].hash != hash ||
            !bsi_same_bytes(bsi_trail_key(trail, level), key, trail->key_size)))
        level = trail->links[level].older;
    return level;
}

static inline void bsi_trail_push(bsi_trail *trail, uint64_t hash)
{
    size_t *head = bsi_trail_head(trail, hash);

    assert(trail->length < trail->capacity);
    trail->links[trail->length] = (bsi_trail_link){hash, *head};
    *head = trail->length++;
}

/* Takes off every level from `length` on. Their keys stay in place. */
static inline void bsi_trail_cut(bsi_trail *trail, size_t length)
{
    while (trail->length > length) {
        const bsi_trail_link *link = &trail->links[--trail->length];

        *bsi_trail_head(trail, link->hash) = link->older;
    }
}

#endif
