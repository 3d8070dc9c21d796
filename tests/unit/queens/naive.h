/* Queens by the definition alone, as the independent answer for the other files. */
#ifndef TESTS_QUEENS_NAIVE_H
#define TESTS_QUEENS_NAIVE_H

#include <boardsearch/queens.h>

typedef struct board {
    int n;
    int columns[BS_QUEENS_MAX];
} board;

board empty_board(int n);

/* Whether a queen on the square would attack one in another row. */
bool is_attacked(const board *queens, int row, int column);

/* Calls `visit`, unless it is NULL, for each completion in lexicographic order. Returns how many.
 */
uint64_t naive_search(board queens, void (*visit)(const board *solution, void *context),
                      void *context);

/* Up to `count` queens that do not attack each other, which may or may not have a completion. */
board random_board(int n, int count, uint64_t *seed);

/* The library's solution, for n of at least 4. */
board solved_board(int n);

/* Takes `count` queens off at random. */
board thin_out(board queens, int count, uint64_t *seed);

/* These fail the test on an error. The second runs the search to its end, and frees it. */
bs_search *new_search(bs_queens_puzzle puzzle);
uint64_t finish_search(bs_search *search, bs_visitor *visit, void *context);

#endif
