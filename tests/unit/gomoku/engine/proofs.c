/* Every win or loss that the search claims, against brute force. */
#include "gomoku/board/threats.h"
#include "gomoku/engine/engine.h"
#include "gomoku/nnue/weights.h"
#include "support/games.h"
#include "support/referee.h"

/* The referee's work grows as the empty points to the power of the plies. */
static bool is_affordable(const bs_board *board, int plies)
{
    int empty = board->size * board->size - board->stones;

    return plies <= 5 || (plies <= 7 && empty <= 20) || empty <= 12;
}

/* A loss at rank 0 is a claim about every move. Returns whether there was a claim to check. */
static bool check_claim(bs_board *board, const bs_choice *choice, int rank)
{
    int plies = abs(bs_score_plies(choice->score));
    bs_colour winner = choice->score > 0 ? board->turn : bsi_opponent(board->turn);
    bs_colour line_winner = replay_line(board, choice);

    if (!plies)
        return false;
    REQUIRE_ON(board, line_winner != bsi_opponent(winner) && choice->length <= plies);
    if (!is_affordable(board, plies))
        return false;
    REQUIRE_ON(board, wins_after(board, choice->move, winner, plies));
    REQUIRE_ON(board, rank > 0 || wins_within(board, winner, plies));
    return true;
}

/* The engine keeps its table from one position to the next, and may be cut short anywhere. */
static int check_game(bs_engine *engine, bs_board *board, uint64_t *seed)
{
    int claims = 0;

    for (int move = 0; move < 4 && !bs_board_over(board); move++) {
        bs_choice choice;

        set_option(engine, BS_OPT_NODE_LIMIT, 1 + bsi_random_below(seed, move % 2 ? 100 : 1000));
        bs_point best = search_board(engine, board).move;
        int score = BS_GOMOKU_WIN;
        for (int rank = 0; bs_engine_line(engine, rank, &choice) == BS_OK; rank++) {
            claims += check_claim(board, &choice, rank);
            REQUIRE_ON(board, choice.score <= score);
            score = choice.score;
        }
        bs_board_play(board, best);
    }
    return claims;
}

START_TEST(claimed_wins_and_losses_are_true)
{
    bs_engine *engine = engine_with_nodes(0);
    uint64_t seed = (uint64_t)_i;
    int claims = 0;

    for (int game = 0; game < with_effort(80); game++) {
        int size = 6 + (int)bsi_random_below(&seed, 5);
        bs_board *board =
            random_board(size, (bs_rule)_i, 6 + (int)bsi_random_below(&seed, 22), &seed);

        set_option(engine, BS_OPT_LINES, game % 4 == 0 ? 3 : 1);
        set_option(engine, BS_OPT_THREADS, game % 16 == 1 ? 2 : 1);
        set_option(engine, BS_OPT_LEVEL, game % 5 == 0 ? 1 + game / 5 % 10 : BS_MAX_LEVEL);
        set_option(engine, BS_OPT_SEED, game % 3);
        claims += check_game(engine, board, &seed);
        bs_board_free(board);
    }
    ck_assert_int_gt(claims, 10);
    bs_engine_free(engine);
}
END_TEST

/* White must stop two threes at h8, and can. This engine knows nothing, and tries one move. */
START_TEST(a_loss_is_only_likely_if_moves_were_left_out)
{
    static const bsi_weights none;
    bs_engine *engine = engine_with_nodes(0);
    bs_board *board = board_with(BS_FREESTYLE, "f8 g8 h6 h7", "a1", BS_WHITE);

    engine->shared.network.weights = &none;
    engine->shared.tuning.losing_lmp_base = 1;
    engine->shared.tuning.losing_lmp_per_ply = 0;
    set_option(engine, BS_OPT_DEPTH_LIMIT, 1);
    ck_assert_int_eq(search_board(engine, board).score, 6 - BS_GOMOKU_MAX_ESTIMATE);
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

/* Checks the table's proofs for the positions up to `depth` plies on, and returns their number. */
static int check_entries(const bsi_shared_state *shared, bs_board *board, bsi_position *position,
                         int depth)
{
    bsi_tt_entry entry = bsi_tt_probe(&shared->tt, bsi_position_key(position) ^ shared->salt);
    int plies = bs_score_plies(entry.score);
    bs_point moves[BS_BOARD_MAX_POINTS];
    int claims = 0;

    if (plies && entry.bound & (plies > 0 ? BSI_BOUND_LOWER : BSI_BOUND_UPPER) &&
        is_affordable(board, abs(plies))) {
        bs_colour winner = plies > 0 ? board->turn : bsi_opponent(board->turn);

        REQUIRE_ON(board, wins_within(board, winner, abs(plies)));
        claims++;
    }
    for (int i = depth && !bs_board_over(board) ? list_legal(board, moves) : 0; i-- > 0;) {
        bs_board_play(board, moves[i]);
        bsi_position_play(position, bs_point_is_pass(moves[i]) ? BSI_NO_CELL : bsi_cell(moves[i]));
        claims += check_entries(shared, board, position, depth - 1);
        bsi_position_undo(position);
        bs_board_undo(board);
    }
    return claims;
}

/* A false one would seldom reach a root, but later searches build on it. */
START_TEST(searches_that_halt_leave_only_true_proofs_in_the_table)
{
    bs_engine *engine = engine_with_nodes(0);
    uint64_t seed = (uint64_t)_i;

    for (int claims = 0; claims < with_effort(6);) {
        bs_board *board = random_board(8, (bs_rule)_i, 21, &seed);
        bsi_position *position = position_of(board);

        if (!bsi_winning_threat(position) && bsi_can_make(position, board->turn, BSI_FOUR_PLUS)) {
            for (int nodes = 100; nodes > 0; nodes -= 1 + nodes / 2) {
                set_option(engine, BS_OPT_NODE_LIMIT, nodes);
                search_board(engine, board);
            }
            claims += check_entries(&engine->shared, board, position, 2);
        }
        bs_board_free(board);
    }
    bs_engine_free(engine);
}
END_TEST

static int plies_by_referee(bs_board *board, int most)
{
    for (int plies = 1; plies <= most; plies++)
        if (wins_within(board, plies % 2 ? board->turn : bsi_opponent(board->turn), plies))
            return plies % 2 ? plies : -plies;
    return 0;
}

/* A selective search need not find a long win, but it must get these short ones right. */
START_TEST(the_win_is_the_quickest_and_the_loss_the_slowest)
{
    bs_engine *engine = engine_with_nodes(20000);
    uint64_t seed = (uint64_t)_i;

    for (int found = 0; found < with_effort(12);) {
        bs_board *board = random_board(8, (bs_rule)_i, 12, &seed);
        int plies = plies_by_referee(board, 4);

        if (plies) {
            bs_choice choice = search_board(engine, board);

            REQUIRE_ON(board, bs_score_plies(choice.score) == plies);
            REQUIRE_ON(board, check_claim(board, &choice, 0));
            REQUIRE_ON(board, plies != -4 ||
                                  !wins_after(board, choice.move, bsi_opponent(board->turn), 2));
            found++;
        }
        bs_board_free(board);
    }
    bs_engine_free(engine);
}
END_TEST

/* Whichever move is tried first, a search that is cut short after it has not tried them all. */
START_TEST(one_losing_move_is_not_a_lost_position)
{
    bs_engine *engine = engine_with_nodes(0);
    uint64_t seed = (uint64_t)_i;

    for (int game = 0; game < with_effort(24); game++) {
        bs_board *board = random_board(9, (bs_rule)_i, 18, &seed);

        for (int nodes = 1; nodes < 60; nodes += 1 + nodes / 8) {
            set_option(engine, BS_OPT_NODE_LIMIT, nodes);

            bs_choice choice = search_board(engine, board);
            if (choice.score < 0)
                check_claim(board, &choice, 0);
        }
        bs_board_free(board);
    }
    bs_engine_free(engine);
}
END_TEST

/* Long wins are past the referee, but their lines must lead the right way, and mostly to a five. */
START_TEST(proven_lines_on_open_boards_end_in_the_win)
{
    bs_engine *engine = engine_with_nodes(1000);
    uint64_t seed = (uint64_t)_i;
    int proofs = 0;
    int fives = 0;

    for (int game = 0; game < with_effort(60); game++) {
        bs_board *board = random_board(15, (bs_rule)_i, 130 + game % 60, &seed);
        bs_choice choice = search_board(engine, board);
        bs_colour winner = replay_line(board, &choice);
        int plies = bs_score_plies(choice.score);

        if (plies) {
            REQUIRE_ON(board, choice.length <= abs(plies));
            REQUIRE_ON(board, !winner || (winner == board->turn) == (plies > 0));
            proofs++;
            fives += winner != BS_EMPTY;
        }
        bs_board_free(board);
    }
    ck_assert_int_gt(10 * fives, 9 * proofs);
    bs_engine_free(engine);
}
END_TEST

TESTS(proofs)
{
    tcase_add_loop_test(tc, claimed_wins_and_losses_are_true, 0, BSI_RULES);
    tcase_add_test(tc, a_loss_is_only_likely_if_moves_were_left_out);
    tcase_add_loop_test(tc, searches_that_halt_leave_only_true_proofs_in_the_table, 0, BSI_RULES);
    tcase_add_loop_test(tc, the_win_is_the_quickest_and_the_loss_the_slowest, 0, BSI_RULES);
    tcase_add_loop_test(tc, one_losing_move_is_not_a_lost_position, 0, BSI_RULES);
    tcase_add_loop_test(tc, proven_lines_on_open_boards_end_in_the_win, 0, BSI_RULES);
}
