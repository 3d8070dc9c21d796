/* lib/queens/join/pieces.c: fills the table of pieces by dynamic programming: each cell comes from
 * the cells with one queen fewer.
 *
 * Invariant: the cells lie in order of their rows and then their columns, so each ends where the
 * next starts. */
#include "queens/join/pieces.h"

#include "base/memory.h"

#include <assert.h>

/* The numbers of pieces, by side. They are needed before the table is built, to choose a method and
 * to size scratch memory; building it asserts them. */
static const struct {
    uint32_t in_all;
    uint32_t in_one_set_of_rows;
} piece_counts[BSI_QUEENS_MAX_SIDE + 1] = {
    {1, 1},     {2, 1},       {5, 2},         {18, 4},        {87, 10},         {462, 26},
    {2635, 92}, {16870, 296}, {118969, 1174}, {915090, 5366}, {7477813, 26548}, {62905034, 143140}};

/* The last row of a set, as the pieces in the rows above see it. */
typedef struct last_row {
    unsigned above;
    int queens_above;
    /* By a byte of such a piece: the columns that its queens attack along diagonals. */
    uint16_t attacked[BSI_QUEENS_MAX_PAIRS][BSI_QUEENS_MAX_SIDE * BSI_QUEENS_MAX_SIDE];
} last_row;

static size_t count_bounds(int side)
{
    return ((size_t)1 << 2 * side) + 1;
}

/* With room for one more piece, since each is written before it is tested. */
size_t bsi_queens_pieces_size(int side)
{
    return count_bounds(side) * sizeof(uint32_t) +
           (piece_counts[side].in_all + 1) * sizeof(bsi_queens_piece);
}

size_t bsi_queens_most_pieces(int side)
{
    return piece_counts[side].in_one_set_of_rows;
}

bool bsi_queens_pieces_init(bsi_queens_pieces *pieces, int side, const bs_allocator *allocator)
{
    uint32_t *bounds = bsi_alloc(allocator, 1, bsi_queens_pieces_size(side));

    if (bounds == NULL)
        return false;
    bounds[0] = 0;
    *pieces = (bsi_queens_pieces){side, bounds, (void *)(bounds + count_bounds(side))};
    return true;
}

void bsi_queens_pieces_free(bsi_queens_pieces *pieces, const bs_allocator *allocator)
{
    bsi_free(allocator, pieces->bounds);
}

/* Tabulates which columns of the last of `rows` the queens in the other rows attack. */
static last_row find_last_row(int side, unsigned rows)
{
    int row = 31 - __builtin_clz(rows);
    last_row last = {.above = rows ^ 1U << row};

    for (unsigned rest = last.above; rest != 0; rest &= rest - 1) {
        int queen = last.queens_above++;
        int distance = row - __builtin_ctz(rest);

        for (int pair = 0; pair < side * side; pair++) {
            unsigned bit = 1U << bsi_queens_column(side, pair, queen);

            last.attacked[queen / 2][pair] |= (uint16_t)(bit << distance | bit >> distance);
        }
    }
    return last;
}

/* Writes the cell's pieces from `end` on, and returns their end. A branch on the test would
 * often be mispredicted, so a candidate that fails is just overwritten. */
static uint32_t fill_cell(bsi_queens_pieces *pieces, const last_row *last, unsigned columns,
                          uint32_t end)
{
    bsi_queens_piece *all = pieces->all;
    int byte = last->queens_above / 2;
    int unit = last->queens_above % 2 == 0 ? 1 : pieces->side;

    for (unsigned rest = columns; rest != 0; rest &= rest - 1) {
        int column = __builtin_ctz(rest);
        const uint32_t *cell = bsi_queens_cell(pieces, last->above, columns ^ 1U << column);

        for (uint32_t from = cell[0], to = cell[1]; from < to; from++) {
            const uint8_t *pairs = all[from].pairs;
            unsigned attacked = last->attacked[0][pairs[0]] | last->attacked[1][pairs[1]] |
                                last->attacked[2][pairs[2]] | last->attacked[3][pairs[3]];

            all[end] = all[from];
            all[end].pairs[byte] = (uint8_t)(pairs[byte] + column * unit);
            end += ~attacked >> column & 1;
        }
    }
    return end;
}

void bsi_queens_pieces_add(bsi_queens_pieces *pieces, unsigned rows)
{
    unsigned cells = 1U << pieces->side;
    uint32_t *bounds = &pieces->bounds[(size_t)rows * cells];
    int queens = __builtin_popcount(rows);
    bool extends = queens > 0 && queens <= 2 * BSI_QUEENS_MAX_PAIRS;
    last_row last = extends ? find_last_row(pieces->side, rows) : (last_row){0};
    uint32_t end = bounds[0];

    assert(pieces->bounds && rows < cells);
    if (queens == 0)
        pieces->all[end++] = (bsi_queens_piece){0};
    for (unsigned columns = 0; columns < cells; columns++) {
        if (extends && __builtin_popcount(columns) == queens)
            end = fill_cell(pieces, &last, columns, end);
        bounds[columns + 1] = end;
    }
    assert(end <= piece_counts[pieces->side].in_all);
    assert(end - bounds[0] <= piece_counts[pieces->side].in_one_set_of_rows);
}
