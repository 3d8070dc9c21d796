/* lib/cover/dense/kernel_avx2.c: the dense engine's kernel for AVX2.
 *
 * It counts the bits of a block by looking up each nibble with a byte shuffle (Mula's method). */
#include "base/compiler.h"
#include "cover/dense/bitsets.h"

#if BSI_X86_KERNELS
#include <immintrin.h>

#define KERNEL bsi_dense_avx2
#define TARGET BSI_TARGET_AVX2

_Static_assert(BSI_DENSE_OPTIONS / 32 <= UINT8_MAX, "a byte must hold the count of its lane");

TARGET BSI_INLINE uint32_t count_blocks(const uint64_t *a, const uint64_t *b, size_t words)
{
    __m256i table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    __m256i low = _mm256_set1_epi8(15);
    __m256i sums = _mm256_setzero_si256();

    BSI_UNROLL(2)
    for (size_t i = 0; i < words; i += 4) {
        __m256i both =
            _mm256_loadu_si256((const void *)(a + i)) & _mm256_loadu_si256((const void *)(b + i));

        sums = _mm256_add_epi8(sums, _mm256_shuffle_epi8(table, both & low));
        sums = _mm256_add_epi8(sums, _mm256_shuffle_epi8(table, _mm256_srli_epi16(both, 4) & low));
    }
    sums = _mm256_sad_epu8(sums, _mm256_setzero_si256());

    __m128i halves = _mm256_castsi256_si128(sums) + _mm256_extracti128_si256(sums, 1);
    return (uint32_t)_mm_cvtsi128_si32(halves + _mm_unpackhi_epi64(halves, halves));
}

#include "cover/dense/kernel.h"
#endif
