/* lib/queens/kernel/step_scalar.c: the kernel's step in plain C, one board at a time. */
#include "base/compiler.h"
#include "queens/kernel/kernel.h"

#define STEP bsi_queens_step_scalar
#define TARGET

typedef uint16_t lanes __attribute__((vector_size(2)));

typedef struct choice {
    size_t count;
} choice;

BSI_INLINE lanes look_up(const bsi_queens_table *table, lanes key)
{
    return (lanes){(uint16_t)(table->low[key[0]] | table->high[key[0]] << 8)};
}

BSI_INLINE lanes count_bits(lanes sets)
{
    return (lanes){(uint16_t)__builtin_popcount(sets[0])};
}

BSI_INLINE choice choose_zeros(lanes value)
{
    return (choice){value[0] == 0};
}

BSI_INLINE void store_chosen(uint16_t *to, lanes value, const choice *chosen)
{
    (void)chosen; /* What is not chosen is not counted, and the next store covers it. */
    *to = value[0];
}

#include "queens/kernel/step.h"
