/* Limits, stops, progress, memory and mistakes. */
#include "referee.h"
#include "support/allocator.h"
#include "support/suite.h"

#include <pthread.h>
#include <sched.h>
#include <string.h>

static bs_solver *solver;
static bs_board *board;
static bs_proof proof;

static void set_up(void)
{
    ck_assert_int_eq(bs_solver_new(&solver, NULL, NULL), BS_OK);
    board = hard_board();
}

static void tear_down(void)
{
    bs_solver_free(solver);
    bs_board_free(board);
}

static void assert_cut_short(bs_status status)
{
    ck_assert_int_eq(bs_solver_run(solver, board, BS_VCT, &proof), status);
    ck_assert_int_eq(proof.verdict, BS_VERDICT_UNKNOWN);
    ck_assert_int_eq(proof.length, 0);
}

START_TEST(a_time_limit_gives_unknown)
{
    ck_assert_int_eq(bs_gomoku_solve(board, BS_VCT, 20, &proof, NULL), BS_LIMIT);
    ck_assert_int_eq(proof.verdict, BS_VERDICT_UNKNOWN);
    ck_assert_int_ge(proof.milliseconds, 20);
}
END_TEST

START_TEST(no_node_limit_turns_a_win_into_none)
{
    bs_board_free(board);
    board = board_of(15, BS_RENJU, "h8 i8 h9 j10", "g8 h7 k11", BS_BLACK);
    ck_assert_int_eq(bs_solver_run(solver, board, BS_VCT, &proof), BS_OK);
    ck_assert_int_eq(proof.verdict, BS_VERDICT_WIN);

    int64_t needed = (int64_t)proof.nodes;
    for (int64_t limit = needed - 1; limit > 0; limit -= 1 + needed / 100) {
        ck_assert_int_eq(bs_solver_set(solver, BS_OPT_NODE_LIMIT, limit), BS_OK);
        assert_cut_short(BS_LIMIT);
        ck_assert_uint_eq(proof.nodes, (uint64_t)limit);
    }
    ck_assert_int_eq(bs_solver_set(solver, BS_OPT_NODE_LIMIT, needed), BS_OK);
    ck_assert_int_eq(bs_solver_run(solver, board, BS_VCT, &proof), BS_OK);
    replay_line(board, BS_VCT, &proof);
}
END_TEST

START_TEST(a_stop_waits_for_one_run)
{
    bs_solver_stop(solver);
    ck_assert_int_eq(bs_solver_set(solver, BS_OPT_NODE_LIMIT, 1000), BS_OK);
    assert_cut_short(BS_STOPPED);
    assert_cut_short(BS_LIMIT);
}
END_TEST

static int note_progress(void *started, uint64_t nodes, int64_t milliseconds)
{
    atomic_store((atomic_bool *)started, nodes > 0 && milliseconds >= 0);
    return 0;
}

static void *stop_once_started(void *started)
{
    while (!atomic_load((atomic_bool *)started))
        sched_yield();
    bs_solver_stop(solver);
    return NULL;
}

START_TEST(another_thread_stops_a_run)
{
    atomic_bool started = false;
    pthread_t thread;

    ck_assert_int_eq(bs_solver_on_progress(solver, note_progress, &started), BS_OK);
    ck_assert_int_eq(pthread_create(&thread, NULL, stop_once_started, &started), 0);
    assert_cut_short(BS_STOPPED);
    ck_assert_int_eq(pthread_join(thread, NULL), 0);
}
END_TEST

static int meddle_and_reply(void *reply, uint64_t nodes, int64_t milliseconds)
{
    (void)nodes;
    (void)milliseconds;
    ck_assert_int_eq(bs_solver_set(solver, BS_OPT_NODE_LIMIT, 1), BS_EBUSY);
    ck_assert_int_eq(bs_solver_on_progress(solver, NULL, NULL), BS_EBUSY);
    ck_assert_int_eq(bs_solver_run(solver, board, BS_VCF, &proof), BS_EBUSY);
    return *(int *)reply;
}

START_TEST(progress_may_stop_or_fail_a_run)
{
    int reply = 1;

    ck_assert_int_eq(bs_solver_on_progress(solver, meddle_and_reply, &reply), BS_OK);
    assert_cut_short(BS_STOPPED);
    reply = -1;
    assert_cut_short(BS_ECALLBACK);
    ck_assert_ptr_nonnull(strstr(bs_solver_error(solver)->message, "callback"));
}
END_TEST

START_TEST(the_table_stays_within_the_memory_limit)
{
    enum { LIMIT = 100000 };
    size_t peaks[2];

    for (int i = 0; i < 2; i++) {
        test_allocator memory;

        bs_solver_free(solver);
        ck_assert_int_eq(bs_solver_new(&solver, test_allocator_init(&memory, 0), NULL), BS_OK);
        ck_assert_int_eq(bs_solver_set(solver, BS_OPT_MEMORY_LIMIT, i ? LIMIT : 1024), BS_OK);
        ck_assert_int_eq(bs_solver_set(solver, BS_OPT_NODE_LIMIT, 30000), BS_OK);
        assert_cut_short(BS_LIMIT);
        peaks[i] = memory.peak_bytes;
        bs_solver_free(solver);
        solver = NULL;
    }
    ck_assert_uint_lt(peaks[0], 2 << 20);
    ck_assert_uint_gt(peaks[1], peaks[0] + LIMIT / 2);
    ck_assert_uint_le(peaks[1], peaks[0] + LIMIT);
}
END_TEST

/* A table that cannot grow is no failure. */
static void run_short_of_memory(test_allocator *memory, void *context)
{
    int *survived = context;
    bs_solver *own;
    bs_error error;

    if (bs_solver_new(&own, &memory->allocator, &error) != BS_OK) {
        ck_assert_int_eq(error.status, BS_ENOMEM);
        ck_assert_ptr_null(own);
        return;
    }
    ck_assert_int_eq(bs_solver_set(own, BS_OPT_NODE_LIMIT, 5000), BS_OK);

    bs_status status = bs_solver_run(own, board, BS_VCT, &proof);
    if (assert_memory_verdict(memory, status, BS_LIMIT, bs_solver_error(own))) {
        *survived += memory->refusals > 0;
    } else {
        memory->fail_at = 0;
        ck_assert_int_eq(bs_solver_run(own, board, BS_VCF, &proof), BS_OK);
    }
    bs_solver_free(own);
}

START_TEST(any_allocation_may_fail)
{
    int survived = 0;

    fail_each_allocation(run_short_of_memory, &survived);
    ck_assert_int_gt(survived, 0);
}
END_TEST

START_TEST(mistakes_are_refused)
{
    bs_board *over = board_of(15, BS_FREESTYLE, "a1 a2 a3 a4 a5", "", BS_WHITE);
    bs_error error;

    ck_assert_int_eq(bs_solver_new(NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_solver_set(NULL, BS_OPT_NODE_LIMIT, 1), BS_EINVAL);
    ck_assert_int_eq(bs_solver_set(solver, BS_OPT_THREADS, 1), BS_EINVAL);
    ck_assert_int_eq(bs_solver_set(solver, BS_OPT_MEMORY_LIMIT, 1023), BS_EINVAL);
    ck_assert_int_eq(bs_solver_on_progress(NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_solver_run(NULL, board, BS_VCF, &proof), BS_EINVAL);
    ck_assert_int_eq(bs_solver_run(solver, NULL, BS_VCF, &proof), BS_EINVAL);
    ck_assert_int_eq(bs_solver_run(solver, board, BS_VCF, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_solver_run(solver, board, (bs_attack)2, &proof), BS_EINVAL);
    ck_assert_int_eq(bs_solver_error(NULL)->status, BS_EINVAL);
    ck_assert_int_eq(bs_gomoku_solve(board, BS_VCF, -1, &proof, &error), BS_EINVAL);
    ck_assert_ptr_nonnull(strstr(error.message, "time limit"));
    ck_assert_int_eq(bs_gomoku_solve(over, BS_VCF, 0, &proof, &error), BS_EGAMEOVER);
    ck_assert_int_eq(error.status, BS_EGAMEOVER);
    bs_solver_stop(NULL);
    bs_solver_free(NULL);
    bs_board_free(over);
}
END_TEST

TESTS(handle)
{
    tcase_add_checked_fixture(tc, set_up, tear_down);
    tcase_add_test(tc, a_time_limit_gives_unknown);
    tcase_add_test(tc, no_node_limit_turns_a_win_into_none);
    tcase_add_test(tc, a_stop_waits_for_one_run);
    tcase_add_test(tc, another_thread_stops_a_run);
    tcase_add_test(tc, progress_may_stop_or_fail_a_run);
    tcase_add_test(tc, the_table_stays_within_the_memory_limit);
    tcase_add_test(tc, any_allocation_may_fail);
    tcase_add_test(tc, mistakes_are_refused);
}
