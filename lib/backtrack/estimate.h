/* lib/backtrack/estimate.h: the size of what is left in the queue, by random probes. */
#ifndef BSI_ESTIMATE_H
#define BSI_ESTIMATE_H

#include "backtrack/search.h"

typedef struct bsi_estimate {
    double size;
    double solutions;
    double probes;
} bsi_estimate;

/* With BSI_NODES the hook really counts. BSI_WORK is as in a tally, and only asks the hook. */
typedef enum bsi_unit { BSI_NODES, BSI_WORK } bsi_unit;

/* Probes each job in turn, for whole rounds, until there have been `probes` or the time is past
 * `until`. The workers must be ready and the queue not empty. Returns BS_LIMIT if not one round
 * ended: the run's deadline came first or, with BSI_WORK, a path seemed to have no end. */
bs_status bsi_estimate_queue(bs_search *search, bsi_unit unit, uint64_t probes, int64_t until,
                             bsi_estimate *estimate);

#endif
