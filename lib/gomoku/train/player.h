/* lib/gomoku/train/player.h: engines with weights on trial, their openings and their games.
 *
 * Any failure of the library ends the program. */
#ifndef TRAIN_PLAYER_H
#define TRAIN_PLAYER_H

#include "gomoku/engine/engine.h"
#include "gomoku/nnue/weights.h"
#include "gomoku/train/game.h"

enum { LEAST_NODES = 100 };

/* How openings are chosen. A match tells most from even ones, but people's are seldom even, and an
 * engine must learn to win those and to hold them. */
enum { JUDGE_NODES = 3000, MATCH_MARGIN = 80, LEARNING_MARGIN = 400 };

/* The weights must outlive the engine. */
bs_engine *new_player(const bsi_weights *weights, int nodes);

void think(bs_engine *engine, const bs_board *board, bs_choice *choice);

bs_board *new_board(bs_rule rule, int size);

/* A new board with a few random stones, which `judge` scores within `margin` of even. The rule
 * and size are random too if `rule` is negative. */
bs_board *new_opening(bs_engine *judge, int rule, int size, int margin, uint64_t *random);

/* Plays on from `opening`, engines[0] first, until the game is plainly won or has gone on too
 * long. With a `random` state it now and then explores a lesser move. Returns 1 if engines[0]
 * wins, -1 if it loses, or 0. */
int play_game(bs_engine *const engines[2], const bs_board *opening, uint64_t *random, game *g);

/* Plays at most `moves` from `start`, without exploring: enough to judge that position by. */
void play_out(bs_engine *engine, const bs_board *start, int moves, game *g);

/* Plays an opening twice, with the colours exchanged, and logs both games unless `log` is NULL.
 * Returns the wins of engines[0] less its losses. */
int play_pair(bs_engine *const engines[2], const bs_board *opening, game_log *log);

#endif
