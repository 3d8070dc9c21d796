/* What a review finds. Only fives and fours decide these games, so no weights can change them. */
#include "base/compiler.h"
#include "base/random.h"
#include "gomoku/record/record.h"
#include "reviews.h"

static const char *text_of(bs_point point)
{
    static char text[BS_POINT_TEXT_SIZE];

    return bs_point_text(point, text);
}

START_TEST(an_unblocked_four_allows_a_win_and_an_unplayed_five_misses_one)
{
    bs_review *review = reviewed(new_game(BS_FREESTYLE, SLIPS));
    const bs_judgement *unblocked = bs_review_move(review, 8);
    const bs_judgement *unplayed = bs_review_move(review, 9);

    ck_assert_int_eq(unblocked->colour, BS_WHITE);
    ck_assert(unblocked->allowed_win && !unblocked->missed_win);
    ck_assert_int_eq(bs_score_plies(unblocked->played.score), -2);
    ck_assert_str_eq(text_of(unblocked->played.line[1]), "a5");
    ck_assert_str_eq(text_of(unblocked->better.line[0]), "a5");

    ck_assert(unplayed->missed_win && !unplayed->allowed_win);
    ck_assert_int_eq(bs_score_plies(unplayed->better.score), 1);
    ck_assert_str_eq(text_of(unplayed->played.line[0]), "o1");
    ck_assert_str_eq(text_of(unplayed->better.line[0]), "a5");
    ck_assert_int_eq(bs_review_move(review, 10)->better.length, 0);
    ck_assert_ptr_null(bs_review_move(review, 0));
    ck_assert_ptr_null(bs_review_move(review, 11));
    bs_review_free(review);
}
END_TEST

START_TEST(a_lost_position_has_no_better_move_and_the_plies_count_down)
{
    bs_review *review = reviewed(new_game(BS_STANDARD, "h8 a1 i8 a15 j8 o1 k8 g8 l8"));
    static const int plies[] = {-4, 3, -2, 1};

    for (size_t i = 0; i < BSI_LENGTH(plies); i++) {
        const bs_judgement *judgement = bs_review_move(review, 6 + i);

        ck_assert_int_eq(bs_score_plies(judgement->played.score), plies[i]);
        if (i > 0)
            ck_assert(judgement->better.length == 0 && judgement->grade == BS_GRADE_GOOD);
    }
    bs_review_free(review);
}
END_TEST

START_TEST(a_foul_in_place_of_a_five_is_a_blunder_that_misses_and_allows)
{
    bs_review *review =
        reviewed(new_game(BS_RENJU, "g8 o1 i8 o3 h7 o5 h9 o7 a1 o9 a2 o11 a3 o13 a4 o15 h8"));
    const bs_judgement *foul = bs_review_move(review, 17);

    ck_assert_int_eq(bs_score_plies(foul->played.score), -1);
    ck_assert_int_eq(foul->grade, BS_GRADE_BLUNDER);
    ck_assert(foul->missed_win && foul->allowed_win);
    bs_review_free(review);
}
END_TEST

START_TEST(a_slow_win_is_good_but_has_a_better_move)
{
    bs_review *review = reviewed(new_game(BS_FREESTYLE, "h8 a1 i8 a15 j8 o1 k8 o15 c12 g8 l8"));
    const bs_judgement *slow = bs_review_move(review, 9);

    ck_assert(slow->grade == BS_GRADE_GOOD && !slow->missed_win);
    ck_assert_int_eq(bs_score_plies(slow->played.score), 3);
    ck_assert_int_eq(bs_score_plies(slow->better.score), 1);
    bs_review_free(review);
}
END_TEST

static void check_line(bs_board *board, const bs_sequel *sequel)
{
    for (int i = 0; i < sequel->length; i++)
        ck_assert_int_eq(bs_board_play(board, sequel->line[i]), BS_OK);
    for (int i = 0; i < sequel->length; i++)
        bs_board_undo(board);
}

/* Exact minimax over the whole board is the referee for short proofs. */
static void check_proof(bs_board *board, const bs_sequel *sequel)
{
    const bs_gomoku_minimax_options whole = {.size = sizeof whole, .reach = BS_EVERY_POINT};
    int plies = bs_score_plies(sequel->score);
    bs_colour mover = bs_board_turn(board);
    bs_choice reply;

    if (plies == 0 || plies > 3 || plies < -4)
        return;
    bs_board_play(board, sequel->line[0]);
    if (bs_board_over(board)) {
        ck_assert_int_eq(bs_board_winner(board) == mover ? 1 : -1, plies);
    } else {
        ck_assert_int_eq(bs_gomoku_minimax(board, 3, &whole, &reply, NULL), BS_OK);
        ck_assert_int_lt(bs_score_plies(reply.score) * plies, 0);
    }
    bs_board_undo(board);
}

static bs_board *random_game(uint64_t seed, int size, bs_rule rule)
{
    bs_board *board;

    ck_assert_int_eq(bs_board_new(&board, size, rule, NULL, NULL), BS_OK);
    bs_board_place(board, (bs_point){2, 2}, BS_WHITE);
    while (!bs_board_over(board)) {
        int index = (int)bsi_random_below(&seed, (uint32_t)(size * size + 1));

        bs_board_play(board, index == size * size ? (bs_point){-1, -1}
                                                  : (bs_point){index % size, index / size});
    }
    return board;
}

START_TEST(findings_on_random_games_are_legal_and_true)
{
    bs_board *board = random_game((uint64_t)_i, 5 + _i % 3, (bs_rule)(_i % 5));
    bs_review *review = new_review(NULL);

    bs_review_set(review, BS_OPT_NODE_LIMIT, _i % 2 ? 400 : 4);
    ck_assert_int_eq(bs_review_run(review, board), BS_OK);
    for (size_t number = bs_board_move_count(board); number > 0; number--) {
        const bs_judgement *judgement = bs_review_move(review, number);
        bs_point move = bs_board_history(board)[number - 1];

        bs_board_undo(board);
        ck_assert_int_eq(judgement->colour, bs_board_turn(board));
        ck_assert(bsi_same_point(judgement->played.line[0], move));
        check_line(board, &judgement->played);
        check_line(board, &judgement->better);
        check_proof(board, &judgement->played);
        check_proof(board, &judgement->better);
        if (judgement->better.length == 0) {
            ck_assert(!judgement->grade && !judgement->missed_win && !judgement->allowed_win);
        } else {
            ck_assert_int_gt(judgement->better.score, judgement->played.score);
            ck_assert(!bsi_same_point(judgement->better.line[0], move));
        }
    }
    bs_review_free(review);
    bs_board_free(board);
}
END_TEST

/* Random moves near each other give up every share of the chance. The bounds are the manual's. */
START_TEST(a_grade_follows_from_the_chance_given_up)
{
    static const double bounds[] = {0, 0.10, 0.20, 0.35, 1.01};
    int seen[BS_GRADE_BLUNDER + 1] = {0};
    bs_review *review = new_review(NULL);

    bs_review_set(review, BS_OPT_NODE_LIMIT, 90);
    bs_review_set(review, BS_OPT_MEMORY_LIMIT, 1 << 16);
    for (uint64_t game = 0, seed = 1; game < 30; game++) {
        bs_board *board = new_game(BS_FREESTYLE, "");

        while (bs_board_move_count(board) < 7) {
            int index = (int)bsi_random_below(&seed, 16);

            bs_board_play(board, (bs_point){6 + index % 4, 6 + index / 4});
        }
        ck_assert_int_eq(bs_review_run(review, board), BS_OK);
        for (size_t number = 1; number <= 7; number++) {
            const bs_judgement *move = bs_review_move(review, number);
            double loss = bs_score_chance(move->better.score) - bs_score_chance(move->played.score);

            ck_assert(move->better.length == 0 ||
                      (loss >= bounds[move->grade] && loss < bounds[move->grade + 1]));
            seen[move->grade]++;
        }
        bs_board_free(board);
    }
    ck_assert(seen[0] && seen[1] && seen[2] && seen[3]);
    bs_review_free(review);
}
END_TEST

/* Scattered stones are rich in chains of threats. */
static bs_board *scattered(uint64_t seed, bs_rule rule)
{
    bs_board *board = new_game(rule, "");

    for (int i = 0; i < 40; i++) {
        bs_point point = {(int)bsi_random_below(&seed, 15), (int)bsi_random_below(&seed, 15)};

        bs_board_place(board, point, i % 2 ? BS_WHITE : BS_BLACK);
    }
    return board;
}

/* A review gives the solver a ninth of a move's nodes. */
enum { QUICK_NODES = 1500, MOVE_NODES = 9 * QUICK_NODES };

static bool is_quickly_won(const bs_board *board)
{
    bs_solver *solver;
    bs_proof proof = {0};

    ck_assert_int_eq(bs_solver_new(&solver, NULL, NULL), BS_OK);
    bs_solver_set(solver, BS_OPT_NODE_LIMIT, QUICK_NODES);
    bs_solver_run(solver, board, BS_VCT, &proof);
    bs_solver_free(solver);
    return proof.verdict == BS_VERDICT_WIN;
}

/* At depth 1 the engine alone would see few of these. */
START_TEST(no_quick_win_is_overlooked_before_a_move_or_after_its_rival)
{
    bs_review *review = new_review(NULL);
    int wins = 0;

    bs_review_set(review, BS_OPT_DEPTH_LIMIT, 1);
    bs_review_set(review, BS_OPT_NODE_LIMIT, MOVE_NODES);
    for (uint64_t seed = 0; seed < 12; seed++) {
        bs_board *board = scattered(seed, (bs_rule)_i);
        bool won = is_quickly_won(board);

        if (bs_board_play_text(board, "pass") == BS_OK && bs_review_run(review, board) == BS_OK) {
            const bs_judgement *pass = bs_review_move(review, 1);

            wins += won;
            ck_assert(!won || pass->missed_win || bs_score_plies(pass->played.score) > 0);
            bs_board_undo(board);
            check_line(board, &pass->better);
            if (pass->better.length > 0 && bs_board_play(board, pass->better.line[0]) == BS_OK)
                ck_assert(!is_quickly_won(board));
        }
        bs_board_free(board);
    }
    ck_assert_int_gt(wins, 3);
    bs_review_free(review);
}
END_TEST

TESTS(findings)
{
    tcase_add_test(tc, a_grade_follows_from_the_chance_given_up);
    tcase_add_test(tc, an_unblocked_four_allows_a_win_and_an_unplayed_five_misses_one);
    tcase_add_test(tc, a_lost_position_has_no_better_move_and_the_plies_count_down);
    tcase_add_test(tc, a_foul_in_place_of_a_five_is_a_blunder_that_misses_and_allows);
    tcase_add_test(tc, a_slow_win_is_good_but_has_a_better_move);
    tcase_add_loop_test(tc, findings_on_random_games_are_legal_and_true, 0, 15);
    tcase_add_loop_test(tc, no_quick_win_is_overlooked_before_a_move_or_after_its_rival, 0, 3);
}
