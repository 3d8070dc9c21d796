/* examples/programs/bs-gomoku/screen/new_game_form.h: the form that asks for a new game's
 * settings. */
#ifndef NEW_GAME_FORM_H
#define NEW_GAME_FORM_H

#include "bs-gomoku/play/commands.h"

/* Returns CHANGED if it started a game, UNCHANGED if the player went back, REFUSED with a message,
 * or WANTS_TO_QUIT if the terminal ended. */
outcome ask_for_new_game(game *current);

#endif
