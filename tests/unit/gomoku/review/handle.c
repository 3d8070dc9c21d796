/* Options, progress, stopping and failures. */
#include "reviews.h"
#include "support/allocator.h"

#include <string.h>

typedef struct watcher {
    bs_review *review;
    size_t calls;
    size_t act_after; /* So many moves. */
    int answer;       /* To give then; with 0 it calls bs_review_stop(). */
} watcher;

static int watch(void *context, size_t judged, size_t total)
{
    watcher *self = context;

    ck_assert_uint_eq(judged, self->calls++);
    ck_assert_uint_eq(total, 10);
    ck_assert_int_eq(bs_review_set(self->review, BS_OPT_THREADS, 1), BS_EBUSY);
    ck_assert_int_eq(bs_review_write(self->review, stdout), BS_EBUSY);
    if (judged == self->act_after && self->answer == 0)
        bs_review_stop(self->review);
    return judged == self->act_after ? self->answer : 0;
}

START_TEST(a_stop_or_a_failure_keeps_the_last_moves)
{
    bs_board *board = new_game(BS_FREESTYLE, SLIPS);
    watcher self = {.review = new_review(NULL), .act_after = 3, .answer = _i - 1};

    bs_review_on_progress(self.review, watch, &self);
    ck_assert_int_eq(bs_review_run(self.review, board), _i == 0 ? BS_ECALLBACK : BS_STOPPED);
    ck_assert(bs_review_move(self.review, 8)->allowed_win);
    ck_assert_ptr_null(bs_review_move(self.review, 7));

    self = (watcher){.review = self.review, .act_after = SIZE_MAX};
    ck_assert_int_eq(bs_review_run(self.review, board), BS_OK);
    ck_assert_uint_eq(self.calls, 11);
    bs_review_free(self.review);
    bs_board_free(board);
}
END_TEST

START_TEST(a_stop_waits_for_the_next_run_and_runs_repeat)
{
    bs_board *board = new_game(BS_FREESTYLE, SLIPS);
    bs_review *review = new_review(NULL);

    bs_review_stop(review);
    ck_assert_int_eq(bs_review_run(review, board), BS_STOPPED);
    ck_assert_ptr_null(bs_review_move(review, 10));
    ck_assert_int_eq(bs_review_run(review, board), BS_OK);

    bs_sequel first = bs_review_move(review, 3)->played;
    ck_assert_int_eq(bs_review_set(review, BS_OPT_FIRST_MOVE, 3), BS_OK);
    ck_assert_int_eq(bs_review_run(review, board), BS_OK);
    ck_assert_mem_eq(&bs_review_move(review, 3)->played, &first, sizeof first);
    ck_assert_ptr_null(bs_review_move(review, 2));
    bs_review_free(review);
    bs_board_free(board);
}
END_TEST

START_TEST(a_run_with_no_moves_reports_a_stop_too)
{
    bs_board *board = new_game(BS_FREESTYLE, "");
    bs_review *review = new_review(NULL);

    bs_review_stop(review);
    ck_assert_int_eq(bs_review_run(review, board), BS_STOPPED);
    ck_assert_int_eq(bs_review_run(review, board), BS_OK);
    bs_review_free(review);
    bs_board_free(board);
}
END_TEST

START_TEST(mistakes_are_refused)
{
    bs_review *review = new_review(NULL);
    bs_error error;

    ck_assert_int_eq(bs_review_new(NULL, NULL, &error), BS_EINVAL);
    ck_assert_int_eq(bs_review_set(review, BS_OPT_LINES, 3), BS_EINVAL);
    ck_assert_int_eq(bs_review_set(review, BS_OPT_FIRST_MOVE, 0), BS_EINVAL);
    ck_assert_int_eq(bs_review_set(review, BS_OPT_TIME_LIMIT, -1), BS_EINVAL);
    ck_assert_ptr_nonnull(strstr(bs_review_error(review)->message, "time limit"));
    ck_assert_int_eq(bs_review_run(review, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_review_run(NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_review_write(review, stdout), BS_ESTATE);
    ck_assert_int_eq(bs_review_annotate(review, NULL), BS_ESTATE);
    ck_assert_int_eq(bs_gomoku_review(NULL, 1, &error), BS_EINVAL);
    ck_assert_ptr_null(bs_review_move(review, 1));
    ck_assert_ptr_null(bs_review_move(NULL, 1));
    bs_review_stop(NULL);
    bs_review_free(NULL);
    bs_review_free(review);
}
END_TEST

static void review_and_annotate(test_allocator *memory, void *board)
{
    bs_record *record = NULL;
    bs_review *review = new_review(&memory->allocator);
    bs_status status = review ? bs_review_set(review, BS_OPT_MEMORY_LIMIT, 1 << 12) : BS_ENOMEM;

    bs_review_set(review, BS_OPT_FIRST_MOVE, 9);
    bs_review_set(review, BS_OPT_NODE_LIMIT, 40);
    if (status == BS_OK)
        status = bs_review_run(review, board);
    if (status == BS_OK)
        status = bs_record_new(&record, board, &memory->allocator, NULL);

    size_t length = bs_record_print(record, BS_FORMAT_SGF, NULL, 0);
    if (status == BS_OK)
        status = bs_review_annotate(review, record);
    ck_assert_int_eq(status, memory->refusals > 0 ? BS_ENOMEM : BS_OK);
    ck_assert_int_eq(bs_record_print(record, BS_FORMAT_SGF, NULL, 0) > length, status == BS_OK);
    bs_record_free(record);
    bs_review_free(review);
}

START_TEST(every_allocation_may_fail_and_leaves_the_record_alone)
{
    bs_board *board = new_game(BS_FREESTYLE, SLIPS);

    fail_each_allocation(review_and_annotate, board);
    bs_board_free(board);
}
END_TEST

TESTS(handle)
{
    tcase_add_loop_test(tc, a_stop_or_a_failure_keeps_the_last_moves, 0, 3);
    tcase_add_test(tc, a_stop_waits_for_the_next_run_and_runs_repeat);
    tcase_add_test(tc, a_run_with_no_moves_reports_a_stop_too);
    tcase_add_test(tc, mistakes_are_refused);
    tcase_add_test(tc, every_allocation_may_fail_and_leaves_the_record_alone);
}
