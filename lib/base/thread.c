/* lib/base/thread.c: threads that leave the program's signals to the program's own threads. */
#include "base/thread.h"

#include "base/error.h"

#include <signal.h>

/* Callbacks run on these threads, and some C libraries give as little as 128 KiB by default. */
enum { STACK_BYTES = 2 << 20 };

static int create_with_signals_blocked(pthread_t *thread, const pthread_attr_t *attributes,
                                       void *(*run)(void *), void *argument)
{
#ifdef _WIN32
    return pthread_create(thread, attributes, run, argument); /* A signal gets a new thread. */
#else
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
    sigset_t blocked;
    sigset_t saved;

    sigfillset(&blocked);
    for (size_t i = 0; i < BSI_LENGTH(faults); i++)
        sigdelset(&blocked, faults[i]);
    pthread_sigmask(SIG_BLOCK, &blocked, &saved);
    int failure = pthread_create(thread, attributes, run, argument);
    pthread_sigmask(SIG_SETMASK, &saved, NULL);
    return failure;
#endif
}

bs_status bsi_thread_start(pthread_t *thread, void *(*run)(void *), void *argument, bs_error *error)
{
    pthread_attr_t attributes;
    int failure = pthread_attr_init(&attributes);

    if (!failure) {
        (void)pthread_attr_setstacksize(&attributes, STACK_BYTES);
        failure = create_with_signals_blocked(thread, &attributes, run, argument);
        pthread_attr_destroy(&attributes);
    }
    return failure ? bsi_fail(error, BS_ETHREAD, "the system refused another thread") : BS_OK;
}
