/* lib/backtrack/progress.h: reports a search's progress to its watcher. */
#ifndef BSI_BACKTRACK_PROGRESS_H
#define BSI_BACKTRACK_PROGRESS_H

#include "backtrack/handle.h"

/* Tells the watcher how far the search is, between rounds. Returns BS_OK to go on. */
bs_status bsi_report_progress(bs_search *search);

#endif
