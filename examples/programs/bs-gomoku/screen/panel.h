/* examples/programs/bs-gomoku/screen/panel.h: the side panel, and the parts of it that a narrow
 * screen shows elsewhere. */
#ifndef PANEL_H
#define PANEL_H

#include "view.h"

enum { PANEL_WIDTH = 31 }; /* So that it fits beside a 20x20 board in 80 columns. */

void draw_panel(const view *self, area place);

/* Writes as many moves of the principal variation as fit. */
void put_line(area *line, int style, const bs_choice *choice);
phrase describe_chance(const view *self); /* "Black 62%, depth 9" */

#endif
