/* lib/base/memory.c: allocation through the caller's allocator.
 *
 * Every size is a product that is checked for overflow, arrays grow by doubling, and the
 * allocator is never asked for zero bytes. A failed call leaves the old block as it was. */
#define _GNU_SOURCE /* For madvise(). */
#include "base/memory.h"

#include "base/error.h"
#include "base/sized.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

static void *libc_allocate(void *context, size_t bytes)
{
    (void)context;
    return malloc(bytes);
}

static void *libc_reallocate(void *context, void *block, size_t bytes)
{
    (void)context;
    return realloc(block, bytes);
}

static void libc_release(void *context, void *block)
{
    (void)context;
    free(block);
}

bs_status bsi_allocator_init(bs_allocator *allocator, const bs_allocator *given, bs_error *error)
{
    bs_allocator copy = {sizeof copy, NULL, libc_allocate, libc_reallocate, libc_release};

    if (given && bsi_read_sized(&copy, sizeof copy, given, "bs_allocator", error) != BS_OK)
        return BS_EINVAL;
    if (!copy.allocate || !copy.reallocate || !copy.release)
        return bsi_fail(error, BS_EINVAL, "an allocator needs all three of its functions");
    copy.size = sizeof copy;
    *allocator = copy;
    return BS_OK;
}

/* The bytes of an array, at least 1; or 0 if no object can be that large. */
static size_t array_bytes(size_t count, size_t size)
{
    size_t bytes;

    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX)
        return 0;
    return bytes ? bytes : 1;
}

void *bsi_alloc(const bs_allocator *allocator, size_t count, size_t size)
{
    size_t bytes = array_bytes(count, size);

    return bytes ? allocator->allocate(allocator->context, bytes) : NULL;
}

/* A block that starts with at least `zeros` zero bytes. */
static void *allocate_zeroed(const bs_allocator *allocator, size_t bytes, size_t zeros)
{
    if (!bytes)
        return NULL;
    /* calloc() leaves a large table's pages untouched until they are used. */
    if (allocator->allocate == libc_allocate)
        return calloc(1, bytes);

    void *block = allocator->allocate(allocator->context, bytes);
    return block ? memset(block, 0, zeros) : NULL;
}

void *bsi_zalloc(const bs_allocator *allocator, size_t count, size_t size)
{
    return allocate_zeroed(allocator, array_bytes(count, size), count * size);
}

void *bsi_realloc(const bs_allocator *allocator, void *block, size_t count, size_t size)
{
    size_t bytes = array_bytes(count, size);

    if (!block)
        return bsi_alloc(allocator, count, size);
    return bytes ? allocator->reallocate(allocator->context, block, bytes) : NULL;
}

void bsi_free(const bs_allocator *allocator, void *block)
{
    if (block)
        allocator->release(allocator->context, block);
}

void *bsi_grow(const bs_allocator *allocator, void *array, size_t *capacity, size_t needed,
               size_t size)
{
    if (array && needed <= *capacity)
        return array;

    size_t doubled = BSI_MAX(2 * *capacity, 8);
    size_t larger = BSI_MAX(needed, doubled);
    void *grown = bsi_realloc(allocator, array, larger, size);

    if (grown)
        *capacity = larger;
    return grown;
}

_Static_assert(BSI_CACHE_LINE <= UINT8_MAX, "the gap must fit in a byte");

/* The byte before an aligned block says how far back its allocation starts. */
static void *allocate_aligned(const bs_allocator *allocator, size_t count, size_t size,
                              size_t zeroed)
{
    size_t bytes = array_bytes(count, size);
    size_t padded = bytes ? array_bytes(1, bytes + BSI_CACHE_LINE) : 0;
    unsigned char *start = allocate_zeroed(allocator, padded, zeroed * size + BSI_CACHE_LINE);

    if (!start)
        return NULL;

    size_t gap = BSI_CACHE_LINE - (uintptr_t)start % BSI_CACHE_LINE;
    assert(zeroed <= count && gap >= 1);
    start[gap - 1] = (unsigned char)gap;
    return start + gap;
}

void *bsi_zalloc_aligned(const bs_allocator *allocator, size_t count, size_t size)
{
    return allocate_aligned(allocator, count, size, count);
}

void bsi_free_aligned(const bs_allocator *allocator, void *block)
{
    unsigned char *aligned = block;

    if (aligned)
        bsi_free(allocator, aligned - aligned[-1]);
}

void *bsi_alloc_table(const bs_allocator *allocator, size_t count, size_t size, size_t zeroed)
{
    char *block = allocate_aligned(allocator, count, size, zeroed);

#ifdef MADV_HUGEPAGE
    const size_t page = 2 << 20;
    size_t bytes = count * size;
    size_t gap = -(uintptr_t)block % page;

    if (block && allocator->allocate == libc_allocate && bytes >= gap + page)
        (void)madvise(block + gap, (bytes - gap) / page * page, MADV_HUGEPAGE);
#endif
    return block;
}

void bsi_advise_random_access(const bs_allocator *allocator, void *block, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    /* Advice for only a part of the mapping would split it, and realloc() would then copy. */
    size_t gap = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);

    if (allocator->allocate == libc_allocate && bytes >= 16 << 20)
        (void)madvise((char *)block - gap, bytes + gap, MADV_HUGEPAGE);
#else
    (void)allocator, (void)block, (void)bytes;
#endif
}
