/* lib/queens/position.c: places queens with forward checking, and chooses the next row to fill by
 * the rule of minimum remaining values.
 *
 * Invariant: a queen goes only on an open square, so no two attack each other. */
#include "queens/position.h"

#include <assert.h>
#include <limits.h>
#include <stddef.h>
#include <stdlib.h>

_Static_assert(BS_QUEENS_MAX == 32, "a set of lines is one uint32_t");
_Static_assert(offsetof(bsi_queens_position, column) == 0, "a state starts with the board");

void bsi_queens_clear(bsi_queens_position *position, int size)
{
    uint32_t all = UINT32_MAX >> (BS_QUEENS_MAX - size);

    assert(size >= 1 && size <= BS_QUEENS_MAX);
    *position = (bsi_queens_position){.size = size, .empty_rows = all, .empty_columns = all};
    for (int row = 0; row < size; row++) {
        position->open[row] = all;
        position->column[row] = BS_QUEENS_EMPTY;
    }
}

void bsi_queens_put(bsi_queens_position *position, int row, int column)
{
    uint32_t bit = UINT32_C(1) << column;

    assert(row >= 0 && row < position->size && column >= 0 && column < position->size);
    if (!bsi_queens_is_open(position, row, column)) {
        position->refused |= position->column[row] != column;
        return;
    }
    assert(position->empty_rows >> row & 1 && position->empty_columns & bit);
    position->empty_rows &= ~(UINT32_C(1) << row);
    position->empty_columns &= ~bit;
    position->column[row] = column;
    position->open[row] = 0;
    for (uint32_t rows = position->empty_rows; rows != 0; rows &= rows - 1) {
        int other = __builtin_ctz(rows);
        int distance = abs(other - row);

        position->open[other] &= ~(bit | bit << distance | bit >> distance);
    }
}

bool bsi_queens_is_stuck(const bsi_queens_position *position)
{
    uint32_t reached = 0;

    for (uint32_t rows = position->empty_rows; rows != 0; rows &= rows - 1) {
        uint32_t open = position->open[__builtin_ctz(rows)];

        if (open == 0)
            return true;
        reached |= open;
    }
    return position->refused || reached != position->empty_columns;
}

int bsi_queens_row_squares(const bsi_queens_position *position, int row, uint32_t *squares)
{
    int count = 0;

    for (uint32_t open = position->open[row]; open != 0; open &= open - 1)
        squares[count++] = bsi_queens_square(row, __builtin_ctz(open));
    return count;
}

/* Few open squares mean few branches, and a queen near the middle closes the most squares.
 * This shapes the search tree, so a change here needs a new version of it. */
int bsi_queens_tightest_row(const bsi_queens_position *position, uint32_t rows)
{
    int best = 0;
    int least = INT_MAX;

    assert(rows != 0 && (rows & ~position->empty_rows) == 0);
    for (; rows != 0; rows &= rows - 1) {
        int row = __builtin_ctz(rows);
        int cost = 2 * __builtin_popcount(position->open[row]) + abs(2 * row + 1 - position->size);

        if (cost < least) {
            least = cost;
            best = row;
        }
    }
    return best;
}
