/* The handle's arguments, its memory, and what happens when memory or the output fails. */
#include "support/allocator.h"
#include "talk.h"

enum { MIB = 1 << 20 };

static int refuse(void *context, const char *line)
{
    (void)line;
    ++*(int *)context;
    return -1;
}

START_TEST(null_arguments_are_refused)
{
    bs_protocol *protocol;
    bs_error error;

    ck_assert_int_eq(bs_protocol_new(NULL, refuse, NULL, NULL, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_protocol_new(&protocol, NULL, NULL, NULL, &error), BS_EINVAL);
    ck_assert_int_eq(error.status, BS_EINVAL);
    ck_assert_ptr_null(protocol);
    ck_assert_int_eq(bs_protocol_feed(NULL, "", 0), BS_EINVAL);
    ck_assert_int_eq(bs_protocol_wait(NULL), BS_EINVAL);
    ck_assert_int_eq(bs_protocol_finish(NULL), BS_EINVAL);
    ck_assert_int_eq(bs_protocol_error(NULL)->status, BS_EINVAL);
    bs_protocol_free(NULL);

    ck_assert_int_eq(bs_protocol_new(&protocol, refuse, NULL, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_protocol_feed(protocol, NULL, 1), BS_EINVAL);
    ck_assert_int_eq(bs_protocol_feed(protocol, NULL, 0), BS_OK);
    bs_protocol_free(protocol);
}
END_TEST

START_TEST(a_reply_that_fails_ends_the_conversation)
{
    static const char text[] = ENDLESS "YXSHOWINFO\nSTART 15\nBEGIN\n";
    bs_protocol *protocol;
    int calls = 0;

    ck_assert_int_eq(bs_protocol_new(&protocol, refuse, &calls, NULL, NULL), BS_OK);
    bs_protocol_feed(protocol, text, sizeof text - 1);
    ck_assert_int_eq(bs_protocol_wait(protocol), BS_ECALLBACK);
    ck_assert_int_eq(bs_protocol_feed(protocol, text, sizeof text - 1), BS_ECALLBACK);
    ck_assert_int_eq(bs_protocol_finish(protocol), BS_ECALLBACK);
    ck_assert_int_eq(bs_protocol_error(protocol)->status, BS_ECALLBACK);
    bs_protocol_free(protocol);
    ck_assert_int_eq(calls, 1);
}
END_TEST

/* A command that runs out of memory must work when it is sent again. */
static void insist(talk *t, test_allocator *memory, const char *command, const char *answers)
{
    const char *answer = say(t, "%s", command);

    if (matches(answer, "ERROR no memory*\n")) {
        memory->fail_at = 0;
        answer = say(t, "%s", command);
    }
    assert_matches(answer, answers);
}

static void converse(test_allocator *memory, void *context)
{
    talk *t = talk_try(&memory->allocator);

    (void)context;
    if (!t)
        return;
    ck_assert_str_eq(say(t, "INFO max_node 20\nINFO hash_size 64\nSTART 15\n"), "OK\n");
    insist(t, memory, "YXBOARD\n" FOURS "9,9,1\nDONE\nYXSHOWFORBID\n", "FORBID .\n");
    insist(t, memory, "TURN 12,12\n", "4,0\n");
    insist(t, memory, "SWAP2BOARD\nDONE\n", "#,# #,# #,#\n");
    talk_free(t);
}

static void analyse(test_allocator *memory, void *context)
{
    talk *t = talk_try(&memory->allocator);

    (void)context;
    if (!t)
        return;
    ck_assert_str_eq(say(t, "INFO max_node 20\nINFO hash_size 64\nSTART 9\n"), "OK\n");
    insist(t, memory, "YXBOARD\n4,4,2\nDONE\nYXBLOCK\n4,5\nDONE\nYXBALANCETWO 0\n", "#,# #,#\n");
    insist(t, memory, "YXBOARD\n4,4,2\nDONE\nYXSEARCHDEFEND\n", "#,#\n");
    insist(t, memory, "YXSOOSORVSTEP3\n4,4\n4,5\n5,5\nDONE\n", "MESSAGE SOOSORV MOVE4 # # #\n");
    talk_free(t);
}

START_TEST(any_allocation_may_fail)
{
    fail_each_allocation(_i ? analyse : converse, NULL);
}
END_TEST

START_TEST(threads_and_table_shrink_to_max_memory)
{
    test_allocator memory;
    talk *t = talk_try(test_allocator_init(&memory, 0));

    if (!t)
        ck_abort_msg("no memory");
    last_move(say(t, QUICK "INFO max_memory %d\nINFO thread_num 8\nINFO hash_size 1000000\nBEGIN\n",
                  24 * MIB));
    last_move(say(t, "INFO thread_num 1\nTURN 0,0\n"));
    ck_assert_uint_gt(memory.bytes, 16 * MIB);
    ck_assert_uint_lt(memory.peak_bytes, 21 * MIB);

    last_move(say(t, "INFO max_memory %d\nINFO thread_num 8\nTURN 0,14\n", 10 * MIB));
    ck_assert_uint_lt(memory.bytes, 7 * MIB);
    talk_free(t);
    ck_assert_int_eq(memory.blocks, 0);
}
END_TEST

/* The table fits by itself, and leaves no room for the threads. */
START_TEST(a_short_system_gets_a_smaller_engine)
{
    test_allocator memory;

    test_allocator_init(&memory, 0);
    memory.most_bytes = (size_t)5 * MIB;

    talk *t = talk_try(&memory.allocator);
    if (!t)
        ck_abort_msg("no memory");
    assert_matches(say(t, QUICK "INFO hash_size 4096\nINFO thread_num %d\nBEGIN\n", _i),
                   "OK\n#,#\n");
    ck_assert_int_gt(memory.refusals, 0);

    memory.refusals = 0;
    assert_matches(say(t, "TURN 0,0\n"), "#,#\n");
    ck_assert_int_eq(memory.refusals, 0);
    talk_free(t);
}
END_TEST

TESTS(handle)
{
    tcase_add_loop_test(tc, a_short_system_gets_a_smaller_engine, 1, 5);
    tcase_add_test(tc, null_arguments_are_refused);
    tcase_add_test(tc, a_reply_that_fails_ends_the_conversation);
    tcase_add_loop_test(tc, any_allocation_may_fail, 0, 2);
    tcase_add_test(tc, threads_and_table_shrink_to_max_memory);
}
