/* examples/programs/cli/signals.c: turns SIGINT and SIGTERM into a request to stop.
 *
 * A shell ends a loop after Ctrl-C only if the command died by SIGINT, whatever its exit status. So
 * a program that has caught one prints and saves what it has, and raises it again as it exits. A
 * signal that the program inherits as ignored, as a background job does, stays ignored. */
#include "signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef void stop_function(void *handle);

/* Atomic because the handler may run on any thread. */
static stop_function *_Atomic stopper;
static void *_Atomic stopped_handle;
static atomic_int last_signal;
static atomic_bool interrupted;

static void handle_signal(int number)
{
    stop_function *stop = stopper;

    last_signal = number;
    if (number == SIGINT)
        interrupted = true;
    stop(stopped_handle);
}

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action;

    if (sigaction(number, NULL, &action) != 0 || action.sa_handler == SIG_IGN)
        return;
    action = (struct sigaction){.sa_flags = SA_RESTART};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void die_if_interrupted(void)
{
    if (!interrupted)
        return;
    set_handler(SIGINT, SIG_DFL);
    (void)fflush(NULL);
    (void)raise(SIGINT);
}

void cli_on_signal(void (*stop)(void *handle), void *handle)
{
    if (stop && !stopper)
        (void)atexit(die_if_interrupted);
    if (stop) {
        stopped_handle = handle;
        stopper = stop;
    }
    set_handler(SIGINT, stop ? handle_signal : SIG_DFL);
    set_handler(SIGTERM, stop ? handle_signal : SIG_DFL);
    if (stop && last_signal) /* It came too late to stop the last search. */
        stop(handle);
}

int cli_signal(void)
{
    return last_signal;
}
