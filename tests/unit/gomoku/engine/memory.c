/* How much the engine allocates, and what it does when it cannot. */
#include "gomoku/engine/engine.h"
#include "support/allocator.h"
#include "support/games.h"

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

/* The table's bytes up to the last that differs from the allocator's rubbish. */
static size_t bytes_touched(const bsi_tt *table)
{
    const unsigned char *bytes = (const unsigned char *)table->buckets;
    size_t end = table->count * sizeof *table->buckets;
    unsigned char rubbish = bytes[end - 1];

    while (end > 0 && bytes[end - 1] == rubbish)
        end--;
    return end;
}

START_TEST(a_large_table_is_touched_only_as_nodes_need_it)
{
    enum { FIRST_BYTES = 8 << 20, NODES_TO_FILL = FIRST_BYTES / 32, NODES = 8000 };
    test_allocator memory;
    bs_board *board = quiet_board(BS_FREESTYLE);
    bs_engine *engine;

    ck_assert_int_eq(bs_engine_new(&engine, test_allocator_init(&memory, 0), NULL), BS_OK);
    set_option(engine, BS_OPT_MEMORY_LIMIT, 2 * FIRST_BYTES);
    set_option(engine, BS_OPT_NODE_LIMIT, NODES);

    bs_choice first = search_board(engine, board);
    ck_assert_int_eq(bs_engine_clear(engine), BS_OK);
    ck_assert_uint_eq(bytes_touched(&engine->shared.tt) / 1024, FIRST_BYTES / 1024);

    engine->shared.tt.past_nodes = NODES_TO_FILL;
    set_option(engine, BS_OPT_THREADS, 2);
    search_board(engine, board);
    ck_assert_uint_ge(bytes_touched(&engine->shared.tt), FIRST_BYTES + 16 * NODES);
    ck_assert_uint_le(bytes_touched(&engine->shared.tt), FIRST_BYTES + 64 * NODES);

    set_option(engine, BS_OPT_THREADS, 1);
    ck_assert_int_eq(bs_engine_clear(engine), BS_OK);
    bs_choice again = search_board(engine, board);
    ck_assert(same_choice(&first, &again));
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

TESTS(memory)
{
    tcase_add_test(tc, a_default_engine_leaves_room_in_16_megabytes);
    tcase_add_test(tc, the_memory_limit_sizes_the_table);
    tcase_add_loop_test(tc, any_allocation_may_fail, 0, 2);
    tcase_add_test(tc, a_large_table_is_touched_only_as_nodes_need_it);
}
