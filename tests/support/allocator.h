/* An allocator that counts what it hands out and fails on request. Threads may share it. */
#ifndef TESTS_ALLOCATOR_H
#define TESTS_ALLOCATOR_H

#include <boardsearch/base.h>

#include <stdatomic.h>

typedef struct test_allocator {
    bs_allocator allocator; /* What to give the library. */
    atomic_long fail_at;    /* The request to refuse, from 1; 0 for none. */
    atomic_bool lasting;    /* Refuse all later ones too. */
    size_t most_bytes;      /* Refuse to hold more than this; 0 for no limit. */
    atomic_long requests;   /* Allocations and reallocations so far. */
    atomic_long refusals;
    atomic_long blocks; /* Not yet released: a leak, once the handle is freed. */
    atomic_size_t bytes;
    atomic_size_t peak_bytes;
} test_allocator;

/* Starts *memory afresh and returns its allocator. New blocks are filled with rubbish. */
const bs_allocator *test_allocator_init(test_allocator *memory, long fail_at);

/* Calls `attempt` with the first request refused, then the second and so on, until it makes no
 * more; then again with the failures lasting. Fails the test if it leaks or never allocates. */
void fail_each_allocation(void (*attempt)(test_allocator *memory, void *context), void *context);

/* Asserts that a call gave `success`, or else BS_ENOMEM with a message, after a refusal. Returns
 * whether it succeeded. */
bool assert_memory_verdict(const test_allocator *memory, bs_status status, bs_status success,
                           const bs_error *error);

#endif
