/* lib/gomoku/nnue/kernel.h: the network's inner loops, as a table for each instruction set.
 *
 * Each kernel_*.c defines a few vector operations and includes kernel_template.h, so the loops are
 * written once. The choice among them is made at run time.
 *
 * Invariant: every kernel gives the same numbers for any weights, even where a sum wraps. */
#ifndef BSI_NNUE_KERNEL_H
#define BSI_NNUE_KERNEL_H

#include "base/cpu.h"
#include "gomoku/nnue/weights.h"

typedef struct bsi_nnue_kernel {
    /* Computes an accumulator from the whole position. */
    void (*refresh)(const bsi_weights *weights, const bsi_position *position,
                    bsi_accumulator *accumulator);
    /* Derives accumulators[ply] from the one before it. The position may be at a later ply. */
    void (*update)(const bsi_weights *weights, const bsi_position *position, int ply,
                   bsi_accumulator *accumulators);
    /* Computes what the value and the policy share. */
    void (*prepare)(const bsi_weights *weights, const bsi_position *position,
                    const bsi_accumulator *accumulator, const bsi_senders *senders,
                    bsi_links *links);
    /* The value and its risks. */
    bsi_evaluation (*value)(const bsi_weights *weights, const bsi_position *position,
                            const bsi_links *links);
    /* The policy for each of `cells`, apart from the term for the recent moves. */
    void (*policy)(const bsi_weights *weights, const bsi_position *position, const bsi_links *links,
                   const uint16_t *cells, int count, int16_t *policies);
} bsi_nnue_kernel;

extern const bsi_nnue_kernel bsi_network_scalar;
extern const bsi_nnue_kernel bsi_network_wasm;
extern const bsi_nnue_kernel bsi_network_neon;
extern const bsi_nnue_kernel bsi_network_avx2;
extern const bsi_nnue_kernel bsi_network_avx512;

/* The kernel for `cpu`, or the scalar one if this build has none. */
static inline const bsi_nnue_kernel *bsi_network_kernel(bsi_cpu cpu)
{
#if BSI_X86_KERNELS
    if (cpu == BSI_CPU_AVX512)
        return &bsi_network_avx512;
    if (cpu == BSI_CPU_AVX2)
        return &bsi_network_avx2;
#elif BSI_NEON_KERNELS
    if (cpu == BSI_CPU_NEON)
        return &bsi_network_neon;
#elif BSI_WASM_KERNELS
    if (cpu == BSI_CPU_SIMD128)
        return &bsi_network_wasm;
#endif
    (void)cpu;
    return &bsi_network_scalar;
}

#endif
