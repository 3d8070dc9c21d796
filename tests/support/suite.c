/* The main() of every test program. */
#include "support/suite.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

/* The timeout only catches hangs: a busy machine under a sanitizer must not trip it. */
enum { MAX_CASES = 64, TIMEOUT_SECONDS = 120 };

static struct {
    const char *name;
    void (*add)(TCase *tc);
} cases[MAX_CASES];
static int case_count;

void register_tests(const char *name, void (*add)(TCase *tc))
{
    if (case_count == MAX_CASES)
        abort();
    cases[case_count].name = name;
    cases[case_count++].add = add;
}

bool is_chosen(const TTest *test)
{
    const char *names = getenv("TEST_NAMES");
    regex_t pattern;

    if (!names)
        return true;
    if (regcomp(&pattern, names, REG_EXTENDED | REG_NOSUB) != 0)
        abort();

    bool chosen = regexec(&pattern, test->name, 0, NULL, 0) == 0;
    regfree(&pattern);
    return chosen;
}

int main(int argc, char **argv)
{
    const char *slash = argc > 0 ? strrchr(argv[0], '/') : NULL;
    Suite *suite = suite_create(slash ? slash + 1 : "tests");

    for (int i = 0; i < case_count; i++) {
        TCase *tc = tcase_create(cases[i].name);

        tcase_set_timeout(tc, TIMEOUT_SECONDS);
        cases[i].add(tc);
        suite_add_tcase(suite, tc);
    }

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
