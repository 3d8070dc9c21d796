/* lib/base/budget.h: holds several growing arrays to one memory limit.
 *
 * Invariant: `used` is the bytes of all the arrays, and none grows past `limit`. */
#ifndef BSI_BUDGET_H
#define BSI_BUDGET_H

#include <boardsearch/base.h>

typedef struct bsi_budget {
    const bs_allocator *allocator;
    size_t limit;
    size_t used;
    bool refused; /* The last failure was the allocator's, and not the limit's. */
} bsi_budget;

/* BS_OPT_MEMORY_LIMIT as a size, which may be narrower. */
static inline size_t bsi_limit_bytes(int64_t limit)
{
    return (uint64_t)limit < SIZE_MAX ? (size_t)limit : SIZE_MAX;
}

static inline size_t bsi_budget_left(const bsi_budget *budget)
{
    return budget->limit > budget->used ? budget->limit - budget->used : 0;
}

/* As bsi_grow(), but in smaller steps, and in smaller ones still when memory is short. */
void *bsi_budget_grow(bsi_budget *budget, void *array, size_t *capacity, size_t needed,
                      size_t size);

/* Frees such an array, and makes *capacity 0. */
void bsi_budget_free(bsi_budget *budget, void *array, size_t *capacity, size_t size);

#endif
