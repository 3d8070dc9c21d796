/* examples/programs/bs-gomoku/screen/pages.h: pages that take the game's place until they are
 * closed. */
#ifndef PAGES_H
#define PAGES_H

#include "bs-gomoku/play/orders.h"

/* Each returns UNCHANGED, or WANTS_TO_QUIT if the terminal ended. */
outcome show_help(void);
outcome show_moves(const game *current);

/* Or CHANGED, if it started a game, or REFUSED with a message. */
outcome ask_for_new_game(game *current);

/* Once the terminal is closed: the board, and a command that takes the game up again. */
void print_farewell(const game *current);

#endif
