/* lib/cover/sparse/tournament.h: a lazy tournament tree, which finds the first item of least
 * degree without reading every degree.
 *
 * Each leaf has a lower bound on the degrees in a block of items, and each inner node the lesser
 * of its children. Only a fall in a degree has to be reported. A bound that a rise has left too
 * low is corrected when a query comes to it, so each change costs O(log items).
 *
 * Invariant: no reported degree is below its block's bound. */
#ifndef BSI_COVER_TOURNAMENT_H
#define BSI_COVER_TOURNAMENT_H

#include <stddef.h>
#include <stdint.h>

enum { BSI_COVER_BLOCK = 64 };

typedef struct bsi_cover_tournament {
    int32_t *nodes; /* The root is at 1 and the blocks start at `leaves`. All zeros are valid. */
    size_t leaves;
} bsi_cover_tournament;

/* A power of two, or 0 for so few items that reading them all is quicker. */
size_t bsi_cover_tournament_leaves(size_t items);

/* Reports that an item's degree may have fallen to `degree`. */
static inline void bsi_cover_tournament_lower(bsi_cover_tournament tournament, uint32_t item,
                                              int32_t degree)
{
    for (size_t at = tournament.leaves + item / BSI_COVER_BLOCK;
         at && tournament.nodes[at] > degree; at /= 2)
        tournament.nodes[at] = degree;
}

/* The first item of least degree. Every fall must have been reported. */
uint32_t bsi_cover_tournament_winner(bsi_cover_tournament tournament, const int32_t *degrees,
                                     size_t items);

#endif
