/* lib/gomoku/review/analysis.h: finds the principal variation of a position, by engine and solver.
 *
 * The node and time limits for one move of the game are a budget, which the searches spend in
 * shares. These calls return BS_OK, BS_STOPPED or an error. Invariant: they leave the board as it
 * was. */
#ifndef BSI_REVIEW_ANALYSIS_H
#define BSI_REVIEW_ANALYSIS_H

#include "base/control.h"

#include <boardsearch/gomoku/review.h>

enum { BSI_BUDGET_SHARES = 9 };

typedef struct bsi_analyser {
    bs_engine *engine;
    bs_solver *solver;
    const bsi_control *control; /* The review's, whose limits are the budget. */
} bsi_analyser;

/* Searches for the best `lines` moves, which bs_engine_line() then gives. */
bs_status bsi_analyse_by_engine(const bsi_analyser *analyser, const bs_board *board, int lines,
                                int shares, bs_choice *choice);

/* Unless *best is proved, spends a share on the solver, and replaces it with any win found. */
bs_status bsi_analyse_by_solver(const bsi_analyser *analyser, bs_board *board, bs_sequel *best);

/* Uses both, for two shares, on a board whose game may be over. */
bs_status bsi_analyse(const bsi_analyser *analyser, bs_board *board, bs_sequel *best);

bs_sequel bsi_sequel_of(const bs_choice *choice);

#endif
