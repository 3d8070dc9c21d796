/* lib/base/bytes.h: copies, compares and hashes short strings of bytes, such as keys and states.
 *
 * Their size is known only at run time, and a call of the C library would cost more than the work.
 * So these go a word at a time, and the last word overlaps the one before it. A search has one
 * size, which makes every branch here predictable. */
#ifndef BSI_BYTES_H
#define BSI_BYTES_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { BSI_SHORT_BYTES = 64 }; /* Past this, the C library's vectors win. */

BSI_INLINE uint32_t bsi_load32(const void *at)
{
    uint32_t word;

    memcpy(&word, at, sizeof word);
    return word;
}

BSI_INLINE uint64_t bsi_load64(const void *at)
{
    uint64_t word;

    memcpy(&word, at, sizeof word);
    return word;
}

BSI_INLINE void bsi_store32(void *at, uint32_t word)
{
    memcpy(at, &word, sizeof word);
}

BSI_INLINE void bsi_store64(void *at, uint64_t word)
{
    memcpy(at, &word, sizeof word);
}

/* One to eight bytes as a number, which no other string of that size has. */
BSI_INLINE uint64_t bsi_load_few(const unsigned char *bytes, size_t size)
{
    if (size >= 4)
        return bsi_load32(bytes) | (uint64_t)bsi_load32(bytes + size - 4) << 32;
    return bytes[0] | (uint64_t)bytes[size / 2] << 8 | (uint64_t)bytes[size - 1] << 16;
}

BSI_INLINE void bsi_copy_bytes(void *copy, const void *original, size_t size)
{
    unsigned char *to = copy;
    const unsigned char *from = original;

    if (size - 8 <= 8) {
        memcpy(to, from, 8);
        memcpy(to + size - 8, from + size - 8, 8);
    } else if (size - 4 <= 4) {
        memcpy(to, from, 4);
        memcpy(to + size - 4, from + size - 4, 4);
    } else if (size - 16 <= 16) {
        memcpy(to, from, 16);
        memcpy(to + size - 16, from + size - 16, 16);
    } else {
        memcpy(to, from, size);
    }
}

BSI_INLINE void bsi_zero_bytes(void *bytes, size_t size)
{
    static const unsigned char zeros[BSI_SHORT_BYTES];

    if (size <= sizeof zeros)
        bsi_copy_bytes(bytes, zeros, size);
    else
        memset(bytes, 0, size);
}

BSI_INLINE bool bsi_same_bytes(const void *left, const void *right, size_t size)
{
    const unsigned char *a = left;
    const unsigned char *b = right;

    if (size < 8)
        return bsi_load_few(a, size) == bsi_load_few(b, size);
    if (size > BSI_SHORT_BYTES)
        return memcmp(a, b, size) == 0;

    uint64_t difference = bsi_load64(a + size - 8) ^ bsi_load64(b + size - 8);
    for (size_t i = 0; i + 8 < size; i += 8)
        difference |= bsi_load64(a + i) ^ bsi_load64(b + i);
    return difference == 0;
}

/* A multiplicative hash. It varies with the byte order, so no result may depend on it. */
BSI_INLINE uint64_t bsi_hash_bytes(const void *key, size_t size)
{
    const unsigned char *bytes = key;
    uint64_t hash = size < 8 ? bsi_load_few(bytes, size) : bsi_load64(bytes + size - 8);

    for (size_t i = 0; i + 8 < size; i += 8) {
        hash *= 0x9e3779b97f4a7c15U;
        hash = (hash ^ hash >> 29) + bsi_load64(bytes + i);
    }
    hash = (hash ^ hash >> 31) * 0xbf58476d1ce4e5b9U;
    hash = (hash ^ hash >> 32) * 0x94d049bb133111ebU;
    return hash;
}

#endif
