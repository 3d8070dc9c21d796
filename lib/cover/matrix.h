/* lib/cover/matrix.h: a problem laid out for searching. It never changes, so searches share it.
 *
 * A column is a set of options. There is one for each item, the primary ones first, and then one
 * for each colour that an item is given, called a shade. */
#ifndef BSI_COVER_MATRIX_H
#define BSI_COVER_MATRIX_H

#include "cover/key.h"

#include <boardsearch/cover.h>

#include <stdatomic.h>

/* One word of a set of options. */
typedef struct bsi_cover_span {
    uint64_t bits;
    uint32_t word;
} bsi_cover_span;

/* Where an option's entries start, and its secondary ones. The next row has the end. */
typedef struct bsi_cover_row {
    uint32_t first, secondary;
} bsi_cover_row;

typedef struct bsi_cover_matrix {
    bs_allocator allocator;
    atomic_size_t users;
    uint32_t primary, items, columns, options, words;

    bsi_cover_row *rows; /* An option without a primary item has no entries. */
    uint32_t *entries;   /* Items. */
    uint32_t *shades;    /* For each entry; 0 for no colour. */
    bsi_cover_key *keys; /* For each option. */

    uint32_t *starts;      /* Of each column's spans, and then the end of the last. */
    bsi_cover_span *spans; /* Words that are not 0, in order. */

    uint32_t *room;   /* For each primary item: its upper bound, */
    uint32_t *slack;  /* how far that is above the lower, */
    uint32_t *height; /* and how many options it has. */
    uint32_t *plural; /* The items with room for more than one option. */
    uint32_t plural_count;

    uint32_t usable;   /* Options with a primary item, */
    uint32_t shortest; /* and the fewest that one of them has. */
    uint64_t digest;   /* Of all that shapes the tree. */
} bsi_cover_matrix;

/* NULL if memory runs out. The caller is the first user. */
bsi_cover_matrix *bsi_cover_matrix_new(const bs_cover *cover);
bsi_cover_matrix *bsi_cover_matrix_share(bsi_cover_matrix *matrix);
void bsi_cover_matrix_release(bsi_cover_matrix *matrix); /* Accepts NULL. */

static inline uint32_t bsi_lowest_bit(uint64_t bits)
{
    return (uint32_t)__builtin_ctzll(bits);
}

static inline uint64_t bsi_bit(size_t place)
{
    return (uint64_t)1 << place % 64;
}

#endif
