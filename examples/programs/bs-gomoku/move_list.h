/* examples/programs/bs-gomoku/move_list.h: the text of --moves. */
#ifndef MOVE_LIST_H
#define MOVE_LIST_H

#include <boardsearch/gomoku/board.h>

/* Plays one game's moves, written as in a file. Returns false after saying what is wrong. */
bool play_move_list(bs_board *board, const char *text);

#endif
