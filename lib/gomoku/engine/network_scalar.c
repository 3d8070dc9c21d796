/* lib/gomoku/engine/network_scalar.c: the network's vector layer in plain loops, which a compiler
 * can turn into whatever short vectors every processor of its target has. */
#include "base/compiler.h"
#include "gomoku/engine/network.h"

#define KERNEL bsi_network_scalar
#define TARGET
#define LANES 8

typedef union vector {
    int16_t narrow[LANES];
    uint32_t wide[LANES / 2];
} vector, totals;

#define no_totals zero
#define add_products(sums, a, b) add32(sums, pair_products(a, b))
#define store_totals store

BSI_INLINE vector load(const void *address)
{
    vector v;

    memcpy(&v, address, sizeof v);
    return v;
}

BSI_INLINE void store(void *address, vector v)
{
    memcpy(address, &v, sizeof v);
}

BSI_INLINE vector zero(void)
{
    return (vector){{0}};
}

BSI_INLINE vector add16(vector a, vector b)
{
    for (int i = 0; i < LANES; i++)
        a.narrow[i] = (int16_t)(a.narrow[i] + b.narrow[i]);
    return a;
}

BSI_INLINE vector sub16(vector a, vector b)
{
    for (int i = 0; i < LANES; i++)
        a.narrow[i] = (int16_t)(a.narrow[i] - b.narrow[i]);
    return a;
}

BSI_INLINE vector max16(vector a, vector b)
{
    for (int i = 0; i < LANES; i++)
        a.narrow[i] = (int16_t)BSI_MAX(a.narrow[i], b.narrow[i]);
    return a;
}

BSI_INLINE vector add32(vector a, vector b)
{
    for (int i = 0; i < LANES / 2; i++)
        a.wide[i] += b.wide[i];
    return a;
}

BSI_INLINE vector pair_products(vector a, vector b)
{
    vector sums;

    for (int i = 0; i < LANES; i += 2)
        sums.wide[i / 2] =
            (uint32_t)(a.narrow[i] * b.narrow[i]) + (uint32_t)(a.narrow[i + 1] * b.narrow[i + 1]);
    return sums;
}

BSI_INLINE vector spread32(const int16_t *pair)
{
    vector v;

    for (int i = 0; i < LANES / 2; i++)
        memcpy(&v.wide[i], pair, sizeof v.wide[i]);
    return v;
}

BSI_INLINE int32_t sum32(totals v)
{
    return (int32_t)(v.wide[0] + v.wide[1] + v.wide[2] + v.wide[3]);
}

#include "gomoku/engine/network_kernel.h"
