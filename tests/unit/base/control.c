/* Run control, driven by a search that only counts its nodes. */
#include "base/control.h"

#include "base/thread.h"
#include "support/suite.h"

enum { THREADS = 4 };

static void count_nodes(void *control, int thread)
{
    bsi_meter meter = bsi_meter_of(control);

    (void)thread;
    while (bsi_meter_allows(&meter))
        meter.nodes++;
}

static bs_status run(bsi_control *control)
{
    bsi_run_begin(control);
    ck_assert_int_eq(bsi_parallel(bsi_threads(control), count_nodes, control, NULL), BS_OK);
    return bsi_run_end(control, bsi_run_outcome(control));
}

static const int64_t limits[] = {1, 2, 3, 1000, 123457};

START_TEST(one_thread_meets_the_node_limit_exactly_in_every_run)
{
    bsi_control control = {0};

    ck_assert_int_eq(bsi_control_set(&control, BS_OPT_NODE_LIMIT, limits[_i], NULL), BS_OK);
    for (int i = 0; i < 2; i++) {
        ck_assert_int_eq(run(&control), BS_LIMIT);
        ck_assert_int_eq((int64_t)control.nodes, limits[_i]);
    }
}
END_TEST

START_TEST(threads_share_the_node_limit)
{
    bsi_control control = {.node_limit = limits[_i]};

    ck_assert_int_eq(bsi_control_set(&control, BS_OPT_THREADS, THREADS, NULL), BS_OK);
    ck_assert_int_eq(run(&control), BS_LIMIT);
    ck_assert_int_ge((int64_t)control.nodes, limits[_i]);
    ck_assert_int_le((int64_t)control.nodes, 2 * limits[_i] + THREADS);
}
END_TEST

START_TEST(a_stop_waits_for_a_run_to_report_it)
{
    bsi_control control = {.node_limit = 10};

    bsi_request_stop(&control);
    ck_assert_int_eq(run(&control), BS_STOPPED);
    ck_assert_uint_eq(control.nodes, 0);
    ck_assert_int_eq(run(&control), BS_LIMIT);
}
END_TEST

START_TEST(an_inner_run_ends_with_the_outer_one)
{
    bsi_control outer = {.time_limit = 1};
    bsi_control inner = {.outer = &outer};

    bsi_run_begin(&outer);
    ck_assert_int_eq(run(&inner), BS_LIMIT);
    bsi_request_stop(&outer);
    ck_assert_int_eq(run(&inner), BS_STOPPED);
    ck_assert_int_eq(run(&inner), BS_STOPPED); /* The outer run has yet to report it. */
}
END_TEST

START_TEST(the_first_reason_to_end_a_run_stands)
{
    bsi_control control = {0};

    bsi_run_begin(&control);
    ck_assert_int_eq(bsi_run_halt(&control, BS_ENOMEM), BS_ENOMEM);
    ck_assert_int_eq(bsi_run_halt(&control, BS_LIMIT), BS_ENOMEM);
    ck_assert_int_eq(bsi_run_poll(&control), BS_ENOMEM);
}
END_TEST

TESTS(control)
{
    tcase_add_loop_test(tc, one_thread_meets_the_node_limit_exactly_in_every_run, 0,
                        BSI_LENGTH(limits));
    tcase_add_loop_test(tc, threads_share_the_node_limit, 0, BSI_LENGTH(limits));
    tcase_add_test(tc, a_stop_waits_for_a_run_to_report_it);
    tcase_add_test(tc, an_inner_run_ends_with_the_outer_one);
    tcase_add_test(tc, the_first_reason_to_end_a_run_stands);
}
