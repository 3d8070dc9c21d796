/* lib/gomoku/board/threats.h: what the threats on the board prove without a search.
 *
 * Invariant: everything here is exact under every rule, as the engine and the solver build proofs
 * on it. No call changes the position, though some play moves on it and take them back. */
#ifndef BSI_THREATS_H
#define BSI_THREATS_H

#include "gomoku/board/position.h"

/* A Caro four can be stopped in its gap or beyond either end. */
enum { BSI_MAX_BLOCKS = 2 * BSI_REACH + 1 };

/* Whether the opponent threatens to make five at once. */
static inline bool bsi_faces_four(const bsi_position *position)
{
    return bsi_can_make(position, bsi_opponent(position->turn), BSI_FIVE);
}

/* The threat with which the side to move wins by force, or 0 if that is not plain to see. */
static inline unsigned bsi_winning_threat(const bsi_position *position)
{
    bs_colour us = position->turn;

    if (bsi_can_make(position, us, BSI_FIVE))
        return BSI_FIVE;
    if (bsi_faces_four(position))
        return 0;
    if (bsi_can_make(position, us, BSI_OPEN_FOUR))
        return BSI_OPEN_FOUR;
    if (bsi_can_make(position, us, BSI_DOUBLE_THREE) &&
        !bsi_can_make(position, bsi_opponent(us), BSI_ANY_FOUR))
        return BSI_DOUBLE_THREE;
    return 0;
}

/* The plies that such a win takes, its five included. */
static inline int bsi_plies_to_win(unsigned threat)
{
    assert(threat == BSI_FIVE || threat == BSI_OPEN_FOUR || threat == BSI_DOUBLE_THREE);
    if (threat == BSI_FIVE)
        return 1;
    return threat == BSI_OPEN_FOUR ? 3 : 5;
}

/* Adds to *set the points on one line through `cell` where a stone of `mover` would leave `colour`
 * one of `shapes` there. */
static inline void bsi_add_points_leaving(const bsi_position *position, int cell, int direction,
                                          bs_colour mover, bs_colour colour, unsigned shapes,
                                          bsi_cells *set)
{
    const bsi_lines *lines = position->lines;
    const bsi_cell_state *state = &position->cell_states[cell];

    for (int side = 2 * direction; side < 2 * direction + 2; side++) {
        unsigned view = lines->rays->empty[state->rays[side]] & lines->reach;

        for (; view; view &= view - 1) {
            int i = __builtin_ctz(view);

            if (shapes >> bsi_line_after(lines, state, side, i, mover).shape[bsi_index(colour)] & 1)
                bsi_cells_add(set, cell + (i + 1) * bsi_side_step(side));
        }
    }
}

/* The first point where `colour` would make one of `threats`, or BSI_NO_CELL. */
int bsi_first_threat(const bsi_position *position, bs_colour colour, unsigned threats);

/* Lists the moves that stop all of the opponent's fives, forbidden ones included. The side to
 * move must face a four. */
int bsi_list_blocks(const bsi_position *position, uint16_t blocks[BSI_MAX_BLOCKS]);

/* If the opponent threatens a five, an open four or a four-three, puts in *defences every move
 * that might hold, forbidden ones included, and returns the plies in which any other loses.
 * Otherwise returns 0. The side to move must have no five to play. */
int bsi_find_defences(bsi_position *position, bsi_cells *defences);

#endif
