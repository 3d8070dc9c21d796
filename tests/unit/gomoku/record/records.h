/* Reading and describing records for the tests. */
#ifndef TESTS_RECORDS_H
#define TESTS_RECORDS_H

#include "support/suite.h"

#include <boardsearch/gomoku/record.h>

/* Each of these gives a buffer that lasts until its next call. */
const char *printed(const bs_record *record, bs_format format);

/* Everything that a reader makes of the input, with "|" between the parts: a game as its moves,
 * after "20: " if its size is not 15; "!" and an error; "?" and a warning. */
const char *transcript(const void *data, size_t size);

bs_record *parsed(const char *text);

/* A legal game of any size and rule. With `plain` it has no set-up and no passes. */
bs_board *random_game(uint64_t *seed, bool plain);

/* One good input of each format, and NULL. */
extern const char *const samples[];

#endif
