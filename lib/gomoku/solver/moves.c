/* lib/gomoku/solver/moves.c: the branches of a win by threats, and what each should cost.
 *
 * The attacker's levels hold ever quieter moves. Whether one is a threat is not asked until it has
 * been played: the defender's levels look for ever longer wins by fours after a pass. */
#include "gomoku/solver/solver.h"

#include "base/compiler.h"

/* First guesses, in the units of the proof and disproof numbers. They only order the search. */
enum {
    FOUR_PROOF = 8, /* A four is cheap to prove, but most lead nowhere. */
    THREE_PROOF = 4,
    QUIET_PROOF = 20,
    LEVEL_PROOF = 4,
    ATTACK_DISPROOF = 2,
    FEEBLE_COST = 14, /* Of an attack that builds nothing; its strength is taken off. */
    DETOUR_COST = 2,  /* Of one that does not follow on from the last. */
    DEFENCE_PROOF = 2,
    DEFENCE_DISPROOF = 4, /* Less one for each DEFENCE_STRENGTH that it builds or spoils. */
    DEFENCE_STRENGTH = 8
};

/* The cost of going on from each level, by side. */
static const int level_costs[2][BSI_LAST_LEVEL] = {{12, 60}, {50, 100}};

static bsi_branch branch_to(int cell, int cost, int proof, int disproof)
{
    return (bsi_branch){{{(uint32_t)proof, (uint32_t)disproof}, 0}, (uint16_t)cell, (uint16_t)cost};
}

/* How much a stone of `colour` would build at `cell`. */
static int strength_at(const bsi_position *position, bs_colour colour, int cell)
{
    static const int of_shape[BSI_SHAPES] = {
        [BSI_SHAPE_CLOSED_TWO] = 1, [BSI_SHAPE_TWO] = 3,  [BSI_SHAPE_CLOSED_THREE] = 3,
        [BSI_SHAPE_THREE] = 6,      [BSI_SHAPE_FOUR] = 2, [BSI_SHAPE_OPEN_FOUR] = 16,
        [BSI_SHAPE_FIVE] = 16};
    int strength = 0;

    for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
        strength += of_shape[position->spots[cell].lines[direction].shape[bsi_index(colour)]];
    return strength;
}

static unsigned best_shape_at(const bsi_position *position, int cell)
{
    unsigned best = BSI_SHAPE_DEAD;

    for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
        best =
            BSI_MAX(best, position->spots[cell].lines[direction].shape[bsi_index(position->turn)]);
    return best;
}

/* The level at which the attacker tries `cell`, or BSI_LEVELS if it cannot be a threat. */
static int level_of(const bsi_position *position, int cell)
{
    if (bsi_threat_at(position, position->turn, cell))
        return 0;

    unsigned shape = best_shape_at(position, cell);
    if (shape < BSI_SHAPE_CLOSED_THREE && !bsi_can_make(position, position->turn, BSI_ANY_FOUR))
        return BSI_LEVELS;
    return shape >= BSI_SHAPE_TWO ? 1 : 2;
}

static int list_empty(const bsi_position *position, uint16_t *cells)
{
    int count = 0;

    for (int row = 0; row < position->size; row++) {
        int first = bsi_cell((bs_point){0, row});

        for (int cell = first; cell < first + position->size; cell++)
            if (position->grid.at[cell] == BS_EMPTY)
                cells[count++] = (uint16_t)cell;
    }
    return count;
}

/* Lists the attacker's moves, but for those that plainly lose. */
static int list_candidates(bsi_position *position, int level, uint16_t *cells)
{
    bsi_cells defences;

    if (bsi_find_defences(position, &defences))
        return bsi_cells_list(&defences, position->size, cells);
    if (level == 0)
        return bsi_position_find(position, position->turn, UINT8_MAX, cells);
    return list_empty(position, cells);
}

static bool makes_four(const bsi_position *position, int cell)
{
    return bsi_threat_at(position, position->turn, cell) & BSI_ANY_FOUR;
}

static bsi_branch attack_at(const bsi_position *position, int cell, int level)
{
    int cost = FEEBLE_COST - strength_at(position, position->turn, cell);
    int proof = makes_four(position, cell) ? FOUR_PROOF : THREE_PROOF;

    cost = BSI_MAX(cost, 1) + (bsi_follows_on(position, cell) ? 0 : DETOUR_COST);
    return branch_to(cell, cost, level == 0 ? proof : QUIET_PROOF, ATTACK_DISPROOF);
}

static bsi_branch next_level(int side, int level)
{
    return branch_to(BSI_NEXT_LEVEL, level_costs[side][level], LEVEL_PROOF, 1);
}

int bsi_list_attacks(bsi_prover *prover, int level, bsi_branch *branches)
{
    bsi_position *position = &prover->position;
    uint16_t *cells = prover->fours;
    bool forced = bsi_faces_four(position);
    int count = 0;

    if (level == 0 && bsi_prove_fours(prover, 0) == BS_VERDICT_WIN)
        return -1;
    for (int i = list_candidates(position, level, cells); i-- > 0;)
        if ((forced || level_of(position, cells[i]) == level) && bsi_is_allowed(position, cells[i]))
            branches[count++] = forced ? branch_to(cells[i], 0, THREE_PROOF, 1)
                                       : attack_at(position, cells[i], level);
    if (!forced && level < BSI_LAST_LEVEL)
        branches[count++] = next_level(BSI_ATTACKER, level);
    return count;
}

/* Whether the attacker's last move was a threat. If so, *defences has every move that might hold.
 */
static bs_verdict find_defences(bsi_prover *prover, int level, bsi_cells *defences)
{
    bsi_position *position = &prover->position;

    if (bsi_find_defences(position, defences))
        return BS_VERDICT_WIN;
    prover->zone = (bsi_cells){{0}};
    prover->wants_zone = true;
    bsi_position_play(position, BSI_NO_CELL);
    bs_verdict verdict = bsi_prove_fours(prover, level);
    bsi_position_undo(position);
    prover->wants_zone = false;
    if (verdict != BS_VERDICT_WIN)
        return verdict;
    *defences = prover->zone;
    for (int i = bsi_position_find(position, position->turn, BSI_ANY_FOUR, prover->fours); i-- > 0;)
        bsi_cells_add(defences, prover->fours[i]);
    return verdict;
}

static bsi_branch defence_at(const bsi_position *position, int cell)
{
    int strength = strength_at(position, BS_BLACK, cell) + strength_at(position, BS_WHITE, cell);
    int disproof = DEFENCE_DISPROOF - strength / DEFENCE_STRENGTH;

    return branch_to(cell, 0, makes_four(position, cell) ? 1 : DEFENCE_PROOF, BSI_MAX(disproof, 1));
}

int bsi_list_defences(bsi_prover *prover, int level, bsi_branch *branches)
{
    bsi_position *position = &prover->position;
    uint16_t *cells = prover->fours;
    bsi_cells defences;
    int count = 0;

    if (bsi_winning_threat(position) >= BSI_OPEN_FOUR)
        return -1;

    bs_verdict threat = find_defences(prover, level, &defences);
    if (threat == BS_VERDICT_NONE)
        return -1;
    if (threat == BS_VERDICT_UNKNOWN) {
        if (level == BSI_LAST_LEVEL) /* The run has been cut short. */
            return -1;
        branches[0] = next_level(BSI_DEFENDER, level);
        return 1;
    }
    for (int i = bsi_cells_list(&defences, position->size, cells); i-- > 0;)
        if (position->grid.at[cells[i]] == BS_EMPTY && bsi_is_allowed(position, cells[i]))
            branches[count++] = defence_at(position, cells[i]);
    return count;
}
