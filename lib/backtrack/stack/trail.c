/* lib/backtrack/stack/trail.c: grows a trail.
 *
 * A short trail has many heads for each level, so that a search for a key nearly always ends at an
 * empty one, by a branch that the processor predicts. */
#include "backtrack/stack/trail.h"

#include "base/memory.h"

enum { FEWEST_LEVELS = 16, HEADS_FOR_EACH_LEVEL = 16, MANY_HEADS = 1 << 15 };

bool bsi_trail_reserve(bsi_trail *trail, const bsi_tree *tree, size_t levels)
{
    const bs_allocator *allocator = &tree->allocator;
    size_t capacity = BSI_MAX(trail->capacity, FEWEST_LEVELS);
    size_t length = trail->length;

    if (levels <= trail->capacity)
        return true;
    while (capacity < levels)
        capacity *= 2;
    trail->key_size = tree->problem.key_size;

    void *grown = bsi_realloc(allocator, trail->keys, capacity, trail->key_size);
    if (!grown)
        return false;
    trail->keys = grown;
    grown = bsi_realloc(allocator, trail->links, capacity, sizeof *trail->links);
    if (!grown)
        return false;
    trail->links = grown;

    size_t heads = BSI_MAX(capacity, BSI_MIN(capacity * HEADS_FOR_EACH_LEVEL, MANY_HEADS));
    grown = bsi_realloc(allocator, trail->heads, heads, sizeof *trail->heads);
    if (!grown)
        return false;
    trail->heads = grown;
    trail->mask = heads - 1;
    trail->capacity = capacity;
    for (size_t i = 0; i < heads; i++)
        trail->heads[i] = BSI_NOT_ON_TRAIL;
    for (trail->length = 0; trail->length < length;)
        bsi_trail_push(trail, trail->links[trail->length].hash);
    return true;
}

void bsi_trail_free(bsi_trail *trail, const bsi_tree *tree)
{
    bsi_free(&tree->allocator, trail->keys);
    bsi_free(&tree->allocator, trail->links);
    bsi_free(&tree->allocator, trail->heads);
}
