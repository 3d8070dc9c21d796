/* lib/cover/model.h: a problem as its caller states it.
 *
 * model.c    items and options by number      named.c   the same by name, and as text
 * matrix.c   the problem laid out to search   state.c   the sparse engine, which defines the tree
 * tree.c     the problem for the search       count.c   the bulk hook
 * dense.c    the bitset engine (kernel.h)     cache.c   counts of subproblems
 * top.c      where the hook takes over        blame.c   learning from dead ends
 * solve.c    the calls that solve             floors.c  the least score among many items */
#ifndef BSI_COVER_MODEL_H
#define BSI_COVER_MODEL_H

#include "cover/names.h"

#include <boardsearch/cover.h>

#include <stdatomic.h>

/* Colours from here up stand for names, so they never meet those given as numbers. */
#define BSI_NAMED_COLOR 0x80000000U

typedef struct bsi_cover_item {
    uint32_t least, most; /* Both 0 for a secondary item. */
    uint32_t name;
    bool taken; /* By the option that is being added. */
} bsi_cover_item;

typedef struct bsi_cover_entry {
    uint32_t item;
    uint32_t color;
} bsi_cover_entry;

struct bs_cover {
    bs_allocator allocator;
    bsi_cover_item *items;
    size_t item_count, item_capacity;
    uint32_t *ends; /* Of each option's entries. */
    size_t option_count, option_capacity;
    bsi_cover_entry *entries;
    size_t entry_count, entry_capacity;
    size_t drafted; /* Entries past entry_count, of the option that is being added. */
    bsi_names item_names, color_names;
    int64_t memory_limit, node_limit, time_limit;

    /* Made when first needed, and dropped when the problem changes. */
    struct bsi_cover_matrix *matrix;
    bs_search *search;           /* For bs_cover_solve(). */
    struct bsi_cover_tree *tree; /* Its context. */

    bool solving;
    atomic_bool stop;
    bs_error error;
};

/* Returns BS_OK unless the handle is NULL or a visitor is calling back into it. */
static inline bs_status bsi_cover_usable(const bs_cover *cover)
{
    if (!cover)
        return BS_EINVAL;
    return cover->solving ? BS_EBUSY : BS_OK;
}

/* Returns the status of a call on `search`, and takes over its message if it failed. */
static inline bs_status bsi_cover_pass_on(bs_cover *cover, const bs_search *search,
                                          bs_status status)
{
    if (status < 0)
        cover->error = *bs_search_error(search);
    return status;
}

static inline size_t bsi_cover_first_entry(const bs_cover *cover, size_t option)
{
    return option ? cover->ends[option - 1] : 0;
}

/* Makes room for `count` more items, which bsi_cover_push_item() then adds. */
bs_status bsi_cover_reserve_items(bs_cover *cover, size_t count);
void bsi_cover_push_item(bs_cover *cover, bs_cover_kind kind, uint32_t name);

/* An option is drafted an entry at a time. Ending the draft adds it if `status` is BS_OK, and
 * otherwise drops it and returns `status`. */
bs_status bsi_cover_draft(bs_cover *cover, size_t item, uint32_t color);
bs_status bsi_cover_end_draft(bs_cover *cover, bs_status status);

/* Writes the item's name, or else its number, and returns `label`. */
const char *bsi_cover_label(const bs_cover *cover, size_t item, char label[BS_COVER_MAX_NAME + 1]);

#endif
