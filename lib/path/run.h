/* lib/path/run.h: carries out one call that searches for a path or explores. */
#ifndef BSI_PATH_RUN_H
#define BSI_PATH_RUN_H

#include "path/handle.h"

/* Forgets all progress, and frees the memory that held it. */
void bsi_clear_path(bs_path *path);

/* Runs a claimed handle. After BS_OK, path->route is a cheapest solution with its state. */
bs_status bsi_run_path(bs_path *path, bool exploring, bs_visitor *visit, void *context);

#endif
