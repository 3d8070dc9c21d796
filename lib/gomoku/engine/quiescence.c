/* lib/gomoku/engine/quiescence.c: victory by continuous fours (VCF), cheap enough for every leaf.
 *
 * Fours are to Gomoku what captures are to chess: they force the reply, and a static evaluation
 * misjudges them. This depth-first search tries only fours that lead to another threat and,
 * after the first, only those on a line with the last. A budget of fours bounds its cost.
 *
 * Invariant: it can miss a win, but one that it reports is certain. */
#include "gomoku/engine/quiescence.h"

#include "base/compiler.h"
#include "gomoku/board/threats.h"

enum {
    PROMISING = BSI_FOUR_THREE | BSI_FOUR_PLUS,
    WAYS_ON = PROMISING | BSI_OPEN_FOUR | BSI_DOUBLE_THREE
};

static int attack(bsi_worker *worker, int *budget);

/* The plies to the defender's loss if every block loses, or else 0. */
static int defend(bsi_worker *worker, int *budget)
{
    uint16_t blocks[BSI_MAX_BLOCKS];
    int count = bsi_list_blocks(&worker->position, blocks);
    int slowest = 2;

    assert(count >= 0 && count <= BSI_MAX_BLOCKS);
    for (int i = 0; i < count; i++) {
        if (!bsi_is_allowed(&worker->position, blocks[i]))
            continue;
        bsi_worker_play(worker, blocks[i]);
        int plies = attack(worker, budget);
        bsi_worker_undo(worker);
        if (!plies)
            return 0;
        if (plies + 1 >= slowest) {
            slowest = plies + 1;
            bsi_update_pv(worker, blocks[i]);
        }
    }
    return slowest;
}

/* The plies in which the four at `cell` wins, or 0. */
static int try_four(bsi_worker *worker, int cell, int *budget)
{
    if (*budget <= 0 || worker->position.ply + 2 >= BSI_MAX_SEARCH_PLY ||
        !bsi_is_allowed(&worker->position, cell))
        return 0;
    --*budget;
    bsi_worker_play(worker, cell);
    /* In Renju, a point that might be a foul can be listed as a four without being one. */
    int plies = bsi_faces_four(&worker->position) ? defend(worker, budget) : 0;
    bsi_worker_undo(worker);
    if (!plies)
        return 0;
    bsi_update_pv(worker, cell);
    return plies + 1;
}

/* Whether a stone on `cell` would leave the mover a way to go on, at a point on one of its other
 * lines. The pattern tables tell, for much less than the cost of playing a four and its block. */
static bool leads_on(const bsi_position *position, int cell)
{
    const bsi_lines *lines = position->lines;
    const bsi_cell_state *state = &position->cell_states[cell];
    int c = bsi_index(position->turn);

    for (int side = 0; side < BSI_SIDES; side++) {
        unsigned shape = state->lines[side / 2].shape[c];
        unsigned view = lines->rays->empty[state->rays[side]] & lines->reach;

        if (shape == BSI_SHAPE_DEAD || shape >= BSI_SHAPE_FOUR)
            continue;
        for (; view; view &= view - 1) {
            int i = __builtin_ctz(view);
            const bsi_cell_state *other = state + (ptrdiff_t)(i + 1) * bsi_side_step(side);
            bsi_line line = bsi_line_after(lines, other, side ^ 1, i, position->turn);
            unsigned code = other->codes[c] + bsi_code(line.shape[c]) -
                            bsi_code(other->lines[side / 2].shape[c]);

            if (lines->threats[c][code] & WAYS_ON)
                return true;
        }
    }
    return false;
}

/* Tries those of `cells` that make one of `threats`. */
static int try_fours(bsi_worker *worker, const uint16_t *cells, int count, unsigned threats,
                     int *budget)
{
    const bsi_position *position = &worker->position;
    int plies = 0;

    for (int i = 0; i < count && !plies; i++)
        if (bsi_threat_at(position, position->turn, cells[i]) & threats)
            plies = try_four(worker, cells[i], budget);
    return plies;
}

/* Four-threes come first, as they nearly always win. */
static int try_promising(bsi_worker *worker, const uint16_t *cells, int count, int *budget)
{
    const bsi_position *position = &worker->position;
    int plies = try_fours(worker, cells, count, BSI_FOUR_THREE, budget);

    for (int i = 0; i < count && !plies; i++)
        if (bsi_threat_at(position, position->turn, cells[i]) & BSI_FOUR_PLUS &&
            leads_on(position, cells[i]))
            plies = try_four(worker, cells[i], budget);
    return plies;
}

/* Goes on after a four and its block. Returns the plies to the win, or 0. */
static int attack(bsi_worker *worker, int *budget)
{
    const bsi_position *position = &worker->position;
    const bsi_ply *four = &position->plies[position->ply - 1];
    unsigned threat = bsi_winning_threat(position);
    uint16_t cells[BSI_SIDES * BSI_REACH] = {0};
    int count = 0;

    assert(position->ply >= 2 && *budget >= 0);
    if (threat)
        return bsi_plies_to_win(threat);
    /* The block made a four, so only a four that also blocks it keeps the initiative. */
    if (bsi_faces_four(position))
        return try_fours(worker, cells, bsi_list_blocks(position, cells), BSI_ANY_FOUR, budget);
    if (!bsi_can_make(position, position->turn, PROMISING))
        return 0;
    /* The points that the last four changed are those on its lines. */
    for (int i = four[-1].changes; i < four->changes; i++) {
        cells[count] = position->changes[i].before.cell;
        count += (bsi_threat_at(position, position->turn, cells[count]) & PROMISING) != 0;
    }
    return try_promising(worker, cells, count, budget);
}

int bsi_quiescence_vcf(bsi_worker *worker)
{
    const bsi_position *position = &worker->position;
    int budget = worker->shared->tuning.quiescence_fours;
    uint16_t cells[BSI_MAX_POINTS];

    assert(!bsi_faces_four(position) && !bsi_winning_threat(position));
    if (!bsi_can_make(position, position->turn, PROMISING) || !worker->shared->quiescence)
        return 0;
    return try_promising(worker, cells,
                         bsi_position_find(position, position->turn, PROMISING, cells), &budget);
}
