/* lib/queens/check.h: checks the sizes and boards that callers give. */
#ifndef BSI_QUEENS_CHECK_H
#define BSI_QUEENS_CHECK_H

#include <boardsearch/queens.h>

/* Returns BS_OK, BS_EINVAL below 1 or BS_ETOOBIG above `limit`. */
bs_status bsi_queens_check_size(int n, int limit, bs_error *error);

/* As bs_queens_check(), for a good size and a board that is not NULL. */
bs_status bsi_queens_check_board(int n, const int *columns, const bs_allocator *allocator,
                                 bs_error *error);

#endif
