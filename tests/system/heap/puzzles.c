/* The calls for puzzles that take no allocator, when the C library's refuses them. */
#include "base/compiler.h"
#include "heap.h"

#include <boardsearch/path.h>
#include <boardsearch/queens.h>
#include <boardsearch/sudoku.h>

#include <string.h>

/* Each of these checks the answer if there is one, and otherwise that nothing was changed. The
 * queens' counts are from OEIS A000170 and A002562. */

static bs_status count_queens(bs_error *error)
{
    bs_count count = {0};
    bs_status status = bs_queens_count(6, NULL, &count, error);

    ck_assert_uint_eq(count.low, status == BS_OK ? 4 : 0);
    return status;
}

static bs_status count_distinct_queens(bs_error *error)
{
    bs_count count = {0};
    bs_status status = bs_queens_count_distinct(5, &count, error);

    ck_assert_uint_eq(count.low, status == BS_OK ? 2 : 0);
    return status;
}

static bs_status complete_queens(bs_error *error)
{
    static const int given[] = {1, BS_QUEENS_EMPTY, BS_QUEENS_EMPTY, BS_QUEENS_EMPTY};
    static const int solved[] = {1, 3, 0, 2};
    int columns[4];
    bs_status status = bs_queens_complete(4, memcpy(columns, given, sizeof given), error);

    ck_assert_mem_eq(columns, status == BS_OK ? solved : given, sizeof columns);
    return status;
}

static bs_status check_queens(bs_error *error)
{
    return bs_queens_check(4, (const int[]){1, 3, 0, 2}, error);
}

static bs_status complete_sudoku(bs_error *error)
{
    static const uint8_t given[] = {1, 0, 0, 4, 0, 0, 1, 0, 0, 1, 0, 0, 4, 0, 2, 0};
    static const uint8_t solved[] = {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
    uint8_t cells[16];
    bs_sudoku_verdict verdict;
    bs_status status = bs_sudoku_complete(4, memcpy(cells, given, sizeof given), &verdict, error);

    ck_assert_mem_eq(cells, status == BS_OK ? solved : given, sizeof cells);
    return status;
}

static bs_status make_and_judge(void *count, bs_sudoku *worker, size_t index)
{
    uint8_t cells[16];
    bs_sudoku_verdict verdict;
    bs_sudoku_technique grade;
    bs_status status = bs_sudoku_generate(worker, index, BS_SUDOKU_MIRROR, cells);

    if (status == BS_OK)
        status = bs_sudoku_grade(worker, cells, &verdict, &grade);
    return status == BS_OK ? bs_sudoku_count(worker, cells, 0, count) : status;
}

static bs_status make_sudoku(bs_error *error)
{
    bs_count count = {0};
    bs_sudoku *sudoku;
    bs_status status = bs_sudoku_new(&sudoku, 4, NULL, error);

    if (status != BS_OK)
        return status;
    status = bs_sudoku_for_each(sudoku, 1, make_and_judge, &count);
    *error = *bs_sudoku_error(sudoku);
    bs_sudoku_free(sudoku);
    ck_assert_uint_eq(count.low, status == BS_OK);
    return status;
}

/* A table, JSON and a drawn grid with upright boxes. */
static const char *const sudoku_files[] = {
    "id,puzzle,solution\n1,1..4..1..1..4.2.,1234341221434321\n",
    "[{\"id\": 1, \"board\": [[1,0,0,4],[0,null,1,0],\n\"0100\",\"4.2.\"]}]\n",
    ("1 . | . . | . .\n. . | . . | . .\n. . | . . | . .\n----+-----+----\n"
     ". . | . . | . .\n. . | . . | . .\n. . | . . | . 2\n")};

static bs_status read_sudoku(bs_error *error)
{
    bs_status status = BS_OK;

    for (size_t i = 0; status == BS_OK && i < BSI_LENGTH(sudoku_files); i++) {
        uint8_t cells[BS_SUDOKU_MAX_CELLS];
        bs_sudoku_reader *reader;
        int height;
        int n;

        status =
            bs_sudoku_reader_new(&reader, sudoku_files[i], strlen(sudoku_files[i]), NULL, error);
        if (status != BS_OK)
            return status;
        status = bs_sudoku_reader_next_boxed(reader, &n, &height, cells);
        *error = *bs_sudoku_reader_error(reader);
        bs_sudoku_reader_free(reader);
        ck_assert(status != BS_OK || (cells[0] == 1 && height == n / 2));
    }
    return status;
}

static int list_bits(void *context, const void *left, uint32_t *moves)
{
    (void)context;
    moves[0] = 0;
    moves[1] = 1;
    return *(const int *)left ? 2 : BS_SOLVED;
}

static int take_bit(void *context, void *left, uint32_t move)
{
    (void)context, (void)move;
    --*(int *)left;
    return BS_OK;
}

static bs_status count_solutions(bs_error *error)
{
    const bs_problem bits = {sizeof bits, sizeof(int), 2, .list = list_bits, .apply = take_bit};
    bs_count count = {0};
    bs_status status = bs_count_solutions(&bits, &(int){10}, &count, error);

    ck_assert_uint_eq(count.low, status == BS_OK ? 1024 : 0);
    return status;
}

static const bs_problem keyed_bits = {
    sizeof keyed_bits, sizeof(int),       2,
    .list = list_bits, .apply = take_bit, .key_size = sizeof(int)};

static int note_length(void *length, const bs_solution *solution)
{
    *(size_t *)length = solution->length;
    return BS_OK;
}

static bs_status find_path(bs_error *error)
{
    size_t length = 0;
    bs_status status = bs_shortest_path(&keyed_bits, &(int){10}, note_length, &length, error);

    ck_assert_uint_eq(length, status == BS_OK ? 10 : 0);
    return status;
}

static bs_status explore(bs_error *error)
{
    size_t length = 0;
    bs_status status = bs_explore(&keyed_bits, &(int){10}, note_length, &length, error);

    ck_assert(status != BS_OK || length == 10);
    return status;
}

static bs_status (*const calls[])(bs_error *error) = {
    count_queens, count_distinct_queens, complete_queens, check_queens, complete_sudoku,
    make_sudoku,  count_solutions,       find_path,       explore,      read_sudoku};

static void attempt(test_allocator *memory, void *call)
{
    bs_error error = {0};

    use_as_heap(memory);
    assert_memory_verdict(memory, calls[*(int *)call](&error), BS_OK, &error);
}

START_TEST(any_allocation_may_fail)
{
    fail_each_allocation(attempt, &_i);
}
END_TEST

START_TEST(the_join_does_not_fit_in_memory_that_is_short)
{
    const bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = 15};
    test_allocator memory;
    bs_error error;

    test_allocator_init(&memory, 1);
    use_as_heap(&memory);
    ck_assert_int_eq(bs_queens_fits(&puzzle, &error), BS_LIMIT);
    ck_assert_ptr_nonnull(strstr(error.message, "memory is short"));
    ck_assert_int_eq(bs_queens_fits(&puzzle, &error), BS_OK);
    ck_assert_int_eq(memory.blocks, 0);
}
END_TEST

TESTS(puzzles)
{
    tcase_add_loop_test(tc, any_allocation_may_fail, 0, BSI_LENGTH(calls));
    tcase_add_test(tc, the_join_does_not_fit_in_memory_that_is_short);
}
