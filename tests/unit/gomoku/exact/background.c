/* The exact Gomoku search on a thread of its own, against the blocking call. */
#include "support/allocator.h"
#include "support/games.h"

static bs_minimax *minimax;
static bs_board *board;
static bs_choice choice;

static void set_up(void)
{
    board = board_after(15, BS_RENJU, "h8 i9 g9");
    ck_assert_int_eq(bs_minimax_new(&minimax, NULL, NULL), BS_OK);
}

static void tear_down(void)
{
    bs_minimax_free(minimax);
    bs_board_free(board);
}

static int want_a_point(void *point, const bs_board *position)
{
    return bs_board_stone(position, *(bs_point *)point) == bs_board_turn(position) ? 9 : -9;
}

START_TEST(the_result_is_that_of_the_blocking_call)
{
    bs_point wanted = {5, 5};
    const bs_gomoku_minimax_options options = {
        .size = sizeof options, .evaluate = _i ? want_a_point : NULL, .context = &wanted};
    bs_choice blocking;

    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_NODE_LIMIT, 3000), BS_OK);
    ck_assert_int_eq(bs_gomoku_minimax_with(minimax, board, &options, &blocking), BS_LIMIT);
    ck_assert_int_eq(bs_gomoku_minimax_start(minimax, board, &options), BS_OK);
    ck_assert_int_eq(bs_board_play_text(board, "a1"), BS_OK);
    ck_assert_int_eq(bs_gomoku_minimax_finish(minimax, &choice), BS_LIMIT);
    ck_assert(same_point(choice.move, blocking.move) && choice.score == blocking.score);
    ck_assert(choice.depth == blocking.depth && choice.nodes == 3000);
}
END_TEST

START_TEST(a_started_handle_may_only_be_polled_stopped_or_freed)
{
    ck_assert_int_eq(bs_gomoku_minimax_finish(minimax, &choice), BS_ESTATE);
    ck_assert_int_eq(bs_gomoku_minimax_start(minimax, board, NULL), BS_OK);
    ck_assert_int_eq(bs_gomoku_minimax_start(minimax, board, NULL), BS_EBUSY);
    ck_assert_int_eq(bs_gomoku_minimax_with(minimax, board, NULL, &choice), BS_EBUSY);
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_DEPTH_LIMIT, 1), BS_EBUSY);
    do {
        ck_assert_int_eq(bs_gomoku_minimax_poll(minimax, &choice), BS_OK);
        ck_assert_int_eq(bs_board_stone(board, choice.move), BS_EMPTY);
    } while (choice.depth < 2);
    bs_minimax_stop(minimax);
    ck_assert_int_eq(bs_gomoku_minimax_finish(minimax, &choice), BS_STOPPED);
    ck_assert_int_ge(choice.depth, 2);
    ck_assert_int_eq(bs_gomoku_minimax_finish(minimax, &choice), BS_ESTATE);
    ck_assert_int_eq(bs_gomoku_minimax_start(minimax, board, NULL), BS_OK); /* Left to be freed. */
}
END_TEST

START_TEST(a_stop_after_the_search_has_ended_spares_the_next)
{
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_DEPTH_LIMIT, 1), BS_OK);
    ck_assert_int_eq(bs_gomoku_minimax_start(minimax, board, NULL), BS_OK);
    while (bs_gomoku_minimax_poll(minimax, &choice) == BS_OK)
        continue;
    bs_minimax_stop(minimax);
    ck_assert_int_eq(bs_gomoku_minimax_finish(minimax, &choice), BS_STOPPED);
    ck_assert_int_eq(choice.depth, 1);
    ck_assert_int_eq(bs_gomoku_minimax_with(minimax, board, NULL, &choice), BS_OK);
}
END_TEST

START_TEST(a_refused_start_leaves_the_handle_idle)
{
    ck_assert_int_eq(bs_gomoku_minimax_start(NULL, board, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_gomoku_minimax_start(minimax, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_gomoku_minimax_poll(minimax, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_gomoku_minimax_poll(minimax, &choice), BS_ESTATE);
    ck_assert_int_eq(bs_gomoku_minimax_finish(minimax, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_minimax_set(minimax, BS_OPT_DEPTH_LIMIT, 1), BS_OK);
}
END_TEST

static void start_short_of_memory(test_allocator *memory, void *point)
{
    const bs_gomoku_minimax_options options = {
        .size = sizeof options, .evaluate = want_a_point, .context = point};
    bs_minimax *handle;

    if (bs_minimax_new(&handle, &memory->allocator, NULL) != BS_OK)
        return;
    ck_assert_int_eq(bs_minimax_set(handle, BS_OPT_DEPTH_LIMIT, 2), BS_OK);
    bs_status status = bs_gomoku_minimax_start(handle, board, &options);
    if (status == BS_OK)
        status = bs_gomoku_minimax_finish(handle, &choice);
    if (assert_memory_verdict(memory, status, BS_OK, bs_minimax_error(handle)))
        ck_assert(same_point(choice.move, *(bs_point *)point));
    bs_minimax_free(handle);
}

START_TEST(any_allocation_of_a_started_search_may_fail)
{
    fail_each_allocation(start_short_of_memory, &(bs_point){5, 5});
}
END_TEST

static int try_to_finish(void *status, const bs_choice *so_far)
{
    bs_choice unused;

    (void)so_far;
    *(bs_status *)status = bs_gomoku_minimax_finish(minimax, &unused);
    return 1;
}

START_TEST(a_callback_cannot_wait_for_its_own_search)
{
    bs_status status = BS_OK;
    const bs_gomoku_minimax_options options = {
        .size = sizeof options, .progress = try_to_finish, .context = &status};

    ck_assert_int_eq(bs_gomoku_minimax_start(minimax, board, &options), BS_OK);
    ck_assert_int_eq(bs_gomoku_minimax_finish(minimax, &choice), BS_STOPPED);
    ck_assert_int_eq(status, BS_EBUSY);
}
END_TEST

TESTS(background)
{
    tcase_add_checked_fixture(tc, set_up, tear_down);
    tcase_add_loop_test(tc, the_result_is_that_of_the_blocking_call, 0, 2);
    tcase_add_test(tc, a_started_handle_may_only_be_polled_stopped_or_freed);
    tcase_add_test(tc, a_stop_after_the_search_has_ended_spares_the_next);
    tcase_add_test(tc, a_callback_cannot_wait_for_its_own_search);
    tcase_add_test(tc, a_refused_start_leaves_the_handle_idle);
    tcase_add_test(tc, any_allocation_of_a_started_search_may_fail);
}
