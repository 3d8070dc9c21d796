/* lib/queens/find_one/tree.h: a search that is quick to reach one solution, on a board of any size.
 */
#ifndef BSI_QUEENS_FIND_ONE_TREE_H
#define BSI_QUEENS_FIND_ONE_TREE_H

#include <boardsearch/queens.h>

/* The queens of `placed`, which may be NULL, have been checked. */
bs_status bsi_queens_find_one_search(bs_search **out, int n, const int *placed,
                                     const bs_allocator *allocator, bs_error *error);

#endif
