/* Making and comparing boards for the tests. */
#ifndef TESTS_BOARDS_H
#define TESTS_BOARDS_H

#include "support/suite.h"

#include <boardsearch/gomoku/board.h>

enum { RULE_COUNT = BS_CARO_OVERLINE + 1 };

bs_board *empty_board(int size, bs_rule rule);

/* A 15x15 board with stones set up from lists such as "h8 i9", and Black to move. */
bs_board *set_up_board(bs_rule rule, const char *black, const char *white);

bs_point point_named(const char *name);

/* "h8 i9", in a buffer that lasts until the next call. */
const char *names_of(const bs_point *points, size_t count);

/* Stones, turn, history and result. */
void assert_same_game(const bs_board *board, const bs_board *other);

/* Check records where each assertion passes, which is too slow for an inner loop. */
#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("failed: %s", #condition);                                                \
    } while (0)

#endif
