/* lib/gomoku/nnue/kernel_neon.c: the network's kernel for NEON.
 *
 * A vector has 8 lanes, and the dense layers use widening multiply-adds.
 * kernel_template.h says what each operation must do. */
#include "base/compiler.h"
#include "gomoku/nnue/kernel.h"

#if BSI_NEON_KERNELS
#include <arm_neon.h>

#define KERNEL bsi_network_neon
#define TARGET
#define LANES 8

typedef int16x8_t vector;

/* No instruction adds a pair's products, so each lane keeps a sum of its own until the end. */
typedef struct totals {
    int32x4_t low, high;
} totals;

#define load vld1q_s16
#define store vst1q_s16
#define zero() vdupq_n_s16(0)
#define max16 vmaxq_s16
#define shift16 vshrq_n_s16
#define no_totals() ((totals){vdupq_n_s32(0), vdupq_n_s32(0)})

/* Unsigned, because GCC takes the signed intrinsics never to wrap. */
#define add16(a, b) ((vector)vaddq_u16((uint16x8_t)(a), (uint16x8_t)(b)))
#define sub16(a, b) ((vector)vsubq_u16((uint16x8_t)(a), (uint16x8_t)(b)))
#define multiply16(a, b) ((vector)vmulq_u16((uint16x8_t)(a), (uint16x8_t)(b)))

BSI_INLINE totals add_products(totals sums, vector a, vector b)
{
    return (totals){vmlal_s16(sums.low, vget_low_s16(a), vget_low_s16(b)),
                    vmlal_high_s16(sums.high, a, b)};
}

BSI_INLINE void store_totals(int32_t *to, totals sums)
{
    vst1q_s32(to, vpaddq_s32(sums.low, sums.high));
}

BSI_INLINE vector spread32(const int16_t *pair)
{
    int32_t both;

    memcpy(&both, pair, sizeof both);
    return (vector)vdupq_n_s32(both);
}

BSI_INLINE int32_t sum32(totals sums)
{
    return (int32_t)vaddvq_u32(vaddq_u32((uint32x4_t)sums.low, (uint32x4_t)sums.high));
}

#include "gomoku/nnue/kernel_template.h"
#endif
