/* The exact Gomoku search against plain minimax on the public board. */
#include "support/allocator.h"
#include "support/games.h"

#include <stdlib.h>

static int count_span(const bs_board *board, bs_point from, bs_point step, bs_colour colour)
{
    int count = 0;

    for (int i = 0; i < 5; i++) {
        bs_point point = {from.column + i * step.column, from.row + i * step.row};
        if (point.column >= bs_board_size(board) || point.row >= bs_board_size(board) ||
            point.row < 0)
            return 0;
        bs_colour stone = bs_board_stone(board, point);
        if (stone != colour && stone != BS_EMPTY)
            return 0;
        count += stone == colour;
    }
    return count;
}

/* The built-in evaluation, as the manual states it. */
static int scan_spans(void *context, const bs_board *board)
{
    static const bs_point steps[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    static const int worth[] = {0, 1, 6, 36, 216, 0};
    int size = bs_board_size(board);
    int sum = 0;

    (void)context;
    for (int i = 0; i < 4 * size * size; i++) {
        bs_point from = {i / 4 % size, i / 4 / size};
        sum += worth[count_span(board, from, steps[i % 4], BS_BLACK)] -
               worth[count_span(board, from, steps[i % 4], BS_WHITE)];
    }
    return bs_board_turn(board) == BS_BLACK ? sum : -sum;
}

/* An evaluation that owes nothing to the order in which the search tries moves. */
static int scramble(void *context, const bs_board *board)
{
    int size = bs_board_size(board);
    uint64_t bits = bs_board_turn(board);

    (void)context;
    for (int i = 0; i < size * size; i++)
        bits = 3 * bits + bs_board_stone(board, (bs_point){i % size, i / size});
    return (int)(bsi_mix(bits) % 201) - 100;
}

static bool is_candidate(const bs_board *board, bs_point point, int reach)
{
    bool near = reach == BS_EVERY_POINT;

    if (bs_board_stone(board, point) != BS_EMPTY ||
        (bs_board_turn(board) == BS_BLACK && bs_board_foul(board, point) != BS_FOUL_NONE))
        return false;
    for (int row = point.row - reach; row <= point.row + reach && !near; row++)
        for (int column = point.column - reach; column <= point.column + reach; column++)
            near |= bs_board_stone(board, (bs_point){column, row}) != BS_EMPTY;
    return near;
}

static int list_candidates(const bs_board *board, int reach, bs_point *moves)
{
    int size = bs_board_size(board);
    int count = 0;

    for (int i = 0; i < size * size; i++)
        if (is_candidate(board, (bs_point){i % size, i / size}, reach))
            moves[count++] = (bs_point){i % size, i / size};
    if (count == 0 && reach != BS_EVERY_POINT)
        return list_candidates(board, BS_EVERY_POINT, moves);
    if (count == 0)
        moves[count++] = (bs_point){-1, -1};
    return count;
}

static int plain_minimax(bs_board *board, const bs_gomoku_minimax_options *options, int ply,
                         int depth)
{
    bs_point moves[BS_BOARD_MAX_POINTS];
    int best = -BS_GOMOKU_WIN;

    if (bs_board_over(board))
        return bs_board_winner(board) == BS_EMPTY ? 0 : ply - BS_GOMOKU_WIN;
    if (ply == depth)
        return (options->evaluate ? options->evaluate : scan_spans)(NULL, board);
    for (int i = list_candidates(board, options->reach ? options->reach : 2, moves); i-- > 0;) {
        bs_board_play(board, moves[i]);
        int score = -plain_minimax(board, options, ply + 1, depth);
        bs_board_undo(board);
        best = score > best ? score : best;
    }
    return best;
}

static void assert_exact(bs_board *board, const bs_gomoku_minimax_options *options, int depth)
{
    bs_gomoku_minimax_options everywhere = *options;
    bs_choice choice;

    ck_assert_int_eq(bs_gomoku_minimax(board, depth, options, &choice, NULL), BS_OK);
    everywhere.reach = BS_EVERY_POINT;
    if (bs_score_plies(plain_minimax(board, options, 0, depth)))
        options = &everywhere;
    ck_assert_int_eq(choice.score, plain_minimax(board, options, 0, depth));
    ck_assert(same_point(choice.move, choice.line[0]));
    for (int ply = 1; ply <= choice.length; ply++) {
        ck_assert_int_eq(bs_board_play(board, choice.line[ply - 1]), BS_OK);
        ck_assert_int_eq(plain_minimax(board, options, ply, depth),
                         ply % 2 ? -choice.score : choice.score);
    }
    ck_assert(choice.length == depth || bs_board_over(board));
}

/* Random play that avoids ending the game, which leaves many fours, overlines and fouls. */
static bs_board *random_game(int size, bs_rule rule, size_t stones, uint64_t *seed)
{
    bs_board *board = board_after(size, rule, "");

    for (int tries = 0; tries < 2000 && bs_board_move_count(board) < stones; tries++) {
        int i = (int)bsi_random_below(seed, (uint32_t)(size * size));
        if (bs_board_play(board, (bs_point){i % size, i / size}) == BS_OK && bs_board_over(board))
            bs_board_undo(board);
    }
    return board;
}

START_TEST(the_value_is_plain_minimaxs_under_every_rule)
{
    static const struct {
        int size, stones, depth, reach;
    } cases[] = {{5, 19, 8, BS_EVERY_POINT},
                 {6, 28, 5, 0},
                 {7, 38, 4, 0},
                 {8, 46, 3, 1},
                 {9, 2, 2, 0},
                 {7, 1, 3, 1}};
    uint64_t seed = (uint64_t)_i;

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        bs_gomoku_minimax_options options = {.size = sizeof options,
                                             .reach = cases[i].reach,
                                             .evaluate = _i / BSI_RULES % 2 ? scramble : NULL};
        size_t stones = (size_t)cases[i].stones + bsi_random_below(&seed, 2);
        bs_board *board = random_game(cases[i].size, (bs_rule)(_i % BSI_RULES), stones, &seed);

        assert_exact(board, &options, cases[i].depth);
        bs_board_free(board);
    }
}
END_TEST

static const struct {
    const char *moves;
    const char *best; /* NULL if several are as good. */
    int size;
    bs_rule rule;
    int plies; /* To a win, or minus those to a loss; 0 for neither within four. */
} tactics[] = {
    {"", "h8", 15, BS_FREESTYLE, 0},
    {"a1 a3 b1 b3 c1 c3 d1 d3", "e1", 15, BS_FREESTYLE, 1},   /* A five before a block. */
    {"z26 a1 y25 a3 x24 a5 w23", "v22", 26, BS_FREESTYLE, 0}, /* A block, in the corner. */
    {"g8 a1 h8 a3 i8 a5", NULL, 15, BS_FREESTYLE, 3},         /* An open three. */
    {"a1 o1 b1 o3 c1 o5 d1 o7 g8 o9 h8 o11 i8", "e1", 15, BS_FREESTYLE, -4}, /* The slower loss. */
    {"a1 a9 b1 c9 c1 e9 e1 g9 f1 i9", "d1", 15, BS_FREESTYLE, 1},            /* An overline... */
    {"a1 a9 b1 c9 c1 e9 e1 g9 f1 i9", NULL, 15, BS_STANDARD, 0}, /* ...does not always win. */
    {"b1 a1 c1 g1 d1 a9 e1 c9", "f1", 15, BS_STANDARD, 1},       /* A closed five... */
    {"b1 a1 c1 g1 d1 a9 e1 c9", NULL, 15, BS_CARO, 0},           /* ...does not either. */
    {"a5 d1 b5 d2 c5 d3 e5 d4 f5 o15", NULL, 15, BS_RENJU, -2},  /* The block is forbidden. */
};

START_TEST(tactics_follow_the_rule)
{
    bs_board *board = board_after(tactics[_i].size, tactics[_i].rule, tactics[_i].moves);
    int plies = tactics[_i].plies;
    char text[BS_POINT_TEXT_SIZE];
    bs_choice choice;

    ck_assert_int_eq(bs_gomoku_minimax(board, 4, NULL, &choice, NULL), BS_OK);
    if (tactics[_i].best)
        ck_assert_str_eq(bs_point_text(choice.move, text), tactics[_i].best);
    if (plies == 0)
        ck_assert_int_le(abs(choice.score), BS_GOMOKU_MAX_ESTIMATE);
    else
        ck_assert_int_eq(choice.score, (plies > 0 ? BS_GOMOKU_WIN : -BS_GOMOKU_WIN) - plies);
    ck_assert_int_eq(bs_board_foul(board, choice.move), BS_FOUL_NONE);
    bs_board_free(board);
}
END_TEST

START_TEST(black_passes_when_only_a_forbidden_point_is_left)
{
    static const char stones[] = "XX.XXX"
                                 "OOXXOO"
                                 "XXOOXX"
                                 "OOXXOO"
                                 "XXOOXX"
                                 "OOXXOO";
    const bs_gomoku_minimax_options options = {.size = sizeof options};
    bs_board *board = board_after(6, BS_RENJU, "");

    for (int i = 0; i < 36; i++)
        if (stones[i] != '.')
            bs_board_place(board, (bs_point){i % 6, i / 6}, stones[i] == 'X' ? BS_BLACK : BS_WHITE);
    assert_exact(board, &options, 3);
    ck_assert(bs_point_is_pass(bs_board_history(board)[0]));
    bs_board_free(board);
}
END_TEST

static int stop_at_depth_2(void *context, const bs_choice *choice)
{
    *(bs_choice *)context = *choice;
    return choice->depth == 2;
}

START_TEST(a_search_cut_short_still_has_a_legal_move)
{
    bs_board *board = board_after(0, BS_RENJU, "h8 i9");
    bs_choice seen = {0};
    bs_choice choice;
    const bs_gomoku_minimax_options options = {
        .size = sizeof options, .progress = stop_at_depth_2, .context = &seen};
    bs_minimax *minimax;

    ck_assert_int_eq(bs_minimax_new(&minimax, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_gomoku_minimax_with(minimax, board, &options, &choice), BS_STOPPED);
    ck_assert(seen.depth == 2 && choice.depth == 2 && seen.score == choice.score);
    ck_assert_int_eq(bs_board_play(board, choice.move), BS_OK);
    bs_minimax_stop(minimax);
    ck_assert_int_eq(bs_gomoku_minimax_with(minimax, board, NULL, &choice), BS_STOPPED);
    ck_assert_int_eq(bs_board_play(board, choice.move), BS_OK);
    ck_assert_int_eq(bs_minimax_set(minimax, _i ? BS_OPT_NODE_LIMIT : BS_OPT_TIME_LIMIT, 1), BS_OK);
    ck_assert_int_eq(bs_gomoku_minimax_with(minimax, board, NULL, &choice), BS_LIMIT);
    ck_assert_int_eq(bs_board_play(board, choice.move), BS_OK);
    bs_minimax_free(minimax);
    bs_board_free(board);
}
END_TEST

static int give_answer(void *context, const bs_board *board)
{
    (void)board;
    return *(int *)context;
}

START_TEST(mistakes_get_their_own_errors)
{
    bs_board *board = board_after(0, BS_FREESTYLE, "a1 a3 b1 b3 c1 c3 d1 d3");
    int answer = BS_GOMOKU_MAX_ESTIMATE + 1;
    bs_gomoku_minimax_options options = {
        .size = sizeof options, .evaluate = give_answer, .context = &answer};
    bs_choice choice;
    bs_error error;

    ck_assert_int_eq(bs_gomoku_minimax(board, 1, &options, &choice, &error), BS_ECONTRACT);
    ck_assert_int_eq(error.status, BS_ECONTRACT);
    answer = BS_MINIMAX_FAIL;
    ck_assert_int_eq(bs_gomoku_minimax(board, 1, &options, &choice, NULL), BS_ECALLBACK);
    options.reach = -1;
    ck_assert_int_eq(bs_gomoku_minimax(board, 1, &options, &choice, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_gomoku_minimax(board, 0, NULL, &choice, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_gomoku_minimax(board, 1, NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_gomoku_minimax(NULL, 1, NULL, &choice, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_gomoku_minimax_with(NULL, board, NULL, &choice), BS_EINVAL);
    ck_assert_int_eq(bs_board_play_text(board, "e1"), BS_OK);
    ck_assert_int_eq(bs_gomoku_minimax(board, 1, NULL, &choice, NULL), BS_EGAMEOVER);
    bs_board_free(board);
}
END_TEST

static void choose_short_of_memory(test_allocator *memory, void *board)
{
    const bs_gomoku_minimax_options options = {.size = sizeof options, .evaluate = scramble};
    bs_minimax *minimax;
    bs_choice choice;

    if (bs_minimax_new(&minimax, &memory->allocator, NULL) != BS_OK)
        return;
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_DEPTH_LIMIT, 2), BS_OK);
    bs_status status = bs_gomoku_minimax_with(minimax, board, &options, &choice);
    if (assert_memory_verdict(memory, status, BS_OK, bs_minimax_error(minimax)))
        ck_assert_int_eq(choice.score, plain_minimax(board, &options, 0, 2));
    bs_minimax_free(minimax);
}

START_TEST(any_allocation_may_fail)
{
    bs_board *board = board_after(5, BS_FREESTYLE, "c3");

    fail_each_allocation(choose_short_of_memory, board);
    bs_board_free(board);
}
END_TEST

/* The same stones come up under each rule, size, reach and evaluation, on one handle. */
START_TEST(a_used_handle_and_threads_give_the_score_of_a_new_search)
{
    bs_minimax *minimax;
    bs_choice fresh;
    bs_choice choice;

    ck_assert_int_eq(bs_minimax_new(&minimax, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_DEPTH_LIMIT, 4), BS_OK);
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_THREADS, 1 + _i), BS_OK);
    for (int i = 0; i < 16; i++) {
        int gray = i ^ i >> 1; /* One thing changes at a time. */
        bs_board *board = board_after(6 + (gray >> 1 & 1), gray & 4 ? BS_RENJU : BS_FREESTYLE,
                                      "c3 a1 c4 f1 d3 f6");
        const bs_gomoku_minimax_options options = {.size = sizeof options,
                                                   .reach = 1 + (gray & 1),
                                                   .evaluate = gray & 8 ? scramble : NULL};

        ck_assert_int_eq(bs_gomoku_minimax(board, 4, &options, &fresh, NULL), BS_OK);
        ck_assert_int_eq(bs_gomoku_minimax_with(minimax, board, &options, &choice), BS_OK);
        ck_assert_int_eq(choice.score, fresh.score);
        bs_board_free(board);
    }
    bs_minimax_free(minimax);
}
END_TEST

TESTS(exact)
{
    tcase_add_loop_test(tc, the_value_is_plain_minimaxs_under_every_rule, 0, 4 * BSI_RULES);
    tcase_add_loop_test(tc, tactics_follow_the_rule, 0, sizeof tactics / sizeof *tactics);
    tcase_add_test(tc, black_passes_when_only_a_forbidden_point_is_left);
    tcase_add_loop_test(tc, a_search_cut_short_still_has_a_legal_move, 0, 2);
    tcase_add_test(tc, mistakes_get_their_own_errors);
    tcase_add_loop_test(tc, a_used_handle_and_threads_give_the_score_of_a_new_search, 0, 2);
    tcase_add_test(tc, any_allocation_may_fail);
}
