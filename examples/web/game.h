/* examples/web/game.h: one game of Gomoku, in calls that JavaScript can make.
 *
 * Only numbers and strings cross over. The page and its worker each load a copy of the module: the
 * page keeps the game in one, and the worker thinks in the other. */
#ifndef WEB_GAME_H
#define WEB_GAME_H

#include <boardsearch/gomoku.h>

/* Emscripten exports what is marked as used. A string lasts until the next call. */
#define USED __attribute__((used))
#define EXPORT USED const char *

/* These return NULL, or a message if they fail. */
EXPORT game_new(int size, bs_rule rule);
EXPORT game_open(const char *data, size_t size, bs_rule rule); /* For want of a known rule. */
EXPORT game_go(size_t moves);       /* Shows the position after so many moves. */
EXPORT game_play(const char *text); /* "h8" or "pass". Any later moves become a variation. */
EXPORT game_undo(void);             /* Takes back the last move shown. */
EXPORT game_think(int level, int milliseconds, int seed);

EXPORT game_move(void);    /* What game_think() found. */
EXPORT game_warning(void); /* What game_open() had to skip or guess, or "". */
EXPORT game_sgf(void);     /* The whole record, or NULL if memory is short. */
EXPORT game_view(void);    /* The position shown, as JSON. */
EXPORT game_text(const char *name, bool of_root); /* A property of the game or the move, or NULL. */

/* Where the first game ends in the data of game_open(), or 0 unless SGF can take its place. */
USED size_t game_first_end(void);

#endif
