/* Failing the allocations of calls that take no allocator, or are given NULL for one. */
#ifndef TESTS_HEAP_H
#define TESTS_HEAP_H

#include "support/suite.h"

#include <boardsearch/base.h>

/* Runs `attempt` as fail_each_allocation() does, on what the library takes for the C library's
 * heap. Every run must write the same text as one in which nothing fails. */
enum { OUTCOME_SIZE = 1 << 14 };
void starve(void (*attempt)(char outcome[OUTCOME_SIZE]));

/* Whether memory ran out, with a message to say so. From then on there is plenty. */
bool ran_out(bs_status status, const bs_error *error);

/* A call that runs out of memory must succeed when it is made again. */
#define insist(call, error)                                                                        \
    do {                                                                                           \
        bs_status first_try = call;                                                                \
        ck_assert_int_eq(ran_out(first_try, error) ? (call) : first_try, BS_OK);                   \
    } while (0)

#endif
