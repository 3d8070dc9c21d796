/* lib/queens/join/tree.h: the join (join.h) as a problem for the generic search. */
#ifndef BSI_QUEENS_JOIN_TREE_H
#define BSI_QUEENS_JOIN_TREE_H

#include <boardsearch/queens.h>

/* Returns BS_OK if the join can count n queens with tables of at most `limit` bytes. A limit of 0
 * is the default, or what the allocator gives if that is less. Otherwise it returns BS_LIMIT, and
 * the error says why not. */
bs_status bsi_queens_join_fits(int n, size_t limit, const bs_allocator *allocator, bs_error *error);

/* For an n that fits some limit. The tables are made when the search first counts. */
bs_status bsi_queens_join_search(bs_search **out, int n, const bs_allocator *allocator,
                                 bs_error *error);

#endif
