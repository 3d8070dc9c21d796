/* lib/gomoku/nnue/kernel_avx512.c: the network's kernel for AVX-512.
 *
 * A vector has 32 lanes, and so holds one colour's whole perspective. A message fills half of one.
 * kernel_template.h says what each operation must do. */
#include "base/cpu.h"
#include "gomoku/nnue/kernel.h"

#if BSI_X86_KERNELS
/* The tests bring an emulation of the instructions, for processors without them. */
#ifndef KERNEL
#include <immintrin.h>
#define KERNEL bsi_network_avx512
#define TARGET BSI_TARGET_AVX512
#endif

#define LANES 32

typedef __m512i vector, totals;

#define load(address) _mm512_loadu_si512((const void *)(address))
#define store(address, v) _mm512_storeu_si512((void *)(address), v)
#define zero() _mm512_setzero_si512()
#define add16(a, b) _mm512_add_epi16(a, b)
#define sub16(a, b) _mm512_sub_epi16(a, b)
#define max16(a, b) _mm512_max_epi16(a, b)
#define multiply16(a, b) _mm512_mullo_epi16(a, b)
#define shift16(v, bits) _mm512_srai_epi16(v, bits)
#define load_part(address)                                                                         \
    _mm512_inserti64x4(zero(), _mm256_loadu_si256((const void *)(address)), 0)
#define store_part(address, v) _mm256_storeu_si256((void *)(address), _mm512_castsi512_si256(v))
#define no_totals zero
#define add_products(sums, a, b) _mm512_add_epi32(sums, _mm512_madd_epi16(a, b))
#define store_totals store

TARGET static inline vector spread32(const int16_t *pair)
{
    int32_t both;

    memcpy(&both, pair, sizeof both);
    return _mm512_set1_epi32(both);
}

TARGET static inline int32_t sum32(totals v)
{
    __m256i half = _mm256_add_epi32(_mm512_castsi512_si256(v), _mm512_extracti64x4_epi64(v, 1));
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));

    sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_epi64(sum, 32)));
}

#include "gomoku/nnue/kernel_template.h"
#endif
