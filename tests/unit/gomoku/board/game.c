/* Set-up, history, copies, and calls that fail. */
#include "boards.h"
#include "support/allocator.h"

#include <limits.h>
#include <string.h>

static const char won[] = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

static bs_board *board_after(const char *moves)
{
    bs_board *board = empty_board(0, BS_FREESTYLE);

    ck_assert_int_eq(bs_board_play_text(board, moves), BS_OK);
    return board;
}

static void assert_refused(bs_board *board, const char *moves, bs_status status, const char *words)
{
    bs_board *before = board_after(moves);

    ck_assert_int_eq(bs_board_error(board)->status, status);
    ck_assert_str_eq(bs_board_error(board)->message, words);
    assert_same_game(board, before);
    bs_board_free(before);
    bs_board_free(board);
}

static const struct {
    const char *before;
    bs_point move;
    bs_status status;
    const char *message;
} bad_moves[] = {
    {"h8 i9", {7, 7}, BS_EOCCUPIED, "h8 already holds a black stone"},
    {"h8 i9", {8, 8}, BS_EOCCUPIED, "i9 already holds a white stone"},
    {"h8", {15, 0}, BS_EOFFBOARD, "p1 is off the 15x15 board"},
    {"h8", {0, 15}, BS_EOFFBOARD, "a16 is off the 15x15 board"},
    {"h8", {-1, 0}, BS_EOFFBOARD, "the point (-1, 0) is off the board"},
    {"h8", {0, -1}, BS_EOFFBOARD, "the point (0, -1) is off the board"},
    {"", {INT_MAX, INT_MAX}, BS_EOFFBOARD, "the point (2147483647, 2147483647) is off the board"},
    {won, {0, 4}, BS_EGAMEOVER, "the game is over"},
    {won, {-1, -1}, BS_EGAMEOVER, "the game is over"},
};

START_TEST(a_refused_move_changes_nothing)
{
    bs_board *board = board_after(bad_moves[_i].before);

    ck_assert_int_eq(bs_board_play(board, bad_moves[_i].move), bad_moves[_i].status);
    assert_refused(board, bad_moves[_i].before, bad_moves[_i].status, bad_moves[_i].message);
}
END_TEST

static const struct {
    const char *moves;
    bs_status status;
    const char *message;
} bad_lists[] = {
    {"a1 pass a1", BS_EOCCUPIED, "move 3: a1 already holds a white stone"},
    {"a1 z9 a2", BS_EOFFBOARD, "move 2: z9 is off the 15x15 board"},
    {"a1 oops a2", BS_ESYNTAX, "move 2: \"oops\" is not a point such as h8"},
    {"a1 i8 a2 j8 a3 k8 a4 l8 a5", BS_EGAMEOVER, "move 9: the game is over"},
    {NULL, BS_EINVAL, "the list of moves is NULL"},
};

START_TEST(a_refused_list_plays_none_of_its_moves)
{
    bs_board *board = board_after("h8");

    ck_assert_int_eq(bs_board_play_text(board, bad_lists[_i].moves), bad_lists[_i].status);
    assert_refused(board, "h8", bad_lists[_i].status, bad_lists[_i].message);
}
END_TEST

START_TEST(refused_set_up_changes_nothing)
{
    bs_board *board = board_after("");

    ck_assert_int_eq(bs_board_place(board, (bs_point){-1, -1}, BS_BLACK), BS_EOFFBOARD);
    ck_assert_int_eq(bs_board_place(board, (bs_point){0, 0}, (bs_colour)3), BS_EINVAL);
    ck_assert_int_eq(bs_board_set_turn(board, BS_EMPTY), BS_EINVAL);
    ck_assert_int_eq(bs_board_undo(board), BS_ESTATE);
    assert_refused(board, "", BS_ESTATE, "there is no move to take back");

    board = board_after("h8");
    ck_assert_int_eq(bs_board_set_turn(board, BS_BLACK), BS_ESTATE);
    ck_assert_int_eq(bs_board_place(board, (bs_point){0, 0}, BS_BLACK), BS_ESTATE);
    assert_refused(board, "h8", BS_ESTATE, "set-up must come before the first move");
}
END_TEST

START_TEST(undo_stops_at_the_set_up_and_reset_clears_it)
{
    bs_board *board = set_up_board(BS_RENJU, "h8", "i9");
    bs_board *fresh = empty_board(15, BS_RENJU);
    bs_board *start;

    ck_assert_int_eq(bs_board_place(board, point_named("h8"), BS_WHITE), BS_EOCCUPIED);
    ck_assert_int_eq(bs_board_set_turn(board, BS_WHITE), BS_OK);
    ck_assert_int_eq(bs_board_copy(&start, board, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_board_play_text(board, " a1,PASS\r\nb2c3 "), BS_OK);
    ck_assert_str_eq(names_of(bs_board_history(board), bs_board_move_count(board)),
                     "a1 pass b2 c3");
    ck_assert_int_eq(bs_board_stone(board, point_named("b2")), BS_WHITE);
    while (bs_board_undo(board) == BS_OK)
        continue;
    assert_same_game(board, start);
    ck_assert_int_eq(bs_board_reset(board), BS_OK);
    assert_same_game(board, fresh);
    bs_board_free(start);
    bs_board_free(fresh);
    bs_board_free(board);
}
END_TEST

START_TEST(a_five_in_the_set_up_ends_the_game_until_it_is_broken)
{
    bs_board *board = set_up_board(BS_STANDARD, "a1 b1 c1 d1 e1", "a3 b3 c3 d3 e3");

    ck_assert_int_eq(bs_board_winner(board), BS_WHITE);
    ck_assert_int_eq(bs_board_set_turn(board, BS_WHITE), BS_OK);
    ck_assert_int_eq(bs_board_winner(board), BS_BLACK);
    ck_assert_int_eq(bs_board_play_text(board, "h8"), BS_EGAMEOVER);
    ck_assert_int_eq(bs_board_place(board, point_named("f1"), BS_BLACK), BS_OK);
    ck_assert_int_eq(bs_board_winner(board), BS_WHITE);
    ck_assert_int_eq(bs_board_place(board, point_named("c3"), BS_EMPTY), BS_OK);
    ck_assert(!bs_board_over(board));
    bs_board_free(board);
}
END_TEST

START_TEST(a_full_set_up_is_a_draw)
{
    bs_board *board = empty_board(5, BS_FREESTYLE);

    for (int i = 0; i < 25; i++) {
        bs_point point = {i % 5, i / 5};
        bs_colour colour = (point.column / 2 + point.row) % 2 ? BS_WHITE : BS_BLACK;

        ck_assert_int_eq(bs_board_place(board, point, BS_EMPTY), BS_OK);
        ck_assert(!bs_board_over(board));
        ck_assert_int_eq(bs_board_place(board, point, colour), BS_OK);
    }
    ck_assert_int_eq(bs_board_reason(board), BS_REASON_FULL);
    ck_assert_int_eq(bs_board_winner(board), BS_EMPTY);
    bs_board_free(board);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    bs_board *board;
    bs_error error;
    bs_point point = {0, 0};

    ck_assert_int_eq(bs_board_new(&board, 4, BS_RENJU, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_board_new(&board, 15, (bs_rule)RULE_COUNT, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_board_new(&board, 27, BS_RENJU, NULL, &error), BS_EINVAL);
    ck_assert_ptr_nonnull(strstr(error.message, "from 5 to 26"));
    ck_assert_ptr_null(board);
    ck_assert_int_eq(bs_board_new(NULL, 15, BS_RENJU, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_board_copy(&board, NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_board_reset(NULL), BS_EINVAL);
    ck_assert_int_eq(bs_board_place(NULL, point, BS_BLACK), BS_EINVAL);
    ck_assert_int_eq(bs_board_set_turn(NULL, BS_BLACK), BS_EINVAL);
    ck_assert_int_eq(bs_board_play(NULL, point), BS_EINVAL);
    ck_assert_int_eq(bs_board_play_text(NULL, "h8"), BS_EINVAL);
    ck_assert_int_eq(bs_board_undo(NULL), BS_EINVAL);
    ck_assert_int_eq(bs_board_error(NULL)->status, BS_EINVAL);
    ck_assert_int_eq(bs_board_stone(NULL, point), BS_EMPTY);
    ck_assert_int_eq(bs_board_foul(NULL, point), BS_FOUL_NONE);
    ck_assert_uint_eq(bs_board_forbidden(NULL, &point, 1), 0);
    ck_assert_uint_eq(bs_board_winning_stones(NULL, &point, 1), 0);
    assert_same_game(NULL, NULL);
    bs_board_free(NULL);
}
END_TEST

static void pass_a_lot_and_copy(test_allocator *memory, void *context)
{
    bs_board *board;
    bs_board *copy;

    (void)context;
    if (bs_board_new(&board, 5, BS_CARO, &memory->allocator, NULL) != BS_OK) {
        ck_assert_ptr_null(board);
        return;
    }
    size_t played = 0;
    for (int i = 0; i < 60; i++) {
        bs_status status = bs_board_play(board, (bs_point){-1, -1});

        ck_assert(status == BS_OK || status == BS_ENOMEM);
        played += status == BS_OK;
    }
    ck_assert_uint_eq(bs_board_move_count(board), played);
    ck_assert_int_eq(bs_board_turn(board), played % 2 ? BS_WHITE : BS_BLACK);
    if (bs_board_copy(&copy, board, &memory->allocator, NULL) == BS_OK)
        assert_same_game(copy, board);
    bs_board_free(copy);
    bs_board_free(board);
}

START_TEST(running_out_of_memory_loses_nothing)
{
    fail_each_allocation(pass_a_lot_and_copy, NULL);
}
END_TEST

TESTS(game)
{
    tcase_add_loop_test(tc, a_refused_move_changes_nothing, 0,
                        sizeof bad_moves / sizeof *bad_moves);
    tcase_add_loop_test(tc, a_refused_list_plays_none_of_its_moves, 0,
                        sizeof bad_lists / sizeof *bad_lists);
    tcase_add_test(tc, refused_set_up_changes_nothing);
    tcase_add_test(tc, undo_stops_at_the_set_up_and_reset_clears_it);
    tcase_add_test(tc, a_five_in_the_set_up_ends_the_game_until_it_is_broken);
    tcase_add_test(tc, a_full_set_up_is_a_draw);
    tcase_add_test(tc, bad_arguments_are_refused);
    tcase_add_test(tc, running_out_of_memory_loses_nothing);
}
