/* lib/base/clock.c: reads the system's monotonic clock. */
#include "base/clock.h"

#include <time.h>

int64_t bsi_now(void)
{
    struct timespec now = {0};

    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int64_t bsi_deadline(int64_t milliseconds)
{
    int64_t now = bsi_now();

    if (milliseconds == 0 || milliseconds > (BSI_NEVER - now) / 1000)
        return BSI_NEVER;
    return now + milliseconds * 1000;
}
