#include "base/compiler.h"
#include "base/random.h"
#include "support/allocator.h"
#include "support/suite.h"

#include <boardsearch/cover.h>

#include <string.h>

typedef struct outcome {
    bs_error error;
    bs_error warning; /* The last one. */
    int warnings;
    uint64_t solutions;
} outcome;

static void keep_warning(void *context, const bs_error *warning)
{
    outcome *result = context;

    result->warning = *warning;
    result->warnings++;
}

static outcome count_text(const char *text, size_t length)
{
    outcome result = {0};
    bs_cover *cover;
    bs_count count;
    bs_status status =
        bs_cover_parse(&cover, text, length, keep_warning, &result, NULL, &result.error);

    ck_assert_int_eq(status, result.error.status);
    ck_assert((cover != NULL) == (status == BS_OK));
    if (cover) {
        ck_assert_int_eq(bs_cover_count(cover, NULL, &count), BS_OK);
        result.solutions = count.low;
    }
    bs_cover_free(cover);
    return result;
}

static outcome count_string(const char *text)
{
    return count_text(text, strlen(text));
}

/* Each is small enough to count by eye. */
static const struct {
    const char *text;
    uint64_t solutions;
    const char *warning;
} sound[] = {
    {"| Knuth's first example\na b c d e f g\nc e\na d g\nb c f\na d f\nb g\nd e g\n", 1, NULL},
    {"p q r | x y\np q x y:A\np r x:A y\np x:B\nq x:A\nr y:B\n", 1, NULL},
    {"\xef\xbb\xbf\r\n a\tb \r\n\t| note\r\n\r\na \r\n\fb\v\r\na b", 2, NULL},
    {"a b\ra\rb\r", 1, NULL},
    {"a b |x\na x\nb x\nb\n", 1, NULL},
    {"a |\na\n", 1, NULL},
    {"a b |1\na 1:|\nb 1:|\nb 1::\n", 1, NULL},
    {"a\na\na\n", 2, NULL},
    {"a A \u00e9\na \u00e9\nA\n", 1, NULL},
    {"a b | x\na x:0\nb x:0\nb x\n", 1, NULL},
    {"a b | x\na x:red\nb x:red\nb x:reddish\n", 1, NULL},
    {"2|a\na\n", 0, NULL},
    {"2|a\na\na\na\n", 3, NULL},
    {"0:2|a\na\na\na\n", 7, NULL},
    {":2|a\na\na\n", 4, NULL},
    {"0:1|a b\nb\n", 1, NULL},
    {"2|2 1\n2 1\n2\n", 1, NULL},
    {"#a b\n#a\nb\n", 1, NULL},
    {"a | x\na\nx\n", 1, "line 3: the option has no primary item"},
    {"\na 1:2|b c\na c\n", 0, "line 2: there is no solution, as no option has the item b"},
    {"a\n", 0, "no option has the item a"},
    {"a //\na\n//\n", 1, NULL},
};

START_TEST(sound_text_gives_its_count)
{
    outcome result = count_string(sound[_i].text);

    ck_assert_str_eq(result.error.message, "");
    ck_assert_uint_eq(result.solutions, sound[_i].solutions);
    ck_assert_int_eq(result.warnings, sound[_i].warning != NULL);
    if (sound[_i].warning)
        ck_assert_msg(strstr(result.warning.message, sound[_i].warning), "%s",
                      result.warning.message);
}
END_TEST

static const struct {
    const char *text;
    bs_status status;
    uint64_t line;
    const char *cause;
} faulty[] = {
    {"", BS_ESYNTAX, 0, "no line of items"},
    {"| x y\n", BS_ESYNTAX, 0, "no line of items"},
    {"a b\n\n| note\na zed\n", BS_ESYNTAX, 4, "zed"},
    {"one two\none two one\n", BS_ESYNTAX, 2, "one"},
    {"one two | one\n", BS_ESYNTAX, 1, "one"},
    {"one | x\none:red\n", BS_ESYNTAX, 2, "primary"},
    {"a | x\na x:\n", BS_ESYNTAX, 2, "colo"},
    {"a | x\na | x\n", BS_ESYNTAX, 2, "expected an option"},
    {"a | x | y\n", BS_ESYNTAX, 1, "second '|'"},
    {"a || x\n", BS_ESYNTAX, 1, "second '|'"},
    {"a|b\n", BS_ESYNTAX, 1, "'a|b' is not an item"},
    {"a| b\n", BS_ESYNTAX, 1, "'a|' is not an item"},
    {"2| b\n", BS_ESYNTAX, 1, "'2|' is not an item"},
    {"1:|a\n", BS_ESYNTAX, 1, "is not an item"},
    {"-1:2|a\n", BS_ESYNTAX, 1, "is not an item"},
    {"a C:2:3\n", BS_ESYNTAX, 1, "is not an item"},
    {"3:2|one\n", BS_ESYNTAX, 1, "one"},
    {"0|one\n", BS_ESYNTAX, 1, "one"},
    {"a | 2|x\n", BS_ESYNTAX, 1, "is secondary"},
    {"18446744073709551617|a\na\n", BS_ETOOBIG, 1, "limit of 16000000"},

    {"a b\na |3\nb |4\n", BS_ESYNTAX, 2, "'|3'; expected an option of the items on line 1"},
    {"// a b\na b\na\nb\n", BS_ESYNTAX, 1, "'//'; expected the line of items"},
    {"a b // items\na\nb\n", BS_ESYNTAX, 1, "a comment is a line that starts with |"},
    {"a b # items\na\nb\n", BS_ESYNTAX, 1, "'#'; expected the line of items"},
    {"a b\na // first\nb\n", BS_ESYNTAX, 2, "'//'; expected an option"},
    {"a \\\nb\na b\n", BS_ESYNTAX, 2, "on line 1 ('a \\')"},
    {"a C[2:3]\na C\n", BS_ESYNTAX, 1, "such as a, 2|a or 1:3|a"},
    {"/ about a b\na b\na\nb\n", BS_ESYNTAX, 1, "'/'; expected the line of items"},
    {"< a b > [ x ]\na x;\nb;\n", BS_ESYNTAX, 2, "'x;'; expected an option"},
    {"p xc 3 2\n1 2 0\n3 0\n", BS_ESYNTAX, 2, "on line 1 ('p xc 3 2')"},
    {"1 0 0 1\n0 1 1 0\n", BS_ESYNTAX, 1, "'0' is repeated; expected the line of items"},
    {"3 2\na b | x\na\nb x\n", BS_ESYNTAX, 2, "on line 1 ('3 2')"},
    {"# a puzzle\na b\n", BS_ESYNTAX, 2, "on line 1 ('# a puzzle')"},
    {"a\n\033[2Jb\xc2\x9b\n", BS_ESYNTAX, 2, "unknown item '?[2Jb?\?'"},
};

START_TEST(a_fault_gets_its_line_and_cause)
{
    bs_error error = count_string(faulty[_i].text).error;

    ck_assert_msg(strstr(error.message, faulty[_i].cause), "%s", error.message);
    ck_assert_int_eq(error.status, faulty[_i].status);
    ck_assert_uint_eq(error.line, faulty[_i].line);
}
END_TEST

START_TEST(names_and_colours_have_255_bytes)
{
    char text[2048];

    snprintf(text, sizeof text, "2|%0255d | x\n%0255d x:%0255d\n%0255d", 1, 1, 2, 1);
    ck_assert_uint_eq(count_string(text).solutions, 1);
    snprintf(text, sizeof text, "%0*d", 256 + 1000 * _i, 1);
    ck_assert_int_eq(count_string(text).error.status, BS_ETOOBIG);
    ck_assert_ptr_nonnull(strstr(count_string(text).error.message, "255"));
    snprintf(text, sizeof text, "a | x\na x:%0*d", 256 + 1000 * _i, 1);
    ck_assert_int_eq(count_string(text).error.status, BS_ETOOBIG);
}
END_TEST

START_TEST(options_keep_their_numbers_and_their_text)
{
    static const char *const options[] = {"x:red b", "x", "a b x:12"};
    FILE *file = tmpfile();
    bs_cover *cover;
    char text[32];

    ck_assert_ptr_nonnull(file);
    fputs("a b | x\n  x:red\tb\n| note\nx\n\na b x:12", file);
    ck_assert_int_eq(fseek(file, 0, SEEK_SET), 0);
    ck_assert_int_eq(bs_cover_read(&cover, file, NULL, NULL, NULL, NULL), BS_OK);
    ck_assert_uint_eq(bs_cover_option_count(cover), BSI_LENGTH(options));
    for (size_t option = 0; option < BSI_LENGTH(options); option++) {
        bs_cover_option_text(cover, option, text, sizeof text);
        ck_assert_str_eq(text, options[option]);
    }
    bs_cover_free(cover);
    fclose(file);
}
END_TEST

START_TEST(bad_arguments_and_binary_data_are_refused)
{
    static const char utf16[] = "\xff\xfe"
                                "a\0\r\0\n\0a\0";
    static const char gzip[] = "\x1f\x8b\10\0\1\2\3\4\5\6";
    bs_cover *cover;

    ck_assert_int_eq(bs_cover_parse(NULL, "a", 1, NULL, NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_cover_parse(&cover, NULL, 1, NULL, NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_cover_read(&cover, NULL, NULL, NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(count_text(gzip, sizeof gzip - 1).error.status, BS_EFORMAT);
    ck_assert_uint_eq(count_text(utf16, sizeof utf16 - 1).solutions, 1);
}
END_TEST

START_TEST(mutated_text_gives_a_problem_or_a_cause)
{
    static const char alphabet[] = "abx0129||::/\\[];  \n\n\r\t\xff";
    uint64_t seed = 5;

    for (size_t round = 0; round < 2000; round++) {
        char text[128];
        const char *sample = sound[round % BSI_LENGTH(sound)].text;
        size_t length = strlen(sample);

        memcpy(text, sample, length + 1);
        for (size_t edit = 0; edit <= round % 3; edit++) {
            uint32_t at = bsi_random_below(&seed, (uint32_t)length);

            text[at] = alphabet[bsi_random_below(&seed, sizeof alphabet)];
        }

        bs_error error = count_text(text, length).error;
        ck_assert(error.status == BS_OK ||
                  ((error.status == BS_ESYNTAX || error.status == BS_EFORMAT) && *error.message));
    }
}
END_TEST

static void read_in(test_allocator *memory, void *text)
{
    bs_cover *cover;
    bs_error error;
    bs_status status =
        bs_cover_parse(&cover, text, strlen(text), NULL, NULL, &memory->allocator, &error);

    assert_memory_verdict(memory, status, BS_OK, &error);
    ck_assert_uint_eq(bs_cover_option_count(cover), memory->refusals ? 0 : 2);
    bs_cover_free(cover);
}

START_TEST(reading_survives_any_failed_allocation)
{
    char text[] = "a 1:2|b | x\na x:red\nb x:blue\n";

    fail_each_allocation(read_in, text);
}
END_TEST

TESTS(reading)
{
    tcase_add_loop_test(tc, sound_text_gives_its_count, 0, BSI_LENGTH(sound));
    tcase_add_loop_test(tc, a_fault_gets_its_line_and_cause, 0, BSI_LENGTH(faulty));
    tcase_add_loop_test(tc, names_and_colours_have_255_bytes, 0, 2);
    tcase_add_test(tc, options_keep_their_numbers_and_their_text);
    tcase_add_test(tc, bad_arguments_and_binary_data_are_refused);
    tcase_add_test(tc, mutated_text_gives_a_problem_or_a_cause);
    tcase_add_test(tc, reading_survives_any_failed_allocation);
}
