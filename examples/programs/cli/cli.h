/* examples/programs/cli/cli.h: includes what every installed program needs: options, messages,
 * input and signals. */
#ifndef CLI_H
#define CLI_H

#include "input.h"
#include "messages.h"
#include "options.h"
#include "signals.h"

#endif
