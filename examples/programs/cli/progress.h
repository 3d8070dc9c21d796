/* examples/programs/cli/progress.h: shows a search's progress on standard error: a bar on a
 * terminal, and a line now and then elsewhere. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <boardsearch/backtrack.h>

typedef struct cli_progress {
    bool on_terminal;
    int width; /* Of the bar on the screen, or 0. */
} cli_progress;

/* *bar must last while the search runs. */
void cli_progress_start(cli_progress *bar, bs_search *search);
void cli_progress_end(cli_progress *bar); /* Clears the bar, if there is one. */

#endif
