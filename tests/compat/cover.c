/* cover.h */
#include "client.h"

#include <string.h>

/* Two solutions: options 0 and 1, or option 3. */
static const char problem[] = "a b | x\na x:red\nb x:red\nb x:blue\na b\n";

START_TEST(a_problem_is_built_by_numbers_and_names)
{
    bs_cover *cover;
    bs_count count;
    size_t item;
    char text[16];

    OK(bs_cover_new(&cover, 1, 1, NULL, NULL));
    OK(bs_cover_add_item(cover, "a", BS_COVER_PRIMARY));
    OK(bs_cover_add_item(cover, "x", BS_COVER_SECONDARY));
    OK(bs_cover_find_item(cover, "a", &item));
    ck_assert_uint_eq(item, 2);
    GIVES(bs_cover_find_item(cover, "b", &item), BS_EINVAL);
    BLAMES(bs_cover_error(cover), BS_EINVAL);

    OK(bs_cover_set_bounds(cover, 2, 1, 2));
    OK(bs_cover_add(cover, (size_t[]){0, 1}, (int[]){0, 5}, 2));
    OK(bs_cover_add_named(cover, "a x:red"));
    OK(bs_cover_add_named(cover, "a x:red"));
    ck_assert_uint_eq(bs_cover_item_count(cover), 4);
    ck_assert_uint_eq(bs_cover_option_count(cover), 3);
    ck_assert_uint_eq(bs_cover_option_text(cover, 1, text, sizeof text), 7);
    ck_assert_str_eq(text, "a x:red");

    OK(bs_cover_set(cover, BS_OPT_MEMORY_LIMIT, 0));
    OK(bs_cover_count(cover, NULL, &count));
    assert_count(count, 3); /* Either of the twins, or both. */
    bs_cover_free(cover);
}
END_TEST

START_TEST(a_problem_is_solved_under_givens)
{
    bs_cover_given given = {.size = sizeof given, .excluded = (size_t[]){0}, .excluded_count = 1};
    const bs_solution *solution;
    bs_search *search;
    bs_cover *cover;
    size_t chosen;
    int seen = 0;

    OK(bs_cover_parse(&cover, problem, strlen(problem), NULL, NULL, NULL, NULL));
    OK(bs_cover_set(cover, BS_OPT_NODE_LIMIT, 0));
    OK(bs_cover_set(cover, BS_OPT_TIME_LIMIT, 0));
    bs_cover_stop(cover);
    GIVES(bs_cover_solve(cover, NULL, tally, &(int){0}), BS_STOPPED);
    GIVES(bs_cover_solve(cover, NULL, tally, &seen), BS_DONE);
    ck_assert_int_eq(seen, 2);

    OK(bs_cover_search_new(&search, cover, &given));
    bs_cover_free(cover);
    OK(bs_search_next(search, &solution));
    ck_assert_uint_eq(bs_cover_chosen(solution, &chosen)[0], 3);
    ck_assert_uint_eq(chosen, 1);
    GIVES(bs_search_next(search, &solution), BS_DONE);
    bs_search_free(search);
}
END_TEST

static void note_line(void *line, const bs_error *warning)
{
    *(uint64_t *)line = warning->line;
}

START_TEST(reading_warns_of_an_idle_option)
{
    FILE *stream = stream_of("a | x\na\nx\n");
    uint64_t line = 0;
    bs_cover *cover;

    OK(bs_cover_read(&cover, stream, note_line, &line, NULL, NULL));
    ck_assert_uint_eq(line, 3);
    bs_cover_free(cover);
    fclose(stream);
}
END_TEST

TESTS(cover)
{
    tcase_add_test(tc, a_problem_is_built_by_numbers_and_names);
    tcase_add_test(tc, a_problem_is_solved_under_givens);
    tcase_add_test(tc, reading_warns_of_an_idle_option);
}
