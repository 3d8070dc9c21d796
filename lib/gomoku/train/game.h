/* lib/gomoku/train/game.h: a self-play game, and its line in a file of games.
 *
 * A line is the rule and the size, then `played,best,score,rival` for each move, with points as
 * cells. A move of the opening, which was not searched, has 0 for the last three. */
#ifndef TRAIN_GAME_H
#define TRAIN_GAME_H

#include "base/thread.h"
#include "gomoku/board/grid.h"

#include <stdio.h>

typedef struct game_move {
    int played;
    int best;
    int score;
    int rival; /* The search's choice before it last changed its mind, or 0. */
} game_move;

typedef struct game {
    bs_rule rule;
    int size;
    int length;
    game_move moves[BSI_MAX_POINTS];
} game;

/* A file that threads add games to. */
typedef struct game_log {
    const char *path;
    FILE *file;
    int found; /* The games that it held when it was opened. */
    bsi_mutex lock;
} game_log;

/* Opens or makes the file. The other two do nothing with a NULL log. */
game_log *open_log(const char *path);
void log_game(game_log *log, const game *g);
void close_log(game_log *log);

typedef void game_visitor(void *context, const game *g, int number);

/* Gives `visit` each game of the file, numbered from 1. Passes over damaged lines, such as one that
 * a killed program left unfinished, with a warning. */
void visit_games(const char *path, game_visitor *visit, void *context);

#endif
