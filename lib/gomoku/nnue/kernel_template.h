/* lib/gomoku/nnue/kernel_template.h: makes a kernel from one instruction set's vector operations.
 *
 * The including file defines KERNEL (the name to export), TARGET (a function attribute), LANES,
 * and two types with their operations, all of which wrap on overflow:
 *
 *   vector    LANES 16-bit numbers: load, store, zero, add16, sub16, max16, and spread32, which
 *             repeats a pair of them.
 *   totals    For each pair of lanes, a 32-bit sum of products: no_totals, add_products,
 *             store_totals, and sum32, which adds them all. */
#include "gomoku/nnue/accumulator_update.h"
#include "gomoku/nnue/kernel.h"
#include "gomoku/nnue/layers.h"

const bsi_nnue_kernel KERNEL = {refresh_accumulator, update_accumulator, value_head, policy_head};
