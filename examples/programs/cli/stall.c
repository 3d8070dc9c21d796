/* examples/programs/cli/stall.c: on an alarm, replaces a full standard output with a pipe that has
 * no reader. The blocked write then restarts and fails, and so does every later one. */
#include "stall.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { TIMEOUT_SECONDS = 2 };

static atomic_bool started;
static atomic_bool timed_out;

static void check_reader(int number)
{
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    int saved_errno = errno;
    int ends[2];

    (void)number;
    if (poll(&output, 1, 0) == 0 && pipe(ends) == 0) {
        timed_out = true;
        (void)signal(SIGPIPE, SIG_IGN);
        (void)dup2(ends[1], STDOUT_FILENO);
        (void)close(ends[0]);
        (void)close(ends[1]);
    } else {
        alarm(1);
    }
    errno = saved_errno;
}

void cli_time_out_reader(void)
{
    struct sigaction action = {.sa_flags = SA_RESTART};

    if (atomic_exchange(&started, true)) /* More signals must not put the alarm off. */
        return;
    action.sa_handler = check_reader;
    sigemptyset(&action.sa_mask);
    sigaction(SIGALRM, &action, NULL);
    alarm(TIMEOUT_SECONDS);
}

bool cli_reader_timed_out(void)
{
    return timed_out;
}
