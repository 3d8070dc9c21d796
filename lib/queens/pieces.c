/* lib/queens/pieces.c: finds the pieces by plain backtracking, and sorts them into cells. */
#include "queens/pieces.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

/* Room is needed before the pieces are known, to choose a method and to size scratch memory. */
static const struct {
    uint32_t in_all;
    uint32_t in_one_set_of_rows;
} room[BSI_QUEENS_MAX_SIDE + 1] = {
    {1, 1},     {2, 1},       {5, 2},         {18, 4},        {87, 10},         {462, 26},
    {2635, 92}, {16870, 296}, {118969, 1174}, {915090, 5366}, {7477813, 26548}, {62905034, 143140}};

typedef struct walk {
    unsigned side;
    int queens;
    int gap[2 * BSI_QUEENS_MAX_PAIRS]; /* From each queen's row to the next one's. */
    uint32_t *ends;                    /* By set of columns; each piece moves its cell's on. */
    bsi_queens_piece *all;             /* NULL while only sizing the cells. */
} walk;

/* The columns that the queens so far attack in the next row, along each kind of line. */
typedef struct attacks {
    unsigned down;
    unsigned left;
    unsigned right;
} attacks;

static size_t count_bounds(int side)
{
    return ((size_t)1 << 2 * side) + 1;
}

size_t bsi_queens_pieces_size(int side)
{
    return count_bounds(side) * sizeof(uint32_t) + room[side].in_all * sizeof(bsi_queens_piece);
}

size_t bsi_queens_most_pieces(int side)
{
    return room[side].in_one_set_of_rows;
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

/* `pairs` holds the piece so far, with its first pair in the lowest byte. */
static void extend(const walk *way, int queen, attacks from, uint32_t pairs)
{
    unsigned open = ((1U << way->side) - 1) & ~(from.down | from.left | from.right);

    if (queen == way->queens) {
        uint32_t place = way->ends[from.down]++;

        for (int i = 0; i < BSI_QUEENS_MAX_PAIRS && way->all != NULL; i++)
            way->all[place].pairs[i] = (uint8_t)(pairs >> 8 * i);
        return;
    }
    for (; open != 0; open &= open - 1) {
        unsigned bit = open & -open;
        uint32_t digit = (uint32_t)__builtin_ctz(open) * (queen % 2 == 0 ? 1 : way->side);
        attacks next = {from.down | bit, (from.left | bit) >> way->gap[queen],
                        (from.right | bit) << way->gap[queen]};

        extend(way, queen + 1, next, pairs + (digit << 8 * (queen / 2)));
    }
}

void bsi_queens_pieces_add(bsi_queens_pieces *pieces, unsigned rows)
{
    size_t cells = (size_t)1 << pieces->side;
    uint32_t *bounds = &pieces->bounds[rows * cells];
    uint32_t start = bounds[0];
    walk way = {
        .side = (unsigned)pieces->side, .queens = __builtin_popcount(rows), .ends = bounds + 1};
    bool fits = way.queens <= 2 * BSI_QUEENS_MAX_PAIRS;

    for (int queen = 0; fits && queen + 1 < way.queens; queen++, rows &= rows - 1)
        way.gap[queen] = __builtin_ctz(rows & (rows - 1)) - __builtin_ctz(rows);
    memset(way.ends, 0, cells * sizeof *way.ends);
    if (fits)
        extend(&way, 0, (attacks){0}, 0);
    for (size_t cell = 0; cell < cells; cell++) {
        uint32_t size = way.ends[cell];

        way.ends[cell] = start;
        start += size;
    }
    assert(start <= room[pieces->side].in_all);
    assert(start - bounds[0] <= room[pieces->side].in_one_set_of_rows);
    way.all = pieces->all;
    if (fits)
        extend(&way, 0, (attacks){0}, 0);
}
