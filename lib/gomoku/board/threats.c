/* lib/gomoku/board/threats.c: generates the defences to fours, threes and four-threes.
 *
 * No list is written out by shape. A stone can spoil a threat only from a point in the threat's
 * own view, so the pattern tables are asked about each of those, and a defence must spoil every
 * threat.
 *
 * Invariant: a list may hold moves that fail, but never leaves out one that holds. */
#include "gomoku/board/threats.h"

#include "base/compiler.h"

#include <assert.h>

int bsi_first_threat(const bsi_position *position, bs_colour colour, unsigned threats)
{
    for (int cell = BSI_FIRST_CELL; cell < BSI_CELLS - BSI_FIRST_CELL; cell++)
        if (bsi_threat_at(position, colour, cell) & threats)
            return cell;
    return BSI_NO_CELL;
}

/* The points where a stone would leave `attacker` without one of `threats` at `cell`. */
static bsi_cells spoilers_of(const bsi_position *position, bs_colour attacker, int cell,
                             unsigned threats)
{
    const bsi_cell_state *state = &position->cell_states[cell];
    int c = bsi_index(attacker);
    bsi_cells spoilers = {{0}};

    assert(bsi_threat_at(position, attacker, cell) & threats);
    bsi_cells_add(&spoilers, cell);
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++) {
        unsigned shape = state->lines[direction].shape[c];
        unsigned others = state->codes[c] - bsi_code(shape);
        unsigned too_weak = 0;

        if (position->lines->threats[c][others] & threats)
            continue; /* The other three lines make the threat without this one. */
        for (unsigned less = 0; less < shape; less++)
            if (!(position->lines->threats[c][others + bsi_code(less)] & threats))
                too_weak |= 1U << less;
        bsi_add_points_leaving(position, cell, direction, bsi_opponent(attacker), attacker,
                               too_weak, &spoilers);
    }
    return spoilers;
}

static void intersect(bsi_cells *set, const bsi_cells *other)
{
    for (size_t row = 0; row < BSI_LENGTH(set->rows); row++)
        set->rows[row] &= other->rows[row];
}

static void unite(bsi_cells *set, const bsi_cells *other)
{
    for (size_t row = 0; row < BSI_LENGTH(set->rows); row++)
        set->rows[row] |= other->rows[row];
}

/* The points that spoil `threat` wherever `attacker` has it, which must be somewhere. */
static bsi_cells spoilers_of_all(const bsi_position *position, bs_colour attacker, unsigned threat)
{
    uint16_t cells[BSI_MAX_POINTS];
    int count = bsi_position_find(position, attacker, threat, cells);

    assert(count > 0);
    bsi_cells common = spoilers_of(position, attacker, cells[0], threat);

    for (int i = 1; i < count; i++) {
        bsi_cells spoilers = spoilers_of(position, attacker, cells[i], threat);

        intersect(&common, &spoilers);
    }
    return common;
}

int bsi_list_blocks(const bsi_position *position, uint16_t blocks[BSI_MAX_BLOCKS])
{
    bs_colour attacker = bsi_opponent(position->turn);
    uint16_t fives[BSI_MAX_POINTS];

    assert(bsi_faces_four(position));
    if (bsi_ends_matter(position->rule)) {
        bsi_cells spoilers = spoilers_of_all(position, attacker, BSI_FIVE);

        return bsi_cells_list(&spoilers, position->size, blocks);
    }
    /* Under the other rules only the five's own point stops it, so two such points cannot be
     * met. */
    if (bsi_position_find(position, attacker, BSI_FIVE, fives) != 1)
        return 0;
    blocks[0] = fives[0];
    return 1;
}

/* With the four played, adds the earlier moves that would make `block` an answer to it: by giving
 * the block a four of its own, or by spoiling the three. Returns false if it answers as it is. */
static bool add_moves_saving_block(bsi_position *position, int block, bsi_cells *set)
{
    const unsigned fours = ~0U << BSI_SHAPE_FOUR;
    bs_colour defender = position->turn;

    bsi_cells_add(set, block);
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
        if (position->cell_states[block].lines[direction].shape[bsi_index(defender)] >=
            BSI_SHAPE_CLOSED_THREE)
            bsi_add_points_leaving(position, block, direction, defender, defender, fours, set);

    bsi_position_play(position, block);
    bool wins = bsi_winning_threat(position) == BSI_OPEN_FOUR;
    if (wins) {
        bsi_cells spoilers = spoilers_of_all(position, position->turn, BSI_OPEN_FOUR);

        unite(set, &spoilers);
    }
    bsi_position_undo(position);
    return wins;
}

/* Finds the quiet moves that might hold against a four-three at `cell`. Returns false if it would
 * not win even against a pass. */
static bool defend_four_three(bsi_position *position, int cell, bsi_cells *set)
{
    bs_colour defender = position->turn;
    bs_colour attacker = bsi_opponent(defender);
    uint16_t blocks[BSI_MAX_BLOCKS];
    bool wins = true;

    *set = (bsi_cells){{0}};
    bsi_cells_add(set, cell);
    /* In Caro, a stone anywhere on the four's line may give it another block. */
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
        if (bsi_ends_matter(position->rule) &&
            position->cell_states[cell].lines[direction].shape[bsi_index(attacker)] ==
                BSI_SHAPE_FOUR)
            bsi_add_points_leaving(position, cell, direction, defender, attacker, ~0U, set);

    /* Play the threat out after a null move, and see what each block would need. */
    bsi_position_play(position, BSI_NO_CELL);
    bsi_position_play(position, cell);
    int count = bsi_list_blocks(position, blocks);
    for (int i = 0; i < count && wins; i++)
        wins = add_moves_saving_block(position, blocks[i], set);
    bsi_position_undo(position);
    bsi_position_undo(position);
    return wins;
}

/* Finds the quiet moves that might hold against every four-three that really wins. Returns whether
 * there is such a four-three. */
static bool defend_four_threes(bsi_position *position, bsi_cells *defences)
{
    uint16_t cells[BSI_MAX_POINTS];
    int count = bsi_position_find(position, bsi_opponent(position->turn), BSI_FOUR_THREE, cells);
    bool threatened = false;

    for (int i = 0; i < count; i++) {
        bsi_cells set;

        if (!defend_four_three(position, cells[i], &set))
            continue;
        if (threatened)
            intersect(defences, &set);
        else
            *defences = set;
        threatened = true;
    }
    return threatened;
}

/* A four of its own gains the defender a move, so any may turn out to hold. */
static void add_counter_fours(const bsi_position *position, bsi_cells *defences)
{
    uint16_t cells[BSI_MAX_POINTS];

    if (!bsi_can_make(position, position->turn, BSI_ANY_FOUR))
        return;
    for (int i = bsi_position_find(position, position->turn, BSI_ANY_FOUR, cells); i-- > 0;)
        bsi_cells_add(defences, cells[i]);
}

int bsi_find_defences(bsi_position *position, bsi_cells *defences)
{
    bs_colour attacker = bsi_opponent(position->turn);

    if (bsi_faces_four(position)) {
        *defences = spoilers_of_all(position, attacker, BSI_FIVE);
        return 2;
    }
    if (bsi_can_make(position, attacker, BSI_OPEN_FOUR)) {
        *defences = spoilers_of_all(position, attacker, BSI_OPEN_FOUR);
        add_counter_fours(position, defences);
        return 4;
    }
    if (bsi_can_make(position, attacker, BSI_FOUR_THREE) &&
        defend_four_threes(position, defences)) {
        add_counter_fours(position, defences);
        return 6;
    }
    return 0;
}
