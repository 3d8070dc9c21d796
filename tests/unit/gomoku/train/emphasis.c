/* Which samples the value learns from, and which the policy learns most from. */
#include "gomoku/train/fit/emphasis.h"

#include "fixture.h"
#include "support/suite.h"

#include <boardsearch/gomoku/engine.h>

/* The last sample of a freestyle game in which every move was searched. */
static sample last_sample(const char *moves)
{
    game g = {.rule = BS_FREESTYLE, .size = 15};

    for (const char *at = moves; *at; at += 2) {
        int cell = bsi_cell((bs_point){at[0] - 'a', at[1] - '1'});

        g.moves[g.length++] = (game_move){.played = cell, .best = cell};
    }

    sample_set set = samples_of(&g);
    ck_assert_uint_eq(set.count, (size_t)g.length);

    sample last = set.samples[set.count - 1];
    free_samples(&set);
    return last;
}

/* Black's f5 makes a four along the row and an open three up the column, unless White has f8. */
START_TEST(the_value_leaves_a_win_by_fours_to_the_search)
{
    const prediction even = {0};
    sample won = last_sample("c5b5d5o1e5o3f6o9f7m1f5");
    sample quiet = last_sample("c5b5d5o1e5o3f6o9f7f8f5");

    ck_assert_float_eq(search_emphasis(&won, &even).value, 0);
    ck_assert_float_eq(search_emphasis(&won, &even).risks, 0);
    ck_assert_float_gt(search_emphasis(&won, &even).policy, 0);
    ck_assert_float_gt(search_emphasis(&quiet, &even).value, 0);
    ck_assert_float_gt(search_emphasis(&quiet, &even).risks, 0);
}
END_TEST

START_TEST(a_move_counts_most_if_it_gained_and_the_gain_held)
{
    const prediction even = {0};
    const sample held = {.searched = 2, .expected = 0.9F};
    const sample lost_again = {.searched = 2, .expected = 0.5F};
    const sample ordinary = {.searched = 0, .expected = 0.5F};

    ck_assert_float_gt(search_emphasis(&held, &even).policy,
                       search_emphasis(&lost_again, &even).policy);
    ck_assert_float_gt(search_emphasis(&lost_again, &even).policy,
                       search_emphasis(&ordinary, &even).policy);
    ck_assert_float_gt(search_emphasis(&ordinary, &even).policy, 0);
}
END_TEST

START_TEST(a_decided_score_is_learned_as_the_chance_that_it_stands_for)
{
    int cell = bsi_cell((bs_point){7, 7});
    game g = {.size = 15, .length = 1, .moves = {{cell, cell, 900, 0}}};
    sample_set set = samples_of(&g);

    ck_assert_double_eq_tol(set.samples[0].expected, bs_score_chance(900), 1e-4);
    ck_assert_double_eq_tol(chance(set.samples[0].searched), bs_score_chance(900), 1e-4);
    free_samples(&set);
}
END_TEST

TESTS(emphasis)
{
    tcase_add_test(tc, a_decided_score_is_learned_as_the_chance_that_it_stands_for);
    tcase_add_test(tc, the_value_leaves_a_win_by_fours_to_the_search);
    tcase_add_test(tc, a_move_counts_most_if_it_gained_and_the_gain_held);
}
