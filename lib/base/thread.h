/* lib/base/thread.h: starting the library's own threads. */
#ifndef BSI_THREAD_H
#define BSI_THREAD_H

#include <boardsearch/base.h>

#include <pthread.h>

/* Returns BS_OK or BS_ETHREAD. The caller joins the thread. */
bs_status bsi_thread_start(pthread_t *thread, void *(*run)(void *), void *argument,
                           bs_error *error);

#endif
