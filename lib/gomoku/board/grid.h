/* lib/gomoku/board/grid.h: the stones, in a mailbox: a flat array with walls round the board.
 *
 * A point's place in the array is its cell. Rows share the wall between them.
 *
 * Invariant: the walls are as thick as any rule looks along a line, so stepping from a point needs
 * no test for the edge. */
#ifndef BSI_GRID_H
#define BSI_GRID_H

#include <boardsearch/gomoku/board.h>

#include <assert.h>
#include <string.h>

enum {
    BSI_WALL = 3,    /* Beside BS_EMPTY, BS_BLACK and BS_WHITE. */
    BSI_REACH = 5,   /* A five through a point, and the point beyond its end. */
    BSI_STRIDE = 32, /* From a cell to the one above it. */
    BSI_FIRST_CELL = (BSI_REACH + 1) * BSI_STRIDE,
    BSI_CELLS = 2 * BSI_FIRST_CELL + BS_BOARD_MAX_SIZE * BSI_STRIDE,
    BSI_MAX_POINTS = BS_BOARD_MAX_SIZE * BS_BOARD_MAX_SIZE,
    BSI_DIRECTIONS = 4
};

_Static_assert(BS_BOARD_MAX_SIZE + BSI_REACH < BSI_STRIDE, "a wall must fit between the rows");
_Static_assert(BSI_WALL == (BS_BLACK | BS_WHITE), "a wall must block as both colours do");

typedef struct bsi_grid {
    uint8_t at[BSI_CELLS];
} bsi_grid;

/* From a cell to the next along a row, a column and the two diagonals. */
static inline int bsi_step(int direction)
{
    static const int steps[BSI_DIRECTIONS] = {1, BSI_STRIDE, BSI_STRIDE + 1, BSI_STRIDE - 1};

    return steps[direction];
}

static inline int bsi_cell(bs_point point)
{
    return BSI_FIRST_CELL + point.row * BSI_STRIDE + point.column;
}

static inline bs_point bsi_point(int cell)
{
    unsigned offset = (unsigned)(cell - BSI_FIRST_CELL);

    return (bs_point){(int)(offset % BSI_STRIDE), (int)(offset / BSI_STRIDE)};
}

static inline bs_colour bsi_opponent(bs_colour colour)
{
    return (bs_colour)(colour ^ (BS_BLACK | BS_WHITE));
}

static inline void bsi_grid_clear(bsi_grid *grid, int size)
{
    assert(size >= BS_BOARD_MIN_SIZE && size <= BS_BOARD_MAX_SIZE);
    memset(grid->at, BSI_WALL, sizeof grid->at);
    for (int row = 0; row < size; row++)
        memset(&grid->at[bsi_cell((bs_point){0, row})], BS_EMPTY, (size_t)size);
}

#endif
