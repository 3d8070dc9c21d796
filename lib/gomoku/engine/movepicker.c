/* lib/gomoku/engine/movepicker.c: orders moves by the policy, their history and the countermove.
 *
 * Most nodes end after a move or two, so generation is staged and each stage waits until it is
 * reached: the transposition table's move, then the defences or the points near stones, and last
 * the rest of the board, which only a proof of a loss needs. A stage is sorted lazily, by
 * selection.
 *
 * Invariant: the two generated stages have no point in common. */
#include "gomoku/engine/movepicker.h"

#include "base/compiler.h"

enum { STAGE_TT_MOVE, STAGE_GENERATE, STAGE_NEAR, STAGE_FAR };

/* A listed move is its policy above its cell, so the largest is the best and no two are equal. */
enum { MAX_POLICY = 1 << 17 }; /* Added to each policy, to make it positive. */

_Static_assert(2LL * MAX_POLICY << BSI_CELL_BITS <= INT32_MAX, "a listed move must fit 32 bits");

enum {
    UNLIKELY = 9 * BSI_BIT, /* A move this far below the best is sorted only if it is reached. */
    ODDS_ONE = 1 << 16,     /* Odds are in fixed point, with the best move's as 1. */
    ENOUGH_SHARP = 8        /* With fewer sharp moves than this, all the near ones are scored. */
};

static uint32_t row_mask(int size)
{
    return (1U << size) - 1;
}

static uint32_t spread(uint32_t row, int distance)
{
    return row << distance | row >> distance;
}

/* Dilates the bitboard of stones: to within two points of one, or three along a line. */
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

/* 2 to the power of -`bits`, interpolated linearly between whole bits. */
static int odds_of(int bits)
{
    assert(bits >= 0 && bits < UNLIKELY);
    return (ODDS_ONE - bits % BSI_BIT * (ODDS_ONE / 2 / BSI_BIT)) >> bits / BSI_BIT;
}

/* The log2 of odds of at least 1, interpolated in the same way. */
static int bits_of(int odds)
{
    assert(odds >= ODDS_ONE);

    int whole = 31 - __builtin_clz((unsigned)odds / ODDS_ONE);

    return whole * BSI_BIT + ((odds >> whole) - ODDS_ONE) / (ODDS_ONE / BSI_BIT);
}

/* The first stage: the defences if there is a threat, and otherwise the near or the sharp points.
 */
static int generate_near(const bsi_move_picker *picker, const bsi_position *position,
                         uint16_t *cells)
{
    if (picker->defences)
        return bsi_cells_list(picker->defences, position->size, cells);

    bsi_cells near = bsi_near_stones(position);
    int count = bsi_cells_list(&near, position->size, cells);
    int sharp = 0;

    for (int i = 0; picker->sharp_first && i < count; i++) {
        uint16_t cell = cells[i];

        cells[sharp] = cell;
        sharp += bsi_is_sharp(position, cell);
    }
    if (sharp >= ENOUGH_SHARP)
        return sharp;
    return picker->sharp_first ? bsi_cells_list(&near, position->size, cells) : count;
}

/* The empty points that the first stage left out. */
static int generate_far(const bsi_move_picker *picker, const bsi_position *position,
                        uint16_t *cells)
{
    bsi_cells rest = {{0}};

    if (picker->defences)
        return 0;
    for (int row = BSI_FIRST_ROW; row < BSI_FIRST_ROW + position->size; row++)
        rest.rows[row] = ~position->stones.rows[row] & row_mask(position->size);
    for (int i = generate_near(picker, position, cells); i-- > 0;)
        bsi_cells_remove(&rest, cells[i]);
    return bsi_cells_list(&rest, position->size, cells);
}

/* Lists `cells` with their scores, the likely ones before the others, and returns the best score.
 */
static int score_moves(bsi_move_picker *picker, bsi_worker *worker, const uint16_t *cells,
                       int count)
{
    const int16_t *history = worker->history.scores[bsi_index(worker->position.turn)];
    int weight = worker->shared->tuning.history_weight * BSI_BIT / 100;
    int countermove = *bsi_countermove(&worker->history, &worker->position);
    int countermove_bonus = worker->shared->tuning.countermove_weight * BSI_BIT / 100;
    int32_t policies[BSI_MAX_POINTS];
    int best = 0;
    int likely = 0;

    bsi_move_policies(worker, cells, count, policies);
    for (int i = 0; i < count; i++) {
        policies[i] += MAX_POLICY + history[cells[i]] * weight / BSI_MAX_HISTORY;
        policies[i] += cells[i] == countermove ? countermove_bonus : 0;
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

static void next_stage(bsi_move_picker *picker, bsi_worker *worker)
{
    uint16_t cells[BSI_MAX_POINTS];
    int odds = 0;

    assert(picker->stage == STAGE_GENERATE || picker->stage == STAGE_NEAR);
    picker->stage++;
    picker->next = 0;
    picker->count = (picker->stage == STAGE_NEAR ? generate_near
                                                 : generate_far)(picker, &worker->position, cells);
    if (picker->count == 0)
        return;

    int best = score_moves(picker, worker, cells, picker->count);
    if (picker->stage != STAGE_NEAR)
        return;
    /* The log-sum-exp of the scores turns each into a probability, as in a softmax. */
    for (int i = 0; i < picker->likely; i++)
        odds += odds_of(best - (picker->moves[i] >> BSI_CELL_BITS));
    picker->total = best + bits_of(odds);
}

/* One pass of a selection sort, written without branches. */
static int32_t select_best(bsi_move_picker *picker)
{
    int32_t *moves = picker->moves;
    int end = picker->next < picker->likely ? picker->likely : picker->count;
    int32_t best = moves[picker->next++];

    assert(picker->next <= end && end <= picker->count);
    for (int i = picker->next; i < end; i++) {
        int32_t other = moves[i];

        moves[i] = BSI_MIN(other, best);
        best = BSI_MAX(other, best);
    }
    return best;
}

static int next_generated(bsi_move_picker *picker, bsi_worker *worker)
{
    while (picker->next == picker->count) {
        if (picker->stage == STAGE_FAR)
            return BSI_NO_CELL;
        next_stage(picker, worker);
    }

    int32_t move = select_best(picker);
    picker->surprisal = BSI_MAX(picker->surprisal, picker->total - (move >> BSI_CELL_BITS));
    return move & BSI_CELL_MASK;
}

int bsi_next_move(bsi_move_picker *picker, bsi_worker *worker)
{
    bsi_position *position = &worker->position;
    int cell = picker->tt_move;

    if (picker->stage == STAGE_TT_MOVE) {
        picker->stage = STAGE_GENERATE;
        /* The table's move may be missing, or may belong to another position with this key. */
        if (position->grid.at[cell] == BS_EMPTY && bsi_is_allowed(position, cell) &&
            (!picker->defences || bsi_cells_have(picker->defences, cell)))
            return cell;
    }
    do
        cell = next_generated(picker, worker);
    while (cell && (cell == picker->tt_move || !bsi_is_allowed(position, cell)));
    return cell;
}
