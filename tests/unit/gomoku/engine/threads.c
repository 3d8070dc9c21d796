/* Searches in the background, on several threads, and stopped from outside. */
#include "support/games.h"

#include <pthread.h>
#include <signal.h>
#include <time.h>

/* Returns once the search has finished `depth` or has ended. */
static bs_status await_depth(bs_engine *engine, int depth, bs_choice *choice)
{
    const struct timespec pause = {0, 200000};

    for (;; nanosleep(&pause, NULL)) {
        bs_status status = bs_engine_poll(engine, choice);

        if (status == BS_DONE || (status == BS_OK && choice->depth >= depth))
            return status;
    }
}

START_TEST(a_started_search_gives_what_a_plain_one_does)
{
    bs_engine *engine = engine_with_nodes(2000);
    bs_board *board = quiet_board(BS_RENJU);
    bs_choice expected = search_board(engine, board);
    bs_choice polled;
    bs_choice choice;

    bs_engine_clear(engine);
    ck_assert_int_eq(bs_engine_start(engine, board), BS_OK);
    bs_board_free(board);
    ck_assert_int_eq(await_depth(engine, 1000, &polled), BS_DONE);
    ck_assert_int_eq(bs_engine_clear(engine), BS_EBUSY);
    ck_assert_int_eq(bs_engine_finish(engine, &choice), BS_OK);
    ck_assert(same_choice(&polled, &expected) && same_choice(&choice, &expected));
    ck_assert_int_eq(bs_engine_finish(engine, &choice), BS_ESTATE);
    bs_engine_free(engine);
}
END_TEST

static int poll_later(void *engine, int rank, const bs_choice *choice)
{
    bs_choice later;

    nanosleep(&(struct timespec){0, 3000000}, NULL);
    ck_assert_int_eq(bs_engine_poll(engine, &later), BS_OK);
    ck_assert_int_gt(later.milliseconds, choice->milliseconds);
    return rank + 1;
}

START_TEST(a_poll_tells_the_time_between_depths)
{
    bs_engine *engine = engine_with_nodes(0);
    bs_board *board = quiet_board(BS_FREESTYLE);
    bs_choice choice;

    bs_engine_on_progress(engine, poll_later, engine);
    ck_assert_int_eq(bs_engine_search(engine, board, &choice), BS_STOPPED);
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

START_TEST(a_busy_engine_can_only_be_polled_stopped_or_freed)
{
    bs_engine *engine = engine_with_nodes(0);
    bs_board *board = quiet_board(BS_FREESTYLE);
    bs_choice choice;
    bs_swap2 turn;

    set_option(engine, BS_OPT_THREADS, _i);
    ck_assert_int_eq(bs_engine_start(engine, board), BS_OK);
    ck_assert_int_eq(bs_engine_poll(engine, &choice), BS_OK);
    replay_line(board, &choice);
    ck_assert_int_eq(bs_engine_set(engine, BS_OPT_MEMORY_LIMIT, 4096), BS_EBUSY);
    ck_assert_int_eq(bs_engine_on_progress(engine, NULL, NULL), BS_EBUSY);
    ck_assert_int_eq(bs_engine_clear(engine), BS_EBUSY);
    ck_assert_int_eq(bs_engine_search(engine, board, &choice), BS_EBUSY);
    ck_assert_int_eq(bs_engine_start(engine, board), BS_EBUSY);
    ck_assert_int_eq(bs_engine_line(engine, 0, &choice), BS_EBUSY);
    ck_assert_int_eq(bs_engine_swap2(engine, board, &turn), BS_EBUSY);
    ck_assert_int_eq(await_depth(engine, 4, &choice), BS_OK);
    bs_engine_stop(engine);
    ck_assert_int_eq(bs_engine_finish(engine, &choice), BS_STOPPED);
    ck_assert_int_ge(choice.depth, 4);
    replay_line(board, &choice);

    ck_assert_int_eq(bs_engine_start(engine, board), BS_OK);
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

static bs_engine *_Atomic signalled_engine;

static void stop_on_signal(int signal)
{
    (void)signal;
    bs_engine_stop(signalled_engine); /* NOLINT(bugprone-signal-handler,cert-sig30-c) */
}

typedef struct stopper {
    bs_engine *engine;
    pthread_t searcher;
    bool by_signal;
} stopper;

static void *stop_once_searching(void *context)
{
    stopper *s = context;
    bs_choice choice;

    await_depth(s->engine, 2, &choice);
    if (s->by_signal)
        pthread_kill(s->searcher, SIGUSR1);
    else
        bs_engine_stop(s->engine);
    return NULL;
}

START_TEST(a_thread_or_a_signal_stops_one_search)
{
    stopper s = {engine_with_nodes(0), pthread_self(), _i % 2};
    struct sigaction action = {.sa_handler = stop_on_signal};
    bs_board *board = quiet_board(BS_CARO);
    bs_choice choice;
    pthread_t thread;

    signalled_engine = s.engine;
    set_option(s.engine, BS_OPT_THREADS, 1 + _i / 2);
    ck_assert_int_eq(sigaction(SIGUSR1, &action, NULL), 0);
    ck_assert_int_eq(pthread_create(&thread, NULL, stop_once_searching, &s), 0);
    ck_assert_int_eq(bs_engine_search(s.engine, board, &choice), BS_STOPPED);
    pthread_join(thread, NULL);
    replay_line(board, &choice);
    set_option(s.engine, BS_OPT_NODE_LIMIT, 300);
    ck_assert_uint_ge(search_board(s.engine, board).nodes, 300);
    bs_engine_free(s.engine);
    bs_board_free(board);
}
END_TEST

/* The smallest table makes the threads write over each other all the time. */
START_TEST(threads_share_a_table_and_a_node_limit)
{
    bs_engine *engine = engine_with_nodes(3000);
    bs_board *board = quiet_board((bs_rule)_i);

    set_option(engine, BS_OPT_MEMORY_LIMIT, 1024);
    for (int move = 0; move < with_effort(3) && !bs_board_over(board); move++) {
        set_option(engine, BS_OPT_THREADS, 4 - move % 3);

        bs_choice choice = search_board(engine, board);
        ck_assert_uint_le(choice.nodes, 6000);
        bs_board_play(board, choice.move);
    }
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

typedef struct job {
    bs_engine *engine;
    bs_board *board;
    bs_status status;
    bs_choice choice;
    pthread_t thread;
} job;

static void *run_job(void *context)
{
    job *j = context;

    j->status = bs_engine_search(j->engine, j->board, &j->choice);
    return NULL;
}

/* These are the process's first searches, so they also race to build the tables. */
START_TEST(engines_in_one_process_do_not_affect_each_other)
{
    job jobs[4];

    for (int i = 0; i < 4; i++)
        jobs[i] = (job){.engine = engine_with_nodes(2000), .board = quiet_board((bs_rule)(i / 2))};
    for (int i = 0; i < 4; i++)
        ck_assert_int_eq(pthread_create(&jobs[i].thread, NULL, run_job, &jobs[i]), 0);
    for (int i = 0; i < 4; i++)
        pthread_join(jobs[i].thread, NULL);
    for (job *j = jobs; j < jobs + 4; j++) {
        bs_engine_clear(j->engine);

        bs_choice alone = search_board(j->engine, j->board);
        ck_assert(j->status == BS_OK && same_choice(&j->choice, &alone));
        bs_engine_free(j->engine);
        bs_board_free(j->board);
    }
}
END_TEST

/* A crowded board has long runs of fours, and nearly no other moves to try, so lines get deep. */
START_TEST(a_search_fits_a_small_stack)
{
    uint64_t seed = (uint64_t)_i;
    job j = {.engine = engine_with_nodes(with_effort(10000)),
             .board = random_board(26, (bs_rule)_i, 120, &seed)};
    pthread_attr_t attributes;

    ck_assert_int_eq(pthread_attr_init(&attributes), 0);
    ck_assert_int_eq(pthread_attr_setstacksize(&attributes, 256 << 10), 0);
    ck_assert_int_eq(pthread_create(&j.thread, &attributes, run_job, &j), 0);
    pthread_join(j.thread, NULL);
    ck_assert_int_eq(j.status, BS_OK);
    replay_line(j.board, &j.choice);
    pthread_attr_destroy(&attributes);
    bs_engine_free(j.engine);
    bs_board_free(j.board);
}
END_TEST

TESTS(threads)
{
    tcase_add_test(tc, a_poll_tells_the_time_between_depths);
    tcase_add_test(tc, a_started_search_gives_what_a_plain_one_does);
    tcase_add_loop_test(tc, a_busy_engine_can_only_be_polled_stopped_or_freed, 1, 3);
    tcase_add_loop_test(tc, a_thread_or_a_signal_stops_one_search, 0, 4);
    tcase_add_loop_test(tc, threads_share_a_table_and_a_node_limit, 0, BSI_RULES);
    tcase_add_test(tc, engines_in_one_process_do_not_affect_each_other);
    tcase_add_loop_test(tc, a_search_fits_a_small_stack, 0, BSI_RULES);
}
