/* gomoku/board.h */
#include "client.h"

#include <string.h>

START_TEST(points_and_values_have_names)
{
    static const char *const colours[] = {"none", "black", "white"};
    static const char *const rules[] = {"freestyle", "standard", "renju", "caro", "caro-overline"};
    static const char *const reasons[] = {"none",         "overline", "double-four",
                                          "double-three", "five",     "full"};
    const char *rest;
    bs_point point;

    for (bs_colour colour = BS_EMPTY; colour <= BS_WHITE; colour++)
        ck_assert_str_eq(bs_colour_name(colour), colours[colour]);
    for (bs_rule rule = BS_FREESTYLE; rule <= BS_CARO_OVERLINE; rule++)
        ck_assert_str_eq(bs_rule_name(rule), rules[rule]);
    for (bs_foul foul = BS_FOUL_NONE; foul <= BS_FOUL_DOUBLE_THREE; foul++)
        ck_assert_str_eq(bs_foul_name(foul), reasons[foul]);
    for (bs_reason reason = BS_REASON_NONE; reason <= BS_REASON_FULL; reason++)
        ck_assert_str_eq(bs_reason_name(reason), reasons[reason]);

    OK(bs_point_parse("I2, pass", &point, &rest, NULL));
    ck_assert(point.column == 8 && point.row == 1 && !bs_point_is_pass(point));
    OK(bs_point_parse(rest, &point, NULL, NULL));
    ck_assert(point.column == -1 && point.row == -1 && bs_point_is_pass(point));
}
END_TEST

START_TEST(a_game_is_played_and_won)
{
    bs_board *board = board_after(BLACK_TO_WIN);
    bs_point stones[BS_BOARD_MAX_POINTS];
    bs_board *won;

    ck_assert(bs_board_size(board) == 15 && bs_board_rule(board) == BS_FREESTYLE);
    ck_assert(bs_board_turn(board) == BS_BLACK && !bs_board_over(board));
    GIVES(bs_board_play(board, (bs_point){15, 0}), BS_EOFFBOARD);
    GIVES(bs_board_play(board, (bs_point){7, 7}), BS_EOCCUPIED);
    BLAMES(bs_board_error(board), BS_EOCCUPIED);
    OK(bs_board_play(board, (bs_point){7, 11}));
    OK(bs_board_copy(&won, board, NULL, NULL));
    OK(bs_board_undo(board));
    ck_assert_uint_eq(bs_board_move_count(board), 8);
    OK(bs_board_reset(board));
    ck_assert_int_eq(bs_board_stone(board, (bs_point){7, 7}), BS_EMPTY);

    ck_assert(bs_board_over(won) && bs_board_winner(won) == BS_BLACK);
    ck_assert_int_eq(bs_board_reason(won), BS_REASON_FIVE);
    assert_point(bs_board_history(won)[8], WINNING_POINT);
    ck_assert_uint_eq(bs_board_winning_stones(won, stones, BS_BOARD_MAX_POINTS), 5);
    assert_point(stones[0], "h8");
    GIVES(bs_board_play_text(won, "b2"), BS_EGAMEOVER);
    bs_board_free(won);
    bs_board_free(board);
}
END_TEST

START_TEST(a_position_is_set_up_and_drawn)
{
    static const bs_point cross[] = {{6, 7}, {8, 7}, {7, 6}, {7, 8}};
    char text[BS_DRAWING_SIZE];
    bs_point forbidden;
    bs_board *board;

    OK(bs_board_new(&board, 15, BS_RENJU, NULL, NULL));
    for (int i = 0; i < 4; i++)
        OK(bs_board_place(board, cross[i], BS_BLACK));
    OK(bs_board_set_turn(board, BS_WHITE));
    ck_assert_int_eq(bs_board_turn(board), BS_WHITE);
    ck_assert_int_eq(bs_board_foul(board, (bs_point){7, 7}), BS_FOUL_DOUBLE_THREE);
    ck_assert_uint_eq(bs_board_forbidden(board, &forbidden, 1), 1);
    assert_point(forbidden, "h8");
    ck_assert(strstr(bs_board_draw(board, BS_STYLE_PLAIN, text), "\n08             X   X "));
    ck_assert(strchr(bs_board_draw(board, BS_STYLE_GRID, text), 'X'));
    bs_board_free(board);
}
END_TEST

TESTS(board)
{
    tcase_add_test(tc, points_and_values_have_names);
    tcase_add_test(tc, a_game_is_played_and_won);
    tcase_add_test(tc, a_position_is_set_up_and_drawn);
}
