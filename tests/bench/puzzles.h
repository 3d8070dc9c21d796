/* Puzzles whose states repeat, for the library and for the searches by hand alike. */
#ifndef TESTS_BENCH_PUZZLES_H
#define TESTS_BENCH_PUZZLES_H

#include "base/random.h"

#include <boardsearch/backtrack.h>

#include <stdlib.h>
#include <string.h>

#define PUZZLE(name, type, moves, ...)                                                             \
    static const bs_problem name = {sizeof(bs_problem), sizeof(type), moves,                       \
                                    .key_size = sizeof(type), __VA_ARGS__}

/* ---- Klotski: the corners of each shape's blocks, in rows of five bits. */

typedef struct blocks {
    uint32_t corners[4];
} blocks;

static const blocks klotski_start = {{0x930000, 0x2409, 0x800, 0x2}};

static int list_slides(void *context, const void *state, uint32_t *moves)
{
    static const uint64_t cells[] = {1, 0x21, 3, 0x63};
    static const int steps[] = {-5, 5, -1, 1};
    const uint32_t *corners = ((const blocks *)state)->corners;
    uint64_t empty = 0xf7bdef;
    int count = 0;

    (void)context;
    for (int shape = 0; shape < 4; shape++)
        empty -= corners[shape] * cells[shape];
    for (int shape = 0; shape < 4; shape++) {
        for (uint32_t left = corners[shape]; left; left &= left - 1) {
            int from = __builtin_ctz(left);

            for (int way = 0; way < 4; way++) {
                int to = from + steps[way];

                if (to >= 0 && !(cells[shape] << to & ~(empty | cells[shape] << from)))
                    moves[count++] = (uint32_t)shape << 30 | 1U << from | 1U << to;
            }
        }
    }
    return corners[3] == 1U << 16 ? BS_SOLVED : count;
}

static int slide(void *context, void *state, uint32_t move)
{
    (void)context;
    ((blocks *)state)->corners[move >> 30] ^= move << 2 >> 2;
    return BS_OK;
}

PUZZLE(klotski, blocks, 8, .list = list_slides, .apply = slide);

/* ---- Sliding tiles, a byte each. In the goal, tile i is at place i, and tile 0 is the blank. */

static inline int list_tiles(const uint8_t *tiles, uint32_t side, uint32_t *moves)
{
    uint32_t blank = (uint32_t)((const uint8_t *)memchr(tiles, 0, side * side) - tiles);
    int count = 0;

    if (blank >= side)
        moves[count++] = blank << 8 | (blank - side);
    if (blank % side > 0)
        moves[count++] = blank << 8 | (blank - 1);
    if (blank % side < side - 1)
        moves[count++] = blank << 8 | (blank + 1);
    if (blank < side * side - side)
        moves[count++] = blank << 8 | (blank + side);
    return count;
}

static const uint8_t tiles_in_order[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

static int list_eight(void *context, const void *state, uint32_t *moves)
{
    (void)context;
    return list_tiles(state, 3, moves);
}

static int list_fifteen(void *context, const void *state, uint32_t *moves)
{
    (void)context;
    return memcmp(state, tiles_in_order, 16) == 0 ? BS_SOLVED : list_tiles(state, 4, moves);
}

static int swap_tiles(void *context, void *state, uint32_t move)
{
    uint8_t *tiles = state;
    uint8_t tile = tiles[move >> 8];

    (void)context;
    tiles[move >> 8] = tiles[move & 0xff];
    tiles[move & 0xff] = tile;
    return BS_OK;
}

static uint8_t tile_distance[16][16];

static inline void measure_tile_distances(void)
{
    for (int place = 0; place < 16; place++)
        for (int tile = 1; tile < 16; tile++)
            tile_distance[place][tile] =
                (uint8_t)(abs(tile / 4 - place / 4) + abs(tile % 4 - place % 4));
}

static int64_t manhattan(void *context, const void *state)
{
    int sum = 0;

    (void)context;
    for (int place = 0; place < 16; place++)
        sum += tile_distance[place][((const uint8_t *)state)[place]];
    return sum;
}

PUZZLE(eight, uint8_t[9], 4, .list = list_eight, .apply = swap_tiles);
PUZZLE(fifteen, uint8_t[16], 4, .list = list_fifteen, .apply = swap_tiles, .undo = swap_tiles,
       .remaining = manhattan);

/* ---- The towers of Hanoi: the discs on each peg, with the smallest as bit 0. */

enum { DISCS = 13 };

static int list_discs(void *context, const void *state, uint32_t *moves)
{
    const uint16_t *pegs = state;
    int count = 0;

    (void)context;
    for (uint32_t from = 0; from < 3; from++) {
        uint32_t disc = pegs[from] & (0U - pegs[from]);

        for (uint32_t to = 0; to < 3 && disc; to++)
            if (to != from && !(pegs[to] & (disc - 1)))
                moves[count++] = disc << 4 | from << 2 | to;
    }
    return pegs[2] == (1 << DISCS) - 1 ? BS_SOLVED : count;
}

static int move_disc(void *context, void *state, uint32_t move)
{
    uint16_t *pegs = state;

    (void)context;
    pegs[move >> 2 & 3] ^= (uint16_t)(move >> 4);
    pegs[move & 3] ^= (uint16_t)(move >> 4);
    return BS_OK;
}

PUZZLE(hanoi, uint16_t[3], 3, .list = list_discs, .apply = move_disc);

/* ---- A square grid, from corner to corner. A state is a cell, and so is a move. */

enum { SIDE = 1024, LAST_CELL = SIDE * SIDE - 1 };

static int list_forward(void *context, const void *state, uint32_t *moves)
{
    uint32_t cell = *(const uint32_t *)state;
    int count = 0;

    (void)context;
    if (cell % SIDE < SIDE - 1)
        moves[count++] = cell + 1;
    if (cell / SIDE < SIDE - 1)
        moves[count++] = cell + SIDE;
    return cell == LAST_CELL ? BS_SOLVED : count;
}

static int list_neighbours(void *context, const void *state, uint32_t *moves)
{
    uint32_t cell = *(const uint32_t *)state;
    int count = list_forward(context, state, moves);

    if (count != BS_SOLVED && cell % SIDE > 0)
        moves[count++] = cell - 1;
    if (count != BS_SOLVED && cell >= SIDE)
        moves[count++] = cell - SIDE;
    return count;
}

/* Only the 20 paths to one near cell are solutions, so the count fits in 64 bits. */
static int list_short_of_goal(void *context, const void *state, uint32_t *moves)
{
    int count = list_forward(context, state, moves);

    return *(const uint32_t *)state == 3 * SIDE + 3 ? BS_SOLVED : count == BS_SOLVED ? 0 : count;
}

static int go_to(void *context, void *state, uint32_t cell)
{
    (void)context;
    *(uint32_t *)state = cell;
    return BS_OK;
}

static int64_t small_toll(void *context, const void *state, uint32_t cell)
{
    (void)context;
    (void)state;
    return (int64_t)(bsi_mix(cell) >> 61) + 1;
}

static int64_t huge_toll(void *context, const void *state, uint32_t cell)
{
    (void)context;
    return (int64_t)(bsi_mix((uint64_t)cell << 32 | *(const uint32_t *)state) >> 24);
}

PUZZLE(cheap_maze, uint32_t, 4, .list = list_neighbours, .apply = go_to, .move_cost = small_toll);
PUZZLE(dear_maze, uint32_t, 4, .list = list_neighbours, .apply = go_to, .move_cost = huge_toll);
PUZZLE(lattice, uint32_t, 2, .list = list_short_of_goal, .apply = go_to);

/* ---- English peg solitaire: a byte for each row. A move is three holes in a line. */

static const uint64_t peg_board = 0x1c1c7f7f7f1c1c;
static const uint64_t peg_centre = UINT64_C(1) << 27;

static int list_jumps(void *context, const void *state, uint32_t *moves)
{
    uint64_t pegs = *(const uint64_t *)state;
    int count = 0;

    (void)context;
    for (uint32_t step = 1; step <= 8; step += 7)
        for (uint64_t lines =
                 pegs >> step & (pegs ^ pegs >> 2 * step) & peg_board & peg_board >> 2 * step;
             lines; lines &= lines - 1)
            moves[count++] =
                (1 | 1U << step | 1U << 2 * step) << 8 | (uint32_t)__builtin_ctzll(lines);
    return pegs == peg_centre ? BS_SOLVED : count;
}

static int jump(void *context, void *state, uint32_t move)
{
    (void)context;
    *(uint64_t *)state ^= (uint64_t)(move >> 8) << (move & 0xff);
    return BS_OK;
}

static inline uint64_t swap_bits(uint64_t bits, uint64_t mask, int distance)
{
    uint64_t difference = (bits ^ bits >> distance) & mask;

    return bits ^ difference ^ difference << distance;
}

static inline uint64_t least_of_flips(uint64_t pegs)
{
    uint64_t mirrored =
        swap_bits(swap_bits(swap_bits(pegs, 0x5555555555555555, 1), 0x3333333333333333, 2),
                  0x0f0f0f0f0f0f0f0f, 4) >>
        1;
    uint64_t images[] = {mirrored, __builtin_bswap64(pegs) >> 8, __builtin_bswap64(mirrored) >> 8};

    for (int i = 0; i < 3; i++)
        pegs = images[i] < pegs ? images[i] : pegs;
    return pegs;
}

static void least_image(void *context, const void *state, void *key)
{
    uint64_t pegs = *(const uint64_t *)state;
    uint64_t one = least_of_flips(pegs);
    uint64_t other = least_of_flips(swap_bits(
        swap_bits(swap_bits(pegs, 0x00aa00aa00aa00aa, 7), 0x0000cccc0000cccc, 14), 0xf0f0f0f0, 28));

    (void)context;
    *(uint64_t *)key = one < other ? one : other;
}

PUZZLE(solitaire, uint64_t, 38, .list = list_jumps, .apply = jump, .key = least_image);

#endif
