/* lib/cover/dense/kernel_scalar.c: the dense engine's kernel for any processor, with the
 * compiler's population count. */
#include "base/compiler.h"
#include "cover/dense/bitsets.h"

#define KERNEL bsi_dense_scalar
#define TARGET

/* The bits that two sets of whole blocks have in common. */
BSI_INLINE uint32_t count_blocks(const uint64_t *a, const uint64_t *b, size_t words)
{
    uint32_t count = 0;

    for (size_t i = 0; i < words; i++)
        count += (uint32_t)__builtin_popcountll(a[i] & b[i]);
    return count;
}

#include "cover/dense/kernel.h"
