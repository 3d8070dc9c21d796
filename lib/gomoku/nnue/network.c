/* lib/gomoku/nnue/network.c: evaluates a position with the kernel that suits the processor.
 *
 * Each evaluation first brings the accumulators up to the position's ply, one move at a time.
 *
 * Invariant: the root's accumulator is always computed, so there is one to update from. */
#include "gomoku/nnue/network.h"

#include "gomoku/nnue/kernel.h"

#include <assert.h>

bsi_network bsi_shipped_network(void)
{
    return (bsi_network){bsi_shipped_weights(), bsi_network_kernel(bsi_cpu_best())};
}

void bsi_nnue_reset(bsi_nnue *nnue, bsi_network network, const bsi_position *position,
                    const int before_root[2])
{
    assert(position->ply == 0);
    nnue->network = network;
    nnue->before_root[0] = before_root[0];
    nnue->before_root[1] = before_root[1];
    nnue->accumulators.computed = 0;
    network.kernel->refresh(network.weights, position, &nnue->accumulators.at[0]);
}

static const bsi_accumulator *update_accumulators(bsi_nnue *nnue, const bsi_position *position)
{
    bsi_accumulator_stack *stack = &nnue->accumulators;

    assert(position->ply <= BSI_ACCUMULATOR_PLIES);
    assert(stack->computed >= 0 && stack->computed <= position->ply);
    while (stack->computed < position->ply)
        nnue->network.kernel->update(nnue->network.weights, position, ++stack->computed, stack->at);
    return &stack->at[stack->computed];
}

int bsi_nnue_value(bsi_nnue *nnue, const bsi_position *position)
{
    const bsi_accumulator *accumulator = update_accumulators(nnue, position);

    return nnue->network.kernel->value(nnue->network.weights, position, accumulator);
}

/* The move that was played `back` moves before the last, in the search or before it. */
static int recent_move(const bsi_nnue *nnue, const bsi_position *position, int back)
{
    int ply = position->ply - back;

    return ply > 0 ? position->plies[ply].cell : nnue->before_root[-ply];
}

void bsi_nnue_policy(bsi_nnue *nnue, const bsi_position *position, const uint16_t *cells, int count,
                     int32_t *policies)
{
    const bsi_weights *weights = nnue->network.weights;
    const bsi_head *head = &weights->heads[bsi_head_of(position->rule, position->turn)];

    assert(count >= 0 && count <= position->empty);
    nnue->network.kernel->policy(weights, position, update_accumulators(nnue, position), cells,
                                 count, policies);
    for (int back = 0; back < 2; back++) {
        const uint8_t *classes = bsi_offset_classes(recent_move(nnue, position, back));

        for (int i = 0; i < count; i++)
            policies[i] += head->recent[back][classes[cells[i]]];
    }
}
