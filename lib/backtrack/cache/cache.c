/* lib/backtrack/cache/cache.c: grows the cache of counts, and thins it at the memory limit.
 *
 * Thinning keeps the newest records, which the search is likeliest to ask for next, and of the rest
 * the half that took most effort to count. An effort is the logarithm of a number of nodes. Each
 * thinning frees a fixed share of the table, so it costs O(1) for each record stored. */
#include "backtrack/cache/cache.h"

#include "base/error.h"

enum {
    FEWEST_RECORDS = 8,
    NEWEST_SHARE = 4,
    WORTH_FREEING = 1 << 16, /* Bytes. */
    LONGEST_CLAIM = 128 /* Records. Threads that claim in runs seldom write to one cache line. */
};

void bsi_cache_init(bsi_count_cache *cache, const bsi_tree *tree)
{
    cache->limit = BSI_CACHE_BYTES;
    cache->budget = (bsi_budget){&tree->allocator, .limit = BSI_CACHE_BYTES};
    cache->table = bsi_state_table_of(&cache->budget, tree->problem.key_size, BSI_CACHE_VALUE);
}

void bsi_cache_clear(bsi_count_cache *cache)
{
    bsi_state_table_clear(&cache->table);
    cache->budget.limit = cache->limit;
    atomic_store(&cache->claimed, 0);
}

bool bsi_cache_give_way(bsi_count_cache *cache)
{
    size_t used = cache->budget.used;

    if (used < WORTH_FREEING)
        return false;
    bsi_cache_clear(cache);
    cache->budget.limit = used / 2;
    return true;
}

static size_t effort_of(const bsi_state_table *table, size_t number)
{
    return bsi_load32(bsi_record_value(table, number) + sizeof(bs_count)) % BSI_EFFORTS;
}

static void thin(bsi_state_table *table)
{
    size_t old = table->count - table->count / NEWEST_SHARE;
    size_t dropping[BSI_EFFORTS] = {0};
    size_t to_drop = (old + 1) / 2;
    size_t kept = 0;

    for (size_t i = 0; i < old; i++)
        dropping[effort_of(table, i)]++;
    for (size_t effort = 0; effort < BSI_EFFORTS; effort++) {
        dropping[effort] = BSI_MIN(dropping[effort], to_drop);
        to_drop -= dropping[effort];
    }

    /* Among records of equal effort, the oldest go. */
    for (size_t i = 0; i < table->count; i++) {
        size_t *left = &dropping[effort_of(table, i)];

        if (*left > 0)
            --*left;
        else if (kept++ != i)
            bsi_copy_bytes(bsi_record_key(table, kept - 1), bsi_record_key(table, i),
                           table->record_size);
    }
    assert(kept < table->count);
    table->count = kept;
    bsi_state_table_reindex(table);
}

bs_status bsi_cache_tend(bsi_count_cache *cache, bs_error *error)
{
    bsi_state_table *table = &cache->table;

    if (cache->budget.used > cache->budget.limit) /* The limit was lowered. */
        bsi_cache_clear(cache);

    size_t claimed = atomic_load(&cache->claimed);
    table->count = BSI_MIN(claimed, table->room);
    if (table->count == table->room &&
        !bsi_state_table_reserve(table, table->count / 64 + FEWEST_RECORDS) &&
        table->count == table->room) {
        if (table->count > 0)
            thin(table);
        else if (cache->budget.refused) /* To go on without any cache might take for ever. */
            return bsi_fail(error, BS_ENOMEM, "no memory for a cache of counts");
    }
    atomic_store(&cache->claimed, table->count);
    return BS_OK;
}

/* Claims start short in each round, so that even the shortest rounds waste few records. */
bool bsi_cache_claim_more(bsi_count_cache *cache, bsi_cache_claim *claim)
{
    size_t room = cache->table.room;
    size_t length = BSI_MIN(claim->length + claim->length / 2 + 1, LONGEST_CLAIM);
    size_t first = atomic_fetch_add(&cache->claimed, length);

    assert(claim->next == claim->end);
    if (first >= room)
        return false;
    *claim = (bsi_cache_claim){first, BSI_MIN(first + length, room), length};
    return true;
}

/* A claim that is still the last goes back. Any other is filled with copies of a true record. */
void bsi_cache_settle(bsi_count_cache *cache, bsi_cache_claim *claim)
{
    const bsi_state_table *table = &cache->table;
    size_t last = claim->end;

    if (claim->next < last && !atomic_compare_exchange_strong(&cache->claimed, &last, claim->next))
        for (size_t i = claim->next; i < claim->end; i++)
            memcpy(bsi_record_key(table, i), bsi_record_key(table, i - 1), table->record_size);
    *claim = (bsi_cache_claim){0};
}
