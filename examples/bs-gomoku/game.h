/* examples/bs-gomoku/game.h: a game in progress and who plays it, apart from how it is shown. */
#ifndef GAME_H
#define GAME_H

#include "thinker.h"

enum { BOTH_SIDES = BS_BLACK | BS_WHITE };

typedef struct game {
    bs_board *board;
    bs_board *future; /* The board before a run of undos, or NULL. */
    int engine_sides; /* BS_BLACK, BS_WHITE, BOTH_SIDES or 0. */
    thinker engine;
} game;

bool game_engine_is_due(const game *self);

/* Each returns NULL, or why it changed nothing. Undo and redo go to a person's turn. */
const char *game_play(game *self, bs_point move);
const char *game_undo(game *self);
const char *game_redo(game *self);

void game_restart(game *self); /* On an empty board. */
void game_end(game *self);     /* Frees what it holds. */

#endif
