/* examples/programs/bs-gomoku/screen/view.h: what is on the screen besides the game, and drawing
 * both. */
#ifndef VIEW_H
#define VIEW_H

#include "bs-gomoku/play/orders.h"
#include "bs-gomoku/play/words.h"
#include "terminal.h"

/* The keys that clicks read as: each point, Swap2 pick and order has one. */
enum {
    FIRST_POINT = FIRST_TARGET,
    FIRST_PICK = FIRST_POINT + BS_BOARD_MAX_POINTS,
    FIRST_ORDER = FIRST_PICK + ADD_TWO + 1,
    BUTTONS = 6,     /* The first orders have one, as do "help" and "quit". */
    PANEL_WIDTH = 31 /* So that it fits beside a 20x20 board in 80 columns. */
};

typedef struct view {
    game *game;
    bs_point cursor;
    bs_point focus;  /* The cursor or the last move, whichever changed last. */
    bs_point corner; /* The lowest, leftmost point shown. Drawing keeps the focus in sight. */
    plan hint;
    outlook outlook;
    bool thinking;
    bool paused;
    int frame; /* Counts up while the engine thinks. */
    char typed[LINE_SIZE];
    char notice[MESSAGE_SIZE];
    bool alert; /* The notice is of a mistake or a failure. */
} view;

void draw_game(view *self);

/* The parts of that. A roomy grid has an empty line between its rows. */
bool has_round_stones(void); /* Or else letters. */
area grid_extent(int size, bool roomy);
void draw_grid(view *self, area place, bool roomy);
void put_stone(area *line, bs_colour colour, int ground);
void draw_panel(const view *self, area place);
void put_line(area *line, int ink, const bs_choice *choice); /* As many moves as fit. */
phrase describe_chance(const view *self);                    /* "Black 62%, depth 9" */

#endif
