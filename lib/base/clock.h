/* lib/base/clock.h: elapsed time, unaffected by changes to the date. */
#ifndef BSI_CLOCK_H
#define BSI_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

#define BSI_NEVER INT64_MAX

/* Microseconds from an arbitrary start. */
int64_t bsi_now(void);

/* The time at which a limit that starts now runs out: BSI_NEVER for a limit of 0. */
int64_t bsi_deadline(int64_t milliseconds);

/* Whether `time` has come. BSI_NEVER costs no look at the clock. */
static inline bool bsi_is_past(int64_t time)
{
    return time != BSI_NEVER && bsi_now() >= time;
}

#endif
