/* lib/cover/floors.h: finds the first of the lowest scores without reading them all.
 *
 * Each block of items has a floor, which none of its scores is below, and a binary tree over the
 * blocks holds the least floor under each node. Only a fall has to be reported. A floor that a rise
 * has left too low is put right when a search comes to it, so each change costs O(log items). */
#ifndef BSI_COVER_FLOORS_H
#define BSI_COVER_FLOORS_H

#include <stddef.h>
#include <stdint.h>

enum { BSI_COVER_BLOCK = 64 };

typedef struct bsi_cover_floors {
    int32_t *nodes; /* The root is at 1, and the blocks start at `leaves`. Zeros are always true. */
    size_t leaves;
} bsi_cover_floors;

/* A power of two, or 0 for so few items that reading them all is quicker. */
size_t bsi_cover_floor_leaves(size_t items);

static inline void bsi_cover_lower_floor(bsi_cover_floors floors, uint32_t item, int32_t score)
{
    for (size_t at = floors.leaves + item / BSI_COVER_BLOCK; at && floors.nodes[at] > score;
         at /= 2)
        floors.nodes[at] = score;
}

uint32_t bsi_cover_first_lowest(bsi_cover_floors floors, const int32_t *scores, size_t items);

#endif
