/* lib/cover/blame.h: which items have led to dead ends lately.
 *
 * Branching on those first finds the same trouble near the root, instead of again under every
 * unrelated choice. The tree then depends on the order of the visits, so a search that learns
 * cannot be shared out or resumed. */
#ifndef BSI_COVER_BLAME_H
#define BSI_COVER_BLAME_H

#include <boardsearch/base.h>

typedef struct bsi_cover_blame bsi_cover_blame;

/* NULL if memory runs out. The caller releases it with bsi_free(). */
bsi_cover_blame *bsi_cover_blame_new(const bs_allocator *allocator, size_t items);
void bsi_cover_blame_clear(bsi_cover_blame *blame);

/* Notes a dead end, given the items that were down to one move on the way to it. */
void bsi_cover_blame_items(bsi_cover_blame *blame, const uint32_t *items, size_t count);

/* The most blamed of the items that have the same score as `item`, or else `item`. */
uint32_t bsi_cover_most_blamed(const bsi_cover_blame *blame, const int32_t *scores, uint32_t item);

#endif
