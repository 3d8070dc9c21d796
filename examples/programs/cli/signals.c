/* examples/programs/cli/signals.c: turns SIGINT and SIGTERM into a request to stop.
 *
 * A shell ends a loop after Ctrl-C only if the command died by SIGINT, whatever its exit status. So
 * a program that has caught one prints and saves what it has, and raises it again as it exits. A
 * signal that the program inherits as ignored, as a background job does, stays ignored.
 *
 * A write that a signal interrupts is restarted, so that a slow reader loses nothing. An alarm ends
 * the wait for a reader that has stalled. */
#include "signals.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { STALL_SECONDS = 2 };

typedef void stop_function(void *handle);

/* Atomic because the handler may run on any thread. */
static stop_function *_Atomic stopper;
static void *_Atomic stopped_handle;
static atomic_int last_signal;
static atomic_bool interrupted;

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

/* Ends the program by the signal that it caught if its output is blocked, or else looks again
 * later. A checkpoint is never ahead of the output, so the last one that was written holds. */
static void die_if_stalled(int alarm_number)
{
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    int number = interrupted ? SIGINT : last_signal;
    int error = errno;

    (void)alarm_number;
    if (poll(&output, 1, 0) == 0) {
        set_handler(number, SIG_DFL);
        (void)raise(number);
    }
    alarm(STALL_SECONDS);
    errno = error;
}

static void handle_signal(int number)
{
    stop_function *stop = stopper;

    if (atomic_exchange(&last_signal, number) == 0) {
        set_handler(SIGALRM, die_if_stalled);
        alarm(STALL_SECONDS);
    }
    if (number == SIGINT)
        interrupted = true;
    stop(stopped_handle);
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
