/* The network's AVX-512 kernel on any x86 processor, where SIMDe is installed. */
#include "kernels.h"
#include "support/suite.h"

#if BSI_X86_KERNELS && __has_include(<simde/x86/avx512.h>)
#include "support/simde.h"

extern const bsi_nnue_kernel emulated_kernel;

#define KERNEL emulated_kernel
#define TARGET
#include "gomoku/nnue/kernel_avx512.c" /* NOLINT(bugprone-suspicious-include) */

START_TEST(the_avx512_network_matches_the_scalar_one)
{
    check_kernel(&emulated_kernel);
}
END_TEST

TESTS(emulated)
{
    tcase_add_test(tc, the_avx512_network_matches_the_scalar_one);
}
#endif
