/* The solutions themselves, against naive search. */
#include "naive.h"
#include "support/suite.h"

#include <string.h>

typedef struct comparison {
    bs_search *search;
    int quarters; /* Expect only the solutions that this many quarter turns leave unchanged. */
} comparison;

static bool survives(const board *queens, int quarters)
{
    board turned = *queens;

    while (quarters-- > 0) {
        board before = turned;

        for (int row = 0; row < before.n; row++)
            turned.columns[before.columns[row]] = before.n - 1 - row;
    }
    return memcmp(&turned, queens, sizeof turned) == 0;
}

static void expect_next(const board *expected, void *context)
{
    const comparison *with = context;
    const bs_solution *solution;

    if (!survives(expected, with->quarters))
        return;
    ck_assert_int_eq(bs_search_next(with->search, &solution), BS_OK);
    ck_assert_mem_eq(bs_queens_columns(solution), expected->columns,
                     (size_t)expected->n * sizeof(int));
}

static void expect_lexicographic_order(board queens)
{
    static const int quarters[] = {0, 2, 1};

    for (bs_queens_turn turn = BS_QUEENS_NO_TURN; turn <= BS_QUEENS_QUARTER_TURN; turn++) {
        bs_queens_puzzle puzzle = {.n = queens.n,
                                   .order = BS_QUEENS_LEXICOGRAPHIC,
                                   .turn = turn,
                                   .placed = queens.columns};
        comparison with = {new_search(puzzle), quarters[turn]};
        const bs_solution *solution;

        naive_search(queens, expect_next, &with);
        ck_assert_int_eq(bs_search_next(with.search, &solution), BS_DONE);
        bs_search_free(with.search);
    }
}

START_TEST(solutions_come_in_lexicographic_order)
{
    uint64_t seed = (uint64_t)_i;

    expect_lexicographic_order(empty_board(_i));
    for (int trial = 0; trial < 10; trial++)
        expect_lexicographic_order(random_board(_i, 1 + trial % 2, &seed));
}
END_TEST

static void assert_solved(const board *queens)
{
    for (int row = 0; row < queens->n; row++) {
        int column = queens->columns[row];

        ck_assert(column >= 0 && column < queens->n && !is_attacked(queens, row, column));
    }
}

typedef struct collection {
    board boards[92];
    size_t count;
} collection;

static int collect(void *context, const bs_solution *solution)
{
    collection *seen = context;
    board queens = {.n = 8};

    memcpy(queens.columns, bs_queens_columns(solution), 8 * sizeof(int));
    assert_solved(&queens);
    for (size_t i = 0; i < seen->count; i++)
        ck_assert(memcmp(&seen->boards[i], &queens, sizeof queens) != 0);
    seen->boards[seen->count++] = queens; /* There is no 93rd that passes the checks above. */
    return BS_OK;
}

START_TEST(a_visitor_sees_the_solutions_that_counting_skips_by_symmetry)
{
    collection seen = {.count = 0};

    ck_assert_uint_eq(finish_search(new_search((bs_queens_puzzle){.n = 8}), collect, &seen), 92);
    ck_assert_uint_eq(seen.count, 92);
}
END_TEST

START_TEST(every_size_from_four_has_a_solution)
{
    for (int n = 4; n <= BS_QUEENS_MAX; n++) {
        board queens = solved_board(n);

        assert_solved(&queens);
    }
}
END_TEST

START_TEST(completing_keeps_the_placed_queens_or_changes_nothing)
{
    uint64_t seed = (uint64_t)_i;

    for (int trial = 0; trial < 20; trial++) {
        const board given = random_board(_i, 1 + trial % 5, &seed);
        board queens = given;
        bool possible = naive_search(given, NULL, NULL) > 0;

        ck_assert_int_eq(bs_queens_complete(_i, queens.columns, NULL), possible ? BS_OK : BS_DONE);
        if (possible)
            assert_solved(&queens);
        for (int row = 0; row < _i; row++) {
            if (!possible || given.columns[row] != BS_QUEENS_EMPTY)
                ck_assert_int_eq(queens.columns[row], given.columns[row]);
        }
    }
}
END_TEST

TESTS(listing)
{
    tcase_add_loop_test(tc, solutions_come_in_lexicographic_order, 1, 10);
    tcase_add_test(tc, a_visitor_sees_the_solutions_that_counting_skips_by_symmetry);
    tcase_add_test(tc, every_size_from_four_has_a_solution);
    tcase_add_loop_test(tc, completing_keeps_the_placed_queens_or_changes_nothing, 1, 10);
}
