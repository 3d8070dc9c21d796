/* lib/queens/kernel/step_neon.c: the kernel's step on eight boards. */
#include "base/compiler.h"
#include "queens/kernel/kernel.h"
#include "queens/kernel/packings.h"

#if BSI_NEON_KERNELS
#include <arm_neon.h>

#define STEP bsi_queens_step_neon
#define TARGET

typedef uint16_t lanes __attribute__((vector_size(16)));

typedef struct choice {
    uint8x16_t packing;
    size_t count;
} choice;

/* One shuffle reaches both halves of the table: byte `key`, then byte `key` + 16. */
BSI_INLINE lanes look_up(const bsi_queens_table *table, lanes key)
{
    uint8x16x2_t halves = {{vld1q_u8(table->low), vld1q_u8(table->high)}};

    return (lanes)vqtbl2q_u8(halves, (uint8x16_t)(key * 0x0101 + 0x1000));
}

BSI_INLINE lanes count_bits(lanes sets)
{
    return (lanes)vpaddlq_u8(vcntq_u8((uint8x16_t)sets));
}

/* One sum gives the set of lanes in its low byte and their number in its high byte. */
BSI_INLINE choice choose_zeros(lanes value)
{
    const lanes worth = {0x101, 0x102, 0x104, 0x108, 0x110, 0x120, 0x140, 0x180};
    size_t sum = vaddvq_u16((uint16x8_t)((lanes)(value == 0) & worth));

    return (choice){.packing = vld1q_u8(bsi_queens_packings[sum & 0xff]), .count = sum >> 8};
}

BSI_INLINE void store_chosen(uint16_t *to, lanes value, const choice *chosen)
{
    vst1q_u16(to, (uint16x8_t)vqtbl1q_u8((uint8x16_t)value, chosen->packing));
}

#include "queens/kernel/step.h"
#endif
