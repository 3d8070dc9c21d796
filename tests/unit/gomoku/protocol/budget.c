/* The clocks, by arithmetic alone. */
#include "gomoku/protocol/memory_budget.h"
#include "gomoku/protocol/timeman.h"

#include "base/random.h"
#include "support/suite.h"

#include <stdarg.h>

enum { EMPTY = 200 };

/* The keys after some INFO lines, which end with NULL. */
static bsi_info told(const char *line, ...)
{
    bsi_info info = bsi_info_defaults();
    va_list lines;

    va_start(lines, line);
    for (; line; line = va_arg(lines, const char *))
        bsi_info_read(&info, line);
    va_end(lines);
    return info;
}

#define KEYS(...) told(__VA_ARGS__, (const char *)NULL)

static bsi_time_budget budget_of(bsi_info info)
{
    return bsi_budget_time(&info, EMPTY);
}

START_TEST(a_turn_limit_is_used_nearly_in_full)
{
    bsi_info info = KEYS("timeout_match 0", "time_left 2147483647");

    for (info.timeout_turn = 50; info.timeout_turn < 1000000; info.timeout_turn *= 3) {
        bsi_time_budget budget = budget_of(info);

        ck_assert_int_le(budget.limit, info.timeout_turn - 3);
        ck_assert_int_ge(budget.limit, info.timeout_turn * 9 / 10);
        ck_assert_int_eq(budget.target, 0);
    }
}
END_TEST

START_TEST(missing_and_special_values_have_their_meanings)
{
    ck_assert_int_eq(budget_of(bsi_info_defaults()).limit,
                     budget_of(KEYS("timeout_turn 1000")).limit);
    ck_assert_int_eq(budget_of(KEYS("timeout_turn 0")).limit, 1);
    ck_assert_int_eq(budget_of(KEYS("timeout_turn -1")).limit, 0);
    ck_assert_int_eq(budget_of(KEYS("max_depth 9")).limit, 0);
    ck_assert_int_eq(budget_of(KEYS("max_node 9", "timeout_match 0")).limit, 0);
    ck_assert_int_eq(budget_of(KEYS("timeout_turn 5000", "time_left -7")).limit, 1);
    ck_assert_int_gt(budget_of(KEYS("timeout_match 0", "time_left 0")).limit, 900);
    ck_assert_int_gt(budget_of(KEYS("timeout_match 1000000")).target, 10000);
    ck_assert_int_lt(budget_of(KEYS("time_left 900", "timeout_match 1000000")).limit, 450);
    ck_assert_int_eq(budget_of(KEYS("timeout_match 1000000", "timeout_turn 100")).target, 0);
    ck_assert_int_gt(budget_of(KEYS("time_left 9000", "time_increment 2000")).target, 2000);
    ck_assert_int_lt(budget_of(KEYS("time_left 500", "time_increment 2000")).limit, 500);
}
END_TEST

/* Every move runs to its limit and is 2 ms late, until the board is full. */
START_TEST(the_longest_game_fits_the_match_clock)
{
    uint64_t random = 1;

    for (int game = 0; game < 200; game++) {
        int size = BS_BOARD_MIN_SIZE + (int)bsi_random_below(&random, 22);
        bsi_info info = bsi_info_defaults();
        int64_t left = 1200 + (int64_t)bsi_random_below(&random, 1U << (game % 22));

        info.timeout_match = left;
        info.timeout_turn = 1 + (int64_t)bsi_random_below(&random, 30000);
        for (int empty = size * size; empty > 0; empty -= 2) {
            if (game % 2)
                info.time_left = left;
            else
                info.spent = info.timeout_match - left;

            bsi_time_budget budget = bsi_budget_time(&info, empty);
            if (budget.limit < 1 || budget.limit > info.timeout_turn)
                ck_abort_msg("a limit of %d in game %d", (int)budget.limit, game);
            left -= budget.limit + 2;
        }
        ck_assert_int_gt(left, 0);
    }
}
END_TEST

START_TEST(a_new_game_or_a_time_left_resets_the_clock)
{
    bsi_info info = KEYS("timeout_match 60000");
    int64_t whole = budget_of(info).target;

    info.spent = 50000;
    ck_assert_int_lt(budget_of(info).target, whole / 4);
    bsi_info_read(&info, "time_left 60000");
    ck_assert_int_eq(budget_of(info).target, whole);

    bsi_info_read(&info, "time_left 1000");
    bsi_info_new_game(&info);
    ck_assert_int_lt(budget_of(info).target, whole / 4);
    info.spent = 100;
    bsi_info_new_game(&info);
    ck_assert_int_eq(budget_of(info).target, whole);
}
END_TEST

/* When a search stops, of a target of 1000, after depths with these best columns and last score. */
static int64_t patience(const char *columns, int score)
{
    bsi_stability stability = {0};
    int64_t elapsed = 0;

    for (; *columns; columns++)
        bsi_stability_update(&stability, (bs_point){*columns - 'a', 0}, columns[1] ? 0 : score);
    ck_assert(!bsi_time_is_spent((bsi_time_budget){.limit = 4000}, &stability, 3999));
    while (!bsi_time_is_spent((bsi_time_budget){4000, 1000}, &stability, elapsed))
        elapsed++;
    return elapsed;
}

START_TEST(doubt_gets_more_time)
{
    int64_t steady = patience("aaaaaaaaa", 0);

    ck_assert_int_lt(steady, 1000);
    ck_assert_int_gt(patience("aaaaaaabb", 0), steady);
    ck_assert_int_gt(patience("aaaaaaaab", 0), 1000);
    ck_assert_int_gt(patience("aaaaaaaaa", -200), steady);
    ck_assert_int_eq(patience("aaaaaaaaa", 200), steady);
}
END_TEST

START_TEST(the_table_follows_the_time_unless_it_is_given)
{
    bsi_info quick = KEYS("timeout_turn 50");
    bsi_info slow = KEYS("timeout_turn 30000", "timeout_match 180000", "max_memory 83886080");
    bsi_info given = KEYS("hash_size 2048", "thread_num 3");
    bsi_memory_budget budget;

    ck_assert_int_le(bsi_useful_table(&quick), 8 << 20);
    ck_assert_int_eq(bsi_budget_memory(&slow, bsi_useful_table(&slow), &budget, NULL), BS_OK);
    ck_assert_int_gt(budget.table, 60 << 20);
    ck_assert_int_lt(budget.table, 74 << 20);
    ck_assert_int_eq(bsi_budget_memory(&given, 1 << 30, &budget, NULL), BS_OK);
    ck_assert_int_eq(budget.table, 2 << 20);
    ck_assert_int_eq(budget.threads, 3);

    bsi_info crowded = KEYS("max_memory 16777216", "thread_num 64");
    ck_assert_int_eq(bsi_budget_memory(&crowded, 1 << 30, &budget, NULL), BS_OK);
    ck_assert_int_gt(budget.table, 3 << 20);
}
END_TEST

TESTS(budget)
{
    tcase_add_test(tc, a_turn_limit_is_used_nearly_in_full);
    tcase_add_test(tc, missing_and_special_values_have_their_meanings);
    tcase_add_test(tc, the_longest_game_fits_the_match_clock);
    tcase_add_test(tc, a_new_game_or_a_time_left_resets_the_clock);
    tcase_add_test(tc, doubt_gets_more_time);
    tcase_add_test(tc, the_table_follows_the_time_unless_it_is_given);
}
