/* lib/base/budget.c: grows arrays geometrically within a limit.
 *
 * A small array doubles. A large one grows by a quarter, which wastes little and is cheap, as
 * realloc() moves a large block by its pages. Near the limit an array takes only half of what is
 * left, so that it starves no other. */
#include "base/budget.h"

#include "base/compiler.h"
#include "base/memory.h"

#include <assert.h>

enum { FIRST_BYTES = 4096, SMALL_BYTES = 1 << 17 };

void *bsi_budget_grow(bsi_budget *budget, void *array, size_t *capacity, size_t needed, size_t size)
{
    assert(needed > 0 && size > 0);
    if (needed <= *capacity)
        return array;

    size_t most = *capacity + bsi_budget_left(budget) / size;
    size_t step = *capacity * size < SMALL_BYTES ? *capacity + FIRST_BYTES / size : *capacity / 4;

    budget->refused = needed <= most;
    if (needed > most)
        return NULL;
    for (size_t spare = BSI_MIN(step, (most - needed) / 2);; spare /= 4) {
        void *grown = bsi_realloc(budget->allocator, array, needed + spare, size);

        if (grown) {
            budget->used += (needed + spare - *capacity) * size;
            *capacity = needed + spare;
            return grown;
        }
        if (spare <= step / 16)
            return NULL;
    }
}

void bsi_budget_free(bsi_budget *budget, void *array, size_t *capacity, size_t size)
{
    assert(budget->used >= *capacity * size);
    bsi_free(budget->allocator, array);
    budget->used -= *capacity * size;
    *capacity = 0;
}
