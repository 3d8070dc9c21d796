/* examples/programs/bs-gomoku/source.h: a file of games, and how the command line says to read it.
 */
#ifndef SOURCE_H
#define SOURCE_H

#include "cli/cli.h"

#include <boardsearch/gomoku/record.h>

enum { RULE_NOT_GIVEN = -1, SOURCE_OPTIONS = 6 };

typedef struct source {
    int64_t size; /* 0 unless it is given, as is `game`. */
    int64_t game;
    int rule;
    int layout;
    const char *encoding; /* NULL unless it is given. */
    cli_option options[SOURCE_OPTIONS];

    const char *name;
    FILE *stream;
    bs_reader *reader;
    bool failed; /* Something wrong has been reported. */
} source;

const char *rule_name(int i); /* Each bs_rule's, then NULL. */

/* Sets the defaults, and returns the options that change them. */
const cli_option *source_options(source *games, int largest_size);

/* Exits as cli_misuse() does if an option cannot be used. Call it once they are parsed. */
void source_check_options(const source *games);

/* Opens `path`, or for "-" standard input. Close the source even if this fails. */
bool source_open(source *games, const char *path);
void source_close(source *games);

/* The next good game that was asked for, for the caller to free, or NULL after the last.
 * Warnings and bad games are reported on the way. */
bs_record *source_next(source *games);

/* Reports a message about the latest game, with the option that may settle it. */
void source_report(const source *games, const char *kind, const bs_error *error, const char *hint);

#endif
