/* lib/gomoku/review/judge.h: judges one move of a game.
 *
 * Invariant: it spends at most one move's budget, and leaves the board as it was. */
#ifndef BSI_REVIEW_JUDGE_H
#define BSI_REVIEW_JUDGE_H

#include "gomoku/review/analysis.h"

/* Judges `move` on `board`. *pv comes in as the principal variation of the position after the move,
 * and goes out as that of the position before it. Returns BS_OK, BS_STOPPED or an error. */
bs_status bsi_judge_move(const bsi_analyser *analyser, bs_board *board, bs_point move,
                         bs_sequel *pv, bs_judgement *judgement);

#endif
