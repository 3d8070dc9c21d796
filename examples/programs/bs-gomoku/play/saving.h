/* examples/programs/bs-gomoku/play/saving.h: saves and loads games.
 *
 * Each call that returns false leaves a message in the game, and the file and the game as they
 * were. */
#ifndef SAVING_H
#define SAVING_H

#include "game.h"

#include <boardsearch/gomoku/record.h>

/* Makes the game the first of an SGF file, and keeps the file's other games after it. */
bool save_game(game *current, const char *path);

/* Brings the file of --save up to date, if there is one. */
bool autosave_game(game *current);

/* The first game of a file that save_game() could add to, for the caller to free. *first is NULL
 * if the file is missing or empty. */
bool read_saved_game(game *current, const char *path, bs_record **first);

/* Goes on from the end of the first game of a file in any format. */
bool load_game(game *current, const char *path);

#endif
