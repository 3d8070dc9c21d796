/* lib/queens/kernel/step_avx2.c: the kernel's step on sixteen boards, packed in two groups of
 * eight. */
#include "base/compiler.h"
#include "queens/kernel/kernel.h"
#include "queens/kernel/packings.h"

#if BSI_X86_KERNELS
#include <immintrin.h>

#define STEP bsi_queens_step_avx2
#define TARGET BSI_TARGET_AVX2

typedef uint16_t lanes __attribute__((vector_size(32)));

typedef struct choice {
    __m256i packing;
    size_t in_first_group;
    size_t count;
} choice;

TARGET BSI_INLINE __m128i load_bytes(const uint8_t bytes[16])
{
    return _mm_loadu_si128((const void *)bytes);
}

/* A key byte with its top bit set gives zero. */
TARGET BSI_INLINE lanes shuffle(const uint8_t bytes[16], lanes keys)
{
    return (lanes)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load_bytes(bytes)),
                                      (__m256i)keys);
}

#include "queens/kernel/shuffle.h"

TARGET BSI_INLINE choice choose_zeros(lanes value)
{
    __m256i zeros = (__m256i)(value == 0);
    unsigned bits = (unsigned)_mm256_movemask_epi8(_mm256_packs_epi16(zeros, zeros));
    unsigned first = bits & 0xff;
    unsigned second = bits >> 24;

    return (choice){.packing = _mm256_set_m128i(load_bytes(bsi_queens_packings[second]),
                                                load_bytes(bsi_queens_packings[first])),
                    .in_first_group = (size_t)__builtin_popcount(first),
                    .count = (size_t)__builtin_popcount(bits) / 2};
}

TARGET BSI_INLINE void store_chosen(uint16_t *to, lanes value, const choice *chosen)
{
    __m256i packed = _mm256_shuffle_epi8((__m256i)value, chosen->packing);

    _mm_storeu_si128((void *)to, _mm256_castsi256_si128(packed));
    _mm_storeu_si128((void *)(to + chosen->in_first_group), _mm256_extracti128_si256(packed, 1));
}

#include "queens/kernel/step.h"
#endif
