/* bs-gomoku convert: writes the games of a file in another format. */
#include "commands.h"
#include "source.h"

#include <stdlib.h>
#include <unistd.h>

static const char *format_name(int i)
{
    static const char *const names[] = {
        [BS_FORMAT_MOVES] = "moves", [BS_FORMAT_SGF] = "sgf", [BS_FORMAT_PSQ] = "psq", NULL};

    return names[i];
}

/* A terminal would act on the control characters in names and comments. */
static bool print_game(const bs_record *record, bs_format format, bool terminal)
{
    size_t size = bs_record_print(record, format, NULL, 0) + 1;
    char *text = malloc(size);

    if (!text) {
        cli_warn("no memory for writing a game");
        return false;
    }
    bs_record_print(record, format, text, size);
    bool written = fputs(terminal ? bs_strip_controls(text) : text, stdout) >= 0;
    free(text);
    return written;
}

static bool convert_all(source *games, bs_format format)
{
    bool terminal = isatty(STDOUT_FILENO);
    bool written = true;

    for (bs_record *record; written && (record = source_next(games));) {
        bs_error loss;

        if (bs_record_fits(record, format, &loss) != BS_OK)
            source_report(games, "warning: ", &loss, "");
        written = print_game(record, format, terminal);
        bs_record_free(record);
    }
    return written && !games->failed;
}

int convert_command(int argc, char **argv)
{
    source games;
    int format = -1;
    const cli_option options[] = {
        {"--to", "FORMAT", "what to write", .choice = &format, .choice_name = format_name},
        {.table = source_options(&games, BS_RECORD_MAX_SIZE)},
        {0},
    };
    const cli_command command = {"bs-gomoku convert", "--to FORMAT FILE", 1,
                                 "Write every game of FILE, or of - for standard input.", options};

    int operands = cli_parse(&command, argc, argv);
    if (format < 0)
        cli_misuse("--to must say what to write: moves, sgf or psq");
    if (operands == 0 && isatty(STDIN_FILENO))
        cli_misuse("name a file to convert, or - for standard input");

    bool done =
        source_open(&games, operands > 0 ? argv[1] : "-") && convert_all(&games, (bs_format)format);
    source_close(&games);
    return done ? CLI_ANSWER : CLI_FAILURE;
}
