/* examples/programs/bs-gomoku/thinker.h: the engine or the exact search, under a command line's
 * limits. */
#ifndef THINKER_H
#define THINKER_H

#include "cli/cli.h"

#include <boardsearch/gomoku/engine.h>

/* Starts as all zeros. */
typedef struct thinker {
    int64_t time; /* Each number is 0 unless given. */
    int64_t depth;
    int64_t nodes;
    int64_t threads;
    int64_t level;
    int64_t lines;
    int64_t seed;
    int64_t hash; /* MiB */
    bool exact;
    bool casual; /* --help gives the defaults of a game with a person. */
    cli_option options[9];
    bs_engine *engine;
    bs_minimax *minimax; /* In place of `engine`, if `exact`. */
} thinker;

/* The options that fill in *self. */
const cli_option *thinker_options(thinker *self);

/* These return false after saying what is wrong. */
bool thinker_start(thinker *self);
bool thinker_choose(thinker *self, const bs_board *board, bs_choice *choice);

const char *thinker_error(const thinker *self); /* Why the last search failed. */
void thinker_stop(void *self);                  /* Safe in a signal handler. */
void thinker_end(thinker *self);

#endif
