/* Levels and seeds: their habits, and games against each other and against a shallow minimax that
 * stands in for a casual player. */
#include "base/compiler.h"
#include "gomoku/engine/engine.h"
#include "support/games.h"

#include <stdlib.h>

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

static bs_point move_at(bs_engine *engine, bs_board *board, int level, int seed)
{
    set_option(engine, BS_OPT_LEVEL, level);
    set_option(engine, BS_OPT_SEED, seed);
    return search_board(engine, board).move;
}

static int steps_between(bs_point a, bs_point b)
{
    return BSI_MAX(abs(a.column - b.column), abs(a.row - b.row));
}

static int steps_from_the_stones(const bs_board *board, bs_point point)
{
    int least = BS_BOARD_MAX_SIZE;

    for (size_t i = 0; i < bs_board_move_count(board); i++)
        least = BSI_MIN(least, steps_between(point, bs_board_history(board)[i]));
    return least;
}

START_TEST(low_levels_open_at_the_centre_and_stay_near)
{
    bs_engine *engine = engine_with_nodes(0);

    for (int seed = 0; seed < 10; seed++) {
        bs_board *board = board_after(19, BS_FREESTYLE, "");

        /* A far move can defend only once there are threats, which takes five stones. */
        for (int stones = 0; stones < (_i <= 2 ? 5 : 3); stones++) {
            bs_point move = move_at(engine, board, _i, seed);

            if (stones == 0)
                ck_assert_int_le(steps_between(move, (bs_point){9, 9}), 1);
            else
                ck_assert_int_le(steps_from_the_stones(board, move), BSI_MIN(_i, 2));
            ck_assert_int_eq(bs_board_play(board, move), BS_OK);
        }
        bs_board_free(board);
    }
    bs_engine_free(engine);
}
END_TEST

START_TEST(the_lowest_levels_sometimes_overlook_a_three)
{
    static const int least[] = {40, 8, 0};
    static const int most[] = {80, 35, 0};
    bs_board *board = board_with(BS_FREESTYLE, "g8 h8 i8", "g9 h10", BS_WHITE);
    bs_engine *engine = engine_with_nodes(0);
    int overlooked = 0;

    for (int seed = 0; seed < 200; seed++) {
        bs_point move = move_at(engine, board, _i + 1, seed);

        overlooked += !is_among(move, "f8 j8");
        bs_engine_clear(engine);
        REQUIRE_ON(board, same_point(move, move_at(engine, board, _i + 1, seed)));
    }
    ck_assert_int_ge(overlooked, least[_i]);
    ck_assert_int_le(overlooked, most[_i]);
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

START_TEST(a_low_level_beats_the_one_below)
{
    bs_engine *engine = engine_with_nodes(0);
    int lead = 0;

    for (int game = 0; game < 40; game++) {
        bs_board *board = board_after(15, BS_FREESTYLE, "");
        bs_colour stronger = game % 2 ? BS_WHITE : BS_BLACK;

        while (!bs_board_over(board))
            bs_board_play(board, move_at(engine, board, _i - (board->turn != stronger), game + 1));
        if (bs_board_winner(board) != BS_EMPTY)
            lead += bs_board_winner(board) == stronger ? 1 : -1;
        bs_board_free(board);
    }
    ck_assert_int_gt(lead, 0);
    bs_engine_free(engine);
}
END_TEST

START_TEST(a_level_reads_no_entry_of_the_one_above)
{
    bs_board *board = board_after(15, BS_FREESTYLE, "h2 h4 j3 k5 g5");
    bs_engine *fresh = engine_with_nodes(3000);
    bs_engine *used = engine_with_nodes(3000);

    set_option(used, BS_OPT_LEVEL, _i + 1);
    (void)search_board(used, board);
    set_option(used, BS_OPT_LEVEL, _i);
    set_option(fresh, BS_OPT_LEVEL, _i);
    /* The history only orders moves, and may stay. */
    memset(&used->threads[0].worker->history, 0, sizeof(bsi_history));

    bs_choice expected = search_board(fresh, board);
    bs_choice found = search_board(used, board);
    ck_assert(same_choice(&found, &expected));
    bs_engine_free(used);
    bs_engine_free(fresh);
    bs_board_free(board);
}
END_TEST

TESTS(levels)
{
    tcase_add_loop_test(tc, a_level_reads_no_entry_of_the_one_above, 4, BS_MAX_LEVEL);
    tcase_add_loop_test(tc, low_levels_open_at_the_centre_and_stay_near, 1, 7);
    tcase_add_loop_test(tc, the_lowest_levels_sometimes_overlook_a_three, 0, 3);
    tcase_add_loop_test(tc, a_low_level_beats_the_one_below, 2, 5);
    tcase_add_test(tc, level_1_loses_to_a_casual_player);
    tcase_add_test(tc, level_6_beats_a_casual_player);
    tcase_add_loop_test(tc, seeds_give_different_games_against_the_same_play, 0, 3);
}
