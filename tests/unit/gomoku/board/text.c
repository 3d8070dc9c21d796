/* Notation and drawings. */
#include "boards.h"

#include <string.h>

START_TEST(every_point_reads_back)
{
    char name[BS_POINT_TEXT_SIZE];

    for (int i = 0; i < BS_BOARD_MAX_POINTS; i++) {
        bs_point point = {i % BS_BOARD_MAX_SIZE, i / BS_BOARD_MAX_SIZE};
        bs_point read = point_named(bs_point_text(point, name));

        REQUIRE(read.column == point.column && read.row == point.row);
    }
    ck_assert_str_eq(bs_point_text((bs_point){0, 0}, name), "a1");
    ck_assert_str_eq(bs_point_text((bs_point){8, 9}, name), "i10");
    ck_assert_str_eq(bs_point_text((bs_point){-1, -1}, name), "pass");
    ck_assert_str_eq(bs_point_text((bs_point){26, 0}, name), "?");
}
END_TEST

static const struct {
    const char *text;
    bs_status status;
    const char *outcome; /* The point, or the message. */
} spellings[] = {
    {"H8", BS_OK, "h8"},
    {" H 8\r\n", BS_OK, "h8"},
    {"h08", BS_OK, "h8"},
    {"Pass", BS_OK, "pass"},
    {"p1", BS_OK, "p1"},
    {"", BS_ESYNTAX, "\"\" is not a point such as h8"},
    {"h", BS_ESYNTAX, "\"h\" is not a point such as h8"},
    {"8h", BS_ESYNTAX, "\"8h\" is not a point such as h8"},
    {"h-1", BS_ESYNTAX, "\"h-1\" is not a point such as h8"},
    {"h8 i9\n", BS_ESYNTAX, "\"h8 i9\" is not a point such as h8"},
    {"passed", BS_ESYNTAX, "\"passed\" is not a point such as h8"},
    {"\033[2J", BS_ESYNTAX, "\"?[2J\" is not a point such as h8"},
    {"h0", BS_EOFFBOARD, "\"h0\" is off the board"},
    {"h27", BS_EOFFBOARD, "\"h27\" is off the board"},
    {"h42949672970000000000000", BS_EOFFBOARD, "\"h4294967297000000000...\" is off the board"},
};

START_TEST(a_spelling_is_read_or_refused)
{
    bs_point point = {3, 3};
    bs_error error;
    bs_status status = bs_point_parse(spellings[_i].text, &point, NULL, &error);

    ck_assert_int_eq(status, spellings[_i].status);
    ck_assert_str_eq(status == BS_OK ? names_of(&point, 1) : error.message, spellings[_i].outcome);
    ck_assert(status == BS_OK || (point.column == 3 && point.row == 3));
}
END_TEST

START_TEST(names_end_with_null)
{
    ck_assert_str_eq(bs_colour_name(BS_WHITE), "white");
    ck_assert_str_eq(bs_rule_name(BS_CARO_OVERLINE), "caro-overline");
    ck_assert_str_eq(bs_foul_name(BS_FOUL_DOUBLE_THREE), "double-three");
    ck_assert_str_eq(bs_reason_name(BS_REASON_FULL), "full");
    ck_assert_ptr_null(bs_colour_name((bs_colour)3));
    ck_assert_ptr_null(bs_rule_name((bs_rule)-1));
    ck_assert_ptr_null(bs_foul_name((bs_foul)4));
    ck_assert_ptr_null(bs_reason_name((bs_reason)6));
}
END_TEST

START_TEST(both_styles_draw_as_documented)
{
    bs_board *board = empty_board(7, BS_RENJU);
    char text[BS_DRAWING_SIZE];

    ck_assert_int_eq(bs_board_play_text(board, "b3 a7 d3 a1 c2 pass c4 g6"), BS_OK);
    ck_assert_str_eq(bs_board_draw(board, BS_STYLE_GRID, text), "   a b c d e f g\n"
                                                                " 7 O . . . . . . 7\n"
                                                                " 6 . . . . . .(O)6\n"
                                                                " 5 . . . . . . . 5\n"
                                                                " 4 . . X + . . . 4\n"
                                                                " 3 . X * X . . . 3\n"
                                                                " 2 . . X . . . . 2\n"
                                                                " 1 O . . . . . . 1\n"
                                                                "   a b c d e f g\n");
    ck_assert_str_eq(bs_board_draw(board, BS_STYLE_PLAIN, text), "   A B C D E F G\n"
                                                                 "01 O             \n"
                                                                 "02     X         \n"
                                                                 "03   X   X       \n"
                                                                 "04     X         \n"
                                                                 "05               \n"
                                                                 "06             O \n"
                                                                 "07 O             \n");
    ck_assert_str_eq(bs_board_draw(board, (bs_style)9, text), "");
    ck_assert_str_eq(bs_board_draw(NULL, BS_STYLE_GRID, text), "");
    bs_board_free(board);
}
END_TEST

START_TEST(the_largest_board_fits_its_buffer)
{
    bs_board *board = empty_board(BS_BOARD_MAX_SIZE, BS_FREESTYLE);
    char text[BS_DRAWING_SIZE];

    ck_assert_int_eq(bs_board_play_text(board, "z26"), BS_OK);
    ck_assert_uint_lt(strlen(bs_board_draw(board, BS_STYLE_GRID, text)), sizeof text);
    ck_assert_ptr_nonnull(strstr(text, " y z\n26 . "));
    ck_assert_ptr_nonnull(strstr(text, ".(X)26\n"));
    bs_board_free(board);
}
END_TEST

TESTS(text)
{
    tcase_add_test(tc, every_point_reads_back);
    tcase_add_loop_test(tc, a_spelling_is_read_or_refused, 0, sizeof spellings / sizeof *spellings);
    tcase_add_test(tc, names_end_with_null);
    tcase_add_test(tc, both_styles_draw_as_documented);
    tcase_add_test(tc, the_largest_board_fits_its_buffer);
}
