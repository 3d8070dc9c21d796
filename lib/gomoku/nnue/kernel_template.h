/* lib/gomoku/nnue/kernel_template.h: makes a kernel from one instruction set's vector operations.
 *
 * The including file defines KERNEL (the name to export), TARGET (a function attribute), LANES,
 * and two types with their operations, all of which wrap on overflow:
 *
 *   vector    LANES 16-bit numbers: load, store, zero, add16, sub16, max16, multiply16, shift16 to
 *             the right with the sign, and spread32, which repeats a pair of them. With more lanes
 *             than a message has channels, also load_part, which zeroes the rest, and store_part.
 *   totals    For each pair of lanes, a 32-bit sum of products: no_totals, add_products,
 *             store_totals, and sum32, which adds them all.
 *
 * A kernel for a weak compiler may also define these, none of which changes a result:
 *
 *   settle, anchor   Give back a vector or an address, and have it computed there and then.
 *   DENSE_BLOCK      How many outputs of a dense layer to compute at once, in registers. It then
 *                    has its own narrow_sums and narrow_totals, as layers.h describes them. */
#include "gomoku/nnue/accumulator_update.h"
#include "gomoku/nnue/kernel.h"
#include "gomoku/nnue/layers.h"

const bsi_nnue_kernel KERNEL = {refresh_accumulator, update_accumulator, shared_layers, value_head,
                                policy_head};
