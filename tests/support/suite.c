/* The main() of every test program. */
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* The timeout only catches hangs: a busy machine under a sanitizer must not trip it. */
enum { MAX_CASES = 64, TIMEOUT_SECONDS = 120 };

static struct {
    const char *name;
    const char *file;
    void (*add)(TCase *tc);
} cases[MAX_CASES];
static int case_count;

void register_tests(const char *name, const char *file, void (*add)(TCase *tc))
{
    if (case_count == MAX_CASES)
        abort();
    cases[case_count].name = name;
    cases[case_count].file = file;
    cases[case_count++].add = add;
}

int main(int argc, char **argv)
{
    const char *slash = argc > 0 ? strrchr(argv[0], '/') : NULL;
    Suite *suite = suite_create(slash ? slash + 1 : "tests");

    for (int i = 0; i < case_count; i++) {
        TCase *tc = tcase_create(cases[i].name);

        tcase_set_timeout(tc, TIMEOUT_SECONDS);
        tcase_set_tags(tc, cases[i].file);
        cases[i].add(tc);
        suite_add_tcase(suite, tc);
    }

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
