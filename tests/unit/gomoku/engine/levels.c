/* Levels and seeds, in games against a shallow minimax that stands in for a casual player. */
#include "support/games.h"

enum { GAMES = 10, CASUAL_DEPTH = 2 };

/* The engine has White in the odd games. The caller frees the finished board. */
static bs_board *play_casual_player(int level, int game)
{
    bs_board *board = board_after(11, BS_FREESTYLE, "f6");
    bs_engine *engine = engine_with_nodes(0);
    bs_choice choice;

    set_option(engine, BS_OPT_LEVEL, level);
    set_option(engine, BS_OPT_SEED, game + 1);
    while (!bs_board_over(board)) {
        if ((bs_board_turn(board) == BS_WHITE) == (game % 2 == 1))
            choice = search_board(engine, board);
        else
            ck_assert_int_eq(bs_gomoku_minimax(board, CASUAL_DEPTH, NULL, &choice, NULL), BS_OK);
        ck_assert_int_eq(bs_board_play(board, choice.move), BS_OK);
    }
    bs_engine_free(engine);
    return board;
}

static int lead_over_casual_player(int level)
{
    int lead = 0;

    for (int game = 0; game < GAMES; game++) {
        bs_board *board = play_casual_player(level, game);

        if (bs_board_winner(board) != BS_EMPTY)
            lead += (bs_board_winner(board) == BS_WHITE) == (game % 2 == 1) ? 1 : -1;
        bs_board_free(board);
    }
    return lead;
}

START_TEST(level_1_loses_to_a_casual_player)
{
    ck_assert_int_lt(lead_over_casual_player(1), 0);
}
END_TEST

START_TEST(level_6_beats_a_casual_player)
{
    ck_assert_int_gt(lead_over_casual_player(6), 0);
}
END_TEST

static bool same_game(const bs_board *a, const bs_board *b)
{
    return bs_board_move_count(a) == bs_board_move_count(b) &&
           memcmp(bs_board_history(a), bs_board_history(b),
                  bs_board_move_count(a) * sizeof(bs_point)) == 0;
}

START_TEST(seeds_give_different_games_against_the_same_play)
{
    int level = 1 + 3 * _i;
    bs_board *first = play_casual_player(level, 1);
    int different = 0;

    for (int game = 3; game <= 7; game += 2) {
        bs_board *other = play_casual_player(level, game);

        different += !same_game(first, other);
        bs_board_free(other);
    }
    ck_assert_int_ge(different, 2);
    bs_board_free(first);
}
END_TEST

TESTS(levels)
{
    tcase_add_test(tc, level_1_loses_to_a_casual_player);
    tcase_add_test(tc, level_6_beats_a_casual_player);
    tcase_add_loop_test(tc, seeds_give_different_games_against_the_same_play, 0, 3);
}
