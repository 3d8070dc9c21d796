/* Each block is preceded by its size, so that bytes can be counted on release. */
#include "support/allocator.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

typedef union header {
    size_t bytes;
    max_align_t alignment;
} header;

enum { RUBBISH = 0xa5 };

static bool refuses(test_allocator *memory, size_t held)
{
    long request = ++memory->requests;
    long fail_at = memory->fail_at;
    bool refused = fail_at && (memory->lasting ? request >= fail_at : request == fail_at);

    refused |= memory->most_bytes && held > memory->most_bytes;
    memory->refusals += refused;
    return refused;
}

static void *resize(test_allocator *memory, header *old, size_t bytes)
{
    size_t old_bytes = old ? old->bytes : 0;

    if (bytes == 0)
        ck_abort_msg("the allocator was asked for zero bytes");

    bool refused = refuses(memory, memory->bytes - old_bytes + bytes);
    header *block = refused ? NULL : realloc(old, sizeof *block + bytes);
    if (!block)
        return NULL;
    block->bytes = bytes;
    if (bytes > old_bytes)
        memset((char *)(block + 1) + old_bytes, RUBBISH, bytes - old_bytes);

    size_t held = atomic_fetch_add(&memory->bytes, bytes - old_bytes) + bytes - old_bytes;
    size_t peak = memory->peak_bytes;
    while (held > peak && !atomic_compare_exchange_weak(&memory->peak_bytes, &peak, held))
        continue;
    return block + 1;
}

static void *allocate(void *context, size_t bytes)
{
    test_allocator *memory = context;
    void *block = resize(memory, NULL, bytes);

    memory->blocks += block != NULL;
    return block;
}

static void *reallocate(void *context, void *block, size_t bytes)
{
    return resize(context, (header *)block - 1, bytes);
}

static void release(void *context, void *block)
{
    test_allocator *memory = context;
    header *start = (header *)block - 1;

    memory->blocks--;
    memory->bytes -= start->bytes;
    free(start);
}

const bs_allocator *test_allocator_init(test_allocator *memory, long fail_at)
{
    *memory = (test_allocator){
        .allocator = {sizeof(bs_allocator), memory, allocate, reallocate, release},
        .fail_at = fail_at,
    };
    return &memory->allocator;
}

void fail_each_allocation(void (*attempt)(test_allocator *memory, void *context), void *context)
{
    for (int lasting = 0; lasting <= 1; lasting++) {
        test_allocator memory;
        long fail_at = 0;

        do {
            test_allocator_init(&memory, ++fail_at);
            memory.lasting = lasting;
            attempt(&memory, context);
            ck_assert_msg(memory.blocks == 0, "%ld blocks leak when request %ld fails",
                          (long)memory.blocks, fail_at);
        } while (memory.refusals);
        ck_assert_msg(fail_at > 1, "nothing was allocated");
    }
}

bool assert_memory_verdict(const test_allocator *memory, bs_status status, bs_status success,
                           const bs_error *error)
{
    if (status == success)
        return true;
    ck_assert_int_eq(status, BS_ENOMEM);
    ck_assert_int_gt(memory->refusals, 0);
    ck_assert_int_eq(error->status, BS_ENOMEM);
    ck_assert_msg(strstr(error->message, "memory"), "the message is: %s", error->message);
    return false;
}
