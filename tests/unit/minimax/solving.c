/* Solving, against backward induction on seeded random games without cycles. */
#include "base/compiler.h"
#include "base/random.h"
#include "graph.h"
#include "support/allocator.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { PLACES = 3000, MOVES = 4, WIN = BS_MINIMAX_WIN };

/* Every move leads to a later place. The state is the place, and a move is its own two ends. */
typedef struct dag {
    int count[PLACES];
    int next[PLACES][MOVES];
    bool again[PLACES][MOVES];
    int score[PLACES]; /* Under perfect play. */
} dag;

static dag rules;
static bs_minimax *minimax;
static bs_minimax_game game;
static bs_minimax_result result;

static int worth(int place, int move)
{
    int score = rules.score[rules.next[place][move]];

    if (abs(score) > BS_MINIMAX_MAX_ESTIMATE)
        score += score > 0 ? -1 : 1;
    return rules.again[place][move] ? score : -score;
}

/* Games end in wins and draws, in small margins, or in both with any margin. */
static void make_rules(uint64_t seed, int places, uint32_t jump)
{
    uint64_t kind = seed % 3;

    for (int place = places - 1; place >= 0; place--) {
        bool over = place == places - 1 || (place > 20 && bsi_random_below(&seed, 40) == 0);
        int spread = kind == 1 ? 20 : BS_MINIMAX_MAX_ESTIMATE;
        int outcome = kind == 1 ? 0 : ((int)bsi_random_below(&seed, 3) - 1) * WIN;
        int margin = (int)bsi_random_below(&seed, 2 * (uint32_t)spread + 1) - spread;

        rules.count[place] = over ? 0 : 1 + (int)bsi_random_below(&seed, MOVES);
        rules.score[place] = !over ? -WIN : outcome || kind == 0 ? outcome : margin;
        for (int i = 0; i < rules.count[place]; i++) {
            int next = place + 1 + (int)bsi_random_below(&seed, jump);

            rules.next[place][i] = BSI_MIN(next, places - 1);
            rules.again[place][i] = bsi_random_below(&seed, 6) == 0;
            rules.score[place] = BSI_MAX(rules.score[place], worth(place, i));
        }
    }
}

static int list_moves(void *context, void *place, int *moves)
{
    int count = ((const dag *)context)->count[*(int *)place];

    for (int i = 0; i < count; i++)
        moves[i] = *(int *)place * MOVES + i;
    return count;
}

static int play(void *context, void *place, int move)
{
    *(int *)place = ((const dag *)context)->next[move / MOVES][move % MOVES];
    return rules.again[move / MOVES][move % MOVES];
}

static void undo(void *context, void *place, int move)
{
    (void)context;
    *(int *)place = move / MOVES;
}

static int evaluate(void *context, void *place)
{
    return rules.count[*(int *)place] ? 0 : ((const dag *)context)->score[*(int *)place];
}

static uint64_t hash(void *context, void *place)
{
    (void)context;
    return (uint64_t) * (int *)place;
}

/* True bounds, from exact to useless. */
static void bound(void *context, void *place, int *lower, int *upper)
{
    static const int slack[] = {0, 3, WIN / 10, WIN, WIN, WIN, WIN};
    int score = ((const dag *)context)->score[*(int *)place];

    *lower = BSI_MAX(-WIN, score - slack[*(int *)place % 7]);
    *upper = BSI_MIN(WIN, score + slack[*(int *)place / 7 % 7]);
}

static void set(bs_option option, int64_t value)
{
    ck_assert_int_eq(bs_minimax_set(minimax, option, value), BS_OK);
}

static void set_up(void)
{
    game = (bs_minimax_game){.size = sizeof game,
                             .state_size = sizeof(int),
                             .max_moves = MOVES,
                             .context = &rules,
                             .context_size = sizeof rules,
                             .moves_with = list_moves,
                             .play_with = play,
                             .evaluate_with = evaluate,
                             .hash_with = hash};
    ck_assert_int_eq(bs_minimax_new(&minimax, NULL, NULL), BS_OK);
}

static void tear_down(void)
{
    bs_minimax_free(minimax);
}

static int shown(int score, bool outcome_only)
{
    return outcome_only ? (score > 0) - (score < 0) : score;
}

static void assert_solves(int root, bool outcome_only)
{
    int place = root;

    ck_assert_int_eq(bs_minimax_solve(minimax, &game, &place, &result), BS_OK);
    ck_assert(place == root && result.certain && result.move == result.line[0]);
    ck_assert_int_eq(result.score, shown(rules.score[root], outcome_only));

    bool best_play = true;
    for (int i = 0; i < result.length && best_play; i++) {
        best_play = result.line[i] / MOVES == place &&
                    shown(worth(place, result.line[i] % MOVES), outcome_only) ==
                        shown(rules.score[place], outcome_only);
        play(&rules, &place, result.line[i]);
    }
    ck_assert(best_play && (rules.count[place] == 0 || result.length == BS_MINIMAX_MAX_DEPTH));
}

/* One handle goes from game to game, and from exact scores to outcomes and back. */
START_TEST(every_method_gives_the_score_the_line_and_the_scores_of_the_moves)
{
    static const int64_t memories[] = {1 << 20, 700, 0};
    bool is_small = _i / 16 > 0 || _i & 2;
    int moves[MOVES];
    int scores[MOVES];

    game.undo_with = _i & 1 ? undo : NULL;
    game.hash_with = _i & 2 ? NULL : hash;
    game.bound = _i & 4 ? bound : NULL;
    game.context_size = _i % 3 ? sizeof rules : 0;
    set(BS_OPT_THREADS, _i & 8 ? 3 : 1);
    set(BS_OPT_MEMORY_LIMIT, memories[_i / 16]);
    set(BS_OPT_SCORE_ALL_MOVES, 1);
    for (int i = 0; i < (is_small ? 12 : 6); i++) {
        make_rules((uint64_t)_i * 100 + (uint64_t)i, is_small ? 160 : PLACES, is_small ? 20 : 60);
        for (int root = 0; root < 3; root++) {
            set(BS_OPT_OUTCOME_ONLY, root == i % 3);
            set(BS_OPT_SEED, root);
            assert_solves(root, root == i % 3);
            ck_assert_int_eq(bs_minimax_scores(minimax, moves, scores, MOVES), rules.count[root]);
            for (int move = 0; move < rules.count[root]; move++)
                ck_assert_int_eq(scores[move], shown(worth(root, move), root == i % 3));
        }
    }
}
END_TEST

START_TEST(a_limit_leaves_true_bounds_and_a_sound_table)
{
    int lower;
    int upper;
    int cut = 0;

    game.undo_with = _i % 2 ? undo : NULL;
    make_rules((uint64_t)_i, PLACES, 60);
    for (int place = 0; !result.certain || cut == 0; cut++) {
        set(BS_OPT_NODE_LIMIT, 1 + 40 * cut);
        ck_assert_int_ge(bs_minimax_solve(minimax, &game, &place, &result), BS_OK);
        ck_assert_int_eq(bs_minimax_bounds(minimax, &lower, &upper), BS_OK);
        ck_assert(place == 0 && result.nodes <= 1 + 40 * (uint64_t)cut);
        ck_assert(lower <= worth(0, result.move) && rules.score[0] <= upper);
        ck_assert_int_ge(bs_minimax_search(minimax, &game, &place, &(bs_minimax_result){0}), 0);
    }
    ck_assert(cut > 1 && lower == upper);
    set(BS_OPT_NODE_LIMIT, 0);
    assert_solves(0, false);
}
END_TEST

/* The bound gives the root's score away, but not the move that gets it. */
START_TEST(a_solve_that_is_cut_short_gives_a_move_that_reaches_its_lower_bound)
{
    int lower;
    int upper;

    game.bound = bound;
    make_rules((uint64_t)_i, 160, 20);
    for (int place = 0, limit = 1; limit < 60; limit++) {
        set(BS_OPT_NODE_LIMIT, limit);
        ck_assert_int_ge(bs_minimax_solve(minimax, &game, &place, &result), BS_OK);
        ck_assert_int_eq(bs_minimax_bounds(minimax, &lower, &upper), BS_OK);
        ck_assert_int_ge(worth(0, result.move), result.certain ? rules.score[0] : lower);
    }
}
END_TEST

START_TEST(the_table_lasts_until_it_is_cleared)
{
    make_rules(1, PLACES, 200);
    assert_solves(0, false);
    uint64_t fresh = result.nodes;
    assert_solves(0, false);
    ck_assert_uint_lt(result.nodes, fresh / 4);
    ck_assert_int_eq(bs_minimax_clear(minimax), BS_OK);
    assert_solves(0, false);
    ck_assert_uint_eq(result.nodes, fresh);
}
END_TEST

START_TEST(seeds_choose_all_the_best_moves_and_no_other)
{
    unsigned chosen = 0;
    int place = 0;

    rules = (dag){.count = {MOVES}, .next = {{1, 2, 1, 1}}, .score = {0, 0, 5}};
    for (int seed = 1; seed <= 40; seed++) {
        set(BS_OPT_SEED, seed);
        ck_assert_int_eq(
            (_i ? bs_minimax_solve : bs_minimax_search)(minimax, &game, &place, &result), BS_OK);
        chosen |= 1U << result.move;
    }
    ck_assert_uint_eq(chosen, 0xd);
}
END_TEST

static int count_down(void *left, int *moves)
{
    moves[0] = 1;
    return *(int *)left != 0;
}

static int take(void *left, int move)
{
    *(int *)left -= move;
    return 0;
}

static int has_lost(void *left)
{
    return *(int *)left ? 0 : -WIN;
}

START_TEST(a_long_game_is_solved_up_to_the_stated_limit)
{
    int left = BS_MINIMAX_MAX_PLIES - 1 + 3 * _i;

    game = (bs_minimax_game){.size = sizeof game,
                             .state_size = sizeof left,
                             .max_moves = 1,
                             .moves = count_down,
                             .play = take,
                             .evaluate = has_lost};
    set(BS_OPT_MEMORY_LIMIT, 0);
    set(BS_OPT_NODE_LIMIT, 1100000);
    ck_assert_int_eq(bs_minimax_solve(minimax, &game, &left, &result), _i ? BS_ETOOBIG : BS_LIMIT);
    ck_assert(_i || result.score == WIN - left);

    left = 1001;
    ck_assert_int_eq(bs_minimax_solve(minimax, &game, &left, &result), BS_OK);
    ck_assert(result.score == WIN - 1001 && result.length == BS_MINIMAX_MAX_DEPTH);
}
END_TEST

START_TEST(a_game_that_repeats_is_refused)
{
    int place = 0;

    rules = (dag){.count = {1, 2, 1}, .next = {{1}, {3, 2}, {0}}, .score = {[3] = WIN}};
    game.undo_with = _i == 1 ? undo : NULL;
    game.hash_with = _i == 2 ? NULL : hash;
    ck_assert_int_eq(bs_minimax_solve(minimax, &game, &place, &result), BS_ECONTRACT);
    ck_assert(place == 0 && strstr(bs_minimax_error(minimax)->message, "repeats"));
}
END_TEST

/* Without a hash, each lap of places 0 and 1 first searches thousands of drawn games. */
START_TEST(a_cycle_is_found_within_a_few_laps)
{
    int place = 0;

    rules = (dag){.count = {2, 1}, .next = {{2, 1}, {0}}};
    for (int i = 2; i < 26; i++) {
        rules.count[i] = 2;
        rules.next[i][0] = rules.next[i][1] = i + 1;
    }
    game.hash_with = NULL;
    set(BS_OPT_NODE_LIMIT, 100000);
    ck_assert_int_eq(bs_minimax_solve(minimax, &game, &place, &result), BS_ECONTRACT);
}
END_TEST

static void deny_all_losses(void *context, void *place, int *lower, int *upper)
{
    (void)context;
    (void)place;
    *lower = -5;
    *upper = 5;
}

START_TEST(a_false_bound_and_a_state_that_cannot_be_copied_are_refused)
{
    int place = 0;

    rules = (dag){.count = {1}, .next = {{1}}, .score = {WIN - 1, -WIN}};
    game.bound = deny_all_losses;
    ck_assert_int_eq(bs_minimax_solve(minimax, &game, &place, &result), BS_ECONTRACT);
    game.undo_with = undo;
    game.state_size = 0;
    set(BS_OPT_THREADS, 2);
    ck_assert_int_eq(bs_minimax_solve(minimax, &game, &place, &result), BS_EINVAL);
}
END_TEST

static void solve_short_of_memory(test_allocator *memory, void *context)
{
    bs_minimax *handle;
    bs_status status = bs_minimax_new(&handle, &memory->allocator, NULL);

    if (status == BS_OK) {
        ck_assert_int_eq(bs_minimax_set(handle, BS_OPT_THREADS, 2), BS_OK);
        status = bs_minimax_solve(handle, &game, context, &result);
    }
    ck_assert(status == BS_OK ? result.score == rules.score[0] : status == BS_ENOMEM);
    bs_minimax_free(handle);
}

START_TEST(any_allocation_may_fail)
{
    make_rules(1, 100, 20);
    fail_each_allocation(solve_short_of_memory, &(int){0});
}
END_TEST

/* The graph's hash leaves out its seed, so a search must not trust the scores of the last. */
START_TEST(threads_keep_a_search_exact)
{
    bs_minimax_game searched = graph_game;

    searched.hash = _i ? searched.hash : NULL;
    set(BS_OPT_THREADS, 2);
    set(BS_OPT_DEPTH_LIMIT, 12);
    for (uint64_t seed = 0; seed < 3; seed++) {
        graph state = {.seed = seed, .places = 20000, .spread = 1000, .end_every = 200};

        ck_assert_int_eq(bs_minimax_search(minimax, &searched, &state, &result), BS_OK);
        assert_exact(state, &result);
    }
}
END_TEST

START_TEST(an_unfinished_depth_gives_only_a_move_that_is_proved_better)
{
    graph state = {.seed = 5, .places = 1 << 30, .spread = 1000};
    bs_minimax_result whole;
    int changes = 0;

    for (int limit = 10; limit < 800; limit += 3, state.seed++) {
        set(BS_OPT_NODE_LIMIT, limit);
        for (int on = 0; on <= 1; on++) {
            whole = result;
            set(BS_OPT_UNFINISHED_DEPTH, on);
            ck_assert_int_eq(bs_minimax_clear(minimax), BS_OK);
            ck_assert_int_eq(bs_minimax_search(minimax, &graph_game, &state, &result), BS_LIMIT);
        }
        int scores[2];
        for (int i = 0; i < 2; i++) {
            int sign = graph_game.play(&state, i ? result.move : whole.move) ? 1 : -1;

            scores[i] = sign * plain_minimax(&state, whole.depth);
            graph_game.undo(&state, 0);
        }
        ck_assert(result.move == whole.move ||
                  (scores[1] >= result.score && result.score > scores[0]));
        changes += result.move != whole.move;
    }
    ck_assert_int_gt(changes, 0);
}
END_TEST

TESTS(solving)
{
    tcase_add_checked_fixture(tc, set_up, tear_down);
    tcase_add_loop_test(tc, every_method_gives_the_score_the_line_and_the_scores_of_the_moves, 0,
                        48);
    tcase_add_loop_test(tc, a_limit_leaves_true_bounds_and_a_sound_table, 0, 6);
    tcase_add_loop_test(tc, a_solve_that_is_cut_short_gives_a_move_that_reaches_its_lower_bound, 0,
                        12);
    tcase_add_test(tc, the_table_lasts_until_it_is_cleared);
    tcase_add_loop_test(tc, seeds_choose_all_the_best_moves_and_no_other, 0, 2);
    tcase_add_loop_test(tc, a_long_game_is_solved_up_to_the_stated_limit, 0, 2);
    tcase_add_loop_test(tc, a_game_that_repeats_is_refused, 0, 3);
    tcase_add_test(tc, a_cycle_is_found_within_a_few_laps);
    tcase_add_test(tc, a_false_bound_and_a_state_that_cannot_be_copied_are_refused);
    tcase_add_test(tc, any_allocation_may_fail);
    tcase_add_loop_test(tc, threads_keep_a_search_exact, 0, 2);
    tcase_add_test(tc, an_unfinished_depth_gives_only_a_move_that_is_proved_better);
}
