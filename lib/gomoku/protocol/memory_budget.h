/* lib/gomoku/protocol/memory_budget.h: the threads and the transposition table that fit a manager's
 * max_memory. */
#ifndef BSI_PROTOCOL_MEMORY_BUDGET_H
#define BSI_PROTOCOL_MEMORY_BUDGET_H

#include "gomoku/protocol/info.h"

typedef struct bsi_memory_budget {
    int64_t threads;
    int64_t table; /* Bytes. */
} bsi_memory_budget;

/* Fits the threads and the table into max_memory; the table is `table` unless hash_size is set.
 * Returns BS_OK, or BS_ENOMEM if not even one thread fits. */
bs_status bsi_budget_memory(const bsi_info *info, int64_t table, bsi_memory_budget *budget,
                            bs_error *error);

/* Gives up half of the threads and of the table. Returns false if there is none to spare. */
bool bsi_budget_halve(bsi_memory_budget *budget);

#endif
