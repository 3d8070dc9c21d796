/* examples/programs/cli/options.c: parses a command line against a table of options, and prints the
 * same table for --help.
 *
 * It is plain C11, without getopt_long(), because pbrain-boardsearch is also built for Windows. Bad
 * usage exits at once, so a program sees only values that are in range. */
#include "options.h"

#include "messages.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HELP_COLUMN = 21 };

int64_t cli_number(const char *what, const char *text, int64_t least, int64_t most)
{
    const char *digits = text + (*text == '-');

    errno = 0;
    long long number = strtoll(text, NULL, 10);
    if (!*digits || digits[strspn(digits, "0123456789")])
        cli_misuse("%s must be a whole number, not \"%s\"", what, text);
    if (number < least && most == INT64_MAX)
        cli_misuse("%s must be at least %" PRId64 ", not %s", what, least, text);
    if (errno != 0 || number < least || number > most)
        cli_misuse("%s must be from %" PRId64 " to %" PRId64 ", not %s", what, least, most, text);
    return number;
}

typedef struct choice_list {
    char text[256];
} choice_list;

static choice_list list_choices(const cli_option *option)
{
    choice_list list = {""};

    for (int i = 0; option->choice_name(i); i++) {
        const char *comma = option->choice_name(i + 1) ? ", " : " or ";
        size_t used = strlen(list.text);

        (void)snprintf(list.text + used, sizeof list.text - used, "%s%s", i > 0 ? comma : "",
                       option->choice_name(i));
    }
    return list;
}

static int read_choice(const cli_option *option, const char *value)
{
    for (int i = 0; option->choice_name(i); i++)
        if (strcmp(value, option->choice_name(i)) == 0)
            return i;
    choice_list choices = list_choices(option);
    cli_misuse("%s must be %s, not \"%s\"", option->name, choices.text, value);
}

/* The text may be a list, and a second value that replaced the first would lose items unnoticed. */
static void read_text(const cli_option *option, const char *value)
{
    if (*option->text && **option->text)
        cli_misuse("%s may be given only once", option->name);
    *option->text = value;
}

/* Prints the rows of a table for --help, with those of nested tables in their place. */
static void describe(const cli_option *row)
{
    for (; row && (row->name || row->table); row++) {
        if (row->table) {
            describe(row->table);
            continue;
        }
        int used = printf("  %s %s", row->name, row->value ? row->value : "");
        printf("%*s %s\n", used < HELP_COLUMN ? HELP_COLUMN - used : 0, "", row->help);
        if (row->choice) {
            choice_list choices = list_choices(row);
            printf("%*s %s\n", HELP_COLUMN, "", choices.text);
        }
    }
}

/* Finds the row whose name is the first `length` bytes of `name`, also in nested tables. */
static const cli_option *find(const cli_option *row, const char *name, size_t length)
{
    for (; row && (row->name || row->table); row++) {
        const cli_option *found = row->table ? find(row->table, name, length) : row;

        if (found && strncmp(found->name, name, length) == 0 && !found->name[length])
            return found;
    }
    return NULL;
}

/* Reads the option at words[0], and returns how many more words it took. */
static int read_option(const cli_option *options, char **words)
{
    size_t length = strcspn(words[0], "=");
    bool joined = words[0][length] == '=';
    const cli_option *option = find(options, words[0], length);

    if (!option)
        cli_misuse("unknown option %.*s", (int)length, words[0]);
    if (option->flag) {
        if (joined)
            cli_misuse("%s takes no value", option->name);
        *option->flag = true;
        return 0;
    }

    const char *value = joined ? words[0] + length + 1 : words[1];
    if (!value)
        cli_misuse("%s needs a value", option->name);
    if (option->number)
        *option->number = cli_number(option->name, value, option->least, option->most);
    else if (option->choice)
        *option->choice = read_choice(option, value);
    else
        read_text(option, value);
    return !joined;
}

static _Noreturn void print_help(const cli_command *command, const cli_option *options)
{
    printf("Usage: %s [OPTION]...%s%s\n%s\n\n", command->name, command->operands ? " " : "",
           command->operands ? command->operands : "", command->summary);
    describe(options);
    exit(cli_finish(CLI_ANSWER));
}

static _Noreturn void print_version(const char *name)
{
    printf("%.*s (libboardsearch) %s\n", (int)strcspn(name, " "), name, bs_version());
    exit(cli_finish(CLI_ANSWER));
}

/* "-" names standard input, and "-3" is a number for the program to judge. */
static bool is_option(const char *word)
{
    return word[0] == '-' && word[1] && (word[1] < '0' || word[1] > '9');
}

int cli_parse(const cli_command *command, int argc, char **argv)
{
    static const cli_option no_options[] = {{0}};
    bool help = false;
    bool version = false;
    bool options_ended = false;
    const cli_option options[] = {
        {.table = command->options ? command->options : no_options},
        {"--help", NULL, "print this help", .flag = &help},
        {"--version", NULL, "print the version", .flag = &version},
        {0},
    };
    int operands = 0;

    cli_set_name(command->name);
    for (int i = 1; i < argc; i++) {
        if (options_ended || !is_option(argv[i]))
            argv[++operands] = argv[i];
        else if (strcmp(argv[i], "--") == 0)
            options_ended = true;
        else if (strcmp(argv[i], "-h") == 0)
            help = true;
        else
            i += read_option(options, &argv[i]);
        if (help)
            print_help(command, options);
        if (version)
            print_version(command->name);
    }
    if (operands > command->most_operands)
        cli_misuse("unexpected argument \"%s\"", argv[command->most_operands + 1]);
    return operands;
}
