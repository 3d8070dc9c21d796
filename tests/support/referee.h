/* Forced wins by brute force through the public board. A side passes only if it has no other move
 * but a foul. */
#ifndef TESTS_REFEREE_H
#define TESTS_REFEREE_H

#include <boardsearch/gomoku/board.h>

/* Fills in the legal moves, of which a game that is not over has at least one. */
int list_legal(const bs_board *board, bs_point moves[BS_BOARD_MAX_POINTS]);

bool is_legal(const bs_board *board, bs_point move);

/* Whether `colour` can force a win within `plies`, whoever is to move. */
bool wins_within(bs_board *board, bs_colour colour, int plies);

/* The same, counting `move` as the first ply. */
bool wins_after(bs_board *board, bs_point move, bs_colour colour, int plies);

#endif
