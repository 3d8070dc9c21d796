/* The text of a review. */
#include "reviews.h"

#include <string.h>

/* Frees the review. The text lasts until the next call. */
static const char *report_of(bs_review *review)
{
    static char text[1 << 14];
    FILE *stream = fmemopen(text, sizeof text, "w");

    ck_assert_int_eq(bs_review_write(review, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_review_write(review, stdin), BS_EIO);
    ck_assert_int_eq(bs_review_write(review, stream), BS_OK);
    fclose(stream);
    bs_review_free(review);
    return text;
}

/* Each side has a four, so every move either wins at once or lets the other side do so. */
START_TEST(a_game_of_certainties_has_this_report)
{
    bs_board *board = new_game(BS_FREESTYLE, "");

    for (int row = 0; row < 4; row++) {
        bs_board_place(board, (bs_point){0, row}, BS_BLACK);
        bs_board_place(board, (bs_point){14, row}, BS_WHITE);
    }
    ck_assert_int_eq(bs_board_play_text(board, "h8 h12 a5"), BS_OK);
    ck_assert_str_eq(report_of(reviewed(board)),
                     "rule=freestyle\n\n"
                     "Move  Played        Score  Black  Better Score  Remark\n"
                     "   1  Black h8     loss:2     0%  a5     win:1  blunder, misses a forced "
                     "win, allows a forced win\n"
                     "   2  White h12    loss:2   100%  o5     win:1  blunder, misses a forced "
                     "win, allows a forced win\n"
                     "   3  Black a5      win:1   100%\n\n"
                     "Black's chance of winning\n"
                     " 100% +  XXXX\n      |  XXXX\n      |  XXXX\n      |  XXXX\n      |  XXXX\n"
                     "  50% +------\n"
                     "      |OO\n      |OO\n      |OO\n      |OO\n   0% +OO\n"
                     " move  1\n\n"
                     "       Inaccuracies  Mistakes  Blunders  Wins missed  Wins allowed\n"
                     "Black             0         0         1            1             1\n"
                     "White             0         0         1            1             1\n");
}
END_TEST

START_TEST(a_game_without_moves_has_only_its_rule)
{
    ck_assert_str_eq(report_of(reviewed(new_game(BS_CARO, ""))), "rule=caro\n");
}
END_TEST

START_TEST(a_foul_and_a_slow_win_are_named)
{
    const char *text = report_of(reviewed(new_game(BS_RENJU, "g8 a1 i8 a15 h7 o1 h9 o15 h8")));

    ck_assert_ptr_nonnull(strstr(text, "is forbidden\n\n"));
    text = report_of(reviewed(new_game(BS_FREESTYLE, "f8 a1 g8 a15 h8 o1 i8 o15 c3 c13 j8")));
    ck_assert_ptr_nonnull(strstr(text, "win:1  misses a quicker win\n"));
    ck_assert_ptr_nonnull(strstr(text, " move  1        5        10\n"));
}
END_TEST

TESTS(report)
{
    tcase_add_test(tc, a_game_of_certainties_has_this_report);
    tcase_add_test(tc, a_game_without_moves_has_only_its_rule);
    tcase_add_test(tc, a_foul_and_a_slow_win_are_named);
}
