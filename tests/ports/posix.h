/* The little of POSIX that the tests use and Windows lacks. */
#ifndef TESTS_PORTS_POSIX_H
#define TESTS_PORTS_POSIX_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define setenv(name, value, overwrite) _putenv_s(name, value)
#define unsetenv(name) _putenv_s(name, "")

/* MinGW's own rounds down to whole milliseconds. */
static inline int sleep_at_least(const struct timespec *time, struct timespec *left)
{
    long long milliseconds = time->tv_sec * 1000LL + (time->tv_nsec + 999999) / 1000000;
    struct timespec whole = {milliseconds / 1000, (long)(milliseconds % 1000) * 1000000};

    return nanosleep(&whole, left);
}
#define nanosleep sleep_at_least

/* For writing only. The text stays in the stream's buffer, which is the caller's. */
static inline FILE *fmemopen(void *text, size_t size, const char *mode)
{
    FILE *file = mode[0] == 'w' ? fopen("NUL", "wb") : NULL;

    if (!file || setvbuf(file, memset(text, 0, size), _IOFBF, size - 1) != 0)
        abort();
    return file;
}

#endif
