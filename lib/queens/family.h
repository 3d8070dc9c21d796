/* lib/queens/family.h: the mark that the three trees of queens put on their solutions.
 *
 * Invariant: a marked state starts with the board, as bs_queens_columns() gives it. */
#ifndef BSI_QUEENS_FAMILY_H
#define BSI_QUEENS_FAMILY_H

#include "backtrack/family.h"

extern const char bsi_queens_family[];

#endif
