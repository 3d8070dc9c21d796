/* examples/bs-gomoku/position.h: the position that a command line describes. */
#ifndef POSITION_H
#define POSITION_H

#include "cli/cli.h"

#include <boardsearch/gomoku/board.h>

/* Reads the command's `options` and those that give a position. Returns the board, for the caller
 * to free, or NULL after saying what is wrong. Exits as cli_parse() does. */
bs_board *read_position(const char *name, const char *summary, const cli_option *options, int argc,
                        char **argv);

#endif
