/* lib/backtrack/grain.h: fits the grain size of the bulk hook's calls to a time limit.
 *
 * A call that a limit cuts is lost, so under a limit a call may take only a part of it. One that
 * takes longer is given up, and the worker goes below every state that weighs nearly as much. While
 * its calls are quick, it lets them grow again. This is multiplicative decrease with a slow
 * increase, as in congestion control. It changes where the hook is called and never the total. */
#ifndef BSI_GRAIN_H
#define BSI_GRAIN_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    BSI_CALLS_IN_A_LIMIT = 8, /* A call may take this fraction of the limit. */
    BSI_GRAIN_SHRINKAGE = 32, /* The factor of the decrease. */
    BSI_GRAIN_WINDOW = 256,   /* Calls that are timed together. */
    BSI_QUICK_WINDOW = 50000  /* Microseconds. Any quicker, and the calls are mostly overhead. */
};

typedef struct bsi_grain {
    uint64_t too_heavy; /* The least weight to go below, or 0 while no call was too long. */
    int calls;          /* In this window, which has taken `spent` microseconds. */
    int64_t spent;
} bsi_grain;

static inline bool bsi_is_too_heavy(const bsi_grain *grain, uint64_t weight)
{
    return grain->too_heavy && weight >= grain->too_heavy;
}

/* A call at a state of this weight took too long. */
static inline void bsi_refine_grain(bsi_grain *grain, uint64_t weight)
{
    *grain = (bsi_grain){.too_heavy = weight / BSI_GRAIN_SHRINKAGE + 1};
}

/* A call ended after `spent` microseconds of the `allowed`. */
static inline void bsi_note_call(bsi_grain *grain, int64_t spent, int64_t allowed)
{
    grain->spent += spent;
    if (++grain->calls < BSI_GRAIN_WINDOW)
        return;

    if (grain->spent < BSI_MAX(allowed, BSI_QUICK_WINDOW) && grain->too_heavy <= UINT64_MAX / 2)
        grain->too_heavy *= 2;
    *grain = (bsi_grain){.too_heavy = grain->too_heavy};
}

#endif
