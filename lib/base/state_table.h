/* lib/base/state_table.h: a hash table of states, whose keys are compared whole.
 *
 * The records lie in one array in the order of their arrival, each a key followed by the owner's
 * value, without padding. So a record has a lasting number, and the array can serve as a queue. An
 * index of 32-bit slots finds them by linear probing. A slot holds a record's number plus one, and
 * in its spare bits a tag from the hash, so that a probe seldom reads a record in vain.
 *
 * Invariant: count <= room, and the index has more slots than that, so every probe ends. */
#ifndef BSI_STATE_TABLE_H
#define BSI_STATE_TABLE_H

#include "base/budget.h"
#include "base/bytes.h"

#include <assert.h>
#include <stdatomic.h>

typedef struct bsi_state_table {
    bsi_budget *budget;
    size_t key_size;
    size_t record_size;
    unsigned char *records;
    size_t count;
    size_t capacity; /* Of `records`. */
    size_t room;     /* The records that fit without growing. A probe needs it to be above 0. */
    uint32_t *slots; /* Threads reach them through bsi_slot(). */
    uint32_t mask;   /* The number of slots, less one. */
} bsi_state_table;

/* Where a probe ended. */
typedef struct bsi_table_probe {
    unsigned char *value; /* Of the record that has the key, or NULL. */
    uint32_t number;      /* Of that record. */
    uint32_t slot;
} bsi_table_probe;

/* An empty table, which holds no memory yet. */
static inline bsi_state_table bsi_state_table_of(bsi_budget *budget, size_t key_size,
                                                 size_t value_size)
{
    return (bsi_state_table){budget, key_size, .record_size = key_size + value_size};
}

/* Frees the memory and leaves the table empty. Accepts a zeroed table. */
void bsi_state_table_clear(bsi_state_table *table);

/* Makes room for `needed` records in all, or returns false; the budget then tells why. */
bool bsi_state_table_grow(bsi_state_table *table, size_t needed);

/* Builds the index afresh, after the owner has moved or dropped records. */
void bsi_state_table_reindex(bsi_state_table *table);

static inline bool bsi_state_table_reserve(bsi_state_table *table, size_t more)
{
    return BSI_LIKELY(table->count + more <= table->room) ||
           bsi_state_table_grow(table, table->count + more);
}

/* Whether the table has outgrown the processor's nearer caches, so that prefetching pays. */
static inline bool bsi_state_table_is_large(const bsi_state_table *table)
{
    return table->room * table->record_size > 1 << 20;
}

static inline unsigned char *bsi_record_key(const bsi_state_table *table, size_t number)
{
    assert(number < table->capacity);
    return table->records + number * table->record_size;
}

static inline unsigned char *bsi_record_value(const bsi_state_table *table, size_t number)
{
    return bsi_record_key(table, number) + table->key_size;
}

_Static_assert(sizeof(_Atomic uint32_t) == sizeof(uint32_t), "an atomic slot is a plain word");

static inline _Atomic uint32_t *bsi_slot(const bsi_state_table *table, uint32_t slot)
{
    return (_Atomic uint32_t *)&table->slots[slot];
}

static inline uint32_t bsi_home_slot(const bsi_state_table *table, uint64_t hash)
{
    return (uint32_t)(hash >> 32) & table->mask;
}

static inline uint32_t bsi_slot_entry(const bsi_state_table *table, uint64_t hash, size_t number)
{
    assert(number < table->mask);
    return ((uint32_t)hash & ~table->mask) | (uint32_t)(number + 1);
}

/* A batch of probes hides the memory's latency in two passes: first this for each hash, ... */
BSI_INLINE void bsi_prefetch_slot(const bsi_state_table *table, uint64_t hash)
{
    __builtin_prefetch(&table->slots[bsi_home_slot(table, hash)]);
}

/* ... and then this, which fetches the record that the probe will most likely compare. */
BSI_INLINE void bsi_prefetch_record(const bsi_state_table *table, uint64_t hash)
{
    uint32_t mask = table->mask;
    uint32_t entry;

    for (uint32_t slot = bsi_home_slot(table, hash);
         (entry = atomic_load_explicit(bsi_slot(table, slot), memory_order_relaxed)) != 0;
         slot = (slot + 1) & mask) {
        if ((entry ^ (uint32_t)hash) <= mask) {
            const unsigned char *record = bsi_record_key(table, (entry & mask) - 1);

            __builtin_prefetch(record);
            __builtin_prefetch(record + table->record_size - 1);
            return;
        }
    }
}

/* Looks for a key, whose hash is from bsi_hash_bytes(). */
BSI_INLINE bsi_table_probe bsi_state_table_find(const bsi_state_table *table, const void *key,
                                                uint64_t hash)
{
    uint32_t mask = table->mask;

    assert(table->room > 0);
    for (uint32_t slot = bsi_home_slot(table, hash);; slot = (slot + 1) & mask) {
        uint32_t entry = atomic_load_explicit(bsi_slot(table, slot), memory_order_acquire);

        if (entry == 0)
            return (bsi_table_probe){.slot = slot};
        if ((entry ^ (uint32_t)hash) > mask)
            continue;

        uint32_t number = (entry & mask) - 1;
        unsigned char *record = bsi_record_key(table, number);
        if (BSI_LIKELY(bsi_same_bytes(record, key, table->key_size)))
            return (bsi_table_probe){record + table->key_size, number, slot};
    }
}

/* Adds the key that *probe has just missed, and makes it a hit. The caller writes the value. */
BSI_INLINE void bsi_state_table_add(bsi_state_table *table, bsi_table_probe *probe, const void *key,
                                    uint64_t hash)
{
    assert(!probe->value && table->count < table->room);
    probe->number = (uint32_t)table->count++;
    probe->value = bsi_record_value(table, probe->number);
    atomic_store_explicit(bsi_slot(table, probe->slot), bsi_slot_entry(table, hash, probe->number),
                          memory_order_relaxed);
    bsi_copy_bytes(probe->value - table->key_size, key, table->key_size);
}

/* Enters a record that the caller has written into the index. If `shared`, other threads may probe
 * and publish meanwhile, and the record must never change again. */
BSI_INLINE void bsi_state_table_publish(const bsi_state_table *table, size_t number, uint64_t hash,
                                        bool shared)
{
    uint32_t entry = bsi_slot_entry(table, hash, number);

    for (uint32_t slot = bsi_home_slot(table, hash);; slot = (slot + 1) & table->mask) {
        uint32_t found = atomic_load_explicit(bsi_slot(table, slot), memory_order_relaxed);

        if (found != 0)
            continue;
        if (!shared) {
            atomic_store_explicit(bsi_slot(table, slot), entry, memory_order_relaxed);
            return;
        }
        if (atomic_compare_exchange_strong(bsi_slot(table, slot), &found, entry))
            return;
    }
}

#endif
