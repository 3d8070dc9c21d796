/* Games and quick reviews for the tests. */
#ifndef TESTS_REVIEWS_H
#define TESTS_REVIEWS_H

#include "support/suite.h"

#include <boardsearch/gomoku/review.h>

/* White ignores a four at move 8, Black does not make it five, and White then blocks it. */
#define SLIPS "a1 h8 a2 o15 a3 c15 a4 o8 o1 a5"

bs_board *new_game(bs_rule rule, const char *moves);

/* Limited to a few nodes, so that it is quick and repeats itself. NULL without memory. */
bs_review *new_review(const bs_allocator *allocator);

/* A finished review of `board`, which it frees. */
bs_review *reviewed(bs_board *board);

#endif
