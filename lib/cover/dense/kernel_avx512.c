/* lib/cover/dense/kernel_avx512.c: the dense engine's kernel for AVX-512, which takes two blocks
 * at a time.
 *
 * It looks up each nibble with a byte shuffle (Mula's method), as the first generations of
 * AVX-512 have no population count. */
#include "base/compiler.h"
#include "cover/dense/bitsets.h"

/* The tests define KERNEL and TARGET themselves, to run this file on an emulation of AVX-512. */
#if BSI_X86_KERNELS && !defined(KERNEL)
#include <immintrin.h>

#define KERNEL bsi_dense_avx512
#define TARGET BSI_TARGET_AVX512
#endif

#ifdef KERNEL
TARGET BSI_INLINE uint32_t count_blocks(const uint64_t *a, const uint64_t *b, size_t words)
{
    __m512i table =
        _mm512_broadcast_i32x4(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    __m512i nibble = _mm512_set1_epi8(15);
    __m512i sums = _mm512_setzero_si512();

    /* The last two blocks may overlap those before them, and then only the second counts. */
    for (size_t i = 0; i < words; i += 8) {
        size_t from = BSI_MIN(i, words - 8);
        __m512i both = _mm512_maskz_and_epi64(from == i ? 0xff : 0xf0, _mm512_loadu_si512(a + from),
                                              _mm512_loadu_si512(b + from));
        __m512i low = _mm512_and_si512(both, nibble);
        __m512i high = _mm512_and_si512(_mm512_srli_epi16(both, 4), nibble);

        sums = _mm512_add_epi8(sums, _mm512_shuffle_epi8(table, low));
        sums = _mm512_add_epi8(sums, _mm512_shuffle_epi8(table, high));
    }
    sums = _mm512_sad_epu8(sums, _mm512_setzero_si512());

    __m256i halves =
        _mm256_add_epi64(_mm512_castsi512_si256(sums), _mm512_extracti64x4_epi64(sums, 1));
    __m128i quarters =
        _mm_add_epi64(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1));
    return (uint32_t)_mm_cvtsi128_si32(_mm_add_epi64(quarters, _mm_srli_si128(quarters, 8)));
}

#include "cover/dense/kernel.h"
#endif
