/* lib/base/memory.h: all of the library's allocation goes through here. */
#ifndef BSI_MEMORY_H
#define BSI_MEMORY_H

#include <boardsearch/base.h>

enum { BSI_CACHE_LINE = 64 };

/* Copies the caller's allocator, or the C library's for NULL. Returns BS_OK or BS_EINVAL. */
bs_status bsi_allocator_init(bs_allocator *allocator, const bs_allocator *given, bs_error *error);

/* These return NULL when memory is short or the product overflows, never for an empty array. */
void *bsi_alloc(const bs_allocator *allocator, size_t count, size_t size);
void *bsi_zalloc(const bs_allocator *allocator, size_t count, size_t size);
void *bsi_realloc(const bs_allocator *allocator, void *block, size_t count, size_t size);

/* Accepts NULL. The allocator may live inside the block. */
void bsi_free(const bs_allocator *allocator, void *block);

/* Returns `array` with room for `needed` items, doubling *capacity as required; or NULL, and then
 * both are as they were. */
void *bsi_grow(const bs_allocator *allocator, void *array, size_t *capacity, size_t needed,
               size_t size);

/* Zeroed memory that starts on a cache line. It needs its own way of being freed. */
void *bsi_zalloc_aligned(const bs_allocator *allocator, size_t count, size_t size);
void bsi_free_aligned(const bs_allocator *allocator, void *block);

/* The same for a table that is read at random, of which only the first `zeroed` items need be zero;
 * the rest are not touched. If the block is the C library's, this asks the system for huge pages.
 * They spare faults and address lookups, but each is filled whole at its first touch. */
void *bsi_alloc_table(const bs_allocator *allocator, size_t count, size_t size, size_t zeroed);

/* Asks the same for a large block from bsi_realloc(), after each time that it grows. */
void bsi_advise_random_access(const bs_allocator *allocator, void *block, size_t bytes);

#endif
