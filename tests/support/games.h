/* Positions and engines for the tests. */
#ifndef TESTS_GAMES_H
#define TESTS_GAMES_H

#include "gomoku/board/board.h"
#include "gomoku/board/position.h"
#include "support/effort.h"
#include "support/suite.h"

#include <boardsearch/gomoku/engine.h>

bs_board *board_after(int size, bs_rule rule, const char *moves);

/* A 15x15 board with stones set up from lists such as "h8 i9". */
bs_board *board_with(bs_rule rule, const char *black, const char *white, bs_colour turn);

/* An open game on 15x15 with no forced win in sight. */
bs_board *quiet_board(bs_rule rule);

/* A game that is not over, with about `empty` points left and seldom a four. */
bs_board *random_board(int size, bs_rule rule, int empty, uint64_t *seed);

/* The board as a position, which lasts until the next call. */
bsi_position *position_of(const bs_board *board);

/* An engine with a small table and a node limit, or with no limit for 0. */
bs_engine *engine_with_nodes(int64_t nodes);

void set_option(bs_engine *engine, bs_option option, int64_t value);

/* Searches, and fails the test unless that gives BS_OK and a line that can be played. */
bs_choice search_board(bs_engine *engine, bs_board *board);

/* Fails the test unless the line starts with the move and has neither a foul nor a needless pass.
 * Returns who has won at its end. */
bs_colour replay_line(bs_board *board, const bs_choice *choice);

bool same_point(bs_point a, bs_point b);
bool is_among(bs_point point, const char *names);

/* Everything but the time taken. */
bool same_choice(const bs_choice *a, const bs_choice *b);

/* The board as options for bs-gomoku, in a buffer that lasts until the next call. */
const char *describe_board(const bs_board *board);

/* Names the position on failure. Unlike Check's assertions, it costs nothing when it holds. */
#define REQUIRE_ON(board, condition)                                                               \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("failed: %s\n%s", #condition, describe_board(board));                     \
    } while (0)

#endif
