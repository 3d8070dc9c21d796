#include "base/random.h"
#include "support/suite.h"

/* SplitMix64's first outputs from a seed of 0. */
START_TEST(the_sequence_is_splitmix64)
{
    uint64_t state = 0;

    ck_assert_uint_eq(bsi_random(&state), 0xe220a8397b1dcdafU);
    ck_assert_uint_eq(bsi_random(&state), 0x6e789e6aa1b965f4U);
    ck_assert_uint_eq(bsi_random(&state), 0x06c45d188009454fU);
}
END_TEST

START_TEST(a_die_is_fair)
{
    uint64_t state = 1;
    int throws[6] = {0};

    for (int i = 0; i < 60000; i++)
        throws[bsi_random_below(&state, 6)]++;
    /* Five standard deviations. */
    for (int face = 0; face < 6; face++)
        ck_assert(throws[face] > 10000 - 456 && throws[face] < 10000 + 456);
}
END_TEST

TESTS(random)
{
    tcase_add_test(tc, the_sequence_is_splitmix64);
    tcase_add_test(tc, a_die_is_fair);
}
