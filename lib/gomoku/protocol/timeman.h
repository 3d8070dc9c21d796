/* lib/gomoku/protocol/timeman.h: time management: how long to think about a move. Nothing here
 * reads a clock. */
#ifndef BSI_PROTOCOL_TIMEMAN_H
#define BSI_PROTOCOL_TIMEMAN_H

#include "gomoku/protocol/info.h"

#include <boardsearch/gomoku/engine.h>

/* In milliseconds from the command, or 0 for none. */
typedef struct bsi_time_budget {
    int64_t limit;  /* Hard: the search ends here whatever it has found. */
    int64_t target; /* Soft: for an ordinary move, if time saved can be used later. */
} bsi_time_budget;

/* For a board with `empty` points left. */
bsi_time_budget bsi_budget_time(const bsi_info *info, int empty);

/* Best-move stability: how the best move has fared from depth to depth. Starts as zeros. */
typedef struct bsi_stability {
    bs_point move;
    int score;
    int depths;   /* For which `move` has been the best. */
    bool falling; /* The last depth lowered the score markedly. */
} bsi_stability;

void bsi_stability_update(bsi_stability *stability, bs_point move, int score);

/* Whether to play the move now instead of starting another depth. */
bool bsi_time_is_spent(bsi_time_budget budget, const bsi_stability *stability, int64_t elapsed);

/* The bytes of transposition table that the clocks give time to fill. */
int64_t bsi_useful_table(const bsi_info *info);

#endif
