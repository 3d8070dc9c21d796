/* gomoku/opening.h, on the longest way through Swap2 and on a rule with offers. */
#include "client.h"

static bs_status decide(bs_opening *opening, bs_board *board, bs_decision decision)
{
    return bs_opening_act(opening, board, (bs_action){BS_STAGE_DECIDE, .decision = decision}, NULL);
}

START_TEST(swap2_hands_the_choice_back_after_two_more_stones)
{
    bs_opening opening = {.size = sizeof opening, .rule = BS_OPENING_SWAP2};
    bs_board *board = board_after("h8 i9 h9");
    bs_error error;
    bs_turn turn;

    OK(bs_opening_turn(&opening, board, &turn, NULL));
    ck_assert(turn.stage == BS_STAGE_DECIDE && turn.player == BS_SECOND_PLAYER);
    ck_assert_uint_eq(turn.allowed, 1U << BS_TAKE_BLACK | 1U << BS_TAKE_WHITE | 1U << BS_ADD_TWO);
    GIVES(bs_opening_play(&opening, board, (bs_point){0, 0}, &error), BS_ESTATE);
    BLAMES(&error, BS_ESTATE);

    OK(decide(&opening, board, BS_ADD_TWO));
    OK(bs_opening_turn(&opening, board, &turn, NULL));
    ck_assert(turn.stage == BS_STAGE_PLACE && turn.player == BS_SECOND_PLAYER && turn.stones == 2);
    OK(bs_opening_play(&opening, board, (bs_point){0, 0}, NULL));
    OK(bs_opening_play(&opening, board, (bs_point){1, 0}, NULL));
    OK(decide(&opening, board, BS_TAKE_WHITE));
    OK(bs_opening_turn(&opening, board, &turn, NULL));
    ck_assert(turn.stage == BS_STAGE_PLAY && turn.player == BS_FIRST_PLAYER);
    ck_assert_int_eq(turn.black, BS_SECOND_PLAYER);
    ck_assert_str_eq(bs_decision_name(opening.decisions[0]), "two");
    ck_assert_str_eq(bs_decision_name(opening.decisions[1]), "white");

    OK(bs_opening_undo(&opening, board, NULL));
    ck_assert(opening.decision_count == 1 && bs_board_move_count(board) == 5);
    bs_board_free(board);
}
END_TEST

START_TEST(yamaguchi_has_a_number_and_offers)
{
    char text[BS_OPENING_TEXT_SIZE];
    bs_opening opening = {.size = sizeof opening};
    bs_board *board = board_after("h8 h9 i9");
    bs_point points[BS_MAX_OFFERS];

    OK(bs_opening_parse("yamaguchi", &opening, NULL));
    OK(bs_opening_act(&opening, board, (bs_action){.stage = BS_STAGE_DECLARE, .number = 2}, NULL));
    OK(decide(&opening, board, BS_TAKE_WHITE));
    OK(bs_opening_play(&opening, board, (bs_point){6, 6}, NULL));
    for (int row = 0; row < 2; row++)
        OK(bs_opening_act(&opening, board, (bs_action){BS_STAGE_OFFER, .point = {0, row}}, NULL));
    ck_assert(opening.declared == 2 && opening.offer_count == 2 && opening.offers[1].row == 1);
    ck_assert_uint_eq(bs_opening_points(&opening, board, points, BS_MAX_OFFERS), 2);
    OK(bs_opening_play(&opening, board, points[1], NULL));
    ck_assert_str_eq(bs_opening_text(&opening, text), "yamaguchi white 2 a1 a2");
    ck_assert_str_eq(bs_opening_name(board), "Kagetsu");
    bs_board_free(board);
}
END_TEST

TESTS(opening)
{
    tcase_add_test(tc, swap2_hands_the_choice_back_after_two_more_stones);
    tcase_add_test(tc, yamaguchi_has_a_number_and_offers);
}
