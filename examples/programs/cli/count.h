/* examples/programs/cli/count.h: runs any search as a command: threads, a time limit, signals,
 * progress, shards, checkpoints, the closing lines and the exit status.
 *
 *     cli_count count;
 *     const cli_option options[] = {..., {.table = cli_count_options(&count)}, {0}};
 *     int operands = cli_count_parse(&count, &command, argc, argv);
 *
 *     if (count.merge)
 *         return cli_finish(cli_merge("cover-", argv + 1, operands));
 *     ...make the search...
 *     status = cli_count_run(&count, search, listing ? print_solution : NULL, context); */
#ifndef CLI_COUNT_H
#define CLI_COUNT_H

#include "cli.h"

#include <boardsearch/backtrack.h>

typedef struct cli_count {
    int64_t threads;
    int64_t time; /* Milliseconds left, or 0 for no limit. Runs use it up. */
    const char *checkpoint;
    int64_t interval;
    const char *part; /* "I/K", which gives the next two. */
    int shard;
    int shards;
    bool progress;
    bool merge;
    cli_option rows[8];
} cli_count;

/* Gives *count its defaults, and returns the rows of the options that fill it in. */
const cli_option *cli_count_options(cli_count *count);

/* As cli_parse(), and checks those options. With --merge, the operands are one or more files. */
int cli_count_parse(cli_count *count, const cli_command *command, int argc, char **argv);

/* Runs the search, on one thread if there is a visitor so that its order never varies. Returns
 * CLI_ANSWER if it finished, CLI_CUT_SHORT, or CLI_FAILURE after a message. */
int cli_count_search(cli_count *count, bs_search *search, bs_visitor *visit, void *context);

/* The same for a search that is meant to finish: a terminal gets a bar unasked, and the last lines
 * are total=, partial= or a shard's result. */
int cli_count_run(cli_count *count, bs_search *search, bs_visitor *visit, void *context);

/* Prints the total= of the shard results in the files, whose tree must start with `prefix`. */
int cli_merge(const char *prefix, char *const *paths, int count);

/* Adds one file, or "-", to a merge. Returns CLI_ANSWER, or CLI_FAILURE after a message. */
int cli_merge_file(bs_merge *merge, const char *path);
int cli_print_total(bs_merge *merge);

void cli_print_count(const char *key, bs_count count);

#endif
