/* What wins, wherever it lies and under each rule. */
#include "boards.h"

static const bs_point pass = {-1, -1};
static const bs_point directions[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
static const int sizes[] = {5, 6, 15, 20, 26};

/* `row` is in the order in which winning stones are listed. The other side passes. */
static void play_five(bs_board *board, const bs_point row[5], int last, bs_colour colour)
{
    bs_point winners[5];

    REQUIRE(bs_board_reset(board) == BS_OK);
    for (int i = 1; i <= 5; i++) {
        if (bs_board_turn(board) != colour)
            REQUIRE(bs_board_play(board, pass) == BS_OK);
        REQUIRE(!bs_board_over(board));
        REQUIRE(bs_board_play(board, row[(last + i) % 5]) == BS_OK);
    }
    REQUIRE(bs_board_winner(board) == colour && bs_board_reason(board) == BS_REASON_FIVE);
    REQUIRE(bs_board_winning_stones(board, winners, 5) == 5);
    for (int i = 0; i < 5; i++)
        REQUIRE(winners[i].column == row[i].column && winners[i].row == row[i].row);
}

/* Returns whether the five fits on the board. */
static bool try_five(bs_board *board, bs_point start, bs_point step)
{
    bs_point row[5];

    for (int i = 0; i < 5; i++)
        row[i] = (bs_point){start.column + i * step.column, start.row + i * step.row};
    if (row[4].column >= bs_board_size(board) || row[4].row >= bs_board_size(board) ||
        row[4].row < 0)
        return false;
    for (int last = 0; last < 5; last++) {
        play_five(board, row, last, BS_BLACK);
        play_five(board, row, last, BS_WHITE);
    }
    return true;
}

START_TEST(every_five_wins_whichever_stone_is_last)
{
    int size = sizes[_i / RULE_COUNT];
    bs_board *board = empty_board(size, (bs_rule)(_i % RULE_COUNT));
    int fives = 0;

    for (int point = 0; point < size * size; point++)
        for (int i = 0; i < 4; i++)
            fives += try_five(board, (bs_point){point % size, point / size}, directions[i]);
    ck_assert_int_eq(fives, 2 * size * (size - 4) + 2 * (size - 4) * (size - 4));
    bs_board_free(board);
}
END_TEST

/* For each rule in order: 'W' if the move wins, 'L' if it loses, '-' if play goes on. */
static const struct {
    const char *own, *other, *move, *as_black, *as_white;
} rows[] = {
    {"c8 d8 e8 g8 h8", "", "f8", "W-L-W", "W-W-W"},
    {"c8 d8 e8 g8 h8", "b8 i8", "f8", "W-L-W", "W-W-W"},
    {"c8 d8 e8 g8", "b8 h8", "f8", "WWW--", "WWW--"},
    {"c8 d8 e8 g8", "b8 i8", "f8", "WWWWW", "WWWWW"},
    {"a8 b8 c8 d8", "f8", "e8", "WWWWW", "WWWWW"},              /* The edge does not close. */
    {"c8 d8 e8 g8 h8 f4 f5 f6 f7", "", "f8", "WWWWW", "WWWWW"}, /* A five beside an overline. */
    {"m8 n8 o8 a9", "", "b9", "-----", "-----"},                /* Rows do not wrap. */
};

static char outcome_for(const bs_board *board, bs_colour mover)
{
    if (!bs_board_over(board))
        return '-';
    return bs_board_winner(board) == mover ? 'W' : 'L';
}

START_TEST(each_rule_judges_long_and_closed_rows_its_own_way)
{
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        bs_board *black = set_up_board((bs_rule)rule, rows[_i].own, rows[_i].other);
        bs_board *white = set_up_board((bs_rule)rule, rows[_i].other, rows[_i].own);

        ck_assert_int_eq(bs_board_set_turn(white, BS_WHITE), BS_OK);
        ck_assert_int_eq(bs_board_play_text(black, rows[_i].move), BS_OK);
        ck_assert_int_eq(bs_board_play_text(white, rows[_i].move), BS_OK);
        ck_assert_int_eq(outcome_for(black, BS_BLACK), rows[_i].as_black[rule]);
        ck_assert_int_eq(outcome_for(white, BS_WHITE), rows[_i].as_white[rule]);
        bs_board_free(black);
        bs_board_free(white);
    }
}
END_TEST

START_TEST(crossing_fives_are_both_named)
{
    bs_board *board = set_up_board(BS_FREESTYLE, "a1 b1 c1 d1 e2 e3 e4 e5 k9", "");
    bs_point stones[10] = {[2] = {-7, -7}};

    ck_assert_int_eq(bs_board_play_text(board, "e1"), BS_OK);
    ck_assert_uint_eq(bs_board_winning_stones(board, stones, 2), 9);
    ck_assert_int_eq(stones[2].row, -7);
    ck_assert_str_eq(names_of(stones, bs_board_winning_stones(board, stones, 10)),
                     "a1 b1 c1 d1 e1 e2 e3 e4 e5");
    bs_board_free(board);
}
END_TEST

TESTS(fives)
{
    tcase_add_loop_test(tc, every_five_wins_whichever_stone_is_last, 0,
                        RULE_COUNT * (int)(sizeof sizes / sizeof *sizes));
    tcase_add_loop_test(tc, each_rule_judges_long_and_closed_rows_its_own_way, 0,
                        sizeof rows / sizeof *rows);
    tcase_add_test(tc, crossing_fives_are_both_named);
}
