/* The AVX-512 kernel on any x86 processor, over SIMDe's portable intrinsics if they are installed.
 */
#include "kernels.h"
#include "support/suite.h"

#if BSI_X86_KERNELS && __has_include(<simde/x86/avx512.h>)
#include "support/simde.h"

bsi_queens_step emulated_step;

#define STEP emulated_step
#define TARGET
#include "queens/kernel/step_avx512.c" /* NOLINT(bugprone-suspicious-include) */

START_TEST(the_avx512_kernel_matches_the_scalar_one)
{
    assert_matches_scalar(emulated_step);
}
END_TEST

TESTS(emulated)
{
    tcase_add_test(tc, the_avx512_kernel_matches_the_scalar_one);
}
#endif
