#include "naive.h"

#include "base/random.h"
#include "support/suite.h"

#include <stdlib.h>

board empty_board(int n)
{
    board queens = {.n = n};

    for (int row = 0; row < n; row++)
        queens.columns[row] = BS_QUEENS_EMPTY;
    return queens;
}

bool is_attacked(const board *queens, int row, int column)
{
    for (int other = 0; other < queens->n; other++) {
        int across = abs(queens->columns[other] - column);

        if (other != row && queens->columns[other] != BS_QUEENS_EMPTY &&
            (across == 0 || across == abs(other - row)))
            return true;
    }
    return false;
}

uint64_t naive_search(board queens, void (*visit)(const board *solution, void *context),
                      void *context)
{
    uint64_t count = 0;
    int row = 0;

    while (row < queens.n && queens.columns[row] != BS_QUEENS_EMPTY)
        row++;
    if (row == queens.n) {
        if (visit)
            visit(&queens, context);
        return 1;
    }
    for (int column = 0; column < queens.n; column++) {
        queens.columns[row] = column;
        if (!is_attacked(&queens, row, column))
            count += naive_search(queens, visit, context);
    }
    return count;
}

board random_board(int n, int count, uint64_t *seed)
{
    board queens = empty_board(n);

    while (count-- > 0) {
        int row = (int)bsi_random_below(seed, (uint32_t)n);
        int column = (int)bsi_random_below(seed, (uint32_t)n);

        if (!is_attacked(&queens, row, column))
            queens.columns[row] = column;
    }
    return queens;
}

board solved_board(int n)
{
    board queens = empty_board(n);

    ck_assert_int_eq(bs_queens_complete(n, queens.columns, NULL), BS_OK);
    return queens;
}

board thin_out(board queens, int count, uint64_t *seed)
{
    while (count > 0) {
        int *column = &queens.columns[bsi_random_below(seed, (uint32_t)queens.n)];

        count -= *column != BS_QUEENS_EMPTY;
        *column = BS_QUEENS_EMPTY;
    }
    return queens;
}

bs_search *new_search(bs_queens_puzzle puzzle)
{
    bs_search *search;

    puzzle.size = sizeof puzzle;
    ck_assert_int_eq(bs_queens_search_new(&search, &puzzle, NULL, NULL), BS_OK);
    return search;
}

uint64_t finish_search(bs_search *search, bs_visitor *visit, void *context)
{
    bs_count total;

    ck_assert_int_eq(bs_search_run(search, visit, context), BS_DONE);
    ck_assert_int_eq(bs_search_total(search, &total), BS_OK);
    ck_assert_uint_eq(total.high, 0);
    bs_search_free(search);
    return total.low;
}
