/* lib/gomoku/train/player.h: engines with weights on trial, and the openings that they play from.
 */
#ifndef TRAIN_PLAYER_H
#define TRAIN_PLAYER_H

#include "gomoku/engine/engine.h"

/* The weights must outlive the engine. */
bs_engine *new_player(const bsi_weights *weights, int nodes);

/* Searches a board whose game is not over. */
void think(bs_engine *engine, const bs_board *board, bs_choice *choice);

/* A new board with a few random stones, which `judge` scores within `margin` of even. The rule
 * and size are random too if `rule` is negative. */
bs_board *new_opening(bs_engine *judge, int rule, int size, int margin, uint64_t *random);

/* Plays an opening twice, with the colours exchanged. Returns the first engine's wins less its
 * losses. */
int play_pair(bs_engine *first, bs_engine *second, const bs_board *opening);

#endif
