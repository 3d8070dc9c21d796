/* How much the engine allocates, and what it does when it cannot. */
#include "games.h"
#include "support/allocator.h"

START_TEST(a_default_engine_leaves_room_in_16_megabytes)
{
    test_allocator memory;
    bs_board *board = board_after(26, BS_RENJU, "m13");
    bs_engine *engine;

    ck_assert_int_eq(bs_engine_new(&engine, test_allocator_init(&memory, 0), NULL), BS_OK);
    set_option(engine, BS_OPT_NODE_LIMIT, 500);
    search_board(engine, board);
    /* The rest is for the tables, the weights and the program. */
    ck_assert_uint_le(memory.peak_bytes, 12000000);

    long requests = memory.requests;
    search_board(engine, board);
    ck_assert_int_eq(memory.requests, requests);
    bs_engine_free(engine);
    ck_assert_int_eq(memory.blocks, 0);
    bs_board_free(board);
}
END_TEST

START_TEST(the_memory_limit_sizes_the_table)
{
    test_allocator memory;
    bs_engine *engine;

    ck_assert_int_eq(bs_engine_new(&engine, test_allocator_init(&memory, 0), NULL), BS_OK);
    set_option(engine, BS_OPT_MEMORY_LIMIT, 1024);

    size_t least = memory.bytes;
    set_option(engine, BS_OPT_MEMORY_LIMIT, 1024 + 3200000);
    ck_assert_uint_eq(memory.bytes - least, 3200000);
    bs_engine_free(engine);
}
END_TEST

static void allow_only_a_shortage(const test_allocator *memory, bs_engine *engine, bs_status status)
{
    assert_memory_verdict(memory, status, BS_OK, bs_engine_error(engine));
}

static void use_engine(test_allocator *memory, void *board)
{
    bs_engine *engine;
    bs_choice choice;
    bs_swap2 turn;
    bs_status status = bs_engine_new(&engine, &memory->allocator, NULL);

    if (status != BS_OK) {
        ck_assert(status == BS_ENOMEM && !engine);
        return;
    }
    set_option(engine, BS_OPT_NODE_LIMIT, 100);
    allow_only_a_shortage(memory, engine, bs_engine_swap2(engine, board, &turn));
    allow_only_a_shortage(memory, engine, bs_engine_set(engine, BS_OPT_MEMORY_LIMIT, 4096));
    set_option(engine, BS_OPT_THREADS, 2);
    set_option(engine, BS_OPT_LINES, 20);
    allow_only_a_shortage(memory, engine, bs_engine_search(engine, board, &choice));

    /* Whatever failed, the engine works once there is memory again. */
    long fail_at = atomic_exchange(&memory->fail_at, 0);
    search_board(engine, board);
    memory->fail_at = fail_at;
    bs_engine_free(engine);
}

START_TEST(any_allocation_may_fail)
{
    bs_board *board = board_after(15, BS_FREESTYLE, _i ? "h8 h9 b2" : "");

    fail_each_allocation(use_engine, board);
    bs_board_free(board);
}
END_TEST

TESTS(memory)
{
    tcase_add_test(tc, a_default_engine_leaves_room_in_16_megabytes);
    tcase_add_test(tc, the_memory_limit_sizes_the_table);
    tcase_add_loop_test(tc, any_allocation_may_fail, 0, 2);
}
