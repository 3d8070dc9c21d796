/* examples/programs/bs-gomoku/screen/grid.h: the board on the screen. */
#ifndef GRID_H
#define GRID_H

#include "view.h"

bool has_round_stones(void); /* Otherwise stones are letters. */

/* The size of a whole board with its labels. A roomy grid has an empty line between its rows. */
area grid_extent(int size, bool roomy);

/* Draws as much of the board as fits in `place`, and makes each point a target for clicks. */
void draw_grid(view *self, area place, bool roomy);
void put_stone(area *line, bs_colour colour, int background);

#endif
