/* lib/gomoku/nnue/kernel_wasm.c: the network's kernel for WebAssembly's SIMD128.
 *
 * A vector has 8 lanes, and the dense layers use the dot product of pairs (i32x4.dot_i16x8_s).
 * kernel_template.h says what each operation must do. */
#include "base/compiler.h"
#include "gomoku/nnue/kernel.h"

#if BSI_WASM_KERNELS
#include <assert.h>
#include <wasm_simd128.h>

#define KERNEL bsi_network_wasm
#define TARGET
#define LANES 8

/* Given a number, Clang unrolls a loop before inlining has told it the count, and never again. */
#undef BSI_UNROLL
#define BSI_UNROLL(times) _Pragma("clang loop unroll(full)")

typedef v128_t vector, totals;

/* Unlike the intrinsics, an access of this type is known to touch only 16-bit numbers. */
typedef int16_t in_memory __attribute__((vector_size(16), aligned(2)));

#define load(address) ((vector) * (const in_memory *)(address))
#define store(address, v) (*(in_memory *)(address) = (in_memory)(v))
#define zero() wasm_i16x8_const_splat(0)
#define add16 wasm_i16x8_add
#define sub16 wasm_i16x8_sub
#define max16 wasm_i16x8_max
#define multiply16 wasm_i16x8_mul
#define shift16 wasm_i16x8_shr
#define spread32 wasm_v128_load32_splat
#define no_totals zero
#define add_products(sums, a, b) wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(a, b))

BSI_INLINE int32_t sum32(totals sums)
{
    sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
    sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 1, 0, 3, 2));
    return wasm_i32x4_extract_lane(sums, 0);
}

/* V8 keeps loads in their order but puts off arithmetic until it is needed, so a long sum spills
 * every term. A store that nothing reads makes it add them up as they come. */
BSI_INLINE vector store_in_vain(vector v)
{
#ifdef __wasm_atomics__
    static _Thread_local vector sink;
#else
    static vector sink;
#endif

    __asm__("local.get %1\n local.get %0\n v128.store 0" : "+r"(v) : "r"(&sink));
    return v;
}

/* Only a small offset from a base can be part of a load, so Clang must not take the base apart. */
#define anchor(address)                                                                            \
    __extension__({                                                                                \
        __typeof__(address) hidden = (address);                                                    \
        __asm__("" : "+r"(hidden));                                                                \
        hidden;                                                                                    \
    })

#define settle store_in_vain

/* V8 has 14 vector registers on x86, and Clang would divide and narrow lane by lane. */
#define DENSE_BLOCK 16

BSI_INLINE void narrow_sums(const int32_t *sums, uint32_t divisor, int16_t *inputs)
{
    const uint32_t shift = (uint32_t)__builtin_ctz(divisor);

    assert(divisor > 1 && divisor == 1U << shift);
    BSI_UNROLL(16)
    for (size_t i = 0; i < BSI_WIDTH; i += LANES)
        store(&inputs[i],
              wasm_i16x8_narrow_i32x4(wasm_u32x4_shr(wasm_v128_load(&sums[i]), shift),
                                      wasm_u32x4_shr(wasm_v128_load(&sums[i + 4]), shift)));
}

/* Rounds towards zero, as C's division does. */
BSI_INLINE totals scale(totals sums, const int16_t *biases)
{
    const uint32_t shift = __builtin_ctz(BSI_WEIGHT_ONE);

    sums = wasm_i32x4_add(sums, wasm_u32x4_shr(wasm_i32x4_shr(sums, 31), 32 - shift));
    return wasm_i32x4_add(wasm_i32x4_shr(sums, shift), wasm_i32x4_load16x4(biases));
}

BSI_INLINE void narrow_totals(const totals *sums, const int16_t *biases, int least,
                              int16_t *outputs, size_t count)
{
    BSI_UNROLL(16)
    for (size_t i = 0; i < count; i += LANES, sums += 2) {
        vector both =
            wasm_i16x8_narrow_i32x4(scale(sums[0], &biases[i]), scale(sums[1], &biases[i + 4]));

        store(&outputs[i], max16(both, wasm_i16x8_splat((int16_t)least)));
    }
}

#include "gomoku/nnue/kernel_template.h"
#endif
