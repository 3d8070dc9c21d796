/* The engine's options, limits, reports and errors, on one thread. */
#include "base/compiler.h"
#include "gomoku/engine/score.h"
#include "support/games.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

START_TEST(missing_arguments_are_errors)
{
    bs_engine *engine = engine_with_nodes(10);
    bs_board *board = quiet_board(BS_FREESTYLE);
    bs_choice choice;
    bs_error error;
    const bs_status statuses[] = {bs_engine_new(NULL, NULL, NULL),
                                  bs_engine_set(NULL, BS_OPT_SEED, 1),
                                  bs_engine_on_progress(NULL, NULL, NULL),
                                  bs_engine_clear(NULL),
                                  bs_engine_search(NULL, board, &choice),
                                  bs_engine_search(engine, NULL, &choice),
                                  bs_engine_search(engine, board, NULL),
                                  bs_engine_line(NULL, 0, &choice),
                                  bs_engine_line(engine, -1, &choice),
                                  bs_engine_line(engine, 0, NULL),
                                  bs_engine_start(NULL, board),
                                  bs_engine_start(engine, NULL),
                                  bs_engine_poll(NULL, &choice),
                                  bs_engine_poll(engine, NULL),
                                  bs_engine_finish(NULL, &choice),
                                  bs_engine_finish(engine, NULL),
                                  bs_gomoku_best(NULL, 1, &choice, &error),
                                  bs_gomoku_best(board, 0, &choice, NULL),
                                  bs_gomoku_best(board, 1, NULL, NULL),
                                  bs_engine_error(NULL)->status};

    for (size_t i = 0; i < BSI_LENGTH(statuses); i++)
        ck_assert_msg(statuses[i] == BS_EINVAL, "call %zu gave %d", i, statuses[i]);
    ck_assert_str_eq(error.message, "the board is NULL");
    bs_engine_stop(NULL);
    bs_engine_free(NULL);
    search_board(engine, board);
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

START_TEST(calls_out_of_turn_are_errors)
{
    bs_engine *engine = engine_with_nodes(10);
    bs_board *board = board_after(15, BS_FREESTYLE, "a1 a2 b1 b2 c1 c2 d1 d2 e1");
    bs_choice choice;

    ck_assert_int_eq(bs_engine_search(engine, board, &choice), BS_EGAMEOVER);
    ck_assert_int_eq(bs_engine_error(engine)->status, BS_EGAMEOVER);
    ck_assert_int_eq(bs_engine_start(engine, board), BS_EGAMEOVER);
    ck_assert_int_eq(bs_gomoku_best(board, 1, &choice, NULL), BS_EGAMEOVER);
    ck_assert_int_eq(bs_engine_poll(engine, &choice), BS_ESTATE);
    ck_assert_int_eq(bs_engine_finish(engine, &choice), BS_ESTATE);
    ck_assert_int_eq(bs_engine_line(engine, 0, &choice), BS_DONE);
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

START_TEST(bad_options_change_nothing)
{
    static const int64_t bad[][2] = {
        {BS_OPT_NODE_LIMIT, -1},    {BS_OPT_TIME_LIMIT, -1},
        {BS_OPT_DEPTH_LIMIT, 1000}, {BS_OPT_MEMORY_LIMIT, 0},
        {BS_OPT_THREADS, 0},        {BS_OPT_THREADS, BS_MAX_THREADS + 1},
        {BS_OPT_LEVEL, 0},          {BS_OPT_LEVEL, BS_MAX_LEVEL + 1},
        {BS_OPT_LINES, 0},          {99, 1}};
    bs_engine *engine = engine_with_nodes(500);
    bs_board *board = quiet_board(BS_FREESTYLE);
    bs_choice before = search_board(engine, board);

    for (size_t i = 0; i < BSI_LENGTH(bad); i++)
        ck_assert_int_eq(bs_engine_set(engine, (bs_option)bad[i][0], bad[i][1]), BS_EINVAL);
    ck_assert_int_eq(bs_engine_clear(engine), BS_OK);

    bs_choice after = search_board(engine, board);
    ck_assert(same_choice(&before, &after));
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

START_TEST(each_limit_ends_a_search)
{
    bs_engine *engine = engine_with_nodes(0);
    bs_board *board = quiet_board(BS_RENJU);
    bs_choice choice;

    set_option(engine, BS_OPT_DEPTH_LIMIT, 3);
    ck_assert_int_eq(search_board(engine, board).depth, 3);
    set_option(engine, BS_OPT_DEPTH_LIMIT, 0);
    for (uint64_t nodes = 1; nodes < 5000; nodes *= 4) {
        set_option(engine, BS_OPT_NODE_LIMIT, (int64_t)nodes);
        choice = search_board(engine, board);
        /* A leaf finishes its look for fours. */
        ck_assert_uint_ge(choice.nodes, nodes);
        ck_assert_uint_le(choice.nodes, nodes + 256);
    }
    set_option(engine, BS_OPT_NODE_LIMIT, 0);
    set_option(engine, BS_OPT_TIME_LIMIT, 5);
    ck_assert_int_gt(search_board(engine, board).milliseconds, 0);
    ck_assert_int_eq(bs_gomoku_best(board, 5, &choice, NULL), BS_OK);
    replay_line(board, &choice);
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

START_TEST(a_cleared_engine_searches_like_a_new_one)
{
    bs_engine *engines[] = {engine_with_nodes(1500), engine_with_nodes(1500)};
    bs_board *board = quiet_board((bs_rule)_i);
    bs_board *other = board_after(20, BS_CARO, "j10 k11 j11");

    set_option(engines[0], BS_OPT_SEED, _i);
    set_option(engines[1], BS_OPT_SEED, _i);
    search_board(engines[1], other);
    search_board(engines[1], board);
    ck_assert_int_eq(bs_engine_clear(engines[1]), BS_OK);
    for (int move = 0; move < 3; move++) {
        bs_choice first = search_board(engines[0], board);
        bs_choice second = search_board(engines[1], board);

        ck_assert(same_choice(&first, &second));
        bs_board_play(board, first.move);
    }
    bs_engine_free(engines[0]);
    bs_engine_free(engines[1]);
    bs_board_free(board);
    bs_board_free(other);
}
END_TEST

START_TEST(the_seed_varies_the_search)
{
    bs_engine *engine = engine_with_nodes(300);
    bs_board *board = quiet_board(BS_FREESTYLE);
    bs_choice unseeded = search_board(engine, board);
    int differences = 0;

    for (int seed = 1; seed <= 8; seed++) {
        set_option(engine, BS_OPT_SEED, seed);
        bs_engine_clear(engine);

        bs_choice choice = search_board(engine, board);
        differences += !same_choice(&choice, &unseeded);
    }
    ck_assert_int_gt(differences, 0);
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

/* Returns the number of lines. */
static int check_lines(bs_engine *engine, bs_board *board, bool whole)
{
    bs_choice best = search_board(engine, board);
    bs_choice line;
    bsi_cells taken = {{0}};
    int rank = 0;

    for (int score = best.score; bs_engine_line(engine, rank, &line) == BS_OK; rank++) {
        replay_line(board, &line);
        REQUIRE_ON(board, rank > 0 || same_choice(&line, &best));
        REQUIRE_ON(board, line.score <= score && (!whole || line.depth == best.depth));
        REQUIRE_ON(board, abs(line.depth - best.depth) <= 1);
        REQUIRE_ON(board, !bsi_cells_have(&taken, bsi_cell(line.move)));
        bsi_cells_add(&taken, bsi_cell(line.move));
        score = line.score;
    }
    return rank;
}

START_TEST(several_lines_have_different_moves_in_order_of_score)
{
    bs_engine *engine = engine_with_nodes(0);
    bs_board *board = quiet_board((bs_rule)_i);
    bs_board *small = board_after(5, (bs_rule)_i, "c3 b2");

    set_option(engine, BS_OPT_LINES, 5);
    set_option(engine, BS_OPT_DEPTH_LIMIT, 3);
    ck_assert_int_eq(check_lines(engine, board, true), 5);
    set_option(engine, BS_OPT_LINES, BS_BOARD_MAX_POINTS);
    /* Three empty points lie on the stones' diagonal, and the rest are ten mirrored pairs. */
    ck_assert_int_eq(check_lines(engine, small, true), 13);
    set_option(engine, BS_OPT_LINES, 3);
    /* Wherever a search halts, it keeps as many lines as it once had. */
    for (int nodes = 1, had = 1; nodes < 3000; nodes += 1 + nodes / 8) {
        set_option(engine, BS_OPT_NODE_LIMIT, nodes);
        bs_engine_clear(engine);

        int lines = check_lines(engine, board, false);
        ck_assert(had <= lines && lines <= 3);
        had = lines;
    }
    bs_engine_free(engine);
    bs_board_free(board);
    bs_board_free(small);
}
END_TEST

START_TEST(a_proven_win_comes_first_wherever_a_search_halts)
{
    bs_engine *engine = engine_with_nodes(0);
    bs_board *board = board_after(18, BS_RENJU, "i17 l7 f16 i9 f14 k7 g15 e13 f15 f17 h14 i13");
    bs_choice other;

    set_option(engine, BS_OPT_LINES, 3);
    for (int nodes = 1; nodes < 600; nodes += 1 + nodes / 40) {
        set_option(engine, BS_OPT_NODE_LIMIT, nodes);
        bs_engine_clear(engine);

        bool wins = bs_score_plies(search_board(engine, board).score) > 0;
        for (int rank = 1; bs_engine_line(engine, rank, &other) == BS_OK; rank++)
            REQUIRE_ON(board, wins || bs_score_plies(other.score) <= 0);
    }
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

typedef struct watcher {
    bs_engine *engine;
    bs_board *board;
    int calls;
    int last_call; /* The one that gives `answer`. */
    int answer;
    bs_choice best;
} watcher;

static int watch_two_lines(void *context, int rank, const bs_choice *choice)
{
    watcher *w = context;
    bs_choice other;

    ck_assert_int_eq(rank, w->calls % 2);
    ck_assert_int_eq(choice->depth, 1 + w->calls / 2);
    ck_assert_uint_ge(choice->nodes, w->best.nodes);
    replay_line(w->board, choice);
    if (rank == 0)
        w->best = *choice;
    ck_assert_int_eq(bs_engine_search(w->engine, w->board, &other), BS_EBUSY);
    ck_assert_int_eq(bs_engine_poll(w->engine, &other), BS_OK);
    ck_assert(same_choice(&other, &w->best));
    return ++w->calls == w->last_call ? w->answer : 0;
}

START_TEST(progress_comes_for_each_depth_and_can_end_the_search)
{
    static const bs_status endings[] = {BS_ECALLBACK, BS_OK, BS_STOPPED};
    watcher w = {engine_with_nodes(0), quiet_board(BS_STANDARD), .last_call = 3, .answer = _i - 1};
    bs_choice choice;

    set_option(w.engine, BS_OPT_DEPTH_LIMIT, 4);
    set_option(w.engine, BS_OPT_LINES, 2);
    ck_assert_int_eq(bs_engine_on_progress(w.engine, watch_two_lines, &w), BS_OK);
    ck_assert_int_eq(bs_engine_search(w.engine, w.board, &choice), endings[_i]);
    ck_assert(same_choice(&choice, &w.best));
    ck_assert_int_eq(bs_engine_on_progress(w.engine, NULL, NULL), BS_OK);
    search_board(w.engine, w.board);
    ck_assert_int_eq(w.calls, w.answer ? 3 : 8);
    bs_engine_free(w.engine);
    bs_board_free(w.board);
}
END_TEST

START_TEST(scores_give_plies_and_chances)
{
    double logit = log(1 / bs_score_chance(-100) - 1) / 100;

    ck_assert_int_eq(bs_score_plies(BS_GOMOKU_WIN - 7), 7);
    ck_assert_int_eq(bs_score_plies(4 - BS_GOMOKU_WIN), -4);
    ck_assert_int_eq(bs_score_plies(BS_GOMOKU_MAX_ESTIMATE), 0);
    ck_assert_int_eq(bs_score_plies(-BS_GOMOKU_MAX_ESTIMATE), 0);
    ck_assert_double_eq(bs_score_chance(BS_GOMOKU_WIN - 7), 1);
    ck_assert_double_eq(bs_score_chance(4 - BS_GOMOKU_WIN), 0);
    ck_assert_double_gt(logit, 0);
    /* The score that the search makes of a value stands for the value's own chance. */
    for (int value = -BS_GOMOKU_MAX_ESTIMATE; value <= BS_GOMOKU_MAX_ESTIMATE; value += 125) {
        ck_assert_double_eq_tol(bs_score_chance(bsi_damped(value)), 1 / (1 + exp(-logit * value)),
                                5e-4);
        ck_assert_int_le(abs(bsi_damped(value)), BSI_MAX_VALUE);
    }
    ck_assert_double_eq_tol(bs_score_chance(BS_GOMOKU_MAX_ESTIMATE), 1, 1e-9);
    ck_assert_double_eq_tol(bs_score_chance(-BS_GOMOKU_MAX_ESTIMATE), 0, 1e-9);
    ck_assert_double_eq(bs_score_chance(INT_MAX), 1);
    ck_assert_double_eq(bs_score_chance(INT_MIN), 0);
}
END_TEST

START_TEST(clearing_drops_a_stop_that_came_too_late)
{
    bs_engine *engine = engine_with_nodes(1000);
    bs_board *board = quiet_board(BS_FREESTYLE);
    bs_choice first = search_board(engine, board);

    bs_engine_stop(engine);
    ck_assert_int_eq(bs_engine_clear(engine), BS_OK);

    bs_choice again = search_board(engine, board);
    ck_assert(same_choice(&first, &again));
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

TESTS(handle)
{
    tcase_add_test(tc, a_proven_win_comes_first_wherever_a_search_halts);
    tcase_add_test(tc, missing_arguments_are_errors);
    tcase_add_test(tc, calls_out_of_turn_are_errors);
    tcase_add_test(tc, bad_options_change_nothing);
    tcase_add_test(tc, each_limit_ends_a_search);
    tcase_add_loop_test(tc, a_cleared_engine_searches_like_a_new_one, 0, BSI_RULES);
    tcase_add_test(tc, the_seed_varies_the_search);
    tcase_add_loop_test(tc, several_lines_have_different_moves_in_order_of_score, 0, BSI_RULES);
    tcase_add_loop_test(tc, progress_comes_for_each_depth_and_can_end_the_search, 0, 3);
    tcase_add_test(tc, scores_give_plies_and_chances);
    tcase_add_test(tc, clearing_drops_a_stop_that_came_too_late);
}
