/* Runs another program on a file, and measures processor time, user and system together. */
#ifndef TESTS_BENCH_PEER_H
#define TESTS_BENCH_PEER_H

#include "bench/bench.h"

#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static inline double seconds_used(int who)
{
    struct rusage usage;

    bench_require(getrusage(who, &usage) == 0, "reading the processor time");
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* The timer outlasts exec, and the shell gives way to the command. */
static inline void become_peer(const char *command, const char *path, FILE *output, double limit)
{
    long microseconds = (long)(limit * 1e6) + 10000;
    struct itimerval timer = {.it_value = {microseconds / 1000000, microseconds % 1000000}};

    if (freopen(path, "rb", stdin) && dup2(fileno(output), STDOUT_FILENO) >= 0 &&
        dup2(fileno(output), STDERR_FILENO) >= 0 && setitimer(ITIMER_PROF, &timer, NULL) == 0)
        execlp("sh", "sh", "-c", "eval exec \"$0\"", command, (char *)NULL);
    _exit(EXIT_FAILURE);
}

/* Gives the seconds that a command takes with `path` as its input, or `limit` if it fails. */
static inline double run_peer(const char *command, const char *path, FILE *output, double limit)
{
    double start = seconds_used(RUSAGE_CHILDREN);
    int status = 0;

    bench_require(output && fflush(stdout) == 0, "making a temporary file");

    pid_t child = fork();
    if (child == 0)
        become_peer(command, path, output, limit);
    bench_require(child > 0 && waitpid(child, &status, 0) == child, command);
    return status == 0 ? seconds_used(RUSAGE_CHILDREN) - start : limit;
}

#endif
