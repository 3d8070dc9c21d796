/* lib/queens/position.h: a board with some queens on it, none of which attacks another.
 *
 * Invariant: `open[row]` has a bit for each column of `row` that no queen holds or attacks, so it
 * is zero for a row with a queen. Placing a queen costs O(n). */
#ifndef BSI_QUEENS_POSITION_H
#define BSI_QUEENS_POSITION_H

#include <boardsearch/queens.h>

typedef struct bsi_queens_position {
    int column[BS_QUEENS_MAX]; /* The board, which comes first for family.h. */
    int size;
    uint32_t empty_rows; /* A bit for each line without a queen. */
    uint32_t empty_columns;
    uint32_t open[BS_QUEENS_MAX];
    bool refused; /* A queen could not be placed, so there is no solution. */
} bsi_queens_position;

static inline bool bsi_queens_is_open(const bsi_queens_position *position, int row, int column)
{
    return (position->open[row] >> column & 1) != 0;
}

/* A square as one number, which is how the search knows a move. */
static inline uint32_t bsi_queens_square(int row, int column)
{
    return (uint32_t)(row * BS_QUEENS_MAX + column);
}

/* Makes an empty board. */
void bsi_queens_clear(bsi_queens_position *position, int size);

/* Does nothing if the queen is there already, and refuses any other square that is not open. */
void bsi_queens_put(bsi_queens_position *position, int row, int column);

/* Whether a queen was refused, or some empty row or column has no open square left. */
bool bsi_queens_is_stuck(const bsi_queens_position *position);

/* Writes a row's open squares, and returns how many. */
int bsi_queens_row_squares(const bsi_queens_position *position, int row, uint32_t *squares);

/* The row of the set `rows`, which is not empty, that a search does best to fill first. */
int bsi_queens_tightest_row(const bsi_queens_position *position, uint32_t rows);

#endif
