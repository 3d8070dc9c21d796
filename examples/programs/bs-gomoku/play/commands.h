/* examples/programs/bs-gomoku/play/commands.h: the commands that a player types, however the game
 * is shown. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include "game.h"

enum { LINE_SIZE = PATH_SIZE + 16 }; /* Room for a command and a path. */

/* After the first three, the game's message is for the player unless it is empty. The others are
 * requests that the line mode and the screen each carry out in their own way. */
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

typedef struct game_command {
    const char *name;
    const char *operands; /* Empty if it takes none. */
    const char *help;
    outcome (*run)(game *current, const char *operands); /* If NULL, the outcome is `request`. */
    outcome request;
} game_command;

extern const game_command game_commands[]; /* Ends with {0}. */

/* Completes an abbreviation: the first command that starts with the first word of `text` and could
 * take the rest, or NULL. A letter and a number are a point, and never a command. */
const game_command *complete_command(const char *text);

/* Carries out a command or a move. `line` has no space round it. */
outcome run_command(game *current, const char *line);

#endif
