/* lib/queens/check.c: finds attacks by recording which queen holds each column and diagonal, in
 * O(n) time and memory. */
#include "queens/check.h"

#include "base/error.h"
#include "base/memory.h"

#include <assert.h>
#include <stdio.h>

enum { LETTERS = 26, LINES_FOR_EACH_ROW = 5 }; /* A column, and two diagonals each way. */

typedef struct square_name {
    char text[24];
} square_name;

/* As people write it: "c3", or "3:3" on a board too wide for letters. */
static square_name name_square(int n, int row, int column)
{
    square_name name;

    if (n <= LETTERS)
        (void)snprintf(name.text, sizeof name.text, "%c%d", 'a' + column, row + 1);
    else
        (void)snprintf(name.text, sizeof name.text, "%d:%d", column + 1, row + 1);
    return name;
}

/* `holders` has, for each column and diagonal, 0 or one more than the row of its queen. */
static bs_status claim_lines(int n, const int *columns, int row, int *holders, bs_error *error)
{
    int column = columns[row];
    /* The n columns come first in `holders`, then 2n places for each direction of diagonal. */
    const int lines[] = {column, n + row + column, 4 * n + row - column};

    assert(column >= 0 && column < n);
    for (size_t i = 0; i < BSI_LENGTH(lines); i++) {
        int other = holders[lines[i]] - 1;

        if (other >= 0)
            return bsi_fail(error, BS_EINVAL, "the queens on %s and %s attack each other",
                            name_square(n, other, columns[other]).text,
                            name_square(n, row, column).text);
        holders[lines[i]] = row + 1;
    }
    return BS_OK;
}

bs_status bsi_queens_check_size(int n, int limit, bs_error *error)
{
    if (n < 1)
        return bsi_fail(error, BS_EINVAL, "the number of queens must be at least 1, not %d", n);
    if (n > limit)
        return bsi_fail(error, BS_ETOOBIG, "%d queens are past the limit of %d", n, limit);
    return BS_OK;
}

bs_status bsi_queens_check_board(int n, const int *columns, const bs_allocator *allocator,
                                 bs_error *error)
{
    bs_status status = BS_OK;
    int *holders;

    for (int row = 0; row < n; row++) {
        if (columns[row] < BS_QUEENS_EMPTY || columns[row] >= n)
            return bsi_fail(error, BS_EOFFBOARD, "columns[%d] is %d, which is off the %dx%d board",
                            row, columns[row], n, n);
    }
    holders = bsi_zalloc(allocator, (size_t)n, LINES_FOR_EACH_ROW * sizeof *holders);
    if (holders == NULL)
        return bsi_fail(error, BS_ENOMEM, "no memory to check %d queens", n);
    for (int row = 0; row < n && status == BS_OK; row++) {
        if (columns[row] != BS_QUEENS_EMPTY)
            status = claim_lines(n, columns, row, holders, error);
    }
    bsi_free(allocator, holders);
    return status;
}

bs_status bs_queens_check(int n, const int *columns, bs_error *error)
{
    bs_allocator allocator;
    bs_status status = bsi_queens_check_size(n, BS_QUEENS_MAX_BOARD, error);

    if (status != BS_OK)
        return status;
    if (columns == NULL)
        return bsi_fail(error, BS_EINVAL, "no board was given");
    status = bsi_allocator_init(&allocator, NULL, error);
    return status == BS_OK ? bsi_queens_check_board(n, columns, &allocator, error) : status;
}
