/* The system gives this suite only so many threads. */
#ifndef TESTS_REFUSAL_H
#define TESTS_REFUSAL_H

#include <boardsearch/base.h>

#include <stdatomic.h>

extern atomic_int threads_left;

void assert_refused(bs_status status, const bs_error *error);

#endif
