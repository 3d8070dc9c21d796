/* examples/programs/cli/input.h: an operand that names a file, or standard input. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include <stdio.h>

/* Opens a file, or standard input for "-"; or gives NULL after a message. Closing accepts NULL. */
FILE *cli_open_input(const char *path);
void cli_close_input(FILE *file);
const char *cli_input_name(const char *path); /* For messages. */

#endif
