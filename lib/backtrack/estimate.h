/* lib/backtrack/estimate.h: estimates the size of what is left in the queue, by random probes. */
#ifndef BSI_ESTIMATE_H
#define BSI_ESTIMATE_H

#include "backtrack/handle.h"

typedef struct bsi_estimate {
    double size; /* In the unit that was asked for. */
    double solutions;
    double probes;
} bsi_estimate;

/* With BSI_NODES the hook really counts. BSI_WORK is as in a tally, and only asks the hook. */
typedef enum bsi_estimate_unit { BSI_NODES, BSI_WORK } bsi_estimate_unit;

/* Probes each job in turn, in whole passes, until there have been `probes` or the time is past
 * `until`. The workers must be ready and the queue not empty. Returns BS_LIMIT if not one pass
 * ended: the run's deadline came first or, with BSI_WORK, a path seemed to have no end. */
bs_status bsi_estimate_queue(bs_search *search, bsi_estimate_unit unit, uint64_t probes,
                             int64_t until, bsi_estimate *estimate);

#endif
