/* examples/programs/bs-gomoku/screen/summary.h: what is printed after the full screen has
 * closed. */
#ifndef SUMMARY_H
#define SUMMARY_H

#include "bs-gomoku/play/game.h"

/* Prints the board, and a command that resumes or reviews the game. */
void print_summary(const game *current);

#endif
