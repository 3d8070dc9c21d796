/* lib/gomoku/nnue/network.c: what every kernel shares, and the choice among them. */
#include "gomoku/nnue/network.h"

#include "base/thread.h"
#include <stdlib.h>

/* By the difference of two cells, plus BSI_CELLS. */
static uint8_t nearnesses[2 * BSI_CELLS];

static void build_nearnesses(void)
{
    for (int up = -BSI_REACH; up <= BSI_REACH; up++) {
        for (int across = -BSI_REACH; across <= BSI_REACH; across++) {
            int longer = abs(abs(up) > abs(across) ? up : across);
            int shorter = abs(up) + abs(across) - longer;

            nearnesses[BSI_CELLS + up * BSI_STRIDE + across] =
                (uint8_t)(longer * (longer + 1) / 2 + shorter);
        }
    }
}

const uint8_t *bsi_nearness_to(int cell)
{
    static bsi_once once;

    bsi_call_once(&once, build_nearnesses);
    return &nearnesses[BSI_CELLS - cell];
}

const bsi_weights *bsi_shipped_weights(void)
{
    static const union {
        _Alignas(64) int16_t numbers[sizeof(bsi_weights) / sizeof(int16_t)];
        bsi_weights weights;
    } shipped = {{
#include "gomoku/nnue/weights.inc"
    }};

    return &shipped.weights;
}

const bsi_kernel *bsi_network_kernel(bsi_cpu cpu)
{
#if BSI_X86_KERNELS
    if (cpu == BSI_CPU_AVX512)
        return &bsi_network_avx512;
    if (cpu == BSI_CPU_AVX2)
        return &bsi_network_avx2;
#elif BSI_NEON_KERNELS
    if (cpu == BSI_CPU_NEON)
        return &bsi_network_neon;
#endif
    (void)cpu;
    return &bsi_network_scalar;
}
