/* lib/base/state_table.c: grows a table of states.
 *
 * The records keep their order, so growing the index is one pass over them, with the slots
 * prefetched some way ahead. An index that the budget cannot double is filled further instead. */
#include "base/state_table.h"

#include "base/memory.h"

enum {
    FEWEST_SLOTS = 16,
    SMALL_INDEX = 1 << 16, /* Up to so many slots, the index grows fourfold. */
    LOOKAHEAD = 32
};

static const size_t most_slots = (size_t)1 << 31;

static size_t slot_count(const bsi_state_table *table)
{
    return table->slots ? (size_t)table->mask + 1 : 0;
}

/* The records that an index holds at its usual greatest load, and when memory is short. */
static size_t easy_load(size_t slots)
{
    return slots <= SMALL_INDEX ? slots / 2 : slots / 4 * 3;
}

static size_t heavy_load(size_t slots)
{
    return slots / 8 * 7;
}

static void free_index(bsi_state_table *table)
{
    table->budget->used -= slot_count(table) * sizeof *table->slots;
    bsi_free_aligned(table->budget->allocator, table->slots);
}

void bsi_state_table_clear(bsi_state_table *table)
{
    if (!table->budget)
        return;
    free_index(table);
    bsi_budget_free(table->budget, table->records, &table->capacity, table->record_size);
    *table = (bsi_state_table){table->budget, table->key_size, .record_size = table->record_size};
}

/* Enters every record into an empty index. */
static void fill_index(const bsi_state_table *original)
{
    const bsi_state_table table = *original; /* A copy, which the stores cannot alias. */
    uint64_t hashes[LOOKAHEAD];

    for (size_t i = 0; i < table.count + LOOKAHEAD; i++) {
        uint64_t *hash = &hashes[i % LOOKAHEAD];

        if (i >= LOOKAHEAD)
            bsi_state_table_publish(&table, i - LOOKAHEAD, *hash, false);
        if (i < table.count) {
            *hash = bsi_hash_bytes(bsi_record_key(&table, i), table.key_size);
            bsi_prefetch_slot(&table, *hash);
        }
    }
}

void bsi_state_table_reindex(bsi_state_table *table)
{
    assert(table->slots && table->count <= table->room);
    memset(table->slots, 0, slot_count(table) * sizeof *table->slots);
    fill_index(table);
}

/* Replaces the index with one that holds `needed` records with ease. */
static bool grow_index(bsi_state_table *table, size_t needed)
{
    bsi_budget *budget = table->budget;
    size_t affordable = bsi_budget_left(budget) / sizeof *table->slots;
    size_t slots = FEWEST_SLOTS;

    while (easy_load(slots) < needed && slots < most_slots)
        slots *= 2;
    if (slots < SMALL_INDEX && slots * table->record_size < affordable)
        slots *= 2;
    budget->refused = slots <= affordable && needed <= easy_load(slots);
    if (!budget->refused)
        return false;

    uint32_t *index = bsi_alloc_table(budget->allocator, slots, sizeof *index, slots);
    if (!index)
        return false;
    free_index(table);
    budget->used += slots * sizeof *index;
    table->slots = index;
    table->mask = (uint32_t)(slots - 1);
    fill_index(table);
    return true;
}

bool bsi_state_table_grow(bsi_state_table *table, size_t needed)
{
    unsigned char *records = bsi_budget_grow(table->budget, table->records, &table->capacity,
                                             needed, table->record_size);

    if (!records)
        return false;
    table->records = records;
    bsi_advise_random_access(table->budget->allocator, records,
                             table->capacity * table->record_size);

    bool easy = needed <= easy_load(slot_count(table)) || grow_index(table, needed);
    size_t held = easy ? easy_load(slot_count(table)) : heavy_load(slot_count(table));

    table->room = BSI_MIN(table->capacity, held);
    assert(table->count <= table->room);
    return needed <= table->room;
}
