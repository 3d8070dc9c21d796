/* lib/gomoku/nnue/layers.h: the forward pass from an accumulator to the value and the policy.
 *
 * The dense layers multiply 16-bit pairs into 32-bit sums, and scale those back to 16 bits. This is
 * part of kernel_template.h, which lists the vector operations, and weights.h describes the layers.
 *
 * Invariant: a layer's inputs and outputs are in units of BSI_UNIT_ONE, and saturate at INT16_MAX.
 */
#ifndef BSI_NNUE_LAYERS_H
#define BSI_NNUE_LAYERS_H

#include "gomoku/nnue/accumulator_update.h"
#include "gomoku/nnue/network.h"

_Static_assert(BSI_HIDDEN % LANES == 0 && BSI_FEATURES % BSI_HIDDEN == 0,
               "a layer is computed in whole blocks of whole vectors");

/* An affine layer whose outputs are at least `least`. With 0 that is a ReLU. */
TARGET BSI_INLINE void dense_layer(const int16_t *inputs, size_t input_count, const int16_t *matrix,
                                   const int16_t *biases, int least, int16_t *restrict outputs,
                                   size_t output_count)
{
    enum { BLOCK = 2 * BSI_HIDDEN / LANES };
    int32_t wide[BSI_FEATURES];

    /* BSI_HIDDEN outputs at a time, so that their sums stay in registers. */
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

/* The layer that both heads share. It sees the mover's half of the accumulator first. */
TARGET BSI_INLINE void first_layer(const bsi_head *head, const bsi_accumulator *accumulator,
                                   bs_colour turn, int16_t hidden[BSI_HIDDEN])
{
    enum { DIVISOR = BSI_ROW_ONE * BSI_ACCUMULATOR_DIVISOR / BSI_UNIT_ONE };
    const int32_t *ours = &accumulator->sums[(size_t)bsi_index(turn) * BSI_WIDTH];
    const int32_t *theirs = &accumulator->sums[(size_t)bsi_index(bsi_opponent(turn)) * BSI_WIDTH];
    int16_t inputs[BSI_FEATURES];

    /* Sums of ReLUs are never negative, and an unsigned division is a plain shift. */
    for (int i = 0; i < BSI_WIDTH; i++) {
        inputs[i] = (int16_t)BSI_MIN((uint32_t)ours[i] / DIVISOR, INT16_MAX);
        inputs[BSI_WIDTH + i] = (int16_t)BSI_MIN((uint32_t)theirs[i] / DIVISOR, INT16_MAX);
    }
    dense_layer(inputs, BSI_FEATURES, head->first, head->first_bias, 0, hidden, BSI_HIDDEN);
}

TARGET static int value_head(const bsi_weights *weights, const bsi_position *position,
                             const bsi_accumulator *accumulator)
{
    const bsi_head *head = &weights->heads[bsi_head_of(position->rule, position->turn)];
    int16_t first[BSI_HIDDEN];
    int16_t second[BSI_HIDDEN];
    totals sum = no_totals();

    first_layer(head, accumulator, position->turn, first);
    dense_layer(first, BSI_HIDDEN, head->second, head->second_bias, 0, second, BSI_HIDDEN);
    UNROLL
    for (size_t i = 0; i < BSI_HIDDEN; i += LANES)
        sum = add_products(sum, load(&second[i]), load(&head->value[i]));
    return sum32(sum) / BSI_WEIGHT_ONE * BSI_SCORE_PER_LOGIT / BSI_UNIT_ONE;
}

/* Computes the query once, and then takes its dot product with each point's features. */
TARGET static void policy_head(const bsi_weights *weights, const bsi_position *position,
                               const bsi_accumulator *accumulator, const uint16_t *cells, int count,
                               int32_t *policies)
{
    const bsi_head *head = &weights->heads[bsi_head_of(position->rule, position->turn)];
    size_t rotation = (size_t)bsi_index(position->turn) * PER_SIDE;
    int16_t hidden[BSI_HIDDEN];
    int16_t query[BSI_FEATURES];
    vector factors[VECTORS];

    first_layer(head, accumulator, position->turn, hidden);
    dense_layer(hidden, BSI_HIDDEN, head->policy, head->policy_bias, -INT16_MAX, query,
                BSI_FEATURES);
    /* The query has the mover's perspective first, but the features have Black's. */
    UNROLL
    for (size_t v = 0; v < VECTORS; v++)
        factors[v] = load(&query[(v + rotation) % VECTORS * LANES]);
    for (int i = 0; i < count; i++) {
        const bsi_cell_state *spot = &position->cell_states[cells[i]];
        totals sum = no_totals();

        UNROLL
        for (size_t v = 0; v < VECTORS; v++)
            sum = add_products(sum, features(weights, spot, v), factors[v]);
        policies[i] = sum32(sum) / (BSI_ROW_ONE * BSI_UNIT_ONE / BSI_BIT);
    }
}

#endif
