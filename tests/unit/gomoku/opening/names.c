/* The names of the 26 openings and of the rules, and an opening as text. */
#include "support/games.h"

#include <boardsearch/gomoku/opening.h>

#include <stdlib.h>

/* The third moves of the RIF's D1 to D13, after h8 h9, and of its I1 to I13, after h8 i9. */
static const char *const named[26][2] = {
    {"h10", "Kansei"},  {"i10", "Keigetsu"}, {"j10", "Sosei"},   {"i9", "Kagetsu"},
    {"j9", "Zangetsu"}, {"i8", "Ugetsu"},    {"j8", "Kinsei"},   {"h7", "Shogetsu"},
    {"i7", "Kyugetsu"}, {"j7", "Shingetsu"}, {"h6", "Zuisei"},   {"i6", "Sangetsu"},
    {"j6", "Yusei"},    {"j10", "Chosei"},   {"j9", "Kyogetsu"}, {"j8", "Kosei"},
    {"j7", "Suigetsu"}, {"j6", "Ryusei"},    {"i8", "Ungetsu"},  {"i7", "Hogetsu"},
    {"i6", "Rangetsu"}, {"h7", "Gingetsu"},  {"h6", "Myojo"},    {"g7", "Shagetsu"},
    {"g6", "Meigetsu"}, {"f6", "Suisei"}};

START_TEST(an_opening_has_its_name_whichever_way_it_is_turned)
{
    bs_point stones[3] = {{7, 7}, {_i < 13 ? 7 : 8, 8}};

    ck_assert_int_eq(bs_point_parse(named[_i][0], &stones[2], NULL, NULL), BS_OK);
    for (int turns = 1; turns <= 8; turns++) {
        bs_board *board = board_after(15, BS_RENJU, "");

        for (int i = 0; i < 3; i++) {
            ck_assert_ptr_null(bs_opening_name(board));
            stones[i] = (bs_point){14 - stones[i].row, stones[i].column};
            if (turns == 5)
                stones[i].row = 14 - stones[i].row;
            ck_assert_int_eq(bs_board_play(board, stones[i]), BS_OK);
        }
        ck_assert_pstr_eq(bs_opening_name(board), named[_i][1]);
        bs_board_free(board);
    }
}
END_TEST

START_TEST(exactly_the_positions_within_the_zones_have_names)
{
    bs_board *board = board_after(9, BS_FREESTYLE, "e5");

    for (int i = 0; i < 81 * 81; i++) {
        bs_point white = {i % 9, i / 9 % 9};
        bs_point black = {i / 81 % 9, i / 729};
        bool within = abs(white.column - 4) <= 1 && abs(white.row - 4) <= 1 &&
                      abs(black.column - 4) <= 2 && abs(black.row - 4) <= 2;

        if (bs_board_play(board, white) == BS_OK && bs_board_play(board, black) == BS_OK)
            REQUIRE_ON(board, (bs_opening_name(board) != NULL) == within);
        while (bs_board_move_count(board) > 1)
            bs_board_undo(board);
    }
    bs_board_free(board);
}
END_TEST

START_TEST(the_first_three_stones_give_the_name)
{
    static const char *const games[][4] = {
        {"", "", "h8 h9 j10 i9 i8 pass h10", "Sosei"},
        {"h8 i9", "h9", "", "Kagetsu"},
        {"h8", "h9", "i9 g8 h7", "Kagetsu"},
        {"h8 i9", "h9 g8", "", NULL},
        {"", "", "a1 h9 i9 a2 h8", NULL},
        {"", "", "g7 g8 h8", "Kagetsu"},
        {"", "", "g7 g8 f8", NULL},
    };

    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        bs_board *board = board_with(BS_RENJU, games[i][0], games[i][1], BS_BLACK);

        ck_assert_int_eq(bs_board_play_text(board, games[i][2]), BS_OK);
        ck_assert_pstr_eq(bs_opening_name(board), games[i][3]);
        bs_board_free(board);
    }
    ck_assert_ptr_null(bs_opening_name(NULL));
}
END_TEST

START_TEST(text_is_read_in_any_spelling_and_written_in_one)
{
    static const char *const texts[][2] = {
        {"free", "free"},
        {" Swap2,TWO\twhite\r\n", "swap2 two white"},
        {"RIF black G7 j10", "rif black g7 j10"},
        {"yamaguchi 12 white a1", "yamaguchi white 12 a1"},
        {"Soos\xC3\xB5rv-8", "soosorv-8"},
        {"soosyrv", "soosorv-8"},
        {"taraguchi black black white ten", "taraguchi-10 black black white ten"},
    };
    char text[BS_OPENING_TEXT_SIZE];
    bs_opening opening = {.size = sizeof opening};

    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        ck_assert_int_eq(bs_opening_parse(texts[i][0], &opening, NULL), BS_OK);
        ck_assert_str_eq(bs_opening_text(&opening, text), texts[i][1]);
    }
    opening.decisions[0] = (bs_decision)4;
    ck_assert_str_eq(bs_opening_text(&opening, text), "");
    ck_assert_str_eq(bs_opening_text(NULL, text), "");
    opening = (bs_opening){.size = sizeof opening, .rule = (bs_opening_rule)6};
    ck_assert_str_eq(bs_opening_text(&opening, text), "");
}
END_TEST

START_TEST(other_text_is_refused_and_changes_nothing)
{
    static const char *const texts[] = {
        "",
        "swap",
        "soosorv-5",
        "rif swap",
        "rif pass",
        "rif h8i9",
        "yamaguchi 0",
        "yamaguchi 21",
        "yamaguchi 2 3",
        "rif a99",
        "swap2 two two two two two two two two two",
        "rif a1 a1 a1 a1 a1 a1 a1 a1 a1 a1 a1 a1 a1 a1 a1 a1 a1 a1 a1 a1 a1"};
    const bs_opening before = {.size = sizeof before, .rule = BS_OPENING_SWAP2};
    bs_opening opening = before;

    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        ck_assert_int_eq(bs_opening_parse(texts[i], &opening, NULL), BS_ESYNTAX);
    ck_assert_mem_eq(&opening, &before, sizeof before);
    ck_assert_int_eq(bs_opening_parse(NULL, &opening, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_opening_parse("rif", &(bs_opening){0}, NULL), BS_EINVAL);
}
END_TEST

TESTS(names)
{
    tcase_add_loop_test(tc, an_opening_has_its_name_whichever_way_it_is_turned, 0, 26);
    tcase_add_test(tc, exactly_the_positions_within_the_zones_have_names);
    tcase_add_test(tc, the_first_three_stones_give_the_name);
    tcase_add_test(tc, text_is_read_in_any_spelling_and_written_in_one);
    tcase_add_test(tc, other_text_is_refused_and_changes_nothing);
}
