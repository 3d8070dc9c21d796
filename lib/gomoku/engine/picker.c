/* lib/gomoku/engine/picker.c: orders moves by the policy and by their history of cut-offs.
 *
 * Most nodes end after a move or two, so each stage is put off until it is reached: the hint, the
 * points near stones, and last the rest of the board, which only a proof of a loss needs. */
#include "gomoku/engine/picker.h"

#include "base/compiler.h"

enum { HINT, BEFORE_FIRST, FIRST, REST };

/* A listed move is its policy above its cell, so the largest is the best and no two are equal. */
enum { MAX_POLICY = 1 << 17 };
enum { UNLIKELY = 9 * BSI_BIT, SURE = 1 << 16, ENOUGH_SHARP = 8 };

static uint32_t row_mask(int size)
{
    return (1U << size) - 1;
}

static uint32_t spread(uint32_t row, int distance)
{
    return row << distance | row >> distance;
}

/* Within two points of a stone, or three along a line. */
bsi_cells bsi_near_stones(const bsi_position *position)
{
    const uint32_t *stones = position->stones.rows;
    int size = position->size;
    bsi_cells near = {{0}};

    if (position->empty == size * size)
        bsi_cells_add(&near, bsi_centre(size));
    for (int row = BSI_FIRST_ROW; row < BSI_FIRST_ROW + size; row++) {
        uint32_t square =
            stones[row - 2] | stones[row - 1] | stones[row] | stones[row + 1] | stones[row + 2];
        uint32_t third = stones[row - 3] | stones[row + 3];

        square |= spread(square, 1) | spread(square, 2);
        near.rows[row] |=
            (square | third | spread(third | stones[row], 3)) & ~stones[row] & row_mask(size);
    }
    return near;
}

/* SURE halved `bits` times, and its inverse, each with straight lines between powers of two. */
static int odds_of(int bits)
{
    return (SURE - bits % BSI_BIT * (SURE / 2 / BSI_BIT)) >> bits / BSI_BIT;
}

static int bits_of(int odds)
{
    int whole = 31 - __builtin_clz((unsigned)odds / SURE);

    return whole * BSI_BIT + ((odds >> whole) - SURE) / (SURE / BSI_BIT);
}

/* A quarter of the near points make a three or two twos for somebody, and among them are 19 best
 * moves in 20. */
static bool is_sharp(const bsi_position *position, int cell)
{
    const uint16_t *codes = position->spots[cell].codes;

    return (codes[0] | codes[1]) > bsi_code(BSI_SHAPE_TWO);
}

static int list_first(const bsi_picker *picker, const bsi_position *position, uint16_t *cells)
{
    if (picker->defences)
        return bsi_cells_list(picker->defences, position->size, cells);

    bsi_cells near = bsi_near_stones(position);
    int count = bsi_cells_list(&near, position->size, cells);
    int sharp = 0;

    for (int i = 0; picker->hurried && i < count; i++) {
        uint16_t cell = cells[i];

        cells[sharp] = cell;
        sharp += is_sharp(position, cell);
    }
    if (sharp >= ENOUGH_SHARP)
        return sharp;
    return picker->hurried ? bsi_cells_list(&near, position->size, cells) : count;
}

/* The empty points that the first stage left out. */
static int list_rest(const bsi_picker *picker, const bsi_position *position, uint16_t *cells)
{
    bsi_cells rest = {{0}};

    if (picker->defences)
        return 0;
    for (int row = BSI_FIRST_ROW; row < BSI_FIRST_ROW + position->size; row++)
        rest.rows[row] = ~position->stones.rows[row] & row_mask(position->size);
    for (int i = list_first(picker, position, cells); i-- > 0;)
        bsi_cells_remove(&rest, cells[i]);
    return bsi_cells_list(&rest, position->size, cells);
}

/* Puts the likely moves before the others, and returns the best policy. */
static int rank(bsi_picker *picker, bsi_worker *worker, const uint16_t *cells, int count)
{
    const int16_t *history = worker->history[bsi_index(worker->position.turn)];
    int weight = worker->team->tuning.history_weight * BSI_BIT / 100;
    int reply = *bsi_worker_reply(worker);
    int reply_bonus = worker->team->tuning.reply_weight * BSI_BIT / 100;
    int32_t policies[BSI_MAX_POINTS];
    int best = 0;
    int likely = 0;

    bsi_worker_policy(worker, cells, count, policies);
    for (int i = 0; i < count; i++) {
        policies[i] += MAX_POLICY + history[cells[i]] * weight / BSI_MAX_HISTORY;
        policies[i] += cells[i] == reply ? reply_bonus : 0;
        best = BSI_MAX(best, policies[i]);
    }
    /* Each move is written to both ends, and kept at one, to save a branch. */
    for (int i = 0; i < count; i++) {
        picker->moves[likely] = picker->moves[count - 1 - (i - likely)] =
            policies[i] << BSI_CELL_BITS | cells[i];
        likely += best - policies[i] < UNLIKELY;
    }
    picker->likely = likely;
    return best;
}

static void next_stage(bsi_picker *picker, bsi_worker *worker)
{
    uint16_t cells[BSI_MAX_POINTS];
    int odds = 0;

    picker->stage++;
    picker->next = 0;
    picker->count =
        (picker->stage == FIRST ? list_first : list_rest)(picker, &worker->position, cells);
    if (picker->count == 0)
        return;

    int best = rank(picker, worker, cells, picker->count);
    if (picker->stage != FIRST)
        return;
    for (int i = 0; i < picker->likely; i++)
        odds += odds_of(best - (picker->moves[i] >> BSI_CELL_BITS));
    picker->total = best + bits_of(odds);
}

static int32_t take_best(bsi_picker *picker)
{
    int32_t *moves = picker->moves;
    int end = picker->next < picker->likely ? picker->likely : picker->count;
    int32_t best = moves[picker->next++];

    for (int i = picker->next; i < end; i++) {
        int32_t other = moves[i];

        moves[i] = BSI_MIN(other, best);
        best = BSI_MAX(other, best);
    }
    return best;
}

static int next_after_hint(bsi_picker *picker, bsi_worker *worker)
{
    while (picker->next == picker->count) {
        if (picker->stage == REST)
            return BSI_NO_CELL;
        next_stage(picker, worker);
    }

    int32_t move = take_best(picker);
    picker->surprise = BSI_MAX(picker->surprise, picker->total - (move >> BSI_CELL_BITS));
    return move & BSI_CELL_MASK;
}

int bsi_pick(bsi_picker *picker, bsi_worker *worker)
{
    bsi_position *position = &worker->position;
    int cell = picker->hint;

    if (picker->stage == HINT) {
        picker->stage = BEFORE_FIRST;
        if (position->grid.at[cell] == BS_EMPTY && bsi_is_allowed(position, cell) &&
            (!picker->defences || bsi_cells_have(picker->defences, cell)))
            return cell;
    }
    do
        cell = next_after_hint(picker, worker);
    while (cell && (cell == picker->hint || !bsi_is_allowed(position, cell)));
    return cell;
}
