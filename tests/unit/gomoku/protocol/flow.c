/* The order of answers, stopping, and whole games. A search that a test fails to stop hangs it. */
#include "base/compiler.h"
#include "base/random.h"
#include "talk.h"

#include <string.h>

static talk *start_endless_search(const char *command)
{
    talk *t = talk_new(ENDLESS "INFO show_detail 1\nINFO thread_num 2\nSTART 15\n");

    feed(t, command);
    await(t, "MESSAGE");
    return t;
}

START_TEST(a_stop_brings_the_move_and_spares_the_next_search)
{
    talk *t = start_endless_search("TURN 7,7\n");

    last_move(say(t, _i ? "stop\n" : "YXSTOP\r\n"));
    say(t, "YXSTOP\nINFO thread_num 1\nINFO show_detail 0\nINFO max_node 4000\n");
    ck_assert_int_eq(number_after(say(t, "YXNBEST 1\n"), " nodes=") / 1000, 4);
    talk_free(t);
}
END_TEST

START_TEST(end_brings_the_move_and_then_silence)
{
    talk *t = start_endless_search("TURN 7,7\n");

    ck_assert_int_eq(bs_protocol_feed(t->protocol, "end\nABOUT\n", 10), BS_DONE);
    last_move(finish(t));
    ck_assert_str_eq(say(t, "ABOUT\n"), "");
    talk_free(t);
}
END_TEST

START_TEST(the_end_of_input_cuts_a_swap2_opening_short)
{
    talk *t = start_endless_search("SWAP2BOARD\nDONE\n");
    const char *answers = finish(t);

    ck_assert_int_eq(count_of(answers, "\n"), count_of(answers, "MESSAGE") + 1);
    talk_free(t);
}
END_TEST

START_TEST(freeing_ends_a_search)
{
    talk *t = start_endless_search("TURN 7,7\nRESTART\nBEGIN\n");

    bs_protocol_free(t->protocol);
    t->protocol = NULL;
    ck_assert_int_eq(count_of(t->heard, "OK"), 0);
    talk_free(t);
}
END_TEST

START_TEST(piped_commands_are_answered_in_order)
{
    talk *t = talk_new("");

    feed(t, ENDLESS "START 15\nBEGIN\nTURN 0,0\nWHAT\nRESTART\nSWAP2BOARD\nDONE\nTURN 99,0\n"
                    "BOARD\n0,9,2\n1,9,2\n2,9,2\n3,9,2\nDONE\nBOARD\n" FOURS "DONE");
    if (_i)
        feed(t, "\nEND\nRESTART\n");
    assert_matches(finish(t), "OK\n#,#\n#,#\nUNKNOWN*\nOK\n#,# #,# #,#\nERROR*\n4,9\n4,0\n");
    talk_free(t);
}
END_TEST

START_TEST(a_stopped_move_is_still_searched)
{
    talk *t = talk_new(ENDLESS "START 15\nPLAY 7,7\n");

    ck_assert_int_ge(number_after(say(t, "YXNBEST 1\nYXSTOP\n"), " nodes="), 1000);
    talk_free(t);
}
END_TEST

START_TEST(a_flood_behind_an_endless_search_is_all_answered)
{
    enum { LINES = 2000 };
    char line[400];
    talk *t = talk_new(ENDLESS "START 15\n");

    memset(line, ' ', sizeof line);
    memcpy(line, "RESTART", 7);
    line[sizeof line - 2] = '\n';
    line[sizeof line - 1] = '\0';
    feed(t, "TURN 7,7\n");
    for (int i = 0; i < LINES; i++)
        feed(t, line);
    ck_assert_int_eq(count_of(finish(t), "OK\n"), LINES);
    talk_free(t);
}
END_TEST

/* The engine plays itself through two conversations, with a board as the referee. */
START_TEST(whole_games_are_legal)
{
    static const int codes[] = {[BS_FREESTYLE] = 0,
                                [BS_STANDARD] = 1,
                                [BS_RENJU] = 4,
                                [BS_CARO] = 9,
                                [BS_CARO_OVERLINE] = 8};
    int size = _i < 5 ? 9 : 5;
    talk *sides[2];
    bs_board *board;

    ck_assert_int_eq(bs_board_new(&board, size, (bs_rule)(_i % 5), NULL, NULL), BS_OK);
    for (int i = 0; i < 2; i++) {
        sides[i] = talk_new("INFO max_node 100\n");
        ck_assert_str_eq(say(sides[i], "START %d\nINFO rule %d\n", size, codes[_i % 5]), "OK\n");
    }

    bs_point move = last_move(say(sides[0], "BEGIN\n"));
    for (int side = 1;; side = !side) {
        ck_assert_int_eq(bs_board_play(board, move), BS_OK);

        const char *answer = say(sides[side], "TURN %d,%d\n", move.column, move.row);
        if (bs_board_over(board)) {
            ck_assert_str_eq(answer, "ERROR the game is over\n");
            break;
        }
        move = last_move(answer);
    }
    ck_assert_int_ge(bs_board_reason(board), BS_REASON_FIVE);
    bs_board_free(board);
    talk_free(sides[0]);
    talk_free(sides[1]);
}
END_TEST

START_TEST(any_jumble_leaves_the_engine_ready_to_play)
{
    static const char *const pieces[] = {
        "START 5\n", "START 7\n",  "BEGIN\n",   "TURN ",         "TAKEBACK ",
        "PLAY ",     "BOARD\n",    "YXBOARD\n", "SWAP2BOARD\n",  "DONE\n",
        "YXNBEST ",  "INFO rule ", "YXSTOP\n",  "RESTART\n",     "2,2\n",
        "1,3\n",     "4,0,1\n",    "0,4,2\n",   "4\n",           "99\n",
        ",",         "\377\001",   "\r",        "YXSHOWFORBID\n"};
    uint64_t random = (uint64_t)_i;
    talk *t = talk_new("INFO max_node 30\n");

    for (int i = 0; i < 1500; i++)
        feed(t, pieces[bsi_random_below(&random, BSI_LENGTH(pieces))]);
    for (const char *c = say(t, "\nDONE\n"); *c; c++)
        if (*c != '\n' && (*c < ' ' || *c > '~'))
            ck_abort_msg("an answer holds the byte %d", *c);
    ck_assert_str_eq(say(t, "INFO rule 0\nSTART 15\n"), "OK\n");
    ck_assert_int_eq(last_move(say(t, "BOARD\n" FOURS "DONE\n")).row, 0);
    talk_free(t);
}
END_TEST

/* The stop comes while ABOUT is waiting or being answered, so that no search reports it. */
START_TEST(a_stop_just_after_a_move_spares_the_next_search)
{
    static const char *const between[] = {"", "YXHASHCLEAR\n", "START 15\n"};
    talk *t = talk_new("INFO max_node 2000\nSTART 15\nTURN 7,7\n");

    say(t, "ABOUT\nYXSTOP\n%s", between[_i]);
    ck_assert_int_eq(number_after(say(t, "YXNBEST 1\n"), " nodes=") / 1000, 2);
    talk_free(t);
}
END_TEST

TESTS(flow)
{
    tcase_add_loop_test(tc, a_stop_brings_the_move_and_spares_the_next_search, 0, 2);
    tcase_add_test(tc, end_brings_the_move_and_then_silence);
    tcase_add_test(tc, the_end_of_input_cuts_a_swap2_opening_short);
    tcase_add_test(tc, freeing_ends_a_search);
    tcase_add_loop_test(tc, piped_commands_are_answered_in_order, 0, 2);
    tcase_add_test(tc, a_stopped_move_is_still_searched);
    tcase_add_test(tc, a_flood_behind_an_endless_search_is_all_answered);
    tcase_add_loop_test(tc, whole_games_are_legal, 0, 10);
    tcase_add_loop_test(tc, any_jumble_leaves_the_engine_ready_to_play, 0, 3);
    tcase_add_loop_test(tc, a_stop_just_after_a_move_spares_the_next_search, 0, 3);
}
