/* lib/path/open_list.c: grows the radix heap, and deals out its stacks. */
#include "path/open_list.h"

void bsi_open_init(bsi_open_list *open, bsi_budget *budget, size_t state_size, int64_t remaining)
{
    size_t entry_size = sizeof(bsi_open_entry) + state_size;

    *open = (bsi_open_list){budget, entry_size,
                            .block_size = sizeof(uint64_t) + BSI_BLOCK_ENTRIES * entry_size};
    while (remaining >> open->tie_shift >= BSI_TIE_STACKS)
        open->tie_shift++;
}

void bsi_open_free(bsi_open_list *open)
{
    if (open->budget)
        bsi_budget_free(open->budget, open->arena, &open->capacity, open->block_size);
    *open = (bsi_open_list){0};
}

/* At worst every stack has a block with a single entry, and one more is being dealt out. */
static size_t blocks_for(size_t entries)
{
    return entries / BSI_BLOCK_ENTRIES + BSI_MIN(entries, BSI_OPEN_STACKS) + 1;
}

bool bsi_open_grow(bsi_open_list *open, size_t needed)
{
    unsigned char *arena = bsi_budget_grow(open->budget, open->arena, &open->capacity,
                                           blocks_for(needed), open->block_size);

    if (!arena)
        return false;
    open->arena = arena;
    open->room = needed;
    if (open->capacity >= blocks_for(BSI_OPEN_STACKS))
        open->room = (open->capacity - BSI_OPEN_STACKS) * BSI_BLOCK_ENTRIES - 1;
    assert(open->room >= needed && blocks_for(open->room) <= open->capacity);
    return true;
}

static int64_t least_estimate(const bsi_open_list *open, bsi_open_stack stack)
{
    int64_t least = INT64_MAX;

    while (stack.count > 0) {
        const unsigned char *block = bsi_open_block(open, stack.top);
        size_t entries = (stack.count - 1) % BSI_BLOCK_ENTRIES + 1;

        for (size_t i = 0; i < entries; i++) {
            int64_t estimate =
                bsi_open_header(block + sizeof(uint64_t) + i * open->entry_size).estimate;

            least = BSI_MIN(least, estimate);
        }
        stack = (bsi_open_stack){stack.count - entries, (size_t)bsi_load64(block)};
    }
    return least;
}

void bsi_open_advance(bsi_open_list *open)
{
    assert(!bsi_open_has_least(open) && open->filled[1]);

    unsigned index = BSI_TIE_STACKS + (unsigned)__builtin_ctzll(open->filled[1]);
    size_t state_size = open->entry_size - sizeof(bsi_open_entry);

    open->least = least_estimate(open, open->stacks[index]);
    while (open->stacks[index].count > 0) {
        const unsigned char *entry = bsi_open_top(open, index);

        /* The push may reuse the block, and so put the entry just where it is. */
        bsi_open_pop(open, index);
        unsigned char *state = bsi_open_push(open, bsi_open_header(entry));
        if (state_size && state != entry + sizeof(bsi_open_entry))
            bsi_copy_bytes(state, entry + sizeof(bsi_open_entry), state_size);
    }
    assert(bsi_open_has_least(open));
}

unsigned char *bsi_open_take_any(bsi_open_list *open)
{
    unsigned index = bsi_open_has_least(open)
                         ? bsi_open_best(open)
                         : BSI_TIE_STACKS + (unsigned)__builtin_ctzll(open->filled[1]);
    unsigned char *entry = bsi_open_top(open, index);

    bsi_open_pop(open, index);
    return entry;
}
