/* lib/gomoku/board/position.c: makes and unmakes moves, with incremental pattern updates.
 *
 * A cell's view is the empty points of its eight rays. Seeing is mutual, so the view of a move is
 * exactly the points whose rays it changes. There are 25 or so, and each takes a few table look-ups
 * and no branch.
 *
 * Invariant: every state that a move changes is first pushed on the undo stack. */
#include "gomoku/board/position.h"

#include "base/compiler.h"

#include <assert.h>

#define FIELD(i) (UINT64_C(1) << BSI_THREAT_COUNT_BITS * (i))

/* What a point with this threat adds to its colour's counts. */
static const uint64_t count_unit[UINT8_MAX + 1] = {
    [BSI_DOUBLE_THREE] = FIELD(0), [BSI_FOUR] = FIELD(1),
    [BSI_FOUR_PLUS] = FIELD(2),    [BSI_FOUR_PLUS | BSI_MAYBE_FOUL] = FIELD(2),
    [BSI_FOUR_THREE] = FIELD(3),   [BSI_OPEN_FOUR] = FIELD(4),
    [BSI_FIVE] = FIELD(5)};

/* Looks up the ray on one side of `cell` from the stones on the grid. */
static uint8_t read_ray(const bsi_position *position, int cell, int side)
{
    unsigned key = 0;

    for (int distance = BSI_REACH; distance > 0; distance--)
        key = key << 2 | position->grid.at[cell + distance * bsi_side_step(side)];
    return position->lines->rays->of_key[key];
}

/* Computes an empty cell's state from the grid, and counts its threats at ply 0. */
static void set_cell_state(bsi_position *position, int cell)
{
    bsi_cell_state *state = &position->cell_states[cell];

    *state = (bsi_cell_state){.cell = (uint16_t)cell};
    for (int side = 0; side < BSI_SIDES; side++)
        state->rays[side] = read_ray(position, cell, side);
    for (int side = 0; side < BSI_SIDES; side += 2)
        state->lines[side / 2] = position->lines->of[state->rays[side]][state->rays[side + 1]];
    for (int c = 0; c < 2; c++) {
        for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
            state->codes[c] += (uint16_t)bsi_code(state->lines[direction].shape[c]);
        state->threats[c] = position->lines->threats[c][state->codes[c]];
        position->threats[c][cell] = state->threats[c];
        position->plies[0].threat_counts[c] += count_unit[state->threats[c]];
    }
}

void bsi_position_set(bsi_position *position, const bsi_grid *grid, int size, bs_rule rule,
                      bs_colour turn)
{
    /* Size and rule are in the key, as one transposition table may serve several games. */
    uint64_t key = bsi_mix((uint64_t)(size * BSI_RULES + (int)rule) << 32);

    assert(turn == BS_BLACK || turn == BS_WHITE);
    position->grid = *grid;
    position->stones = (bsi_cells){{0}};
    position->lines = bsi_lines_of(rule);
    position->rule = rule;
    position->turn = turn;
    position->size = size;
    position->empty = 0;
    position->ply = 0;
    position->plies[0] = (bsi_ply){0};
    memset(position->threats, 0, sizeof position->threats);
    for (int cell = 0; cell < BSI_CELLS; cell++) {
        if (grid->at[cell] == BS_EMPTY) {
            set_cell_state(position, cell);
            position->empty++;
        } else if (grid->at[cell] != BSI_WALL) {
            bsi_cells_add(&position->stones, cell);
            key ^= bsi_zobrist(cell, grid->at[cell]);
        }
    }
    position->plies[0].key = turn == BS_BLACK ? key : ~key;
}

/* Bit 8 * side + i: the point at distance i + 1 on that side is empty and in view. */
static uint64_t points_in_view(const bsi_lines *lines, const bsi_cell_state *state)
{
    uint64_t view = 0;

#pragma GCC unroll 8
    for (int side = 0; side < BSI_SIDES; side++)
        view |= (uint64_t)lines->rays->empty[state->rays[side]] << 8 * side;
    return view & lines->reach * UINT64_C(0x0101010101010101);
}

#define RAY(step) (step), 2 * (step), 3 * (step), 4 * (step), 5 * (step), 0, 0, 0
#define RAYS(step) RAY(step), RAY(-(step))

/* From a move to the point of each bit of its view. */
static const int16_t offsets[64] = {RAYS(1), RAYS(BSI_STRIDE), RAYS(BSI_STRIDE + 1),
                                    RAYS(BSI_STRIDE - 1)};

/* Both colours' codes, as they lie in a state. They add and subtract as one number. */
static uint32_t codes_of(const bsi_lines *lines, const bsi_line *line)
{
    uint32_t codes;

    memcpy(&codes, lines->codes[line->shape[1]][line->shape[0]], sizeof codes);
    return codes;
}

/* Gives each point in the move's view its new line. Returns the part of the view, a few points,
 * whose threats may have changed with it. */
static uint64_t update_lines(bsi_position *position, int cell, bsi_ply *ply)
{
    /* Codes below 4 hold nothing but twos, which are no threat. */
    const uint32_t above_twos = ~(UINT32_C(0x00010001) * 3);
    const bsi_lines *lines = position->lines;
    const uint8_t(*after)[BSI_RAYS] = lines->rays->after[bsi_index(position->turn)];
    bsi_cell_state *move = &position->cell_states[cell];
    bsi_cell_change *change = &position->changes[ply->changes];
    uint64_t dirty = 0;

    /* A point on one side of the move has the new stone in its ray on the opposite side, `side ^
     * 1`. Its line in that direction follows from its two rays, and its codes from the line. */
    for (uint64_t view = points_in_view(lines, move); view; view &= view - 1, change++) {
        size_t bit = (size_t)__builtin_ctzll(view);
        size_t side = bit / 8;
        bsi_cell_state *state = move + offsets[bit];
        uint8_t ray = after[bit % 8][state->rays[side ^ 1]];
        const bsi_line *line = &lines->of[ray][state->rays[side]];
        uint32_t step = codes_of(lines, line) - codes_of(lines, &state->lines[side / 2]);
        uint32_t before;

        memcpy(&before, state->codes, sizeof before);
        change->before = *state;
        change->direction = (uint16_t)(side / 2);
        change->pattern = line->pattern;
        state->rays[side ^ 1] = ray;
        state->lines[side / 2] = *line;

        uint32_t codes = before + step;
        memcpy(state->codes, &codes, sizeof codes);
        dirty |= (uint64_t)(((before | codes) & above_twos) != 0) << bit;
    }
    assert(change <= position->changes + BSI_LENGTH(position->changes));
    ply->changes = (int)(change - position->changes);
    return dirty;
}

/* Updates the lines that a stone on `cell` changes, and then the threats and their counts. */
static void update_view(bsi_position *position, int cell, bsi_ply *ply)
{
    uint64_t threat_counts[2] = {ply->threat_counts[0], ply->threat_counts[1]};

    for (uint64_t view = update_lines(position, cell, ply); view; view &= view - 1) {
        int other = cell + offsets[__builtin_ctzll(view)];
        bsi_cell_state *state = &position->cell_states[other];

#pragma GCC unroll 2
        for (int c = 0; c < 2; c++) {
            uint8_t threat = position->lines->threats[c][state->codes[c]];

            threat_counts[c] += count_unit[threat] - count_unit[state->threats[c]];
            state->threats[c] = position->threats[c][other] = threat;
        }
    }
    memcpy(ply->threat_counts, threat_counts, sizeof threat_counts);
}

void bsi_position_play(bsi_position *position, int cell)
{
    bsi_ply *ply = &position->plies[position->ply + 1];

    assert(position->ply < BSI_MAX_PLIES);
    assert(cell == BSI_NO_CELL || position->grid.at[cell] == BS_EMPTY);
    *ply = ply[-1];
    ply->key = bsi_key_after(position, cell);
    ply->cell = cell;
    if (cell != BSI_NO_CELL) {
        for (int c = 0; c < 2; c++) {
            ply->threat_counts[c] -= count_unit[position->threats[c][cell]];
            position->threats[c][cell] = 0;
        }
        update_view(position, cell, ply);
        position->grid.at[cell] = (uint8_t)position->turn;
        bsi_cells_add(&position->stones, cell);
        position->empty--;
    }
    position->turn = bsi_opponent(position->turn);
    position->ply++;
}

/* Copies a cell's threats to the packed arrays. */
static void publish_threats(bsi_position *position, const bsi_cell_state *state)
{
    int cell = state->cell;

    position->threats[0][cell] = state->threats[0];
    position->threats[1][cell] = state->threats[1];
}

void bsi_position_undo(bsi_position *position)
{
    assert(position->ply > 0);

    const bsi_ply *ply = &position->plies[position->ply--];
    const bsi_cell_change *end = &position->changes[ply->changes];

    position->turn = bsi_opponent(position->turn);
    if (ply->cell == BSI_NO_CELL)
        return;
    assert(position->grid.at[ply->cell] == position->turn);
    for (const bsi_cell_change *change = &position->changes[ply[-1].changes]; change < end;
         change++) {
        position->cell_states[change->before.cell] = change->before;
        publish_threats(position, &change->before);
    }
    publish_threats(position, &position->cell_states[ply->cell]);
    position->grid.at[ply->cell] = BS_EMPTY;
    bsi_cells_remove(&position->stones, ply->cell);
    position->empty++;
}

/* Eight bytes, the first of them lowest. */
static uint64_t read_word(const uint8_t *bytes)
{
    uint64_t word;

    memcpy(&word, bytes, sizeof word);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

int bsi_position_find(const bsi_position *position, bs_colour colour, unsigned threats,
                      uint16_t *cells)
{
    const uint8_t *at = position->threats[bsi_index(colour)];
    uint64_t mask = threats * UINT64_C(0x0101010101010101);
    int end = BSI_FIRST_CELL + position->size * BSI_STRIDE;
    int step = position->size <= 16 ? BSI_STRIDE : 16;
    int count = 0;

    /* Test 16 cells at once. On a small board the second half of each row is wall, and is
     * skipped. */
    for (int first = BSI_FIRST_CELL; first < end; first += step) {
        uint64_t words[] = {read_word(&at[first]) & mask, read_word(&at[first + 8]) & mask};

        if (!(words[0] | words[1]))
            continue;
        for (int i = 0; i < 2; i++) {
            while (words[i]) {
                int byte = __builtin_ctzll(words[i]) / 8;

                cells[count++] = (uint16_t)(first + 8 * i + byte);
                words[i] &= ~(UINT64_C(0xff) << 8 * byte);
            }
        }
    }
    return count;
}
