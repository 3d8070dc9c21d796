/* lib/gomoku/engine/solver_zone.c: the moves that might spoil a win by fours.
 *
 * Suppose that the attacker wins by fours after a pass. A stone played in place of the pass, if it
 * is no four itself, changes that line only by taking one of its points, by giving a block a four,
 * by closing a row in Caro, or by changing what is forbidden in Renju. Against any stone outside
 * the zone that is gathered here, the same fours win. */
#include "gomoku/engine/solver.h"

static unsigned shape_at(const bsi_position *position, int cell, int direction, bs_colour colour)
{
    return position->spots[cell].lines[direction].shape[bsi_index(colour)];
}

/* Lists the points on one line through `cell` where a stone of `colour` would leave it at least
 * `shape` there, and returns their number. */
static int list_points_making(const bsi_position *position, int cell, int direction,
                              bs_colour colour, unsigned shape, uint16_t points[2 * BSI_REACH])
{
    const bsi_lines *lines = position->lines;
    const bsi_spot *spot = &position->spots[cell];
    int count = 0;

    for (int side = 2 * direction; side < 2 * direction + 2; side++)
        for (int i = 0; i < BSI_REACH; i++)
            if ((lines->rays->empty[spot->rays[side]] & lines->reach) >> i & 1 &&
                bsi_line_after(lines, spot, side, i, colour).shape[bsi_index(colour)] >= shape)
                points[count++] = (uint16_t)(cell + (i + 1) * bsi_side_step(side));
    return count;
}

static void add_points_making(const bsi_position *position, int cell, int direction,
                              bs_colour colour, unsigned shape, bsi_cells *zone)
{
    uint16_t points[2 * BSI_REACH];

    for (int i = list_points_making(position, cell, direction, colour, shape, points); i-- > 0;)
        bsi_cells_add(zone, points[i]);
}

static void add_foul_zone(bsi_position *position, int cell, bs_colour defender, bsi_cells *zone);

/* A three is real only if Black may go on to make it a straight four. */
static void add_zone_of_three(bsi_position *position, int cell, int direction, bs_colour defender,
                              bsi_cells *zone)
{
    uint16_t points[2 * BSI_REACH];
    int count =
        list_points_making(position, cell, direction, BS_BLACK, BSI_SHAPE_OPEN_FOUR, points);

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
    unsigned spoilt = bsi_ends_matter(position->rule) ? BSI_SHAPE_DEAD : BSI_SHAPE_FIVE;

    bsi_cells_add(zone, cell);
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
        if (shape_at(position, cell, direction, attacker) >= BSI_SHAPE_FOUR)
            add_points_making(position, cell, direction, attacker, spoilt, zone);
    if (bsi_threat_at(position, attacker, cell) & BSI_SUSPECT)
        add_foul_zone(position, cell, bsi_opponent(attacker), zone);
}

void bsi_zone_add_block(bsi_position *position, int cell, bsi_cells *zone)
{
    bs_colour defender = position->turn;

    bsi_cells_add(zone, cell);
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
        if (shape_at(position, cell, direction, defender) >= BSI_SHAPE_CLOSED_THREE)
            add_points_making(position, cell, direction, defender, BSI_SHAPE_FOUR, zone);
    if (!bsi_is_allowed(position, cell))
        add_foul_zone(position, cell, defender, zone);
}
