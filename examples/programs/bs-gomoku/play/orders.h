/* examples/programs/bs-gomoku/play/orders.h: the commands that a player types, however the game is
 * shown. */
#ifndef ORDERS_H
#define ORDERS_H

#include "game.h"

enum { LINE_SIZE = PATH_SIZE + 16 }; /* Room for a command and a path. */

/* After the first three the game's message, if it is not empty, is for the player. The others are
 * left to whatever shows the game. */
typedef enum outcome {
    REFUSED,
    UNCHANGED,
    CHANGED,
    WANTS_HINT,
    WANTS_BOARD,
    WANTS_MOVES,
    WANTS_HELP,
    WANTS_TO_QUIT
} outcome;

typedef struct order {
    const char *name;
    const char *operands; /* Empty if it takes none. */
    const char *help;
    outcome (*run)(game *current, const char *operands); /* If NULL, the outcome is `wish`. */
    outcome wish;
} order;

extern const order orders[]; /* Ends with {0}. */

/* The first order that starts with the first word of `text` and could take the rest, or NULL. A
 * letter and a number are a point. */
const order *order_starting(const char *text);

/* Carries out a command or a move. `line` has no space round it. */
outcome obey(game *current, const char *line);

#endif
