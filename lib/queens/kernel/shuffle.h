/* lib/queens/kernel/shuffle.h: a step's table look-up and population count, built on a byte
 * shuffle such as PSHUFB or TBL.
 *
 * The file that includes this has defined TARGET, lanes and shuffle(). */
#include "base/compiler.h"
#include "queens/kernel/kernel.h"

/* An index with its top bit set gives a zero byte, so each shuffle fills one half of every lane. */
TARGET BSI_INLINE lanes look_up(const bsi_queens_table *table, lanes key)
{
    return shuffle(table->low, key | 0x8000) | shuffle(table->high, key << 8 | 0x80);
}

/* Looks up each nibble. The product then adds the two bytes of a lane. */
TARGET BSI_INLINE lanes count_bits(lanes sets)
{
    static const uint8_t in_nibble[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    lanes in_byte = shuffle(in_nibble, sets & 0x0f0f) + shuffle(in_nibble, sets >> 4 & 0x0f0f);

    return in_byte * 0x0101 >> 8;
}
