/* The rule and the turn that a record states. */
#include "base/compiler.h"
#include "records.h"

#define RU(name) "(;RU[" name "])"
#define LEAGUE(name) "Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\n1," name

enum { NONE = -1, UNKNOWN = -2 };

static const struct {
    const char *text;
    int rule;
} cases[] = {
    {RU("0"), BS_FREESTYLE},
    {RU("1"), BS_STANDARD},
    {RU("4"), BS_RENJU},
    {RU("8"), BS_CARO_OVERLINE},
    {RU("9"), BS_CARO},
    {RU("Soosyrv-8"), BS_RENJU},
    {RU("Soosõrv-8"), BS_RENJU},
    {RU("SOOSÕRV"), BS_RENJU},
    {RU("Taraguchi-10"), BS_RENJU},
    {RU("FreeRenju15"), BS_RENJU},
    {RU("Renju, no overline"), BS_RENJU},
    {RU("连珠"), BS_RENJU},
    {RU("Рэндзю"), BS_RENJU},
    {"(;CA[CP1251]RU[\xd0\xfd\xed\xe4\xe7\xfe])", BS_RENJU},
    {RU("Exact five"), BS_STANDARD},
    {RU("Gomoku (no overlines)"), BS_STANDARD},
    {RU("Five or more"), BS_FREESTYLE},
    {RU("无禁手连珠"), BS_FREESTYLE},
    {RU("连珠(无禁手)"), BS_FREESTYLE},
    {RU("Renju without fouls"), BS_FREESTYLE},
    {RU("Renju (no forbidden moves)"), BS_FREESTYLE},
    {RU("Freestyle, free opening"), BS_FREESTYLE},
    {RU("Standard, free opening"), BS_STANDARD},
    {RU("Standard Go-moku"), BS_STANDARD},
    {RU("Standard, no fouls"), BS_STANDARD},
    {RU("STANDARD GOMOKU"), BS_STANDARD},
    {RU("Caro exactly five, overline does not win"), BS_CARO},
    {RU("CaroOverline"), BS_CARO_OVERLINE},
    {RU("Caro overline"), BS_CARO_OVERLINE},
    {RU("Caro without overlines"), BS_CARO},
    {"(;SZ[15];RU[Renju]B[hh])", BS_RENJU},
    {"(;RU[Japanese];B[hh];W[aa]RU[Renju])", BS_RENJU},
    {"(;RU[4];RU[Renju])", BS_RENJU},
    {"[GameType \"61,15\"]\n1. h8", BS_STANDARD},
    {"[GameType \"60,15\"]\n1. h8", BS_STANDARD},
    {"[Site \"PlayOK\"]\n1. h8", BS_STANDARD},
    {"[Rule \"Yamaguchi\"]\n1. h8", BS_RENJU},
    {"1. h8 -- 2. h9 -- 3. h6 white 4. -- i8 5. j7 -- 6. i7 i7", BS_RENJU},
    {LEAGUE("Standard1"), BS_STANDARD},
    {LEAGUE("Fastgame"), BS_FREESTYLE},
    {LEAGUE("连珠"), BS_RENJU},
    {LEAGUE("The second winter league of Renju"), BS_RENJU},

    {"h8", NONE},
    {LEAGUE("Final"), NONE},
    {RU(""), NONE},
    {RU("Japanese"), NONE},
    {RU("chinese"), NONE},
    {RU("Japanese (1989)"), NONE},
    {RU("Tromp Taylor"), NONE},
    {RU("NewZealand"), NONE},
    {RU("Ing Goe"), NONE},
    {RU("日本"), NONE},
    {RU("中国规则"), NONE},
    {RU("AGA"), NONE},
    {RU("NZ"), NONE},
    {RU("GOE"), NONE},
    {RU("Korean rules"), NONE},

    {RU("2"), UNKNOWN},
    {RU("Verified"), UNKNOWN},
    {RU("Gomoku"), UNKNOWN},
    {RU("Free opening"), UNKNOWN},
    {RU("Gomoku, free opening"), UNKNOWN},
    {RU("Standard opening"), UNKNOWN},
    {RU("Exactly six"), UNKNOWN},
    {RU("Standard Go"), UNKNOWN},
    {RU("Carolina"), UNKNOWN},
    {RU("CAROLINA"), UNKNOWN},
    {RU("Caro, overline does not win"), UNKNOWN},
    {RU("Standard, overlines win"), UNKNOWN},
    {RU("Swap2"), UNKNOWN},
    {RU("Standard Pente"), UNKNOWN},
    {RU("non-standard"), UNKNOWN},
    {RU("Japanese five"), UNKNOWN},
    {"(;RU[Renju];RU[Caro])", UNKNOWN},
    {"[GameType \"7,15\"]\n1. h8", UNKNOWN},
};

START_TEST(a_board_has_the_stated_rule_or_is_refused)
{
    bs_record *record = parsed(cases[_i].text);
    int expected = cases[_i].rule;
    bs_board *board;
    bs_rule rule;

    ck_assert_int_eq(bs_record_rule(record, &rule) ? (int)rule : NONE, BSI_MAX(expected, NONE));
    ck_assert_int_eq(bs_record_board(&board, record, 0, NULL, NULL),
                     expected == UNKNOWN ? BS_EFORMAT : BS_OK);
    if (board)
        ck_assert_int_eq(bs_board_rule(board), expected == NONE ? BS_FREESTYLE : expected);
    bs_board_free(board);
    bs_record_free(record);
}
END_TEST

START_TEST(play_goes_on_with_the_side_that_pl_names)
{
    bs_record *record = parsed("(;B[hh];PL[B];C[Black again])");
    bs_node end = bs_record_node(record, bs_record_move_count(record));
    bs_board *board;
    bs_node node;

    ck_assert_int_eq(bs_record_board(&board, record, bs_record_move_count(record), NULL, NULL),
                     BS_OK);
    ck_assert_int_eq(bs_board_turn(board), BS_BLACK);
    ck_assert_int_eq(bs_record_add(record, end, (bs_point){0, 0}, &node), BS_OK);
    ck_assert_int_eq(bs_record_move(record, node, NULL), BS_BLACK);
    ck_assert_str_eq(printed(record, BS_FORMAT_MOVES), "h8 pass a1\n");
    bs_board_free(board);
    bs_record_free(record);
}
END_TEST

START_TEST(pl_after_the_end_changes_no_result)
{
    bs_record *record = parsed("(;AB[aa:ad]PL[B];B[ae];PL[B])");
    bs_board *board;

    ck_assert_int_eq(bs_record_board(&board, record, bs_record_move_count(record), NULL, NULL),
                     BS_OK);
    ck_assert_int_eq(bs_board_winner(board), BS_BLACK);
    bs_board_free(board);
    bs_record_free(record);
}
END_TEST

TESTS(rules)
{
    tcase_add_loop_test(tc, a_board_has_the_stated_rule_or_is_refused, 0, BSI_LENGTH(cases));
    tcase_add_test(tc, play_goes_on_with_the_side_that_pl_names);
    tcase_add_test(tc, pl_after_the_end_changes_no_result);
}
