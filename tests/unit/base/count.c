#include "base/random.h"
#include "support/suite.h"

#include <boardsearch/base.h>

#include <string.h>

static const bs_count largest = {UINT64_MAX, UINT64_MAX};

START_TEST(known_counts_read_in_decimal)
{
    char text[BS_COUNT_TEXT_SIZE];

    ck_assert_str_eq(bs_count_text((bs_count){0, 0}, text), "0");
    ck_assert_str_eq(bs_count_text((bs_count){0, 1}, text), "18446744073709551616");
    ck_assert_str_eq(bs_count_text((bs_count){0, 10}, text), "184467440737095516160");
    ck_assert_str_eq(bs_count_text(largest, text), "340282366920938463463374607431768211455");
    ck_assert_ptr_null(bs_count_text(largest, NULL));
}
END_TEST

static bs_count append_digit(bs_count count, unsigned digit)
{
    bs_count sum = {digit, 0};

    for (int i = 0; i < 10; i++)
        if (bs_count_add(&sum, count) != BS_OK)
            ck_abort_msg("38 digits must fit");
    return sum;
}

START_TEST(a_count_summed_from_digits_prints_those_digits)
{
    uint64_t seed = 1;

    for (int round = 0; round < 50; round++) {
        char digits[BS_COUNT_TEXT_SIZE] = "";
        char text[BS_COUNT_TEXT_SIZE];
        bs_count count = {0, 0};

        for (int i = 0; i < 38; i++) {
            unsigned digit = i ? bsi_random_below(&seed, 10) : 1 + bsi_random_below(&seed, 9);

            digits[i] = (char)('0' + digit);
            count = append_digit(count, digit);
            ck_assert_str_eq(bs_count_text(count, text), digits);
        }
    }
}
END_TEST

START_TEST(an_overflow_leaves_the_sum_alone)
{
    static const bs_count terms[] = {{1, 0}, {0, 1}, {UINT64_MAX, UINT64_MAX}};
    bs_count sum = largest;

    ck_assert_int_eq(bs_count_add(&sum, terms[_i]), BS_EOVERFLOW);
    ck_assert_mem_eq(&sum, &largest, sizeof sum);
    ck_assert_int_eq(bs_count_add(&sum, (bs_count){0, 0}), BS_OK);
    ck_assert_int_eq(bs_count_add(NULL, terms[_i]), BS_EINVAL);
}
END_TEST

START_TEST(only_a_small_count_reads_as_64_bits)
{
    uint64_t value = 0;

    ck_assert_int_eq(bs_count_u64((bs_count){UINT64_MAX, 0}, &value), BS_OK);
    ck_assert_uint_eq(value, UINT64_MAX);
    ck_assert_int_eq(bs_count_u64((bs_count){5, 1}, &value), BS_EOVERFLOW);
    ck_assert_uint_eq(value, UINT64_MAX);
    ck_assert_int_eq(bs_count_u64((bs_count){5, 0}, NULL), BS_EINVAL);
}
END_TEST

TESTS(count)
{
    tcase_add_test(tc, known_counts_read_in_decimal);
    tcase_add_test(tc, a_count_summed_from_digits_prints_those_digits);
    tcase_add_loop_test(tc, an_overflow_leaves_the_sum_alone, 0, 3);
    tcase_add_test(tc, only_a_small_count_reads_as_64_bits);
}
