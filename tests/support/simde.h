/* AVX-512's intrinsics under their own names, in SIMDe's portable C. */
#ifndef TESTS_SIMDE_H
#define TESTS_SIMDE_H

#define SIMDE_NO_NATIVE
#define SIMDE_FLOAT32_TYPE float /* Otherwise it pastes literals that clang-tidy blames on us. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

/* Some releases give this alias the wrong arguments. */
#undef _mm512_madd_epi16
#define _mm512_madd_epi16 simde_mm512_madd_epi16 /* NOLINT */

/* SIMDe packs only wider lanes. */
static inline simde__m512i compress_words(uint32_t chosen, simde__m512i value)
{
    uint16_t words[32];
    uint16_t packed[32] = {0};
    size_t count = 0;

    simde_mm512_storeu_si512(words, value);
    for (size_t lane = 0; lane < 32; lane++)
        if (chosen >> lane & 1)
            packed[count++] = words[lane];
    return simde_mm512_loadu_si512(packed);
}

#undef _mm512_maskz_compress_epi16
#define _mm512_maskz_compress_epi16 compress_words /* NOLINT */

#endif
