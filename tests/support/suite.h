/* Each folder of tests is one program. Every file in it adds its own tests with TESTS(). */
#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include <check.h>
#include <stdbool.h>

void register_tests(const char *name, void (*add)(TCase *tc));

/* Heads a block that adds tests to the test case `tc`. CK_RUN_CASE=name runs them alone. */
#define TESTS(name)                                                                                \
    static void add_##name(TCase *tc);                                                             \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        register_tests(#name, add_##name);                                                         \
    }                                                                                              \
    static void add_##name(TCase *tc)

/* Whether the name matches the environment's TEST_NAMES, a regular expression, if that is set. */
bool is_chosen(const TTest *test);

/* Check chooses only whole cases, so this filters the function behind all its tcase_add macros. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */
#define _tcase_add_test(tc, test, ...)                                                             \
    (is_chosen(test) ? _tcase_add_test(tc, test, __VA_ARGS__) : (void)0)

#endif
