/* lib/cover/dense/bitsets.c: builds the columns of a packing by transposing its rows, in time
 * linear in their entries. */
#include "cover/dense/bitsets.h"

#include <assert.h>
#include <string.h>

void bsi_dense_fill(uint64_t *set, size_t words, size_t count)
{
    for (size_t word = 0; word < words; word++)
        set[word] = word < count / 64 ? UINT64_MAX : word == count / 64 ? bsi_bit(count) - 1 : 0;
}

void bsi_dense_pack(const bsi_dense *dense, const bsi_dense_packing *packing, size_t count,
                    uint64_t *live)
{
    size_t words = packing->words;

    assert(count <= 64 * words);
    memset(packing->columns, 0, dense->column_count * words * sizeof(uint64_t));
    for (size_t bit = 0; bit < count; bit++) {
        bsi_dense_row row = dense->rows[packing->rows[bit]];
        uint64_t *columns = packing->columns + bit / 64;

        for (size_t i = row.first; i < row.end; i++)
            columns[dense->entries[i] * words] |= bsi_bit(bit);
    }
    bsi_dense_fill(live, words, count);
}
