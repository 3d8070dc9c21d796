/* examples/cli/signals.c: turns SIGINT and SIGTERM into a request to stop. */
#include "cli.h"

#include <signal.h>
#include <stdatomic.h>

typedef void stop_function(void *handle);

/* Atomic because the handler may run on any thread. */
static stop_function *_Atomic stopper;
static void *_Atomic stopped_handle;
static atomic_int last_signal;

static void handle_signal(int number)
{
    stop_function *stop = stopper;

    last_signal = number;
    stop(stopped_handle);
}

void cli_on_signal(void (*stop)(void *handle), void *handle)
{
    struct sigaction action = {.sa_flags = SA_RESTART};

    if (stop) {
        stopped_handle = handle;
        stopper = stop;
    }
    action.sa_handler = stop ? handle_signal : SIG_DFL;
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

int cli_signal(void)
{
    return last_signal;
}
