/* lib/queens/tree.h: what the trees of queens have in common. */
#ifndef BSI_QUEENS_TREE_H
#define BSI_QUEENS_TREE_H

#include "backtrack/family.h"

/* Marks the searches whose state starts with the board, as bs_queens_columns() gives it. */
extern const char bsi_queens_family[];

#endif
