/* What the library takes from the machine: time, threads and vector kernels. */
#include "base/clock.h"
#include "base/cpu.h"
#include "base/thread.h"
#include "support/suite.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>

START_TEST(the_clock_counts_microseconds)
{
    struct timespec pause = {.tv_nsec = 2000000};
    int64_t start = bsi_now();

    ck_assert_int_eq(nanosleep(&pause, NULL), 0);
    ck_assert_int_ge(bsi_now() - start, 2000);
}
END_TEST

START_TEST(a_deadline_is_ahead_by_its_limit_or_never_comes)
{
    int64_t before = bsi_now();
    int64_t deadline = bsi_deadline(25);

    ck_assert_int_ge(deadline, before + 25000);
    ck_assert_int_le(deadline, bsi_now() + 25000);
    ck_assert_int_eq(bsi_deadline(0), BSI_NEVER);
    ck_assert_int_eq(bsi_deadline(INT64_MAX), BSI_NEVER);
}
END_TEST

static void read_signal_mask(void *mask)
{
    pthread_sigmask(SIG_BLOCK, NULL, mask);
}

START_TEST(a_worker_leaves_signals_to_the_program)
{
    bsi_thread thread;
    sigset_t before;
    sigset_t worker;
    sigset_t after;

    read_signal_mask(&before);
    ck_assert_int_eq(bsi_thread_start(&thread, read_signal_mask, &worker, NULL), BS_OK);
    bsi_thread_join(&thread);
    read_signal_mask(&after);
    ck_assert(sigismember(&worker, SIGINT));
    ck_assert(!sigismember(&worker, SIGSEGV));
    ck_assert_int_eq(sigismember(&after, SIGINT), sigismember(&before, SIGINT));
}
END_TEST

static bsi_cpu best_under(const char *cap)
{
    ck_assert_int_eq(setenv("BOARDSEARCH_CPU", cap, 1), 0);
    return bsi_cpu_best();
}

START_TEST(the_environment_caps_the_kernel)
{
    ck_assert_int_eq(unsetenv("BOARDSEARCH_CPU"), 0);

    bsi_cpu best = bsi_cpu_best();

    ck_assert_int_eq(best_under("scalar"), BSI_CPU_SCALAR);
    ck_assert_str_eq(bs_kernel_name(), "scalar");
    ck_assert_int_eq(best_under("avx2"), best == BSI_CPU_AVX512 ? BSI_CPU_AVX2 : best);
    ck_assert_int_eq(best_under("avx512"), best);
    ck_assert_int_eq(best_under("unheard of"), best);
    ck_assert_int_eq(unsetenv("BOARDSEARCH_CPU"), 0);
}
END_TEST

TESTS(system)
{
    tcase_add_test(tc, the_clock_counts_microseconds);
    tcase_add_test(tc, a_deadline_is_ahead_by_its_limit_or_never_comes);
    tcase_add_test(tc, a_worker_leaves_signals_to_the_program);
    tcase_add_test(tc, the_environment_caps_the_kernel);
}
