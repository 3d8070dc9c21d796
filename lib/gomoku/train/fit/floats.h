/* lib/gomoku/train/fit/floats.h: loops over arrays of floats, in forms that compilers make vectors
 * of.
 *
 * A short loop is kept rolled, since GCC would otherwise unroll it first and then find no vectors.
 *
 * Invariant: no result depends on the width of those vectors. */
#ifndef TRAIN_FLOATS_H
#define TRAIN_FLOATS_H

#include "base/compiler.h"
#include "base/random.h"

#include <stddef.h>

/* The floats in an object that holds nothing else. */
#define FLOATS(object) (sizeof(object) / sizeof(float))

enum { PARTIAL_SUMS = 8 };

/* It keeps separate partial sums, or the compiler could not reorder the sum into vectors. */
BSI_INLINE float dot(const float *a, const float *b, size_t count)
{
    float parts[PARTIAL_SUMS] = {0};

    for (size_t i = 0; i < count; i += PARTIAL_SUMS)
#pragma GCC unroll 1
        for (size_t j = 0; j < PARTIAL_SUMS; j++)
            parts[j] += a[i + j] * b[i + j];
    return ((parts[0] + parts[4]) + (parts[2] + parts[6])) +
           ((parts[1] + parts[5]) + (parts[3] + parts[7]));
}

BSI_INLINE void add_scaled(float *restrict sums, const float *restrict terms, float scale,
                           size_t count)
{
    for (size_t i = 0; i < count; i += PARTIAL_SUMS)
#pragma GCC unroll 1
        for (size_t j = 0; j < PARTIAL_SUMS; j++)
            sums[i + j] += scale * terms[i + j];
}

BSI_INLINE void add(float *restrict sums, const float *restrict terms, size_t count)
{
    add_scaled(sums, terms, 1, count);
}

BSI_INLINE void add_products(float *restrict sums, const float *restrict a, const float *restrict b,
                             size_t count)
{
    for (size_t i = 0; i < count; i += PARTIAL_SUMS)
#pragma GCC unroll 1
        for (size_t j = 0; j < PARTIAL_SUMS; j++)
            sums[i + j] += a[i + j] * b[i + j];
}

/* Zeroes each number whose gate is not positive. With the numbers as their own gates this is a
 * ReLU, and with a ReLU's outputs as gates it is the way back through one. */
BSI_INLINE void gate(float *numbers, const float *gates, size_t count)
{
    for (size_t i = 0; i < count; i += PARTIAL_SUMS)
#pragma GCC unroll 1
        for (size_t j = 0; j < PARTIAL_SUMS; j++) {
            float number = numbers[i + j];

            numbers[i + j] = gates[i + j] > 0 ? number : 0;
        }
}

/* Draws each number evenly from -range to range. */
static inline void randomise(float *numbers, size_t count, float range, uint64_t *random)
{
    for (size_t i = 0; i < count; i++)
        numbers[i] = range * ((float)bsi_random_below(random, 2001) / 1000 - 1);
}

#endif
