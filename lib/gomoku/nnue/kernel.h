/* lib/gomoku/nnue/kernel.h: the network, written once for every instruction set.
 *
 * The including file defines KERNEL (the name to export), TARGET (a function attribute), LANES,
 * and two types with their operations:
 *
 *   vector    LANES 16-bit numbers: load, store, zero, add16, sub16, max16, and spread32, which
 *             repeats a pair of them.
 *   totals    For each pair of lanes, a 32-bit sum of products: no_totals, add_products,
 *             store_totals, and sum32, which adds them all.
 *
 * A point's features are not stored. Adding four rows again costs less than keeping the sum and
 * restoring it after each move. */
#include "base/compiler.h"
#include "gomoku/nnue/network.h"

#define UNROLL BSI_UNROLL(16)

enum { PER_VIEW = BSI_WIDTH / LANES, VECTORS = 2 * PER_VIEW };

/* Vector `v` of a pattern's features, of which the first half are Black's view. */
TARGET BSI_INLINE vector row(const bsi_weights *weights, size_t pattern, size_t v)
{
    return load(&weights->rows[pattern ^ v / PER_VIEW][v % PER_VIEW * LANES]);
}

TARGET BSI_INLINE vector bias(const bsi_weights *weights, size_t v)
{
    return load(&weights->bias[v % PER_VIEW * LANES]);
}

TARGET BSI_INLINE vector features(const bsi_weights *weights, const bsi_spot *spot, size_t v)
{
    vector sum = bias(weights, v);

    UNROLL
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
        sum = add16(sum, row(weights, spot->lines[direction].pattern, v));
    return max16(sum, zero());
}

/* A few points' features fit in 16 bits, but a large board's do not. */
TARGET BSI_INLINE void add_to_pool(bsi_pool *restrict pool, const bsi_pool *restrict former,
                                   const vector terms[VECTORS])
{
    int16_t narrow[BSI_FEATURES];

    UNROLL
    for (size_t v = 0; v < VECTORS; v++)
        store(&narrow[v * LANES], terms[v]);
    for (size_t i = 0; i < BSI_FEATURES; i++)
        pool->sums[i] = former->sums[i] + narrow[i];
}

TARGET static void pool_all(const bsi_weights *weights, const bsi_position *position,
                            bsi_pool *pool)
{
    *pool = (bsi_pool){{0}};
    for (int cell = BSI_FIRST_CELL; cell < BSI_CELLS - BSI_FIRST_CELL; cell++) {
        if (position->grid.at[cell] != BS_EMPTY)
            continue;

        bsi_pool former = *pool;
        vector terms[VECTORS];

        for (size_t v = 0; v < VECTORS; v++)
            terms[v] = features(weights, &position->spots[cell], v);
        add_to_pool(pool, &former, terms);
    }
}

TARGET static void update(const bsi_weights *weights, const bsi_position *position, int ply,
                          bsi_pool *pools)
{
    const bsi_ply *move = &position->plies[ply];
    const bsi_change *end = &position->changes[move->changes];
    vector sums[VECTORS];

    UNROLL
    for (size_t v = 0; v < VECTORS; v++) {
        sums[v] = zero();
        if (move->cell != BSI_NO_CELL)
            sums[v] = sub16(sums[v], features(weights, &position->spots[move->cell], v));
    }
    for (const bsi_change *change = &position->changes[move[-1].changes]; change < end; change++) {
        const bsi_line *lines = change->before.lines;
        unsigned direction = change->direction;

        UNROLL
        for (size_t v = 0; v < VECTORS; v++) {
            vector others = bias(weights, v);

            UNROLL
            for (unsigned i = 1; i < BSI_DIRECTIONS; i++)
                others = add16(others, row(weights, lines[direction ^ i].pattern, v));

            vector before = add16(others, row(weights, lines[direction].pattern, v));
            vector after = add16(others, row(weights, change->pattern, v));
            sums[v] = add16(sums[v], sub16(max16(after, zero()), max16(before, zero())));
        }
    }
    add_to_pool(&pools[ply], &pools[ply - 1], sums);
}

/* One layer, its outputs held between `least` and the largest that fits. */
TARGET BSI_INLINE void layer(const int16_t *inputs, size_t input_count, const int16_t *matrix,
                             const int16_t *biases, int least, int16_t *restrict outputs,
                             size_t output_count)
{
    enum { BLOCK = 2 * BSI_HIDDEN / LANES };
    int32_t wide[BSI_FEATURES];

    for (size_t first = 0; first < output_count; first += BSI_HIDDEN) {
        totals sums[BLOCK];

        UNROLL
        for (size_t v = 0; v < BLOCK; v++)
            sums[v] = no_totals();
        for (size_t i = 0; i < input_count; i += 2) {
            const int16_t *weights = &matrix[i * output_count + 2 * first];
            vector pair = spread32(&inputs[i]);

            UNROLL
            for (size_t v = 0; v < BLOCK; v++)
                sums[v] = add_products(sums[v], pair, load(&weights[v * LANES]));
        }
        UNROLL
        for (size_t v = 0; v < BLOCK; v++)
            store_totals(&wide[first + v * LANES / 2], sums[v]);
    }
    for (size_t i = 0; i < output_count; i++) {
        int32_t output = wide[i] / BSI_WEIGHT_ONE + biases[i];

        output = BSI_MAX(output, least);
        outputs[i] = (int16_t)BSI_MIN(output, INT16_MAX);
    }
}

TARGET BSI_INLINE void first_layer(const bsi_head *head, const bsi_pool *pool, bs_colour turn,
                                   int16_t hidden[BSI_HIDDEN])
{
    enum { DIVISOR = BSI_ROW_ONE * BSI_POOL_DIVISOR / BSI_UNIT_ONE };
    const int32_t *ours = &pool->sums[(size_t)bsi_index(turn) * BSI_WIDTH];
    const int32_t *theirs = &pool->sums[(size_t)bsi_index(bsi_opponent(turn)) * BSI_WIDTH];
    int16_t inputs[BSI_FEATURES];

    for (int i = 0; i < BSI_WIDTH; i++) {
        inputs[i] = (int16_t)BSI_MIN((uint32_t)ours[i] / DIVISOR, INT16_MAX);
        inputs[BSI_WIDTH + i] = (int16_t)BSI_MIN((uint32_t)theirs[i] / DIVISOR, INT16_MAX);
    }
    layer(inputs, BSI_FEATURES, head->first, head->first_bias, 0, hidden, BSI_HIDDEN);
}

TARGET static int value(const bsi_weights *weights, const bsi_position *position,
                        const bsi_pool *pool)
{
    const bsi_head *head = &weights->heads[bsi_head_of(position->rule, position->turn)];
    int16_t first[BSI_HIDDEN];
    int16_t second[BSI_HIDDEN];
    totals sum = no_totals();

    first_layer(head, pool, position->turn, first);
    layer(first, BSI_HIDDEN, head->second, head->second_bias, 0, second, BSI_HIDDEN);
    UNROLL
    for (size_t i = 0; i < BSI_HIDDEN; i += LANES)
        sum = add_products(sum, load(&second[i]), load(&head->value[i]));
    return sum32(sum) / BSI_WEIGHT_ONE * BSI_SCORE_PER_LOGIT / BSI_UNIT_ONE;
}

TARGET static void policy(const bsi_weights *weights, const bsi_position *position,
                          const bsi_pool *pool, const uint16_t *cells, int count, int32_t *policies)
{
    const bsi_head *head = &weights->heads[bsi_head_of(position->rule, position->turn)];
    size_t rotation = (size_t)bsi_index(position->turn) * PER_VIEW;
    int16_t hidden[BSI_HIDDEN];
    int16_t wanted[BSI_FEATURES];
    vector factors[VECTORS];

    first_layer(head, pool, position->turn, hidden);
    layer(hidden, BSI_HIDDEN, head->policy, head->policy_bias, -INT16_MAX, wanted, BSI_FEATURES);
    UNROLL
    for (size_t v = 0; v < VECTORS; v++)
        factors[v] = load(&wanted[(v + rotation) % VECTORS * LANES]);
    for (int i = 0; i < count; i++) {
        const bsi_spot *spot = &position->spots[cells[i]];
        totals sum = no_totals();

        UNROLL
        for (size_t v = 0; v < VECTORS; v++)
            sum = add_products(sum, features(weights, spot, v), factors[v]);
        policies[i] = sum32(sum) / (BSI_ROW_ONE * BSI_UNIT_ONE / BSI_BIT);
    }
}

const bsi_kernel KERNEL = {pool_all, update, value, policy};
