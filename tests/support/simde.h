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

#endif
