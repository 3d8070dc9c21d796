/* lib/cover/floors.c: follows the least floor down, and raises it until a block bears it out. */
#include "cover/floors.h"

#include "base/compiler.h"

enum { MOST_TO_READ = 4096 };

size_t bsi_cover_floor_leaves(size_t items)
{
    size_t leaves = 1;

    while (leaves * BSI_COVER_BLOCK < items)
        leaves *= 2;
    return items > MOST_TO_READ ? leaves : 0;
}

uint32_t bsi_cover_first_lowest(bsi_cover_floors floors, const int32_t *scores, size_t items)
{
    int32_t *nodes = floors.nodes;

    for (;;) {
        size_t at = 1;
        int32_t lowest = INT32_MAX;

        while (at < floors.leaves)
            at = 2 * at + (nodes[2 * at + 1] < nodes[2 * at]);

        size_t first = (at - floors.leaves) * BSI_COVER_BLOCK;
        for (size_t item = first; item < BSI_MIN(first + BSI_COVER_BLOCK, items); item++) {
            if (scores[item] == nodes[at])
                return (uint32_t)item;
            lowest = BSI_MIN(lowest, scores[item]);
        }
        for (nodes[at] = lowest; (at /= 2) != 0;)
            nodes[at] = BSI_MIN(nodes[2 * at], nodes[2 * at + 1]);
    }
}
