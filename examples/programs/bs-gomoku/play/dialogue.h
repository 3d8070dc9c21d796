/* examples/programs/bs-gomoku/play/dialogue.h: playing line by line, with no escape codes. */
#ifndef DIALOGUE_H
#define DIALOGUE_H

#include "game.h"

/* Plays until the input ends, the player quits, or the engine finishes a game with itself.
 * Returns the exit status. */
int play_by_lines(game *current);

#endif
