/* lib/gomoku/protocol/budget.h: the time and memory for a move. Nothing here reads a clock. */
#ifndef BSI_BUDGET_H
#define BSI_BUDGET_H

#include "gomoku/protocol/keys.h"

#include <boardsearch/gomoku/engine.h>

/* In milliseconds from the command, or 0 for none. */
typedef struct bsi_time_budget {
    int64_t limit;  /* The search ends here whatever it has found. */
    int64_t target; /* What an ordinary move should take, where time saved can be used later. */
} bsi_time_budget;

/* For a board with `empty` points left. */
bsi_time_budget bsi_budget_time(const bsi_keys *keys, int empty);

/* How the best move has fared from depth to depth. Starts as zeros. */
typedef struct bsi_trend {
    bs_point move;
    int score;
    int depths; /* For which `move` has been the best. */
    bool falling;
} bsi_trend;

void bsi_trend_add(bsi_trend *trend, bs_point move, int score);

/* Whether to play the move now instead of starting another depth. */
bool bsi_time_is_spent(bsi_time_budget budget, const bsi_trend *trend, int64_t elapsed);

typedef struct bsi_memory_budget {
    int64_t threads;
    int64_t table; /* Bytes. */
} bsi_memory_budget;

/* The bytes of hash table that the clocks give time to fill. */
int64_t bsi_useful_table(const bsi_keys *keys);

/* Fits the threads and the table into max_memory; the table is `table` unless hash_size is set.
 * Returns BS_OK, or BS_ENOMEM if not even one thread fits. */
bs_status bsi_budget_memory(const bsi_keys *keys, int64_t table, bsi_memory_budget *budget,
                            bs_error *error);

/* Gives up half of the threads and of the table. Returns false if there is none to spare. */
bool bsi_budget_halve(bsi_memory_budget *budget);

#endif
