/* lib/cover/model.c: creates the handle, and adds items and options by number.
 *
 * The options' entries lie one after another in a growing array, so adding costs constant
 * amortised time for each. The matrix is not built until a solve.
 *
 * Invariant: between calls, no entry is drafted and no item is marked as taken. */
#include "cover/model.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/option.h"
#include "cover/matrix.h"

#include <assert.h>

enum { DEFAULT_MEMORY_LIMIT = 256 << 20 };

/* Forgets what was built from the problem, which is about to differ. Searches keep their share. */
static void drop_matrix(bs_cover *cover)
{
    bs_search_free(cover->search);
    bsi_cover_matrix_release(cover->matrix);
    cover->search = NULL;
    cover->matrix = NULL;
}

bs_status bsi_cover_reserve_items(bs_cover *cover, size_t count)
{
    if (count > BS_COVER_MAX - cover->item_count)
        return bsi_fail(&cover->error, BS_ETOOBIG, "a problem has at most %d items", BS_COVER_MAX);

    bsi_cover_item *items = bsi_grow(&cover->allocator, cover->items, &cover->item_capacity,
                                     BSI_MAX(1, cover->item_count + count), sizeof *items);
    if (!items)
        return bsi_fail(&cover->error, BS_ENOMEM, "no memory for the items");
    cover->items = items;
    return BS_OK;
}

void bsi_cover_push_item(bs_cover *cover, bs_cover_kind kind, uint32_t name)
{
    uint32_t bound = kind == BS_COVER_PRIMARY;

    assert(cover->item_count < cover->item_capacity);
    cover->items[cover->item_count++] = (bsi_cover_item){bound, bound, name, false};
    drop_matrix(cover);
}

static bs_status add_items(bs_cover *cover, size_t count, bs_cover_kind kind)
{
    bs_status status = bsi_cover_reserve_items(cover, count);

    for (size_t i = 0; i < count && status == BS_OK; i++)
        bsi_cover_push_item(cover, kind, BSI_NO_NAME);
    return status;
}

bs_status bs_cover_new(bs_cover **out, size_t primary, size_t secondary,
                       const bs_allocator *allocator, bs_error *error)
{
    bs_allocator memory;

    if (!out)
        return bsi_fail(error, BS_EINVAL, "the place for the problem is NULL");
    *out = NULL;

    bs_status status = bsi_allocator_init(&memory, allocator, error);
    if (status != BS_OK)
        return status;

    bs_cover *cover = bsi_alloc(&memory, 1, sizeof *cover);
    if (!cover)
        return bsi_fail(error, BS_ENOMEM, "no memory for a problem");
    *cover = (bs_cover){.allocator = memory, .memory_limit = DEFAULT_MEMORY_LIMIT};
    status = add_items(cover, primary, BS_COVER_PRIMARY);
    if (status == BS_OK)
        status = add_items(cover, secondary, BS_COVER_SECONDARY);
    if (status == BS_OK) {
        *out = cover;
        return BS_OK;
    }
    if (error)
        *error = cover->error;
    bs_cover_free(cover);
    return status;
}

void bs_cover_free(bs_cover *cover)
{
    if (!cover)
        return;
    drop_matrix(cover);
    bsi_names_free(&cover->item_names, &cover->allocator);
    bsi_names_free(&cover->color_names, &cover->allocator);
    bsi_free(&cover->allocator, cover->items);
    bsi_free(&cover->allocator, cover->ends);
    bsi_free(&cover->allocator, cover->entries);
    bsi_free(&cover->allocator, cover);
}

const bs_error *bs_cover_error(const bs_cover *cover)
{
    static const bs_error no_problem = {BS_EINVAL, 0, "the problem is NULL"};

    return cover ? &cover->error : &no_problem;
}

bs_status bs_cover_set(bs_cover *cover, bs_option option, int64_t value)
{
    static const bsi_option_range own[] = {{BS_OPT_MEMORY_LIMIT, "the memory limit", 0, INT64_MAX}};
    bs_status status = bsi_cover_usable(cover);

    if (status != BS_OK)
        return status;
    if (option == BS_OPT_NODE_LIMIT || option == BS_OPT_TIME_LIMIT)
        return bsi_control_set(&cover->control, option, value, &cover->error);
    status = bsi_check_option(own, BSI_LENGTH(own), option, value, &cover->error);
    if (status == BS_OK)
        cover->memory_limit = value;
    return status;
}

static bs_status check_item(bs_cover *cover, size_t item)
{
    if (item >= cover->item_count)
        return bsi_fail(&cover->error, BS_EINVAL, "unknown item %zu: there are %zu items", item,
                        cover->item_count);
    return BS_OK;
}

static bs_status refuse_item(bs_cover *cover, size_t item, const char *reason)
{
    char label[BSI_LABEL_SIZE];

    return bsi_fail(&cover->error, BS_EINVAL, "item '%.100s' %s",
                    bsi_cover_label(cover, item, label), reason);
}

bs_status bs_cover_set_bounds(bs_cover *cover, size_t item, size_t least, size_t most)
{
    bs_status status = bsi_cover_usable(cover);

    if (status == BS_OK)
        status = check_item(cover, item);
    if (status != BS_OK)
        return status;
    if (!cover->items[item].most)
        return refuse_item(cover, item, "is secondary, so it cannot have bounds");
    if (!most)
        return refuse_item(cover, item, "has impossible bounds: the upper one is 0");
    if (least > most)
        return refuse_item(cover, item, "has impossible bounds: the lower is above the upper");
    if (most > BS_COVER_MAX)
        return bsi_fail(&cover->error, BS_ETOOBIG, "a bound is at most %d", BS_COVER_MAX);
    cover->items[item].least = (uint32_t)least;
    cover->items[item].most = (uint32_t)most;
    drop_matrix(cover);
    return BS_OK;
}

bs_status bsi_cover_draft(bs_cover *cover, size_t item, uint32_t color)
{
    size_t place = cover->entry_count + cover->drafted;
    bs_status status = check_item(cover, item);

    if (status != BS_OK)
        return status;
    if (cover->items[item].taken)
        return refuse_item(cover, item, "is repeated in the option");
    if (color && cover->items[item].most)
        return refuse_item(cover, item, "is primary, so it cannot have a colour");
    if (place == BS_COVER_MAX)
        return bsi_fail(&cover->error, BS_ETOOBIG, "a problem has at most %d entries",
                        BS_COVER_MAX);

    bsi_cover_entry *entries = bsi_grow(&cover->allocator, cover->entries, &cover->entry_capacity,
                                        place + 1, sizeof *entries);
    if (!entries)
        return bsi_fail(&cover->error, BS_ENOMEM, "no memory for an option");
    cover->entries = entries;
    cover->entries[place] = (bsi_cover_entry){(uint32_t)item, color};
    cover->items[item].taken = true;
    cover->drafted++;
    return BS_OK;
}

bs_status bsi_cover_end_draft(bs_cover *cover, bs_status status)
{
    size_t end = cover->entry_count + cover->drafted;

    assert(end <= cover->entry_capacity);
    for (size_t i = cover->entry_count; i < end; i++)
        cover->items[cover->entries[i].item].taken = false;
    cover->drafted = 0;
    if (status != BS_OK)
        return status;
    if (cover->option_count == BS_COVER_MAX)
        return bsi_fail(&cover->error, BS_ETOOBIG, "a problem has at most %d options",
                        BS_COVER_MAX);

    uint32_t *ends = bsi_grow(&cover->allocator, cover->ends, &cover->option_capacity,
                              cover->option_count + 1, sizeof *ends);
    if (!ends)
        return bsi_fail(&cover->error, BS_ENOMEM, "no memory for an option");
    cover->ends = ends;
    cover->ends[cover->option_count++] = (uint32_t)end;
    cover->entry_count = end;
    drop_matrix(cover);
    return BS_OK;
}

bs_status bs_cover_add(bs_cover *cover, const size_t *items, const int *colours, size_t count)
{
    bs_status status = bsi_cover_usable(cover);

    if (status != BS_OK)
        return status;
    if (count && !items)
        return bsi_fail(&cover->error, BS_EINVAL, "the option's items are NULL");
    for (size_t i = 0; i < count && status == BS_OK; i++) {
        int color = colours ? colours[i] : 0;

        if (color < 0)
            status = bsi_fail(&cover->error, BS_EINVAL, "the colour %d is negative", color);
        else
            status = bsi_cover_draft(cover, items[i], (uint32_t)color);
    }
    return bsi_cover_end_draft(cover, status);
}

size_t bs_cover_item_count(const bs_cover *cover)
{
    return cover ? cover->item_count : 0;
}

size_t bs_cover_option_count(const bs_cover *cover)
{
    return cover ? cover->option_count : 0;
}
