/* lib/base/random.h: seeded random numbers, the same on every processor (SplitMix64). */
#ifndef BSI_RANDOM_H
#define BSI_RANDOM_H

#include <stdint.h>

/* A one-to-one scrambling of 64 bits, which also serves as a hash. */
static inline uint64_t bsi_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

/* Any value of *state is a good seed. */
static inline uint64_t bsi_random(uint64_t *state)
{
    *state += 0x9e3779b97f4a7c15U;
    return bsi_mix(*state);
}

/* 0 to bound - 1. */
static inline uint32_t bsi_random_below(uint64_t *state, uint32_t bound)
{
    return (uint32_t)((bsi_random(state) >> 32) * bound >> 32);
}

#endif
