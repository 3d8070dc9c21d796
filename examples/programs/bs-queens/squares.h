/* examples/programs/bs-queens/squares.h: the queens that a user fixes. */
#ifndef SQUARES_H
#define SQUARES_H

/* Clears the board and places the queens of a list such as "c3,5:6", which may be NULL. Returns
 * CLI_ANSWER, or CLI_FAILURE after a message. */
int place_queens(int n, int *board, const char *squares);

#endif
