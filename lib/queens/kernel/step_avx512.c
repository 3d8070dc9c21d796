/* lib/queens/kernel/step_avx512.c: the kernel's step on 32 boards, packed by one instruction. */
#include "base/compiler.h"
#include "queens/kernel/kernel.h"

/* The tests define STEP and TARGET themselves, to run this file on an emulation of AVX-512. */
#if BSI_X86_KERNELS && !defined(STEP)
#include <immintrin.h>

#define STEP bsi_queens_step_avx512
#define TARGET BSI_TARGET_VBMI2
#endif

#ifdef STEP
typedef uint16_t lanes __attribute__((vector_size(64)));

typedef struct choice {
    uint32_t bits;
    size_t count;
} choice;

/* A key byte with its top bit set gives zero. */
TARGET BSI_INLINE lanes shuffle(const uint8_t bytes[16], lanes keys)
{
    __m512i table = _mm512_broadcast_i32x4(_mm_loadu_si128((const void *)bytes));

    return (lanes)_mm512_shuffle_epi8(table, (__m512i)keys);
}

#include "queens/kernel/shuffle.h"

TARGET BSI_INLINE choice choose_zeros(lanes value)
{
    uint32_t bits = _mm512_movepi16_mask((__m512i)(value == 0));

    return (choice){.bits = bits, .count = (size_t)__builtin_popcount(bits)};
}

/* The instruction can also pack straight into memory, but Zen 4 does that in microcode. */
TARGET BSI_INLINE void store_chosen(uint16_t *to, lanes value, const choice *chosen)
{
    _mm512_storeu_si512(to, _mm512_maskz_compress_epi16(chosen->bits, (__m512i)value));
}

#include "queens/kernel/step.h"
#endif
