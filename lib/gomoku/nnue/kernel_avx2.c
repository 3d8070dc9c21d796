/* lib/gomoku/nnue/kernel_avx2.c: the network's kernel for AVX2.
 *
 * A vector has 16 lanes, and the dense layers use the multiply-add of pairs (vpmaddwd).
 * kernel_template.h says what each operation must do. */
#include "base/cpu.h"
#include "gomoku/nnue/kernel.h"

#if BSI_X86_KERNELS
#include <immintrin.h>

#define KERNEL bsi_network_avx2
#define TARGET BSI_TARGET_AVX2
#define LANES 16

typedef __m256i vector, totals;

#define load(address) _mm256_loadu_si256((const void *)(address))
#define store(address, v) _mm256_storeu_si256((void *)(address), v)
#define zero _mm256_setzero_si256
#define add16 _mm256_add_epi16
#define sub16 _mm256_sub_epi16
#define max16 _mm256_max_epi16
#define multiply16 _mm256_mullo_epi16
#define shift16 _mm256_srai_epi16
#define no_totals zero
#define add_products(sums, a, b) _mm256_add_epi32(sums, _mm256_madd_epi16(a, b))
#define store_totals store

TARGET static inline vector spread32(const int16_t *pair)
{
    int32_t both;

    memcpy(&both, pair, sizeof both);
    return _mm256_set1_epi32(both);
}

TARGET static inline int32_t sum32(totals v)
{
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(v), _mm256_extracti128_si256(v, 1));

    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(1, 0, 3, 2)));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(2, 3, 0, 1)));
    return _mm_cvtsi128_si32(sum);
}

#include "gomoku/nnue/kernel_template.h"
#endif
