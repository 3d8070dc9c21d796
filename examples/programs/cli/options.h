/* examples/programs/cli/options.h: command-line options, described by tables. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <boardsearch/base.h>

/* One row of a table that ends with {0}. Each row sets one of `flag`, `text`, `number`, `choice`
 * and `table`. What the first four point to is left alone unless the option is given. */
typedef struct cli_option {
    const char *name;  /* "--threads" */
    const char *value; /* What --help calls the value: "T". NULL for a flag. */
    const char *help;
    bool *flag;
    const char **text; /* Starts NULL or empty; the option may be given only once. */
    int64_t *number;   /* From `least` to `most`. */
    int64_t least;
    int64_t most;
    int *choice; /* The i for which the value is choice_name(i), which is NULL past the last. */
    const char *(*choice_name)(int i);
    const struct cli_option *table; /* More rows, which several commands share. */
} cli_option;

typedef struct cli_command {
    const char *name;     /* "bs-queens", or "bs-gomoku show" */
    const char *operands; /* "[N]", or NULL if it takes none. */
    int most_operands;
    const char *summary; /* Printed by --help above the options. */
    const cli_option *options;
} cli_command;

/* Reads `--x V`, `--x=V` and `--`, moves the operands to argv[1] onwards and returns how many
 * there are. Exits on --help, --version and bad usage. Later messages carry command->name. */
int cli_parse(const cli_command *command, int argc, char **argv);

/* The whole number in `text`. Exits with a message about `what` unless it is one, in range. */
int64_t cli_number(const char *what, const char *text, int64_t least, int64_t most);

#endif
