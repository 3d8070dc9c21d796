/* examples/programs/bs-gomoku/screen/layout.h: the whole screen of a game. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "view.h"

/* Draws everything anew, and scrolls the view if the board does not fit. */
void draw_game(view *self);

#endif
