/* The exact Gomoku search in the background. */
#include "client.h"

START_TEST(minimax_searches_in_the_background)
{
    bs_minimax *minimax;
    bs_board *board;
    bs_choice choice;

    OK(bs_board_new(&board, 15, BS_FREESTYLE, NULL, NULL));
    OK(bs_board_play_text(board, "a1 a3 b1 b3 c1 c3 d1 d3"));
    OK(bs_minimax_new(&minimax, NULL, NULL));
    ck_assert_int_eq(bs_gomoku_minimax_poll(minimax, &choice), BS_ESTATE);
    OK(bs_gomoku_minimax_start(minimax, board, NULL));
    bs_board_free(board);
    ck_assert_int_ge(bs_gomoku_minimax_poll(minimax, &choice), BS_OK);
    OK(bs_gomoku_minimax_finish(minimax, &choice));
    ck_assert(choice.move.column == 4 && choice.move.row == 0);
    ck_assert_int_eq(choice.score, BS_GOMOKU_WIN - 1);
    ck_assert_int_eq(bs_gomoku_minimax_poll(minimax, &choice), BS_DONE);
    bs_minimax_free(minimax);
}
END_TEST

TESTS(exact)
{
    tcase_add_test(tc, minimax_searches_in_the_background);
}
