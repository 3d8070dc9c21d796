/* lib/gomoku/nnue/kernel_scalar.c: the network's kernel for any processor.
 *
 * It uses the compiler's own vectors of 8 lanes, which become plain arithmetic or whatever short
 * vectors every processor of its target has.
 * kernel_template.h says what each operation must do. */
#include "base/compiler.h"
#include "gomoku/nnue/kernel.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define KERNEL bsi_network_scalar
#define TARGET
#define LANES 8

/* Unsigned, so that sums wrap. */
typedef uint16_t vector __attribute__((vector_size(16)));
typedef uint32_t totals __attribute__((vector_size(16)));
typedef int16_t signed_vector __attribute__((vector_size(16)));
typedef int32_t signed_totals __attribute__((vector_size(16)));
typedef uint16_t in_memory __attribute__((vector_size(16), aligned(2), may_alias));

#define load(address) (*(const in_memory *)(address))
#define store(address, v) (*(in_memory *)(address) = (vector)(v))
#define zero() ((vector){0})
#define add16(a, b) ((a) + (b))
#define sub16(a, b) ((a) - (b))
#define multiply16(a, b) ((a) * (b))
#define shift16(v, bits) ((vector)((signed_vector)(v) >> (bits)))
#define no_totals() ((totals){0})
#define store_totals store

BSI_INLINE vector max16(vector a, vector b)
{
    vector greater = (vector)((signed_vector)a > (signed_vector)b);

    return (a & greater) | (b & ~greater);
}

BSI_INLINE totals add_products(totals sums, vector a, vector b)
{
#ifdef __SSE2__ /* Every x86-64 processor has it, but compilers do not find this instruction. */
    return sums + (totals)_mm_madd_epi16((__m128i)a, (__m128i)b);
#else
    signed_totals low_a = (signed_totals)((totals)a << 16) >> 16;
    signed_totals low_b = (signed_totals)((totals)b << 16) >> 16;
    signed_totals high_a = (signed_totals)a >> 16;
    signed_totals high_b = (signed_totals)b >> 16;

    return sums + (totals)(low_a * low_b) + (totals)(high_a * high_b);
#endif
}

BSI_INLINE vector spread32(const int16_t *pair)
{
    uint32_t both;

    memcpy(&both, pair, sizeof both);
    return (vector)(totals){both, both, both, both};
}

BSI_INLINE int32_t sum32(totals sums)
{
    return (int32_t)(sums[0] + sums[1] + sums[2] + sums[3]);
}

#include "gomoku/nnue/kernel_template.h"
