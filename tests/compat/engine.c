/* gomoku/engine.h. The only moves expected are those that the rules force. */
#include "client.h"

enum { HOUR = 3600000, MEBIBYTE = 1 << 20 };

static void assert_wins_at_once(const bs_choice *choice)
{
    assert_point(choice->move, WINNING_POINT);
    ck_assert_int_eq(choice->score, BS_GOMOKU_WIN - 1);
    ck_assert(choice->length == 1 && choice->milliseconds >= 0);
    assert_point(choice->line[0], WINNING_POINT);
}

START_TEST(one_call_finds_a_win)
{
    bs_board *board = board_after(BLACK_TO_WIN);
    bs_choice choice;
    bs_proof proof;

    OK(bs_gomoku_best(board, 100, &choice, NULL));
    assert_wins_at_once(&choice);
    OK(bs_gomoku_minimax(board, 1, NULL, &choice, NULL));
    assert_wins_at_once(&choice);
    ck_assert_int_eq(bs_score_plies(choice.score), 1);
    ck_assert(bs_score_chance(choice.score) > bs_score_chance(0));

    OK(bs_gomoku_solve(board, BS_VCF, 0, &proof, NULL));
    ck_assert(proof.verdict == BS_VERDICT_WIN && proof.length == 1 && proof.milliseconds >= 0);
    assert_point(proof.line[0], WINNING_POINT);
    bs_board_free(board);
}
END_TEST

static bs_engine *small_engine(void)
{
    static const int settings[][2] = {{BS_OPT_NODE_LIMIT, 200},     {BS_OPT_TIME_LIMIT, HOUR},
                                      {BS_OPT_DEPTH_LIMIT, 2},      {BS_OPT_MEMORY_LIMIT, MEBIBYTE},
                                      {BS_OPT_THREADS, 2},          {BS_OPT_SEED, 7},
                                      {BS_OPT_LEVEL, BS_MAX_LEVEL}, {BS_OPT_LINES, 1}};
    bs_engine *engine;

    OK(bs_engine_new(&engine, NULL, NULL));
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++)
        OK(bs_engine_set(engine, settings[i][0], settings[i][1]));
    return engine;
}

static int note_nodes(void *nodes, int rank, const bs_choice *choice)
{
    *(uint64_t *)nodes = choice->nodes;
    return rank == 0 ? 0 : -1;
}

START_TEST(an_engine_searches_here_or_in_the_background)
{
    bs_engine *engine = small_engine();
    bs_board *opening = board_after("h8 i9");
    bs_board *board = board_after(BLACK_TO_WIN);
    uint64_t nodes = 0;
    bs_choice choice;

    GIVES(bs_engine_set(engine, BS_OPT_LEVEL, 0), BS_EINVAL);
    BLAMES(bs_engine_error(engine), BS_EINVAL);
    OK(bs_engine_on_progress(engine, note_nodes, &nodes));
    OK(bs_engine_search(engine, opening, &choice));
    ck_assert(nodes > 0 && choice.depth > 0);
    OK(bs_board_play(opening, choice.move));
    bs_engine_stop(engine);
    GIVES(bs_engine_search(engine, opening, &choice), BS_STOPPED);
    OK(bs_engine_clear(engine));

    OK(bs_engine_start(engine, board));
    OK(bs_engine_finish(engine, &choice));
    assert_wins_at_once(&choice);
    GIVES(bs_engine_poll(engine, &choice), BS_DONE);
    OK(bs_engine_line(engine, 0, &choice));
    assert_wins_at_once(&choice);
    GIVES(bs_engine_line(engine, 1, &choice), BS_DONE);
    bs_board_free(board);
    bs_board_free(opening);
    bs_engine_free(engine);
}
END_TEST

START_TEST(an_engine_opens_swap2)
{
    bs_engine *engine = small_engine();
    bs_board *board = board_after("");
    bs_swap2 turn;

    OK(bs_engine_swap2(engine, board, &turn));
    ck_assert(turn.colour == BS_EMPTY && turn.count == 3 && turn.score <= BS_GOMOKU_WIN);
    for (int i = 0; i < turn.count; i++)
        OK(bs_board_play(board, turn.moves[i]));
    bs_board_free(board);
    bs_engine_free(engine);
}
END_TEST

START_TEST(an_engine_takes_both_seats_of_an_opening)
{
    bs_engine *engine = small_engine();
    bs_board *board = board_after("");
    bs_opening opening = {.size = sizeof opening, .rule = BS_OPENING_YAMAGUCHI};
    bs_actions turn;

    OK(bs_engine_opening(engine, &opening, board, &turn));
    ck_assert(turn.count == 4 && turn.actions[3].stage == BS_STAGE_DECLARE);
    for (int i = 0; i < turn.count; i++)
        OK(bs_opening_act(&opening, board, turn.actions[i], NULL));
    OK(bs_engine_start_opening(engine, &opening, board));
    bs_board_free(board);
    OK(bs_engine_finish_opening(engine, &turn));
    ck_assert(turn.actions[0].stage == BS_STAGE_DECIDE && turn.score <= BS_GOMOKU_WIN);
    bs_engine_free(engine);
}
END_TEST

static int go_on(void *context, uint64_t nodes, int64_t milliseconds)
{
    (void)context;
    (void)nodes;
    return milliseconds >= 0 ? 0 : -1;
}

START_TEST(a_solver_finds_that_there_is_no_win)
{
    bs_board *board = board_after("h8 i9");
    bs_solver *solver;
    bs_proof proof;

    OK(bs_solver_new(&solver, NULL, NULL));
    OK(bs_solver_set(solver, BS_OPT_MEMORY_LIMIT, MEBIBYTE));
    OK(bs_solver_set(solver, BS_OPT_TIME_LIMIT, HOUR));
    GIVES(bs_solver_set(solver, BS_OPT_NODE_LIMIT, -1), BS_EINVAL);
    BLAMES(bs_solver_error(solver), BS_EINVAL);
    OK(bs_solver_on_progress(solver, go_on, NULL));
    bs_solver_stop(solver);
    GIVES(bs_solver_run(solver, board, BS_VCT, &proof), BS_STOPPED);
    ck_assert_int_eq(proof.verdict, BS_VERDICT_UNKNOWN);
    OK(bs_solver_run(solver, board, BS_VCT, &proof));
    ck_assert(proof.verdict == BS_VERDICT_NONE && proof.length == 0 && proof.nodes < UINT64_MAX);
    bs_solver_free(solver);
    bs_board_free(board);
}
END_TEST

static int want_a_corner(void *context, const bs_board *board)
{
    (void)context;
    return bs_board_stone(board, (bs_point){0, 0}) == BS_EMPTY ? 0 : -7;
}

static int note_depth(void *depth, const bs_choice *choice)
{
    *(int *)depth = choice->depth;
    return 0;
}

START_TEST(minimax_takes_the_callers_evaluation)
{
    int depth = 0;
    bs_gomoku_minimax_options options = {.size = sizeof options,
                                         .reach = BS_EVERY_POINT,
                                         .evaluate = want_a_corner,
                                         .progress = note_depth,
                                         .context = &depth};
    bs_board *board = board_after("h8");
    bs_minimax *minimax;
    bs_choice choice;

    OK(bs_minimax_new(&minimax, NULL, NULL));
    OK(bs_minimax_set(minimax, BS_OPT_DEPTH_LIMIT, 1));
    OK(bs_gomoku_minimax_with(minimax, board, &options, &choice));
    assert_point(choice.move, "a1");
    ck_assert(choice.score == 7 && depth == 1);
    bs_minimax_free(minimax);
    bs_board_free(board);
}
END_TEST

START_TEST(an_engine_answers_a_question)
{
    const bs_point moves[] = {{0, 0}, {6, 6}};
    bs_analysis analysis = {.size = sizeof analysis,
                            .only = moves,
                            .only_count = 2,
                            .except = &moves[1],
                            .except_count = 1};
    bs_board *board = board_after("h8");
    bs_engine *engine;
    bs_choice choice;

    OK(bs_engine_new(&engine, NULL, NULL));
    OK(bs_engine_set(engine, BS_OPT_NODE_LIMIT, 500));
    OK(bs_engine_analyse(engine, board, &analysis, &choice));
    assert_point(choice.move, "a1");
    analysis.balance = 2;
    analysis.score = -50;
    OK(bs_engine_start_analysis(engine, board, &analysis));
    OK(bs_engine_finish(engine, &choice));
    assert_point(choice.move, "a1");
    ck_assert_int_ge(choice.length, 2);
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

TESTS(engine)
{
    tcase_add_test(tc, an_engine_answers_a_question);
    tcase_add_test(tc, one_call_finds_a_win);
    tcase_add_test(tc, an_engine_searches_here_or_in_the_background);
    tcase_add_test(tc, an_engine_opens_swap2);
    tcase_add_test(tc, an_engine_takes_both_seats_of_an_opening);
    tcase_add_test(tc, a_solver_finds_that_there_is_no_win);
    tcase_add_test(tc, minimax_takes_the_callers_evaluation);
}
