/* Failing the allocations of calls that take no allocator, or are given NULL for one. */
#ifndef TESTS_HEAP_H
#define TESTS_HEAP_H

#include "support/allocator.h"
#include "support/suite.h"

/* From here on, the library takes `memory` for the C library's heap. */
void use_as_heap(test_allocator *memory);

/* Runs `attempt` as fail_each_allocation() does, on that heap. Every run must write the same text
 * as one in which nothing fails. */
enum { OUTCOME_SIZE = 1 << 14 };
void starve(void (*attempt)(char outcome[OUTCOME_SIZE]));

/* Asserts success, or that memory ran out. After that there is plenty. */
bool ran_out(bs_status status, const bs_error *error);

/* A call that runs out of memory must succeed when it is made again. */
#define insist(call, error)                                                                        \
    do {                                                                                           \
        if (ran_out(call, error))                                                                  \
            ck_assert_int_eq(call, BS_OK);                                                         \
    } while (0)

#endif
