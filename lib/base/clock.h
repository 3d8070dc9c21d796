/* lib/base/clock.h: elapsed time, unaffected by changes to the date. */
#ifndef BSI_CLOCK_H
#define BSI_CLOCK_H

#include <stdint.h>

#define BSI_NEVER INT64_MAX

/* Microseconds from an arbitrary start. */
int64_t bsi_now(void);

/* The time at which a limit that starts now runs out: BSI_NEVER for a limit of 0. */
int64_t bsi_deadline(int64_t milliseconds);

#endif
