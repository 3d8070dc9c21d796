/* lib/gomoku/nnue/layers.h: the forward pass from the pooled features to the value and the policy.
 *
 * The dense layers multiply 16-bit pairs into 32-bit sums, and scale those back to 16 bits. This is
 * part of kernel_template.h, which lists the vector operations, and weights.h describes the layers.
 *
 * Invariant: a layer's inputs and outputs are in units of BSI_UNIT_ONE, and saturate at INT16_MAX.
 */
#ifndef BSI_NNUE_LAYERS_H
#define BSI_NNUE_LAYERS_H

#include "gomoku/nnue/link_layer.h"
#include "gomoku/nnue/network.h"

_Static_assert(BSI_HIDDEN % LANES == 0 && 2 * BSI_CHANNELS % LANES == 0,
               "a layer is computed in whole vectors");

#ifndef DENSE_BLOCK
#define DENSE_BLOCK BSI_QUERY

/* Scales one perspective of the accumulator to a layer's inputs. Sums of ReLUs are never negative,
 * and an unsigned division is a plain shift. */
TARGET BSI_INLINE void narrow_sums(const int32_t *sums, uint32_t divisor, int16_t *inputs)
{
    for (size_t i = 0; i < BSI_WIDTH; i++)
        inputs[i] = (int16_t)BSI_MIN((uint32_t)sums[i] / divisor, INT16_MAX);
}

/* Scales `count` totals back to 16 bits, with their biases, and raises them to `least`. */
TARGET BSI_INLINE void narrow_totals(const totals *sums, const int16_t *biases, int least,
                                     int16_t *restrict outputs, size_t count)
{
    int32_t wide[DENSE_BLOCK];

    UNROLL
    for (size_t v = 0; v < 2 * count / LANES; v++)
        store_totals(&wide[v * LANES / 2], sums[v]);
    for (size_t i = 0; i < count; i++) {
        int32_t output = wide[i] / BSI_WEIGHT_ONE + biases[i];

        output = BSI_MAX(output, least);
        outputs[i] = (int16_t)BSI_MIN(output, INT16_MAX);
    }
}
#endif

/* An affine layer whose outputs are at least `least`. With 0 that is a ReLU. */
TARGET BSI_INLINE void dense_layer(const int16_t *inputs, size_t input_count, const int16_t *matrix,
                                   const int16_t *biases, int least, int16_t *restrict outputs,
                                   size_t output_count)
{
    const size_t block = BSI_MIN(output_count, DENSE_BLOCK);
    const size_t vectors = 2 * block / LANES;

    assert(input_count % 4 == 0 && output_count % block == 0 && 2 * block % LANES == 0);
    for (size_t first = 0; first < output_count; first += block) {
        const int16_t *factors = &matrix[2 * first];
        totals sums[2 * DENSE_BLOCK / LANES];

        UNROLL
        for (size_t v = 0; v < vectors; v++)
            sums[v] = no_totals();
        for (const int16_t *next = inputs; next < inputs + input_count;) {
            UNROLL
            for (int turn = 0; turn < 2; turn++, next += 2, factors += 2 * output_count) {
                vector pair = spread32(next);

                UNROLL
                for (size_t v = 0; v < vectors; v++)
                    sums[v] = add_products(sums[v], pair, load(&factors[v * LANES]));
            }
        }
        narrow_totals(sums, &biases[first], least, &outputs[first], block);
    }
}

/* The link layer, and the dense one that both heads share. That sees the mover's half of the
 * accumulator, the opponent's, and the pooled link features. */
TARGET static void shared_layers(const bsi_weights *weights, const bsi_position *position,
                                 const bsi_accumulator *accumulator, const bsi_senders *senders,
                                 bsi_links *links)
{
    enum { DIVISOR = BSI_ROW_ONE * BSI_ACCUMULATOR_DIVISOR / BSI_UNIT_ONE };
    enum { SCALE = BSI_UNIT_ONE / BSI_ROW_ONE };
    _Static_assert((int)SCALE == BSI_LINK_DIVISOR, "the link features' sums must need no scaling");
    const bs_colour turn = position->turn;
    const bsi_head *head = &weights->heads[bsi_head_of(position->rule, turn)];
    const int32_t *ours = &accumulator->sums[(size_t)bsi_index(turn) * BSI_WIDTH];
    const int32_t *theirs = &accumulator->sums[(size_t)bsi_index(bsi_opponent(turn)) * BSI_WIDTH];
    int16_t inputs[BSI_INPUTS];

    narrow_sums(ours, DIVISOR, inputs);
    narrow_sums(theirs, DIVISOR, &inputs[BSI_WIDTH]);
    link_layer(weights, position, senders, links, &inputs[BSI_FEATURES]);
    for (int i = BSI_FEATURES + BSI_CHANNELS; i < BSI_INPUTS; i++)
        inputs[i] = (int16_t)(BSI_MIN(inputs[i], INT16_MAX / SCALE) * SCALE);
    dense_layer(inputs, BSI_INPUTS, head->first, head->first_bias, 0, links->hidden, BSI_HIDDEN);
}

/* An output of the second dense layer, in units of BSI_UNIT_ONE. */
TARGET BSI_INLINE int output(const int16_t *inputs, const int16_t *factors)
{
    totals sum = no_totals();

    UNROLL
    for (size_t i = 0; i < BSI_HIDDEN; i += LANES)
        sum = add_products(sum, load(&inputs[i]), load(&factors[i]));
    return sum32(sum) / BSI_WEIGHT_ONE;
}

TARGET static bsi_evaluation value_head(const bsi_weights *weights, const bsi_position *position,
                                        const bsi_links *links)
{
    const bsi_head *head = &weights->heads[bsi_head_of(position->rule, position->turn)];
    int16_t second[BSI_HIDDEN];
    bsi_evaluation found;

    dense_layer(links->hidden, BSI_HIDDEN, head->second, head->second_bias, 0, second, BSI_HIDDEN);
    found.value = output(second, head->value) * BSI_SCORE_PER_LOGIT / BSI_UNIT_ONE;
    for (int way = 0; way < BSI_RISKS; way++) {
        int root = (output(second, head->risks[way]) * BSI_ROOT_PER_LOGIT + BSI_UNIT_ONE / 2) /
                   BSI_UNIT_ONE;

        found.risk_roots[way] = BSI_CLAMP(root, 0, BSI_MAX_RISK_ROOT);
    }
    return found;
}

/* Computes the query once, and then takes its dot product with each point's features. */
TARGET static void policy_head(const bsi_weights *weights, const bsi_position *position,
                               const bsi_links *links, const uint16_t *cells, int count,
                               int16_t *policies)
{
    const bsi_head *head = &weights->heads[bsi_head_of(position->rule, position->turn)];
    size_t rotation = (size_t)bsi_index(position->turn) * PER_SIDE;
    int16_t query[BSI_QUERY];
    vector factors[VECTORS];

    dense_layer(links->hidden, BSI_HIDDEN, head->policy, head->policy_bias, -INT16_MAX, query,
                BSI_QUERY);
    /* The query has the mover's perspective first, but the features have Black's. */
    UNROLL
    for (size_t v = 0; v < VECTORS; v++)
        factors[v] = load(&query[(v + rotation) % VECTORS * LANES]);
    for (int i = 0; i < count; i++) {
        const bsi_cell_state *spot = &position->cell_states[cells[i]];
        totals sum = no_totals();
        vector linked[PARTS];

        link_features(weights, position, links, cells[i], linked);
        UNROLL
        for (size_t v = 0; v < PARTS; v++)
            sum = add_products(sum, linked[v], PART(&query[BSI_FEATURES], v));
        UNROLL
        for (size_t v = 0; v < VECTORS; v++)
            sum = settle(add_products(sum, features(weights, spot, v), factors[v]));

        int policy = sum32(sum) / (BSI_ROW_ONE * BSI_UNIT_ONE / BSI_BIT);
        policies[i] = (int16_t)BSI_CLAMP(policy, INT16_MIN, INT16_MAX);
    }
}

#endif
