/* What the files of the client share. Like a user's program, it sees only the public headers. */
#ifndef TESTS_COMPAT_CLIENT_H
#define TESTS_COMPAT_CLIENT_H

#include "support/suite.h"

#include <boardsearch.h>

#define GIVES(call, status) ck_assert_int_eq(call, status)
#define OK(call) GIVES(call, BS_OK)

/* A handle reports the failure `code` with some message. */
#define BLAMES(error, code) ck_assert((error)->status == (code) && (error)->message[0] != '\0')

/* White is to move and must take h12, the one open end of Black's four. */
#define BLACK_HAS_FOUR "h8 h7 h9 a1 h10 a3 h11"
/* Black is to move and wins at once there. */
#define BLACK_TO_WIN BLACK_HAS_FOUR " a5"
#define WINNING_POINT "h12"

void assert_count(bs_count count, uint64_t expected);
void assert_point(bs_point point, const char *expected);
void assert_total(bs_search *search, uint64_t expected); /* Runs it to the end first. */
uint64_t statistic(bs_search *search, bs_search_statistic which);

int tally(void *counter, const bs_solution *solution); /* A visitor that adds 1 to an int. */
bs_board *board_after(const char *moves);              /* 15x15, freestyle. */

FILE *open_stored(const char *name, const char *suffix);
FILE *stream_of(const char *text);
/* Closes the stream. Its content and a NUL last until the next call; `size` may be NULL. */
const char *content_of(FILE *stream, size_t *size);

#endif
