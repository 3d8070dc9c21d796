/* What reviews, conversations and the minimax do when the system refuses them a thread. */
#include "refusal.h"
#include "support/counters.h"
#include "support/suite.h"

#include <boardsearch/gomoku.h>

#include <limits.h>
#include <string.h>

START_TEST(a_review_reports_a_refusal_and_can_run_again)
{
    bs_board *board;
    bs_review *review;

    ck_assert_int_eq(bs_board_new(&board, 15, BS_FREESTYLE, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_board_play_text(board, "h8 i9 h9"), BS_OK);
    ck_assert_int_eq(bs_review_new(&review, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_review_set(review, BS_OPT_NODE_LIMIT, 900), BS_OK);
    ck_assert_int_eq(bs_review_set(review, BS_OPT_MEMORY_LIMIT, 1 << 16), BS_OK);
    ck_assert_int_eq(bs_review_set(review, BS_OPT_THREADS, 2), BS_OK);

    threads_left = _i;
    assert_refused(bs_review_run(review, board), bs_review_error(review));
    ck_assert_ptr_null(bs_review_move(review, 1));

    threads_left = INT_MAX;
    ck_assert_int_eq(bs_review_run(review, board), BS_OK);
    ck_assert_int_eq(bs_review_move(review, 1)->colour, BS_BLACK);
    bs_review_free(review);
    bs_board_free(board);
}
END_TEST

enum { REPLY_SIZE = 64 };

static int keep_last(void *last, const char *line)
{
    return snprintf(last, REPLY_SIZE, "%s", line) < 0 ? -1 : 0;
}

/* The first refusal is of the conversation's own thread, and the later ones are of helpers. */
START_TEST(a_conversation_needs_one_thread_and_plays_on_without_more)
{
    static const char text[] =
        "INFO thread_num 4\nINFO max_node 200\nINFO hash_size 64\nSTART 15\nTURN 7,7\n";
    char last[REPLY_SIZE] = "";
    bs_protocol *protocol;
    bs_error error;

    threads_left = _i;
    bs_status status = bs_protocol_new(&protocol, keep_last, last, NULL, &error);
    if (_i == 0) {
        assert_refused(status, &error);
        ck_assert_ptr_null(protocol);
        return;
    }
    ck_assert_int_eq(bs_protocol_feed(protocol, text, strlen(text)), BS_OK);
    ck_assert_int_eq(bs_protocol_wait(protocol), BS_OK);
    ck_assert_int_lt(threads_left, 0);
    ck_assert_msg(strchr(last, ',') && !last[strspn(last, "0123456789,")], "the answer is %s",
                  last);
    bs_protocol_free(protocol);
}
END_TEST

/* Without a hash, this game takes long enough to ask for threads. */
START_TEST(a_solve_or_a_search_reports_a_refusal_and_can_run_again)
{
    const bs_minimax_game game = counters_game(false);
    bs_status (*run)(bs_minimax *, const bs_minimax_game *, void *, bs_minimax_result *) =
        _i < 2 ? bs_minimax_solve : bs_minimax_search;
    bs_minimax_result result;
    bs_minimax *minimax;
    int left = 26;

    ck_assert_int_eq(bs_minimax_new(&minimax, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_THREADS, 3), BS_OK);

    threads_left = _i % 2;
    assert_refused(run(minimax, &game, &left, &result), bs_minimax_error(minimax));

    threads_left = INT_MAX;
    ck_assert_int_eq(run(minimax, &game, &left, &result), BS_OK);
    ck_assert(result.move == 2 && result.score == counters_score(left));
    bs_minimax_free(minimax);
}
END_TEST

TESTS(games)
{
    tcase_add_loop_test(tc, a_solve_or_a_search_reports_a_refusal_and_can_run_again, 0, 4);
    tcase_add_loop_test(tc, a_review_reports_a_refusal_and_can_run_again, 0, 3);
    tcase_add_loop_test(tc, a_conversation_needs_one_thread_and_plays_on_without_more, 0, 4);
}
