/* lib/gomoku/exact/position.c: moves and a simple evaluation for the exact search.
 *
 * A span is five points in a line. One that holds a single colour could still become a five, and
 * is worth more the fuller it is; a position is worth the mover's spans less the opponent's.
 *
 * Invariant: `spans` counts the stones on `grid`, and `balance` sums their worth. A move updates
 * the 20 spans through it, so evaluating is O(1). */
#include "gomoku/exact/position.h"

#include "base/compiler.h"

#include <boardsearch/gomoku/exact.h>

#include <assert.h>

/* A span is stored as its black stones plus WHITE times its white ones. One that crosses the edge
 * starts at OUTSIDE, where nothing has any worth. */
enum { SPAN = 5, WHITE = SPAN + 1, OUTSIDE = WHITE * WHITE, SPAN_CODES = 2 * OUTSIDE };

/* What a span adds to the balance, which is from Black's side. */
static const int16_t worth[SPAN_CODES] = {
    [1] = 1,      [2] = 6,          [3] = 36,          [4] = 216,
    [WHITE] = -1, [2 * WHITE] = -6, [3 * WHITE] = -36, [4 * WHITE] = -216,
};

/* For move ordering: what an empty point of a span is worth to Black, then to White. Building on a
 * span comes before spoiling an equal one, and a five before everything. */
static const int16_t order_weights[2][SPAN_CODES] = {
    {1, 5, 30, 180, 20000, [WHITE] = 3, [2 * WHITE] = 18, [3 * WHITE] = 108, [4 * WHITE] = 3000},
    {1, 3, 18, 108, 3000, [WHITE] = 5, [2 * WHITE] = 30, [3 * WHITE] = 180, [4 * WHITE] = 20000},
};

static int span_unit(bs_colour colour)
{
    return colour == BS_BLACK ? 1 : WHITE;
}

/* Returns whether the stone fills a span with its colour, which it must do to win. */
static bool add_stone(bsi_exact *position, int cell, bs_colour colour)
{
    bs_point point = bsi_point(cell);
    int unit = span_unit(colour);
    int gain = 0;
    bool filled = false;

    assert(position->grid.at[cell] == BS_EMPTY);
#pragma GCC unroll 5
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++) {
#pragma GCC unroll 5
        for (int back = 0; back < SPAN; back++) {
            uint8_t *span = &position->spans[direction][cell - back * bsi_step(direction)];
            int code = *span + unit;
            gain += worth[code] - worth[*span];
            filled |= code == SPAN * unit;
            *span = (uint8_t)code;
        }
    }
    position->grid.at[cell] = (uint8_t)colour;
    position->rows[point.row] |= 1U << point.column;
    position->now.balance += gain;
    position->now.hash ^= bsi_zobrist(cell, colour);
    position->now.empty--;
    return filled;
}

/* Leaves `now` alone, which the caller restores whole. */
static void remove_stone(bsi_exact *position, int cell, bs_colour colour)
{
    bs_point point = bsi_point(cell);

    assert(position->grid.at[cell] == colour);
#pragma GCC unroll 5
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++) {
#pragma GCC unroll 5
        for (int back = 0; back < SPAN; back++)
            position->spans[direction][cell - back * bsi_step(direction)] -=
                (uint8_t)span_unit(colour);
    }
    position->grid.at[cell] = BS_EMPTY;
    position->rows[point.row] &= ~(1U << point.column);
}

static void clear_spans(bsi_exact *position)
{
    const uint8_t *at = position->grid.at;

    for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
        for (int cell = 0; cell < BSI_CELLS; cell++) {
            bool inside =
                at[cell] != BSI_WALL && at[cell + (SPAN - 1) * bsi_step(direction)] != BSI_WALL;
            position->spans[direction][cell] = inside ? 0 : OUTSIDE;
        }
}

void bsi_exact_init(bsi_exact *position, const bs_board *board, int reach)
{
    int size = bs_board_size(board);

    assert(!bs_board_over(board) && reach >= 1 && reach <= BS_EVERY_POINT);
    memset(position, 0, sizeof *position);
    position->size = size;
    position->reach = reach;
    position->rule = bs_board_rule(board);
    position->now.empty = size * size;
    position->now.turn = bs_board_turn(board);
    bsi_grid_clear(&position->grid, size);
    clear_spans(position);
    for (int i = 0; i < size * size; i++) {
        bs_point point = {i % size, i / size};
        bs_colour colour = bs_board_stone(board, point);
        if (colour != BS_EMPTY)
            (void)add_stone(position, bsi_cell(point), colour);
    }
}

int bsi_exact_play(void *state, int move)
{
    bsi_exact *position = state;
    bs_colour colour = position->now.turn;

    assert(position->plies < BS_MINIMAX_MAX_DEPTH && !bsi_exact_over(position));
    position->past[position->plies++] = position->now;
    position->now.turn = bsi_opponent(colour);
    if (move != BSI_NO_CELL && add_stone(position, move, colour))
        position->now.lost = bsi_wins_at(&position->grid, move, position->rule, colour);
    return 0;
}

void bsi_exact_undo(void *state, int move)
{
    bsi_exact *position = state;

    assert(position->plies > 0);
    position->now = position->past[--position->plies];
    if (move != BSI_NO_CELL)
        remove_stone(position, move, position->now.turn);
}

int bsi_exact_evaluate(void *state)
{
    const bsi_exact_summary *now = &((const bsi_exact *)state)->now;
    int score = now->turn == BS_BLACK ? now->balance : -now->balance;

    if (bsi_exact_over(state))
        return now->lost ? -BS_MINIMAX_WIN : 0;
    return BSI_CLAMP(score, -BS_GOMOKU_MAX_ESTIMATE, BS_GOMOKU_MAX_ESTIMATE);
}

uint64_t bsi_exact_hash(void *state)
{
    const bsi_exact *position = state;

    return position->now.hash ^ position->now.turn;
}

/* The empty points of `row` within `reach` of a stone, a bit for each. */
static uint32_t near_points(const bsi_exact *position, int row, int reach)
{
    uint32_t near = reach == BS_EVERY_POINT ? UINT32_MAX : 0;

    for (int i = BSI_MAX(0, row - reach); i <= row + reach && i < position->size; i++)
        near |= position->rows[i];
    for (int i = 0; i < reach; i++)
        near |= near << 1 | near >> 1;
    return near & ~position->rows[row] & ((1U << position->size) - 1);
}

/* A number that sorts the likeliest move highest, with the cell as its remainder by BSI_CELLS. */
static int rank_move(const bsi_exact *position, int cell)
{
    const int16_t *weights = order_weights[position->now.turn == BS_WHITE];
    int sum = 0;

#pragma GCC unroll 5
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++) {
#pragma GCC unroll 5
        for (int back = 0; back < SPAN; back++)
            sum += weights[position->spans[direction][cell - back * bsi_step(direction)]];
    }
    return sum * BSI_CELLS + cell;
}

/* One step of an insertion sort, highest first. */
static void insert_rank(int *ranks, int count, int rank)
{
    for (; count > 0 && ranks[count - 1] < rank; count--)
        ranks[count] = ranks[count - 1];
    ranks[count] = rank;
}

/* Lists the legal points within `reach` of a stone, the likeliest first. */
static int list_within(bsi_exact *position, int reach, int *moves)
{
    bool fouls = bsi_has_fouls(position->rule, position->now.turn);
    int count = 0;

    for (int row = 0; row < position->size; row++)
        for (uint32_t near = near_points(position, row, reach); near; near &= near - 1) {
            int cell = bsi_cell((bs_point){__builtin_ctz(near), row});
            if (!fouls || bsi_foul_at(&position->grid, cell) == BS_FOUL_NONE)
                insert_rank(moves, count++, rank_move(position, cell));
        }
    for (int i = 0; i < count; i++)
        moves[i] %= BSI_CELLS;
    return count;
}

int bsi_exact_every_move(void *state, int *moves)
{
    if (bsi_exact_over(state))
        return 0;
    int count = list_within(state, BS_EVERY_POINT, moves);
    if (count == 0) /* Every empty point is forbidden, so Black passes. */
        moves[count++] = BSI_NO_CELL;
    return count;
}

int bsi_exact_moves(void *state, int *moves)
{
    bsi_exact *position = state;
    int size = position->size;

    if (bsi_exact_over(position))
        return 0;
    if (position->now.empty == size * size && position->reach != BS_EVERY_POINT) {
        moves[0] = bsi_centre(size);
        return 1;
    }
    int count = list_within(position, position->reach, moves);
    return count ? count : bsi_exact_every_move(state, moves);
}
