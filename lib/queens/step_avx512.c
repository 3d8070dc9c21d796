/* lib/queens/step_avx512.c: the kernel's step on 32 boards, packed in four groups of eight.
 *
 * One instruction would pack 16-bit lanes, but the first generations of AVX-512 lack it. */
#include "base/compiler.h"
#include "queens/kernel.h"

/* The tests define STEP and TARGET themselves, to run this file on an emulation of AVX-512. */
#if BSI_X86_KERNELS && !defined(STEP)
#include <immintrin.h>

#define STEP bsi_queens_step_avx512
#define TARGET BSI_TARGET_AVX512
#endif

#ifdef STEP
typedef uint16_t lanes __attribute__((vector_size(64)));

typedef struct choice {
    __m512i packing;
    size_t before_group[3]; /* The second, third and fourth. */
    size_t count;
} choice;

TARGET BSI_INLINE __m128i load_bytes(const uint8_t bytes[16])
{
    return _mm_loadu_si128((const void *)bytes);
}

/* A key byte with its top bit set gives zero. */
TARGET BSI_INLINE lanes shuffle(const uint8_t bytes[16], lanes keys)
{
    return (lanes)_mm512_shuffle_epi8(_mm512_broadcast_i32x4(load_bytes(bytes)), (__m512i)keys);
}

#include "queens/shuffle.h"

TARGET BSI_INLINE choice choose_zeros(lanes value)
{
    uint32_t bits = _mm512_movepi16_mask((__m512i)(value == 0));
    __m512i packing = _mm512_broadcast_i32x4(load_bytes(bsi_queens_packings[bits & 0xff]));

    packing = _mm512_inserti32x4(packing, load_bytes(bsi_queens_packings[bits >> 8 & 0xff]), 1);
    packing = _mm512_inserti32x4(packing, load_bytes(bsi_queens_packings[bits >> 16 & 0xff]), 2);
    packing = _mm512_inserti32x4(packing, load_bytes(bsi_queens_packings[bits >> 24]), 3);
    return (choice){.packing = packing,
                    .before_group = {(size_t)__builtin_popcount(bits << 24),
                                     (size_t)__builtin_popcount(bits << 16),
                                     (size_t)__builtin_popcount(bits << 8)},
                    .count = (size_t)__builtin_popcount(bits)};
}

TARGET BSI_INLINE void store_chosen(uint16_t *to, lanes value, const choice *chosen)
{
    __m512i packed = _mm512_shuffle_epi8((__m512i)value, chosen->packing);

    _mm_storeu_si128((void *)to, _mm512_castsi512_si128(packed));
    _mm_storeu_si128((void *)(to + chosen->before_group[0]), _mm512_extracti32x4_epi32(packed, 1));
    _mm_storeu_si128((void *)(to + chosen->before_group[1]), _mm512_extracti32x4_epi32(packed, 2));
    _mm_storeu_si128((void *)(to + chosen->before_group[2]), _mm512_extracti32x4_epi32(packed, 3));
}

#include "queens/step.h"
#endif
