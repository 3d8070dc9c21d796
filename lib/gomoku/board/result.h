/* lib/gomoku/board/result.h: keeps a board's `winner` and `reason` up to date.
 *
 * Invariant: every change to a board's stones, but for taking moves back, ends with one of
 * these. */
#ifndef BSI_RESULT_H
#define BSI_RESULT_H

#include "gomoku/board/board.h"

/* Puts the mover's stone on the empty `cell` of a game in progress, and judges it. */
void bsi_board_drop(bs_board *board, int cell);

/* Judges a position that has no last move to go by. */
void bsi_board_judge_setup(bs_board *board);

#endif
