/* This suite has its own copy of the code that allocates, which the linker takes in place of the
 * library's. */
#define _GNU_SOURCE /* As that code has it. */
#include "heap.h"

#include <stdlib.h>
#include <string.h>

static test_allocator *heap;

static void *allocate_zeros(size_t count, size_t size)
{
    void *block = heap->allocator.allocate(heap, count * size);

    return block ? memset(block, 0, count * size) : NULL;
}

#define malloc(bytes) heap->allocator.allocate(heap, bytes)
#define calloc allocate_zeros
#define realloc(block, bytes) heap->allocator.reallocate(heap, block, bytes)
#define free(block) heap->allocator.release(heap, block)
#include "base/memory.c" /* NOLINT(bugprone-suspicious-include) */

void use_as_heap(test_allocator *memory)
{
    heap = memory;
}

typedef struct trial {
    void (*attempt)(char outcome[OUTCOME_SIZE]);
    char expected[OUTCOME_SIZE];
} trial;

static void attempt_on(test_allocator *memory, void *context)
{
    const trial *self = context;
    char outcome[OUTCOME_SIZE] = "";

    heap = memory;
    self->attempt(outcome);
    ck_assert_str_eq(outcome, self->expected);
}

void starve(void (*attempt)(char outcome[OUTCOME_SIZE]))
{
    static test_allocator plenty;
    trial self = {attempt, ""};

    test_allocator_init(&plenty, 0);
    heap = &plenty;
    attempt(self.expected);
    ck_assert_str_ne(self.expected, "");
    fail_each_allocation(attempt_on, &self);
}

bool ran_out(bs_status status, const bs_error *error)
{
    if (assert_memory_verdict(heap, status, BS_OK, error))
        return false;
    heap->fail_at = 0;
    return true;
}
