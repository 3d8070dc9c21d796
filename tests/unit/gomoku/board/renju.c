/* A small case for each clause of Renju's rules. The point in question is always h8. */
#include "boards.h"

#include <pthread.h>

static const struct {
    const char *name, *black, *white;
    bs_foul foul;
} cases[] = {
    {"six", "e8 f8 g8 i8 j8", "", BS_FOUL_OVERLINE},
    {"nine", "d8 e8 f8 g8 i8 j8 k8 l8", "", BS_FOUL_OVERLINE},
    {"a five beats an overline", "e8 f8 g8 i8 j8 h4 h5 h6 h7", "", BS_FOUL_NONE},
    {"a five beats two fours", "h4 h5 h6 h7 e8 f8 g8 e5 f6 g7", "", BS_FOUL_NONE},
    {"a five beats two threes", "h4 h5 h6 h7 f8 g8 f6 g7", "", BS_FOUL_NONE},
    {"two closed fours", "e8 f8 g8 h5 h6 h7", "d8 h4", BS_FOUL_DOUBLE_FOUR},
    {"X.X*X.X", "e8 g8 i8 k8", "", BS_FOUL_DOUBLE_FOUR},
    {"XX.*X.XX", "e8 f8 i8 k8 l8", "", BS_FOUL_DOUBLE_FOUR},
    {"XXX.*.XXX", "d8 e8 f8 j8 k8 l8", "", BS_FOUL_DOUBLE_FOUR},
    {"a straight four is one four", "e8 f8 g8", "", BS_FOUL_NONE},
    {"a dead four is none", "e8 f8 g8 h5 h6 h7", "d8 i8", BS_FOUL_NONE},
    {"a four that only makes six is none", "e8 f8 g8 j8 h5 h6 h7", "d8", BS_FOUL_NONE},
    {"four and three", "e8 f8 g8 h6 h7", "", BS_FOUL_NONE},
    {"a four and two threes", "e8 f8 g8 h6 h7 f6 g7", "", BS_FOUL_DOUBLE_THREE},
    {"two fours and a three", "e8 f8 g8 h5 h6 h7 f6 g7", "", BS_FOUL_DOUBLE_FOUR},
    {"two threes", "g8 i8 h7 h9", "", BS_FOUL_DOUBLE_THREE},
    {"two broken threes", "e8 f8 h5 h7", "", BS_FOUL_DOUBLE_THREE},
    {"one line holds one three", "e8 g8 j8", "", BS_FOUL_NONE},
    {"a closed three is none", "g8 i8 h7 h9", "f8", BS_FOUL_NONE},
    {"a three needs room", "g8 i8 h7 h9", "e8 k8", BS_FOUL_NONE},
    {"room on one side will do", "g8 i8 h7 h9", "e8", BS_FOUL_DOUBLE_THREE},
    {"a three that heads for six is none", "d8 g8 i8 l8 h7 h9", "", BS_FOUL_NONE},
    {"threes must meet at the stone", "g8 i8 j3 j4 j5", "", BS_FOUL_NONE},
    /* The three e8 f8 . h8 can become a straight four only at g8. */
    {"g8 is free", "e8 f8 h10 h11", "", BS_FOUL_DOUBLE_THREE},
    {"g8 makes six", "e8 f8 h10 h11 g5 g6 g7 g9 g10", "", BS_FOUL_NONE},
    {"g8 makes two fours", "e8 f8 h10 h11 g5 g6 g7", "", BS_FOUL_NONE},
    {"g8 makes a five", "e8 f8 h10 h11 g4 g5 g6 g7", "", BS_FOUL_NONE},
    {"g8 makes two threes", "e8 f8 h10 h11 g5 g7 e6 f7", "", BS_FOUL_NONE},
    /* Now g8's own three g5 . g7 g8 is false, for g6 makes two fours, so g8 is free after all. */
    {"g8 makes a false three", "e8 f8 h10 h11 g5 g7 e6 f7 c6 d6", "", BS_FOUL_DOUBLE_THREE},
};

START_TEST(a_point_is_forbidden_as_the_rules_say)
{
    bs_board *board = set_up_board(BS_RENJU, cases[_i].black, cases[_i].white);
    bs_foul foul = bs_board_foul(board, point_named("h8"));

    ck_assert_msg(foul == cases[_i].foul, "%s: got %s", cases[_i].name, bs_foul_name(foul));
    ck_assert_int_eq(bs_board_play_text(board, "h8"), BS_OK);
    ck_assert(foul == BS_FOUL_NONE || bs_board_reason(board) == (bs_reason)foul);
    ck_assert_int_eq(bs_board_winner(board) == BS_WHITE, foul != BS_FOUL_NONE);
    bs_board_free(board);
}
END_TEST

START_TEST(nothing_is_forbidden_to_white_or_under_other_rules)
{
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        bool white = rule == BS_RENJU;
        bs_board *board = white ? set_up_board(BS_RENJU, cases[_i].white, cases[_i].black)
                                : set_up_board((bs_rule)rule, cases[_i].black, cases[_i].white);

        ck_assert_uint_eq(bs_board_forbidden(board, NULL, 0), 0);
        ck_assert_int_eq(bs_board_play_text(board, white ? "pass h8" : "h8"), BS_OK);
        ck_assert_int_ne(bs_board_winner(board), white ? BS_BLACK : BS_WHITE);
        bs_board_free(board);
    }
}
END_TEST

static void *list_repeatedly(void *board)
{
    for (int i = 0; i < 300; i++)
        if (bs_board_forbidden(board, NULL, 0) != 1 ||
            bs_board_foul(board, (bs_point){7, 7}) != BS_FOUL_DOUBLE_THREE)
            return NULL;
    return board;
}

START_TEST(threads_can_share_a_board)
{
    bs_board *board = set_up_board(BS_RENJU, "g8 i8 h7 h9", "");
    pthread_t thread;
    void *result;

    ck_assert_int_eq(pthread_create(&thread, NULL, list_repeatedly, board), 0);
    ck_assert_ptr_nonnull(list_repeatedly(board));
    ck_assert_int_eq(pthread_join(thread, &result), 0);
    ck_assert_ptr_nonnull(result);
    bs_board_free(board);
}
END_TEST

TESTS(renju)
{
    int count = sizeof cases / sizeof *cases;

    tcase_add_loop_test(tc, a_point_is_forbidden_as_the_rules_say, 0, count);
    tcase_add_loop_test(tc, nothing_is_forbidden_to_white_or_under_other_rules, 0, count);
    tcase_add_test(tc, threads_can_share_a_board);
}
