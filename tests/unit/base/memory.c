#include "base/memory.h"
#include "support/allocator.h"
#include "support/suite.h"

#include <string.h>

START_TEST(an_allocator_needs_its_size_and_every_function)
{
    test_allocator memory;
    bs_allocator given = *test_allocator_init(&memory, 0);
    bs_allocator copy = {0};
    bs_error error;

    given.size = _i == 0 ? 0 : given.size;
    given.allocate = _i == 1 ? NULL : given.allocate;
    given.reallocate = _i == 2 ? NULL : given.reallocate;
    given.release = _i == 3 ? NULL : given.release;
    ck_assert_int_eq(bsi_allocator_init(&copy, &given, &error), BS_EINVAL);
    ck_assert_ptr_nonnull(strstr(error.message, "allocator"));
    ck_assert_uint_eq(copy.size, 0);
}
END_TEST

START_TEST(a_size_that_overflows_never_reaches_the_allocator)
{
    test_allocator memory;
    const bs_allocator *allocator = test_allocator_init(&memory, 0);
    void *block = bsi_alloc(allocator, 0, 8);

    ck_assert_ptr_nonnull(block);
    ck_assert_ptr_null(bsi_alloc(allocator, SIZE_MAX / 2 + 2, 2));
    ck_assert_ptr_null(bsi_zalloc(allocator, SIZE_MAX, 1));
    ck_assert_ptr_null(bsi_zalloc_aligned(allocator, SIZE_MAX - 8, 1));
    ck_assert_ptr_null(bsi_realloc(allocator, block, SIZE_MAX / 4 + 2, 4));
    ck_assert_int_eq(memory.requests, 1);
    bsi_free(allocator, block);
    bsi_free(allocator, NULL);
    ck_assert_int_eq(memory.blocks, 0);
}
END_TEST

START_TEST(aligned_blocks_are_zero_and_on_a_cache_line)
{
    static const char zeros[200];
    test_allocator memory;
    bs_allocator allocator;

    test_allocator_init(&memory, 0);
    ck_assert_int_eq(bsi_allocator_init(&allocator, _i ? &memory.allocator : NULL, NULL), BS_OK);
    for (size_t bytes = 0; bytes <= sizeof zeros; bytes++) {
        void *block = bsi_zalloc_aligned(&allocator, bytes, 1);

        ck_assert_ptr_nonnull(block);
        ck_assert_uint_eq((uintptr_t)block & 63, 0);
        ck_assert_mem_eq(block, zeros, bytes);
        bsi_free_aligned(&allocator, block);
    }
    ck_assert_int_eq(memory.blocks, 0);
    ck_assert_uint_eq(memory.bytes, 0);
}
END_TEST

static void append_numbers(test_allocator *memory, void *context)
{
    size_t *array = NULL;
    size_t capacity = 0;
    size_t count = 0;

    (void)context;
    for (; count < 1000; count++) {
        size_t before = capacity;
        size_t *grown = bsi_grow(&memory->allocator, array, &capacity, count + 1, sizeof *array);

        if (!grown) {
            ck_assert_uint_eq(capacity, before);
            break;
        }
        array = grown;
        array[count] = count;
    }
    ck_assert(count == 1000 || memory->refusals);
    ck_assert_int_le(memory->requests, 10);
    for (size_t i = 0; i < count; i++)
        ck_assert_uint_eq(array[i], i);
    bsi_free(&memory->allocator, array);
}

START_TEST(an_array_doubles_and_survives_a_failure_to_grow)
{
    fail_each_allocation(append_numbers, NULL);
}
END_TEST

TESTS(memory)
{
    tcase_add_loop_test(tc, an_allocator_needs_its_size_and_every_function, 0, 4);
    tcase_add_test(tc, a_size_that_overflows_never_reaches_the_allocator);
    tcase_add_loop_test(tc, aligned_blocks_are_zero_and_on_a_cache_line, 0, 2);
    tcase_add_test(tc, an_array_doubles_and_survives_a_failure_to_grow);
}
