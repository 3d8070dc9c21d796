/* lib/cover/sparse/tournament.c: answers a query of the tournament tree.
 *
 * It follows the least bound down to a block. If no item there has that degree, it raises the
 * bound to the true one and starts again. Ties go left, so the winner is the first such item. */
#include "cover/sparse/tournament.h"

#include "base/compiler.h"

#include <assert.h>

/* Up to so many items, a plain pass over the degrees is quicker than the tree. */
enum { MOST_TO_READ = 4096 };

size_t bsi_cover_tournament_leaves(size_t items)
{
    size_t leaves = 1;

    while (leaves * BSI_COVER_BLOCK < items)
        leaves *= 2;
    return items > MOST_TO_READ ? leaves : 0;
}

uint32_t bsi_cover_tournament_winner(bsi_cover_tournament tournament, const int32_t *degrees,
                                     size_t items)
{
    int32_t *nodes = tournament.nodes;

    assert(tournament.leaves * BSI_COVER_BLOCK >= items);
    for (;;) {
        size_t at = 1;
        int32_t lowest = INT32_MAX;

        while (at < tournament.leaves)
            at = 2 * at + (nodes[2 * at + 1] < nodes[2 * at]);

        size_t first = (at - tournament.leaves) * BSI_COVER_BLOCK;
        for (size_t item = first; item < BSI_MIN(first + BSI_COVER_BLOCK, items); item++) {
            if (degrees[item] == nodes[at])
                return (uint32_t)item;
            lowest = BSI_MIN(lowest, degrees[item]);
        }
        assert(lowest > nodes[at]);
        for (nodes[at] = lowest; (at /= 2) != 0;)
            nodes[at] = BSI_MIN(nodes[2 * at], nodes[2 * at + 1]);
    }
}
