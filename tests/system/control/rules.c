/* Every long call obeys the same rules for limits, stops and threads. A broken rule shows as a
 * wrong status, or as a call that never ends. */
#include "calls.h"

#include "support/suite.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum { FEW_NODES = 50 };

static const long_call *call;
static void *handle;

/* Every call allocates on a new handle, so the allocator is a callback that all of them have. */
static void (*on_allocation)(void);

static void *allocate(void *context, size_t bytes)
{
    void (*action)(void) = on_allocation;

    (void)context;
    if (action) {
        on_allocation = NULL;
        action();
    }
    return malloc(bytes);
}

static void *reallocate(void *context, void *block, size_t bytes)
{
    (void)context;
    return realloc(block, bytes);
}

static void release(void *context, void *block)
{
    (void)context;
    free(block);
}

#define EXPECT(actual, expected)                                                                   \
    do {                                                                                           \
        bs_status status = (actual);                                                               \
        ck_assert_msg(status == (expected), "%s: %s gave: %s", call->name, #actual,                \
                      bs_strerror(status));                                                        \
    } while (0)

static bs_status set(bs_option option, int64_t value)
{
    return call->kind->set(handle, option, value);
}

/* Makes a handle without limits. Setting one ends the default of those that have a default. */
static void begin(int index)
{
    static const bs_allocator allocator = {sizeof allocator, NULL, allocate, reallocate, release};

    call = &long_calls[index];
    handle = call->kind->create(&allocator);
    EXPECT(set(BS_OPT_TIME_LIMIT, 0), BS_OK);
}

/* Whatever went before, the handle is idle and has no stop pending. */
static void end(void)
{
    EXPECT(set(BS_OPT_NODE_LIMIT, FEW_NODES), BS_OK);
    EXPECT(call->run(handle), call->at_limit);
    call->kind->release(handle);
}

START_TEST(options_have_the_same_ranges)
{
    begin(_i);
    EXPECT(set(BS_OPT_NODE_LIMIT, -1), BS_EINVAL);
    EXPECT(set(BS_OPT_TIME_LIMIT, -1), BS_EINVAL);
    EXPECT(set(BS_OPT_NODE_LIMIT, INT64_MAX), BS_OK);
    EXPECT(set(BS_OPT_TIME_LIMIT, INT64_MAX), BS_OK);
    EXPECT(set(BS_OPT_THREADS, 0), BS_EINVAL);
    EXPECT(set(BS_OPT_THREADS, BS_MAX_THREADS + 1), BS_EINVAL);
    EXPECT(set(BS_OPT_THREADS, 2), call->kind->has_threads ? BS_OK : BS_EINVAL);
    EXPECT(set(-1, 1), BS_EINVAL);
    EXPECT(call->kind->set(NULL, BS_OPT_NODE_LIMIT, 1), BS_EINVAL);
    call->kind->stop(NULL);
    end();
}
END_TEST

START_TEST(a_node_limit_holds_for_each_call)
{
    begin(_i);
    EXPECT(set(BS_OPT_NODE_LIMIT, 1), BS_OK);
    EXPECT(call->run(handle), call->at_limit);
    EXPECT(call->run(handle), call->at_limit);
    end();
}
END_TEST

START_TEST(a_time_limit_holds_for_each_call)
{
    begin(_i);
    EXPECT(set(BS_OPT_TIME_LIMIT, 2), BS_OK);
    for (int threads = 1; !call->finishes && threads <= 2; threads++) {
        (void)set(BS_OPT_THREADS, threads);
        EXPECT(call->run(handle), call->at_limit);
    }
    end();
}
END_TEST

START_TEST(a_stop_stays_pending_until_one_call_reports_it)
{
    begin(_i);
    call->kind->stop(handle);
    call->kind->stop(handle);
    EXPECT(set(BS_OPT_NODE_LIMIT, 1), BS_OK);
    EXPECT(call->run(handle), BS_STOPPED);
    end();
}
END_TEST

static void *stop_soon(void *unused)
{
    nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    call->kind->stop(handle);
    return unused;
}

START_TEST(another_thread_can_stop_a_call)
{
    pthread_t thread;

    begin(_i);
    for (int threads = 1; !call->finishes && threads <= 2; threads++) {
        (void)set(BS_OPT_THREADS, threads);
        ck_assert_int_eq(pthread_create(&thread, NULL, stop_soon, NULL), 0);
        EXPECT(call->run(handle), BS_STOPPED);
        pthread_join(thread, NULL);
    }
    end();
}
END_TEST

static void *run_elsewhere(void *other)
{
    return call->run(other) == call->at_limit ? other : NULL;
}

START_TEST(separate_handles_work_on_separate_threads)
{
    pthread_t thread;
    void *answer;

    begin(_i);
    EXPECT(set(BS_OPT_NODE_LIMIT, FEW_NODES), BS_OK);

    void *other = handle;
    begin(_i);
    ck_assert_int_eq(pthread_create(&thread, NULL, run_elsewhere, other), 0);
    end();
    pthread_join(thread, &answer);
    ck_assert_ptr_eq(answer, other);
    call->kind->release(other);
}
END_TEST

static void intrude(void)
{
    EXPECT(set(BS_OPT_NODE_LIMIT, 1), BS_EBUSY);
    EXPECT(call->run(handle), BS_EBUSY);
    call->kind->stop(handle);
}

START_TEST(a_busy_handle_takes_only_a_stop)
{
    begin(_i);
    on_allocation = intrude;
    EXPECT(call->run(handle), BS_STOPPED);
    end();
}
END_TEST

TESTS(rules)
{
    tcase_add_loop_test(tc, options_have_the_same_ranges, 0, long_call_count);
    tcase_add_loop_test(tc, a_node_limit_holds_for_each_call, 0, long_call_count);
    tcase_add_loop_test(tc, a_time_limit_holds_for_each_call, 0, long_call_count);
    tcase_add_loop_test(tc, a_stop_stays_pending_until_one_call_reports_it, 0, long_call_count);
    tcase_add_loop_test(tc, another_thread_can_stop_a_call, 0, long_call_count);
    tcase_add_loop_test(tc, separate_handles_work_on_separate_threads, 0, long_call_count);
    tcase_add_loop_test(tc, a_busy_handle_takes_only_a_stop, 0, long_call_count);
}
