/* examples/programs/cli/input.c: opens the file that an operand names, where "-" is standard
 * input. */
#include "input.h"

#include "messages.h"

#include <errno.h>
#include <stdbool.h>
#include <string.h>

static bool is_piped(const char *path)
{
    return strcmp(path, "-") == 0;
}

const char *cli_input_name(const char *path)
{
    return is_piped(path) ? "standard input" : path;
}

FILE *cli_open_input(const char *path)
{
    FILE *file = is_piped(path) ? stdin : fopen(path, "rb");

    if (!file)
        cli_warn("cannot open %s: %s", path, strerror(errno));
    return file;
}

void cli_close_input(FILE *file)
{
    if (file && file != stdin)
        (void)fclose(file);
}
