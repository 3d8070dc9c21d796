/* lib/gomoku/engine/picker.c: orders moves by the policy and by their history of cut-offs.
 *
 * Most nodes end after a move or two, so each stage is put off until it is reached: the hint, the
 * points near stones, and last the far ones, which only a proof of a loss needs. */
#include "gomoku/engine/picker.h"

#include "base/compiler.h"

enum { HINT, RANK_NEAR, NEAR, FAR };

/* A listed move is its policy above its cell, so the largest is the best and no two are equal. */
enum { CELL_SPAN = 1 << 11, MAX_POLICY = 1 << 17 };
enum { UNLIKELY = 9 * BSI_BIT, FAR_SURPRISE = 16 * BSI_BIT, SURE = 1 << 16 };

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
        bsi_cells_add(&near, bsi_cell((bs_point){size / 2, size / 2}));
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

static void rank_near(bsi_picker *picker, bsi_worker *worker)
{
    const bsi_position *position = &worker->position;
    const int16_t *history = worker->history[bsi_index(position->turn)];
    int weight = worker->team->tuning.history_weight * BSI_BIT / 100;
    bsi_cells set = picker->defences ? *picker->defences : bsi_near_stones(position);
    uint16_t cells[BSI_MAX_POINTS];
    int32_t policies[BSI_MAX_POINTS];
    int count = bsi_cells_list(&set, position->size, cells);
    int best = 0;

    if (count == 0)
        return;
    bsi_worker_policy(worker, cells, count, policies);
    for (int i = 0; i < count; i++) {
        policies[i] += MAX_POLICY + history[cells[i]] * weight / BSI_MAX_HISTORY;
        best = BSI_MAX(best, policies[i]);
    }

    int likely = 0;
    int unlikely = count;
    for (int i = 0; i < count; i++) {
        bool is_likely = best - policies[i] < UNLIKELY;

        unlikely -= !is_likely;
        picker->moves[is_likely ? likely : unlikely] = policies[i] * CELL_SPAN + cells[i];
        likely += is_likely;
    }

    int odds = 0;
    for (int i = 0; i < likely; i++)
        odds += odds_of(best - picker->moves[i] / CELL_SPAN);
    picker->total = best + bits_of(odds);
    picker->likely = likely;
    picker->count = count;
}

static void list_far(bsi_picker *picker, const bsi_position *position)
{
    bsi_cells far = bsi_near_stones(position);
    uint16_t cells[BSI_MAX_POINTS];

    for (int row = BSI_FIRST_ROW; row < BSI_FIRST_ROW + position->size; row++)
        far.rows[row] = ~(far.rows[row] | position->stones.rows[row]) & row_mask(position->size);
    picker->next = 0;
    picker->count = bsi_cells_list(&far, position->size, cells);
    for (int i = 0; i < picker->count; i++)
        picker->moves[i] = cells[i];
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
    if (picker->stage == RANK_NEAR) {
        rank_near(picker, worker);
        picker->stage = NEAR;
    }
    if (picker->stage == NEAR) {
        if (picker->next < picker->count) {
            int32_t move = take_best(picker);

            picker->surprise = picker->total - move / CELL_SPAN;
            return move % CELL_SPAN;
        }
        if (!picker->defences)
            list_far(picker, &worker->position);
        picker->stage = FAR;
        picker->surprise = BSI_MAX(picker->surprise, FAR_SURPRISE);
    }
    return picker->next < picker->count ? picker->moves[picker->next++] : BSI_NO_CELL;
}

int bsi_pick(bsi_picker *picker, bsi_worker *worker)
{
    bsi_position *position = &worker->position;
    int cell = picker->hint;

    if (picker->stage == HINT) {
        picker->stage = RANK_NEAR;
        if (position->grid.at[cell] == BS_EMPTY && bsi_is_allowed(position, cell) &&
            (!picker->defences || bsi_cells_have(picker->defences, cell)))
            return cell;
    }
    do
        cell = next_after_hint(picker, worker);
    while (cell && (cell == picker->hint || !bsi_is_allowed(position, cell)));
    return cell;
}
