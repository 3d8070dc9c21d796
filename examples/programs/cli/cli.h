/* examples/programs/cli/cli.h: what the installed programs share: options, messages, signals and
 * exits. */
#ifndef CLI_H
#define CLI_H

#include <boardsearch/base.h>

#include <stdio.h>

enum {
    CLI_ANSWER = 0,  /* Also "no solution". */
    CLI_FAILURE = 1, /* Bad input, or the work failed. */
    CLI_USAGE = 2,
    CLI_CUT_SHORT = 3 /* A limit or SIGTERM ended a count early. */
};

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

#define CLI_PRINTF __attribute__((format(printf, 1, 2)))

/* Each prints "NAME: message" to standard error. */
void cli_warn(const char *format, ...) CLI_PRINTF;
int cli_fail(const char *format, ...) CLI_PRINTF;              /* Returns CLI_FAILURE. */
_Noreturn void cli_misuse(const char *format, ...) CLI_PRINTF; /* Exits with CLI_USAGE. */

/* Names the program in messages. From here on, a limit on file sizes is an error to report, like a
 * full disk, and not a signal that kills. */
void cli_set_name(const char *name);

/* Opens a file, or standard input for "-"; or gives NULL after a message. Closing accepts NULL. */
FILE *cli_open_input(const char *path);
void cli_close_input(FILE *file);
const char *cli_input_name(const char *path); /* For messages. */

/* For main() to return: `status`, or CLI_FAILURE with a message if any output was lost. */
int cli_finish(int status);

/* Makes SIGINT and SIGTERM call stop(handle), which must be safe in a signal handler. A NULL
 * `stop` lets them end the program again: call that before freeing the handle. After a
 * signal every later search is stopped too, and after SIGINT the program dies by it as it exits. */
void cli_on_signal(void (*stop)(void *handle), void *handle);

/* The last signal that called a stop function, or 0. */
int cli_signal(void);

#endif
