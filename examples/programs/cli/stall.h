/* examples/programs/cli/stall.h: keeps a reader that has stalled from holding up a signal.
 *
 * A write to a full pipe blocks, and restarts after a signal, so the program would never see its
 * stop. A reader that takes nothing soon after the signal is therefore treated as one that left. */
#ifndef CLI_STALL_H
#define CLI_STALL_H

#include <stdbool.h>

/* From two seconds on, standard output fails with EPIPE once it is found full. This is safe in a
 * signal handler. */
void cli_time_out_reader(void);

/* Whether that has happened, so that output may have been lost. */
bool cli_reader_timed_out(void);

#endif
