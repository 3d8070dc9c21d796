/* examples/programs/cli/signals.h: stopping a search on SIGINT and SIGTERM. */
#ifndef CLI_SIGNALS_H
#define CLI_SIGNALS_H

/* Makes SIGINT and SIGTERM call stop(handle), which must be safe in a signal handler. A NULL
 * `stop` lets them end the program again: call that before freeing the handle. After a
 * signal every later search is stopped too, and after SIGINT the program dies by it as it exits. */
void cli_on_signal(void (*stop)(void *handle), void *handle);

/* The last signal that called a stop function, or 0. */
int cli_signal(void);

#endif
