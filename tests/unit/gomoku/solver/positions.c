/* Positions that each turn on one point of the rules. The answers follow from the comments. */
#include "referee.h"
#include "support/suite.h"

#include "base/compiler.h"
#include "gomoku/board/board.h"
#include "gomoku/solver/relevance_zone.h"
#include "gomoku/solver/vct_dfpn.h"

#include <pthread.h>

#define WIN BS_VERDICT_WIN
#define NONE BS_VERDICT_NONE

static const struct {
    bs_rule rule;
    bs_colour turn;
    const char *black;
    const char *white;
    bs_attack attack;
    bs_verdict verdict;
} cases[] = {
    {BS_FREESTYLE, BS_BLACK, "", "", BS_VCT, NONE},
    /* A double three at h8 is a win by threats, and forbidden to Black in Renju. */
    {BS_FREESTYLE, BS_BLACK, "f8 g8 h6 h7", "", BS_VCF, NONE},
    {BS_FREESTYLE, BS_BLACK, "f8 g8 h6 h7", "", BS_VCT, WIN},
    {BS_RENJU, BS_WHITE, "", "f8 g8 h6 h7", BS_VCT, WIN},
    /* So is a double four. */
    {BS_STANDARD, BS_BLACK, "e8 f8 g8 h5 h6 h7", "d8 h4", BS_VCF, WIN},
    {BS_RENJU, BS_BLACK, "e8 f8 g8 h5 h6 h7", "d8 h4", BS_VCF, NONE},
    /* A four-three at h8, unless the block at i8 makes a four. */
    {BS_FREESTYLE, BS_BLACK, "e8 f8 g8 h6 h7", "d8", BS_VCF, WIN},
    {BS_FREESTYLE, BS_BLACK, "e8 f8 g8 h6 h7 i12", "d8 i9 i10 i11", BS_VCF, NONE},
    /* White's four at h8 can be blocked only at i8, where Black would have two threes. */
    {BS_RENJU, BS_WHITE, "d8 i9 i10 j9 k10", "e8 f8 g8", BS_VCF, WIN},
    {BS_STANDARD, BS_WHITE, "d8 i9 i10 j9 k10", "e8 f8 g8", BS_VCF, NONE},
    /* A four must be blocked first. The block is a threat, as a three still stands. */
    {BS_FREESTYLE, BS_BLACK, "g8 h8 i8", "a1 a2 a3 a4", BS_VCF, NONE},
    {BS_FREESTYLE, BS_BLACK, "g8 h8 i8 c12 d12 e12", "a1 a2 a3 a4", BS_VCT, WIN},
    {BS_FREESTYLE, BS_BLACK, "g8 h8 i8", "a2 a3 a4 a5", BS_VCT, NONE},
    /* Six in a row at h8. */
    {BS_FREESTYLE, BS_BLACK, "e8 f8 g8 i8 j8", "d8 k8", BS_VCF, WIN},
    {BS_STANDARD, BS_BLACK, "e8 f8 g8 i8 j8", "d8 k8", BS_VCF, NONE},
    {BS_CARO, BS_BLACK, "e8 f8 g8 i8 j8", "d8 k8", BS_VCF, NONE},
    {BS_CARO_OVERLINE, BS_BLACK, "e8 f8 g8 i8 j8", "d8 k8", BS_VCF, WIN},
    /* Five at h8, closed at both ends. */
    {BS_STANDARD, BS_BLACK, "e8 f8 g8 i8", "d8 j8", BS_VCF, WIN},
    {BS_CARO, BS_BLACK, "e8 f8 g8 i8", "d8 j8", BS_VCF, NONE},
};

START_TEST(known_positions_get_their_answers)
{
    bs_board *board =
        board_of(15, cases[_i].rule, cases[_i].black, cases[_i].white, cases[_i].turn);

    ck_assert_int_eq(solve(board, cases[_i].attack), cases[_i].verdict);
    bs_board_free(board);
}
END_TEST

START_TEST(a_line_ends_at_the_four_that_cannot_be_stopped)
{
    bs_board *board = board_of(15, BS_RENJU, "d8 i9 i10 j9 k10", "e8 f8 g8", BS_WHITE);
    char text[BS_POINT_TEXT_SIZE];
    bs_proof proof;

    ck_assert_int_eq(bs_gomoku_solve(board, BS_VCF, 0, &proof, NULL), BS_OK);
    ck_assert_int_eq(proof.length, 1);
    ck_assert_str_eq(bs_point_text(proof.line[0], text), "h8");
    bs_board_free(board);
}
END_TEST

/* Black's four at h8 makes two threes, but the diagonal one is false: j10 would be a double four. A
 * white stone on row 10, far from h8, makes that three real and h8 forbidden. */
START_TEST(a_stone_that_makes_a_four_forbidden_is_a_defence)
{
    const char *black = "e8 f8 g8 h6 h7 i9 k11 k10 l10 m10";
    bs_board *before = board_of(15, BS_RENJU, black, "d8 n10", BS_BLACK);
    bs_board *after = board_of(15, BS_RENJU, black, "d8 n10 i10", BS_BLACK);
    const bs_point h8 = {7, 7};
    const bs_point i10 = {8, 9};
    static bsi_position position;
    bsi_cells zone = {{0}};

    ck_assert_int_eq(bs_board_foul(before, h8), BS_FOUL_NONE);
    ck_assert_int_eq(bs_board_foul(after, h8), BS_FOUL_DOUBLE_THREE);
    bsi_position_set(&position, &before->grid, 15, BS_RENJU, BS_BLACK);
    bsi_zone_add_four(&position, bsi_cell(h8), &zone);
    ck_assert(bsi_cells_have(&zone, bsi_cell(i10)));
    bs_board_free(before);
    bs_board_free(after);
}
END_TEST

/* Rows of closed threes, too far apart to help each other, give a long line of idle fours. */
static bs_board *board_of_idle_fours(void)
{
    static const bs_colour three[] = {BS_BLACK, BS_BLACK, BS_BLACK, BS_EMPTY, BS_EMPTY, BS_WHITE};
    bs_board *board = board_of(BS_BOARD_MAX_SIZE, BS_FREESTYLE, "", "", BS_BLACK);

    for (int row = 0; row < BS_BOARD_MAX_SIZE; row += 3)
        for (int column = 0; column < BS_BOARD_MAX_SIZE; column++)
            bs_board_place(board, (bs_point){column, row}, three[column % 6]);
    return board;
}

static void *solve_deeply(void *board)
{
    bs_solver *solver;
    bs_proof proof;

    ck_assert_int_eq(bs_solver_new(&solver, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_solver_set(solver, BS_OPT_NODE_LIMIT, 100000), BS_OK);
    ck_assert_int_eq(bs_solver_run(solver, board, BS_VCT, &proof), BS_LIMIT);
    bs_solver_free(solver);
    return NULL;
}

START_TEST(it_runs_on_a_small_stack)
{
    bs_board *board = _i ? hard_board() : board_of_idle_fours();
    pthread_attr_t attributes;
    pthread_t thread;

    ck_assert_int_eq(pthread_attr_init(&attributes), 0);
    ck_assert_int_eq(pthread_attr_setstacksize(&attributes, 256 << 10), 0);
    ck_assert_int_eq(pthread_create(&thread, &attributes, solve_deeply, board), 0);
    ck_assert_int_eq(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);
    bs_board_free(board);
}
END_TEST

/* No quick search gets 160 plies deep, so this one starts there. */
START_TEST(a_line_too_long_for_the_stack_is_a_limit)
{
    bs_board *board = board_of(15, BS_FREESTYLE, "f8 g8 h6 h7", "", BS_BLACK);
    bs_solver *solver;

    ck_assert_int_eq(bs_solver_new(&solver, NULL, NULL), BS_OK);

    bsi_prover *prover = bsi_prover_new(solver, board, BS_VCT);
    prover->height = 160 * BSI_STAGES;
    ck_assert_int_eq(bsi_prove_vct(prover), BS_VERDICT_UNKNOWN);
    ck_assert_int_eq(prover->status, BS_LIMIT);
    bsi_prover_free(prover);
    bs_solver_free(solver);
    bs_board_free(board);
}
END_TEST

TESTS(positions)
{
    tcase_add_loop_test(tc, known_positions_get_their_answers, 0, (int)BSI_LENGTH(cases));
    tcase_add_test(tc, a_line_ends_at_the_four_that_cannot_be_stopped);
    tcase_add_test(tc, a_stone_that_makes_a_four_forbidden_is_a_defence);
    tcase_add_loop_test(tc, it_runs_on_a_small_stack, 0, 2);
    tcase_add_test(tc, a_line_too_long_for_the_stack_is_a_limit);
}
