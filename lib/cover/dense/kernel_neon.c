/* lib/cover/dense/kernel_neon.c: the dense engine's kernel for NEON, which has a population
 * count for each byte of a vector. */
#include "base/compiler.h"
#include "cover/dense/bitsets.h"

#if BSI_NEON_KERNELS
#include <arm_neon.h>

#define KERNEL bsi_dense_neon
#define TARGET

BSI_INLINE uint8x16_t count_bytes(const uint64_t *a, const uint64_t *b)
{
    return vcntq_u8(vreinterpretq_u8_u64(vandq_u64(vld1q_u64(a), vld1q_u64(b))));
}

BSI_INLINE uint32_t count_blocks(const uint64_t *a, const uint64_t *b, size_t words)
{
    uint16x8_t sums = vdupq_n_u16(0);

    for (const uint64_t *end = a + words; a < end; a += 4, b += 4)
        sums = vpadalq_u8(sums, vaddq_u8(count_bytes(a, b), count_bytes(a + 2, b + 2)));
    return vaddvq_u16(sums);
}

#include "cover/dense/kernel.h"
#endif
