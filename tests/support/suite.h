/* Each folder of tests is one program. Every file in it adds its own tests with TESTS(). */
#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include <check.h>

void register_tests(const char *name, const char *file, void (*add)(TCase *tc));

/* Heads a block that adds tests to the test case `tc`. CK_RUN_CASE=name runs them alone, and
 * their tag is the path of their file. */
#define TESTS(name)                                                                                \
    static void add_##name(TCase *tc);                                                             \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        register_tests(#name, __FILE__, add_##name);                                               \
    }                                                                                              \
    static void add_##name(TCase *tc)

#endif
