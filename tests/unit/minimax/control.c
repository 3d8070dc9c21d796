/* Limits, stopping, failures and misuse. */
#include "graph.h"
#include "support/allocator.h"
#include "support/suite.h"

#include <pthread.h>
#include <string.h>

static bs_minimax *minimax;
static bs_minimax_game game;
static bs_minimax_result result;
static graph state;
static int answer;

/* A game that never ends and hardly repeats. */
static void set_up(void)
{
    game = graph_game;
    state = (graph){.seed = 5, .places = 1 << 30, .spread = 1000};
    ck_assert_int_eq(bs_minimax_new(&minimax, NULL, NULL), BS_OK);
}

static void tear_down(void)
{
    bs_minimax_free(minimax);
}

static void expect(bs_status status)
{
    ck_assert_int_eq(bs_minimax_search(minimax, &game, &state, &result), status);
    ck_assert(state.place == 0 && state.plies == 0);
    if (status < 0)
        ck_assert_int_eq(bs_minimax_error(minimax)->status, status);
}

START_TEST(a_node_limit_keeps_the_last_whole_depth)
{
    for (int limit = 1; limit < 300; limit++) {
        ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_NODE_LIMIT, limit), BS_OK);
        expect(BS_LIMIT);
        ck_assert_uint_eq(result.nodes, (uint64_t)limit);
        ck_assert_int_ge(result.length, 1);
        if (result.depth > 0)
            assert_exact(state, &result);
    }
    ck_assert_int_ge(result.depth, 4);
}
END_TEST

START_TEST(a_time_limit_ends_an_endless_search)
{
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_TIME_LIMIT, 5), BS_OK);
    expect(BS_LIMIT);
    ck_assert_int_ge(result.milliseconds, 5);
}
END_TEST

START_TEST(a_stop_is_pending_until_reported)
{
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_DEPTH_LIMIT, 3), BS_OK);
    bs_minimax_stop(minimax);
    expect(BS_STOPPED);
    ck_assert(result.depth == 0 && result.length == 1);
    ck_assert_int_eq(result.score, plain_minimax(&state, 0));
    expect(BS_OK);
}
END_TEST

static void *stop_search(void *handle)
{
    bs_minimax_stop(handle);
    return NULL;
}

START_TEST(another_thread_can_stop_the_search)
{
    pthread_t thread;

    ck_assert_int_eq(pthread_create(&thread, NULL, stop_search, minimax), 0);
    expect(BS_STOPPED);
    ck_assert_int_eq(pthread_join(thread, NULL), 0);
}
END_TEST

static int answer_at_depth_3(void *root, const bs_minimax_result *so_far)
{
    bs_minimax_result other;

    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_NODE_LIMIT, 1), BS_EBUSY);
    ck_assert_int_eq(bs_minimax_search(minimax, &game, root, &other), BS_EBUSY);
    return so_far->depth == 3 ? answer : 0;
}

START_TEST(progress_can_stop_or_fail_a_busy_search)
{
    game.progress = answer_at_depth_3;
    answer = _i ? 1 : -1;
    expect(_i ? BS_STOPPED : BS_ECALLBACK);
    ck_assert_int_eq(result.depth, 3);
    assert_exact(state, &result);
}
END_TEST

static int faulty_moves(void *at, int *moves)
{
    return ((graph *)at)->plies == 2 ? answer : graph_game.moves(at, moves);
}

static int faulty_play(void *at, int move)
{
    if (((graph *)at)->plies < 2)
        return graph_game.play(at, move);
    if (answer > 0)
        graph_game.play(at, move);
    return answer;
}

static int faulty_evaluate(void *at)
{
    return ((graph *)at)->plies == 3 ? answer : graph_game.evaluate(at);
}

START_TEST(a_faulty_callback_is_named_and_earlier_depths_are_kept)
{
    static const char *const names[] = {"moves", "play", "evaluate"};

    game.moves = _i / 2 == 0 ? faulty_moves : game.moves;
    game.play = _i / 2 == 1 ? faulty_play : game.play;
    game.evaluate = _i / 2 == 2 ? faulty_evaluate : game.evaluate;
    answer = _i % 2 ? BS_MINIMAX_FAIL : BS_MINIMAX_MAX_ESTIMATE + 1;
    expect(_i % 2 ? BS_ECALLBACK : BS_ECONTRACT);
    ck_assert_ptr_nonnull(strstr(bs_minimax_error(minimax)->message, names[_i / 2]));
    ck_assert_int_eq(result.depth, 2);
    assert_exact(state, &result);
}
END_TEST

START_TEST(a_finished_game_has_no_move)
{
    graph ended = {.place = 1, .end_every = 1};
    bs_error error;

    ck_assert_int_eq(bs_minimax_best(&game, &ended, 1, &result, &error), BS_EGAMEOVER);
    ck_assert_int_eq(error.status, BS_EGAMEOVER);
    ck_assert_int_eq(result.length, 0);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    bs_minimax_game bad[] = {game, game, game, game, game, game};

    bad[0].size = 0;
    bad[1].moves = NULL;
    bad[2].play = NULL;
    bad[3].evaluate = NULL;
    bad[4].max_moves = 0;
    bad[5].undo = NULL;
    bad[5].state_size = 0;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        ck_assert_int_eq(bs_minimax_best(&bad[i], &state, 1, &result, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_minimax_best(NULL, &state, 1, &result, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_minimax_best(&game, NULL, 1, &result, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_minimax_best(&game, &state, 1, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_minimax_best(&game, &state, 0, &result, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_minimax_best(&game, &state, 256, &result, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_minimax_search(NULL, &game, &state, &result), BS_EINVAL);
    ck_assert_int_eq(bs_minimax_new(NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_minimax_set(NULL, BS_OPT_NODE_LIMIT, 1), BS_EINVAL);
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_NODE_LIMIT, -1), BS_EINVAL);
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_OUTCOME_ONLY, 2), BS_EINVAL);
    ck_assert_int_eq(bs_minimax_error(NULL)->status, BS_EINVAL);
    bs_minimax_stop(NULL);
    bs_minimax_free(NULL);
}
END_TEST

static void search_short_of_memory(test_allocator *memory, void *context)
{
    bs_minimax *handle;
    bs_status status = bs_minimax_new(&handle, &memory->allocator, NULL);

    if (status == BS_OK) {
        ck_assert_int_eq(bs_minimax_set(handle, BS_OPT_DEPTH_LIMIT, 5), BS_OK);
        status = bs_minimax_search(handle, context, &state, &result);
        if (result.depth > 0)
            assert_exact(state, &result);
    }
    ck_assert(status == BS_OK || (status == BS_ENOMEM && memory->refusals > 0));
    bs_minimax_free(handle);
}

START_TEST(any_allocation_may_fail)
{
    game.undo = NULL;
    fail_each_allocation(search_short_of_memory, &game);
}
END_TEST

static int stop_at_depth_3(void *root, const bs_minimax_result *so_far)
{
    (void)root;
    if (so_far->depth == 3)
        bs_minimax_stop(minimax);
    return 0;
}

START_TEST(a_stop_after_the_last_node_spares_the_next_search)
{
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_DEPTH_LIMIT, 3), BS_OK);
    game.progress = stop_at_depth_3;
    expect(BS_STOPPED);
    game.progress = NULL;
    expect(BS_OK);
    ck_assert_int_eq(result.depth, 3);
}
END_TEST

TESTS(control)
{
    tcase_add_checked_fixture(tc, set_up, tear_down);
    tcase_add_test(tc, a_node_limit_keeps_the_last_whole_depth);
    tcase_add_test(tc, a_time_limit_ends_an_endless_search);
    tcase_add_test(tc, a_stop_is_pending_until_reported);
    tcase_add_test(tc, another_thread_can_stop_the_search);
    tcase_add_loop_test(tc, progress_can_stop_or_fail_a_busy_search, 0, 2);
    tcase_add_loop_test(tc, a_faulty_callback_is_named_and_earlier_depths_are_kept, 0, 6);
    tcase_add_test(tc, a_finished_game_has_no_move);
    tcase_add_test(tc, bad_arguments_are_refused);
    tcase_add_test(tc, any_allocation_may_fail);
    tcase_add_test(tc, a_stop_after_the_last_node_spares_the_next_search);
}
