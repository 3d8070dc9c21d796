/* lib/backtrack/visit.h: hands a worker's solution to the visitor. */
#ifndef BSI_BACKTRACK_VISIT_H
#define BSI_BACKTRACK_VISIT_H

#include "backtrack/handle.h"

/* Passes the state at the end of the job's path to the visitor, and counts it if it is taken.
 * Returns BS_OK to go on. */
bs_status bsi_deliver(bsi_search_worker *worker);

#endif
