/* lib/gomoku/solver/transposition.c: grows the solver's table, and replaces its entries.
 *
 * The table is four-way set-associative. It starts small and doubles when half full, so an easy
 * problem touches little memory. A full bucket loses the entry with the smallest subtree.
 *
 * Invariant: an entry is in the bucket named by the low bits of its key, and no key is there
 * twice. */
#include "gomoku/solver/transposition.h"

#include "base/compiler.h"
#include "base/memory.h"

#include <assert.h>
#include <string.h>

enum { FIRST_BUCKETS = 256 };

_Static_assert(sizeof(bsi_solver_entry) * BSI_SOLVER_WAYS == BSI_CACHE_LINE,
               "a bucket must be the size of a cache line");

bool bsi_solver_tt_init(bsi_solver_tt *tt, uint64_t bytes, const bs_allocator *allocator)
{
    uint64_t fit = BSI_MIN(bytes, PTRDIFF_MAX) / sizeof *tt->buckets;
    size_t most = 1;

    while (2 * most <= fit)
        most *= 2;
    *tt = (bsi_solver_tt){
        .count = BSI_MIN(most, FIRST_BUCKETS), .most = most, .allocator = allocator};
    tt->buckets = bsi_zalloc(allocator, tt->count, sizeof *tt->buckets);
    return tt->buckets != NULL;
}

void bsi_solver_tt_free(bsi_solver_tt *tt)
{
    bsi_free(tt->allocator, tt->buckets);
    tt->buckets = NULL;
}

void bsi_solver_tt_borrow(bsi_solver_tt *tt, bsi_solver_entry (*buckets)[BSI_SOLVER_WAYS],
                          size_t count)
{
    *tt =
        (bsi_solver_tt){.buckets = buckets, .count = BSI_MIN(count, FIRST_BUCKETS), .most = count};
    memset(buckets, 0, tt->count * sizeof *buckets);
}

/* One more bit of the key splits each bucket in two. If memory is short, the table stays as it
 * is. */
static void grow(bsi_solver_tt *tt)
{
    size_t half = tt->count;
    void *buckets = tt->buckets;

    if (tt->allocator)
        buckets = bsi_realloc(tt->allocator, buckets, 2 * half, sizeof *tt->buckets);
    if (!buckets) {
        tt->most = half;
        return;
    }
    tt->buckets = buckets;
    tt->count = 2 * half;

    assert(tt->count <= tt->most && (half & (half - 1)) == 0);

    /* Copy every bucket to the upper half, then clear each entry from the half that is not its
     * own. */
    memcpy(tt->buckets + half, tt->buckets, half * sizeof *tt->buckets);
    for (size_t bucket = 0; bucket < half; bucket++)
        for (int i = 0; i < BSI_SOLVER_WAYS; i++)
            tt->buckets[bucket + (~tt->buckets[bucket][i].key & half)][i] = (bsi_solver_entry){0};
}

void bsi_solver_tt_store(bsi_solver_tt *tt, bsi_solver_entry entry, uint64_t nodes)
{
    if (tt->entries > tt->count * BSI_SOLVER_WAYS / 2 && tt->count < tt->most)
        grow(tt);

    bsi_solver_entry *bucket = bsi_solver_tt_bucket(tt, entry.key);
    bsi_solver_entry *victim = bucket;

    entry.effort = (unsigned)(64 - __builtin_clzll(nodes | 1)) & 0x7f;
    for (bsi_solver_entry *slot = bucket; slot < bucket + BSI_SOLVER_WAYS; slot++) {
        if (slot->key == entry.key) {
            victim = slot;
            if (slot->effort > entry.effort)
                entry.effort = slot->effort;
            break;
        }
        if (slot->effort < victim->effort)
            victim = slot;
    }
    tt->entries += !victim->effort;
    assert(entry.effort > 0 && tt->entries <= tt->count * BSI_SOLVER_WAYS);
    *victim = entry;
}
