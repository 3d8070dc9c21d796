/* lib/gomoku/solver/relevance_zone.c: the moves that might spoil a VCF.
 *
 * This is the relevance zone of Thomsen's lambda search. Suppose that the attacker has a VCF after
 * a pass. A stone played in place of the pass, if it is no four itself, changes that line only by
 * taking one of its points, by giving a block a four, by closing a row in Caro, or by changing what
 * is forbidden in Renju.
 *
 * Invariant: against a stone outside the zone that is no four, the same fours win. */
#include "gomoku/solver/relevance_zone.h"

#include "gomoku/board/threats.h"

#include <assert.h>

static unsigned shape_at(const bsi_position *position, int cell, int direction, bs_colour colour)
{
    return position->cell_states[cell].lines[direction].shape[bsi_index(colour)];
}

/* Adds the points on one line through `cell` where a stone of `colour` would leave it at least
 * `shape` there. */
static void add_points_making(const bsi_position *position, int cell, int direction,
                              bs_colour colour, unsigned shape, bsi_cells *zone)
{
    bsi_add_points_leaving(position, cell, direction, colour, colour, ~0U << shape, zone);
}

static void add_foul_zone(bsi_position *position, int cell, bs_colour defender, bsi_cells *zone);

/* A three is real only if Black may go on to make it a straight four. */
static void add_zone_of_three(bsi_position *position, int cell, int direction, bs_colour defender,
                              bsi_cells *zone)
{
    uint16_t points[2 * BSI_REACH];
    bsi_cells fours = {{0}};

    add_points_making(position, cell, direction, BS_BLACK, BSI_SHAPE_OPEN_FOUR, &fours);

    int count = bsi_cells_list(&fours, position->size, points);
    bsi_position_play(position, cell);
    bsi_position_play(position, BSI_NO_CELL);
    for (int i = 0; i < count; i++)
        add_foul_zone(position, points[i], defender, zone);
    bsi_position_undo(position);
    bsi_position_undo(position);
}

/* Adds the points on which it depends whether Black, who is to move, may play `cell`. */
static void add_foul_zone(bsi_position *position, int cell, bs_colour defender, bsi_cells *zone)
{
    int threes = 0;

    assert(position->rule == BS_RENJU && position->turn == BS_BLACK);

    /* Any stone may change a line that has a three or more. Only Black's can raise a weaker one. */
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++) {
        unsigned shape = shape_at(position, cell, direction, BS_BLACK);

        threes += shape == BSI_SHAPE_THREE;
        if (shape >= BSI_SHAPE_THREE)
            add_points_making(position, cell, direction, BS_BLACK, BSI_SHAPE_DEAD, zone);
        else if (defender == BS_BLACK)
            add_points_making(position, cell, direction, BS_BLACK, BSI_SHAPE_THREE, zone);
    }
    for (int direction = 0; direction < BSI_DIRECTIONS && threes >= 2; direction++)
        if (shape_at(position, cell, direction, BS_BLACK) == BSI_SHAPE_THREE)
            add_zone_of_three(position, cell, direction, defender, zone);
}

void bsi_zone_add_four(bsi_position *position, int cell, bsi_cells *zone)
{
    bs_colour attacker = position->turn;
    /* In Caro, a stone anywhere on the line may close it. Otherwise only the five's point
     * counts. */
    unsigned least = bsi_ends_matter(position->rule) ? BSI_SHAPE_DEAD : BSI_SHAPE_FIVE;

    assert(bsi_threat_at(position, attacker, cell) & BSI_ANY_FOUR);
    bsi_cells_add(zone, cell);
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
        if (shape_at(position, cell, direction, attacker) >= BSI_SHAPE_FOUR)
            add_points_making(position, cell, direction, attacker, least, zone);
    if (bsi_threat_at(position, attacker, cell) & BSI_MAYBE_FOUL)
        add_foul_zone(position, cell, bsi_opponent(attacker), zone);
}

void bsi_zone_add_block(bsi_position *position, int cell, bsi_cells *zone)
{
    bs_colour defender = position->turn;

    assert(bsi_faces_four(position));
    bsi_cells_add(zone, cell);
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
        if (shape_at(position, cell, direction, defender) >= BSI_SHAPE_CLOSED_THREE)
            add_points_making(position, cell, direction, defender, BSI_SHAPE_FOUR, zone);
    /* A win that rests on a forbidden block is spoilt by whatever makes the block legal. */
    if (!bsi_is_allowed(position, cell))
        add_foul_zone(position, cell, defender, zone);
}
