/* Messages, and the checks that every module makes of options and callers' structs. */
#include "base/error.h"
#include "base/option.h"
#include "base/sized.h"
#include "support/suite.h"

#include <string.h>

START_TEST(each_status_has_words_of_its_own)
{
    ck_assert_str_eq(bs_strerror((bs_status)99), "unknown status");
    for (int status = BS_EGAMEOVER; status <= BS_STOPPED; status++) {
        ck_assert_str_ne(bs_strerror(status), "unknown status");
        for (int other = BS_EGAMEOVER; other < status; other++)
            ck_assert_str_ne(bs_strerror(status), bs_strerror(other));
    }
}
END_TEST

START_TEST(a_message_opens_with_its_line_and_may_quote_the_last)
{
    bs_error error;

    ck_assert_int_eq(bsi_fail(NULL, BS_EIO, "unheard"), BS_EIO);
    ck_assert_int_eq(bsi_fail(&error, BS_EOCCUPIED, "%s is taken", "h8"), BS_EOCCUPIED);
    ck_assert_uint_eq(error.line, 0);
    (void)bsi_fail_at(&error, BS_ESYNTAX, 12, "move 3: %s", error.message);
    ck_assert_int_eq(error.status, BS_ESYNTAX);
    ck_assert_uint_eq(error.line, 12);
    ck_assert_str_eq(error.message, "line 12: move 3: h8 is taken");
}
END_TEST

START_TEST(a_long_message_is_cut_short)
{
    bs_error error;

    (void)bsi_fail_at(&error, BS_ESYNTAX, UINT64_MAX, "%1000s", "");
    ck_assert_uint_eq(strlen(error.message), sizeof error.message - 1);
}
END_TEST

START_TEST(an_option_is_held_to_its_range)
{
    static const bsi_option_range table[] = {{BS_OPT_THREADS, "threads", 1, 8},
                                             {BS_OPT_TIME_LIMIT, "the time", 0, INT64_MAX}};
    static const struct {
        bs_option option;
        int64_t value;
        const char *message;
    } cases[] = {
        {BS_OPT_THREADS, 1, ""},
        {BS_OPT_THREADS, 8, ""},
        {BS_OPT_THREADS, 0, "threads must be 1 to 8, not 0"},
        {BS_OPT_THREADS, 9, "threads must be 1 to 8, not 9"},
        {BS_OPT_TIME_LIMIT, INT64_MAX, ""},
        {BS_OPT_TIME_LIMIT, -1, "the time must be at least 0, not -1"},
        {77, 1, "this handle has no option 77"},
    };

    for (size_t i = 0; i < BSI_LENGTH(cases); i++) {
        bs_error error = {0};

        ck_assert_int_eq(bsi_check_option(table, 2, cases[i].option, cases[i].value, &error),
                         *cases[i].message ? BS_EINVAL : BS_OK);
        ck_assert_str_eq(error.message, cases[i].message);
    }
}
END_TEST

/* One struct in three versions is an array of two, three or four words. */
START_TEST(a_struct_of_an_older_program_gets_zero_for_new_fields)
{
    size_t older[2] = {sizeof older, 7};
    size_t ours[] = {9, 9, 9};

    ck_assert_int_eq(bsi_read_sized(ours, sizeof ours, older, "thing", NULL), BS_OK);
    ck_assert_uint_eq(ours[1], 7);
    ck_assert_uint_eq(ours[2], 0);
}
END_TEST

START_TEST(a_struct_of_a_newer_program_may_not_use_new_fields)
{
    size_t newer[4] = {sizeof newer, 7, 8, 1};
    size_t ours[] = {9, 9, 9};

    ck_assert_int_eq(bsi_read_sized(ours, sizeof ours, newer, "thing", NULL), BS_EINVAL);
    ck_assert_uint_eq(ours[2], 9);
    newer[3] = 0;
    ck_assert_int_eq(bsi_read_sized(ours, sizeof ours, newer, "thing", NULL), BS_OK);
    ck_assert_uint_eq(ours[2], 8);
}
END_TEST

START_TEST(a_struct_without_a_sensible_size_is_refused)
{
    static const size_t sizes[] = {0, 1, SIZE_MAX};
    size_t ours[2];
    bs_error error;

    ck_assert_int_eq(bsi_read_sized(ours, sizeof ours, &sizes[_i], "thing", &error), BS_EINVAL);
    ck_assert_str_eq(error.message, "the size field must be sizeof(thing)");
    ck_assert_int_eq(bsi_read_sized(ours, sizeof ours, NULL, "thing", NULL), BS_EINVAL);
}
END_TEST

TESTS(errors)
{
    tcase_add_test(tc, each_status_has_words_of_its_own);
    tcase_add_test(tc, a_message_opens_with_its_line_and_may_quote_the_last);
    tcase_add_test(tc, a_long_message_is_cut_short);
    tcase_add_test(tc, an_option_is_held_to_its_range);
    tcase_add_test(tc, a_struct_of_an_older_program_gets_zero_for_new_fields);
    tcase_add_test(tc, a_struct_of_a_newer_program_may_not_use_new_fields);
    tcase_add_loop_test(tc, a_struct_without_a_sensible_size_is_refused, 0, 3);
}
