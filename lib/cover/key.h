/* lib/cover/key.h: the fingerprint of a subproblem.
 *
 * It is the sum of a random term for each live option, and one for each item that may be covered
 * several times and still restricts them. Every other item's state shows in which options live, so
 * subproblems that differ only in what no longer matters have the same key. */
#ifndef BSI_COVER_KEY_H
#define BSI_COVER_KEY_H

#include "base/random.h"

typedef uint64_t bsi_cover_key __attribute__((vector_size(16), aligned(8)));

static inline bsi_cover_key bsi_cover_term(uint64_t seed)
{
    return (bsi_cover_key){bsi_mix(seed + 0x9e3779b97f4a7c15U),
                           bsi_mix(seed * 0xd1342543de82ef95U + 0x2545f4914f6cdd1dU)};
}

/* For an item with `live` options, which takes at most `room` more and at least room - slack. */
static inline bsi_cover_key bsi_cover_item_term(uint32_t item, uint32_t room, uint32_t slack,
                                                uint32_t live)
{
    if (room <= slack && live <= room)
        return (bsi_cover_key){0, 0};
    return bsi_cover_term((uint64_t)(item + 1) << 32 | room);
}

#endif
