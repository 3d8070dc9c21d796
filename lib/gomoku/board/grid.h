/* lib/gomoku/board/grid.h: stones in a flat array with walls round them.
 *
 * A point's place in the array is its cell. The walls are as thick as any rule looks along a line,
 * so stepping from a point needs no test for the edge. Rows share the wall between them. */
#ifndef BSI_GRID_H
#define BSI_GRID_H

#include <boardsearch/gomoku/board.h>

#include <string.h>

enum {
    BSI_WALL = 3,  /* Beside BS_EMPTY, BS_BLACK and BS_WHITE. */
    BSI_REACH = 5, /* A five through a point, and the point beyond its end. */
    BSI_STRIDE = 32,
    BSI_FIRST_CELL = (BSI_REACH + 1) * BSI_STRIDE,
    BSI_CELLS = 2 * BSI_FIRST_CELL + BS_BOARD_MAX_SIZE * BSI_STRIDE,
    BSI_MAX_POINTS = BS_BOARD_MAX_SIZE * BS_BOARD_MAX_SIZE,
    BSI_DIRECTIONS = 4
};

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
    memset(grid->at, BSI_WALL, sizeof grid->at);
    for (int row = 0; row < size; row++)
        memset(&grid->at[bsi_cell((bs_point){0, row})], BS_EMPTY, (size_t)size);
}

#endif
