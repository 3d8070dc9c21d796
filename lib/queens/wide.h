/* lib/queens/wide.h: a search that is quick to reach one solution, on a board of any size. */
#ifndef BSI_QUEENS_WIDE_H
#define BSI_QUEENS_WIDE_H

#include <boardsearch/queens.h>

/* The queens of `placed`, which may be NULL, have been checked. */
bs_status bsi_queens_wide_search(bs_search **out, int n, const int *placed,
                                 const bs_allocator *allocator, bs_error *error);

#endif
