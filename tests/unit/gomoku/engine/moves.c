/* Moves that the rules alone decide, whatever the evaluation and however short the search. */
#include "base/compiler.h"
#include "support/games.h"
#include "support/referee.h"

typedef struct example {
    bs_rule rule;
    bs_colour turn;
    const char *black;
    const char *white;
    const char *right;
    int plies; /* What a full search must prove, or 0. */
} example;

/* Even a glance gets these right. */
static const example plain[] = {
    /* A five comes before a block, and before a slower win. */
    {BS_FREESTYLE, BS_BLACK, "a1 b1 c1 d1", "h8 i8 j8 k8", "e1", 1},
    {BS_FREESTYLE, BS_WHITE, "a1", "o15 o14 o12 o11 g8 h8 i8", "o13", 1},
    /* A block comes before an open four. */
    {BS_FREESTYLE, BS_BLACK, "g8 h8 i8", "a1 b2 d4 e5", "c3", 0},
    {BS_CARO, BS_WHITE, "d8 e8 f8 g8", "c8", "h8 i8", 0},
    /* Six in a row wins only where the rule says so. */
    {BS_FREESTYLE, BS_BLACK, "c8 d8 e8 g8 h8", "a1 a2 a3 a4", "f8", 1},
    {BS_STANDARD, BS_BLACK, "c8 d8 e8 g8 h8", "a1 a2 a3 a4", "a5", 0},
    {BS_RENJU, BS_BLACK, "c8 d8 e8 g8 h8", "a1 a2 a3 a4", "a5", 0},
    {BS_RENJU, BS_WHITE, "a1 a2 a3 a4", "c8 d8 e8 g8 h8", "f8", 1},
    {BS_CARO, BS_BLACK, "c8 d8 e8 g8 h8", "a1 a2 a3 a4", "a5", 0},
    {BS_CARO_OVERLINE, BS_BLACK, "c8 d8 e8 g8 h8", "b8 i8 a1 a2 a3 a4", "f8", 1},
    /* A closed five does not win in Caro, and a five is never a foul. */
    {BS_CARO, BS_BLACK, "d8 e8 g8 h8", "c8 i8 a1 a2 a3 a4", "a5", 0},
    {BS_RENJU, BS_BLACK, "d8 e8 g8 h8 f5 f6 f7 f9 f10", "a1 a2 a3 a4", "f8", 1},
    /* An open four is quicker than two threes. */
    {BS_STANDARD, BS_WHITE, "a1", "g8 h8 i8 c12 d12 e13 e14", "f8 j8", 3}};

static const example searched[] = {
    /* Black may not block at h8: it would make two threes, two fours, or an overline. */
    {BS_RENJU, BS_WHITE, "f8 g8 h6 h7 m13", "j10 k11 l12", "i9", 3},
    {BS_RENJU, BS_WHITE, "e8 f8 g8 h5 h6 h7 m13", "d8 h4 j10 k11 l12", "i9", 3},
    {BS_RENJU, BS_WHITE, "e8 f8 g8 i8 j8 m13", "j10 k11 l12", "i9", 3},
    /* A four and a three are allowed. */
    {BS_RENJU, BS_BLACK, "e8 f8 g8 h6 h7", "d8 a1", "h8", 5},
    /* White has two open threes. Black's one four puts off the end. */
    {BS_FREESTYLE, BS_BLACK, "a1 a2 a3", "g8 h8 i8 k12 l12 m12", "a4 a5", -6}};

static bs_choice check_example(const example *e, bs_engine *engine, bs_status status)
{
    bs_board *board = board_with(e->rule, e->black, e->white, e->turn);
    bs_choice choice;

    ck_assert_int_eq(bs_engine_search(engine, board, &choice), status);
    replay_line(board, &choice);
    ck_assert(is_among(choice.move, e->right));
    bs_board_free(board);
    return choice;
}

START_TEST(fives_are_taken_and_fours_blocked_at_any_level_and_limit)
{
    bs_engine *engine = engine_with_nodes(1);

    check_example(&plain[_i], engine, BS_OK);
    set_option(engine, BS_OPT_NODE_LIMIT, 300);
    bs_engine_stop(engine);
    check_example(&plain[_i], engine, BS_STOPPED);
    for (int level = 1; level <= BS_MAX_LEVEL; level += 3) {
        set_option(engine, BS_OPT_LEVEL, level);

        int plies = bs_score_plies(check_example(&plain[_i], engine, BS_OK).score);
        ck_assert(!plain[_i].plies || plies == plain[_i].plies);
    }
    bs_engine_free(engine);
}
END_TEST

START_TEST(short_forced_results_are_found)
{
    bs_engine *engine = engine_with_nodes(200000);
    bs_choice choice = check_example(&searched[_i], engine, BS_OK);

    ck_assert_int_eq(bs_score_plies(choice.score), searched[_i].plies);
    ck_assert_int_eq(choice.length, abs(searched[_i].plies));
    bs_engine_free(engine);
}
END_TEST

/* The tempting point would win under any other rule, or is the only block. */
START_TEST(black_keeps_off_forbidden_points)
{
    static const char *const stones[][2] = {{"f8 g8 h6 h7", "a1"},
                                            {"e8 f8 g8 h5 h6 h7", "d8 h4"},
                                            {"e8 f8 g8 i8 j8", "a1"},
                                            {"f8 g8 h6 h7 m13", "i9 j10 k11 l12"}};
    bs_board *board = board_with(BS_RENJU, stones[_i][0], stones[_i][1], BS_BLACK);
    bs_engine *engine = engine_with_nodes(1);

    ck_assert_int_ne(bs_board_foul(board, (bs_point){7, 7}), BS_FOUL_NONE);
    for (int nodes = 1; nodes <= 1000; nodes *= 10) {
        set_option(engine, BS_OPT_NODE_LIMIT, nodes);
        ck_assert(!is_among(search_board(engine, board).move, "h8 pass"));
    }
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

START_TEST(black_passes_when_only_forbidden_points_are_left)
{
    static const char *const rows[] = {"XXX.XX", "OOXXOO", "XXOOXX", "OOXXOO", "XXOOXX", "OOXXOO"};
    bs_board *board = board_after(6, BS_RENJU, "");
    bs_engine *engine = engine_with_nodes(_i);

    for (int i = 0; i < 36; i++)
        if (rows[i / 6][i % 6] != '.')
            bs_board_place(board, (bs_point){i % 6, i / 6},
                           rows[i / 6][i % 6] == 'X' ? BS_BLACK : BS_WHITE);

    bs_choice choice = search_board(engine, board);
    ck_assert(bs_point_is_pass(choice.move));
    ck_assert_int_eq(bs_score_plies(choice.score), 0);
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

START_TEST(games_run_to_their_end_on_legal_moves)
{
    static const int starts[][2] = {{5, 25}, {6, 3}, {9, 81}, {15, 30}, {20, 1}, {26, 40}};
    bs_engine *engine = engine_with_nodes(1);
    uint64_t seed = (uint64_t)_i;

    for (int game = 0; game < with_effort(6); game++) {
        bs_board *board =
            random_board(starts[game % 6][0], (bs_rule)_i, starts[game % 6][1], &seed);

        for (int move = 0; !bs_board_over(board); move++) {
            bool stopped = move % 5 == 0;
            bs_choice choice;

            set_option(engine, BS_OPT_NODE_LIMIT, move % 3 ? 1 : 100);
            if (stopped)
                bs_engine_stop(engine);
            REQUIRE_ON(board,
                       bs_engine_search(engine, board, &choice) == (stopped ? BS_STOPPED : BS_OK));
            replay_line(board, &choice);
            bs_board_play(board, choice.move);
        }
        bs_board_free(board);
    }
    bs_engine_free(engine);
}
END_TEST

START_TEST(a_search_without_limits_ends_when_the_board_is_nearly_full)
{
    bs_engine *engine = engine_with_nodes(0);
    uint64_t seed = (uint64_t)_i;

    for (int empty = 1; empty <= 6; empty++) {
        bs_board *board = random_board(6, (bs_rule)_i, empty, &seed);

        search_board(engine, board);
        bs_board_free(board);
    }
    bs_engine_free(engine);
}
END_TEST

START_TEST(renju_opens_on_the_centre_at_any_level_and_limit)
{
    static const char *const centres[] = {"h8", "e5", "k11"};
    static const int sizes[] = {15, 9, 20};
    bs_board *board = board_after(sizes[_i], BS_RENJU, "");
    bs_engine *engine = engine_with_nodes(0);
    bs_choice other;
    bs_swap2 offer;

    for (int i = 0; i < 4 * BS_MAX_LEVEL; i++) {
        set_option(engine, BS_OPT_LEVEL, 1 + i / 4);
        set_option(engine, BS_OPT_SEED, i);
        set_option(engine, BS_OPT_LINES, 1 + i % 3);
        set_option(engine, BS_OPT_NODE_LIMIT, 1 << i % 4 * 3);
        ck_assert(is_among(search_board(engine, board).move, centres[_i]));
        ck_assert_int_eq(bs_engine_line(engine, 1, &other), BS_DONE);
    }
    ck_assert_int_eq(bs_engine_swap2(engine, board, &offer), BS_OK);
    ck_assert(is_among(offer.moves[0], centres[_i]));
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

TESTS(moves)
{
    tcase_add_loop_test(tc, fives_are_taken_and_fours_blocked_at_any_level_and_limit, 0,
                        BSI_LENGTH(plain));
    tcase_add_loop_test(tc, short_forced_results_are_found, 0, BSI_LENGTH(searched));
    tcase_add_loop_test(tc, black_keeps_off_forbidden_points, 0, 4);
    tcase_add_loop_test(tc, black_passes_when_only_forbidden_points_are_left, 0, 2);
    tcase_add_loop_test(tc, games_run_to_their_end_on_legal_moves, 0, BSI_RULES);
    tcase_add_loop_test(tc, a_search_without_limits_ends_when_the_board_is_nearly_full, 0,
                        BSI_RULES);
    tcase_add_loop_test(tc, renju_opens_on_the_centre_at_any_level_and_limit, 0, 3);
}
