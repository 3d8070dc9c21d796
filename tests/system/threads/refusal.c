/* What each search does when the system refuses it a thread.
 *
 * No resource limit binds root and suits the sanitizers too, so this suite has its own copy of the
 * code that starts threads, which the linker takes in place of the library's. */
#include "refusal.h"

#include "support/suite.h"

#include <boardsearch.h>

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <string.h>

enum { THREADS = 3 };

atomic_int threads_left;

static int create_or_refuse(pthread_t *thread, const pthread_attr_t *attributes,
                            void *(*run)(void *), void *argument)
{
    return threads_left-- > 0 ? pthread_create(thread, attributes, run, argument) : EAGAIN;
}

#define pthread_create create_or_refuse
#include "base/thread.c" /* NOLINT(bugprone-suspicious-include) */

void assert_refused(bs_status status, const bs_error *error)
{
    ck_assert_int_eq(status, BS_ETHREAD);
    ck_assert_int_eq(error->status, BS_ETHREAD);
    ck_assert_ptr_nonnull(strstr(error->message, "thread"));
}

START_TEST(a_count_resumes_on_the_threads_that_there_are)
{
    const bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = 10};
    bs_search *search;
    bs_count total;

    ck_assert_int_eq(bs_queens_search_new(&search, &puzzle, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_search_set(search, BS_OPT_THREADS, THREADS), BS_OK);
    threads_left = _i;
    assert_refused(bs_search_run(search, NULL, NULL), bs_search_error(search));
    ck_assert_int_eq(bs_search_total(search, &total), BS_ESTATE);

    threads_left = _i;
    ck_assert_int_eq(bs_search_set(search, BS_OPT_THREADS, 1 + _i), BS_OK);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_int_eq(bs_search_total(search, &total), BS_OK);
    ck_assert_uint_eq(total.low, 724); /* OEIS A000170. */
    bs_search_free(search);
}
END_TEST

/* The first refusal is of the search's own thread, and the later ones are of its helpers. */
START_TEST(an_engine_reports_a_refusal_and_can_search_again)
{
    bs_board *board;
    bs_engine *engine;
    bs_choice choice;

    ck_assert_int_eq(bs_board_new(&board, 15, BS_FREESTYLE, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_board_play_text(board, "h8 i9 h9"), BS_OK);
    ck_assert_int_eq(bs_engine_new(&engine, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_engine_set(engine, BS_OPT_NODE_LIMIT, 2000), BS_OK);
    ck_assert_int_eq(bs_engine_set(engine, BS_OPT_THREADS, THREADS), BS_OK);

    threads_left = _i;
    bs_status status = bs_engine_start(engine, board);
    if (status == BS_OK)
        status = bs_engine_finish(engine, &choice);
    assert_refused(status, bs_engine_error(engine));

    threads_left = INT_MAX;
    ck_assert_int_eq(bs_engine_search(engine, board, &choice), BS_OK);
    ck_assert_int_eq(bs_board_play(board, choice.move), BS_OK);
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

TESTS(refusal)
{
    tcase_add_loop_test(tc, a_count_resumes_on_the_threads_that_there_are, 0, THREADS - 1);
    tcase_add_loop_test(tc, an_engine_reports_a_refusal_and_can_search_again, 0, THREADS);
}
