/* A plain referee for the solver. It knows the definitions and the public board, and nothing of the
 * solver's tables: a four is found by passing and trying every point. */
#ifndef TESTS_REFEREE_H
#define TESTS_REFEREE_H

#include <boardsearch/gomoku/engine.h>

enum { RULES = BS_CARO_OVERLINE + 1 };

bs_board *board_of(int size, bs_rule rule, const char *black, const char *white, bs_colour turn);

/* An unfinished game with `stones` stones, `share` in 100 of them the mover's, and no fours. */
bs_board *random_board(uint64_t *seed, int size, bs_rule rule, int stones, uint32_t share);

/* A position that the search for threats does not settle in a million nodes. */
bs_board *hard_board(void);

/* Plays the i-th point of the board, unless it is taken. */
bool play_point(bs_board *board, int i);
void play_pass(bs_board *board);
int point_count(const bs_board *board);

bool has_five_to_play(bs_board *board);

/* Whether the side to move wins by `attack`, by trying every move of both sides. */
bool wins_by_brute_force(bs_board *board, bs_attack attack);

/* Asserts that the line is legal, that each of the attacker's moves is a four (or for BS_VCT, a
 * threat), and that no move stops the last. */
void replay_line(const bs_board *board, bs_attack attack, const bs_proof *proof);

/* The answer of a solver without limits. A win's line is replayed. */
bs_verdict solve(const bs_board *board, bs_attack attack);

#endif
