/* lib/gomoku/nnue/network.c: evaluates a position with the kernel that suits the processor.
 *
 * Each evaluation first brings the accumulators up to the position's ply, one move at a time, and
 * finds the sharp points from those of an earlier position. The policy reuses the value's work,
 * or needs none if it is in the cache.
 *
 * Invariant: the root's accumulator and senders are always known, so there is a place to start. */
#include "gomoku/nnue/network.h"

#include "gomoku/nnue/kernel.h"

#include <assert.h>

bsi_network bsi_shipped_network(void)
{
    return (bsi_network){bsi_shipped_weights(), bsi_network_kernel(bsi_cpu_best())};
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

/* Lists `cell` if it is sharp and not yet listed. It takes no branch, which would be a guess. */
static int add_sender(bsi_nnue *nnue, const bsi_position *position, int cell, uint16_t *cells,
                      int count)
{
    bool listed = nnue->listed[cell];
    bool sends = (position->grid.at[cell] == BS_EMPTY) & bsi_is_sharp(position, cell);

    nnue->listed[cell] = sends;
    cells[count] = (uint16_t)cell;
    return count + (sends > listed);
}

/* A point is sharp now only if it was in an earlier position, or a move since has changed it. */
static int find_senders(bsi_nnue *nnue, const bsi_position *position, uint16_t *cells)
{
    int from = position->ply;
    int count = 0;

    while (nnue->senders[from].key != position->plies[from].key)
        from--;
    assert(from >= 0);

    const bsi_senders *earlier = &nnue->senders[from];
    for (int i = 0, end = earlier->count; i < end; i++)
        count = add_sender(nnue, position, earlier->cells[i], cells, count);
    for (int i = position->plies[from].changes, end = position->plies[position->ply].changes;
         i < end; i++)
        count = add_sender(nnue, position, position->changes[i].before.cell, cells, count);
    for (int i = 0; i < count; i++)
        nnue->listed[cells[i]] = false;
    return count;
}

static void run_shared_layers(bsi_nnue *nnue, const bsi_position *position, int sender_count)
{
    bsi_senders *senders = &nnue->senders[position->ply];

    senders->key = bsi_position_key(position);
    senders->count = sender_count;
    nnue->linked_ply = position->ply;
    nnue->network.kernel->prepare(nnue->network.weights, position,
                                  update_accumulators(nnue, position), senders, &nnue->links);
}

void bsi_nnue_reset(bsi_nnue *nnue, bsi_network network, const bsi_position *position,
                    const int before_root[2])
{
    int count = 0;

    assert(position->ply == 0);
    nnue->network = network;
    nnue->before_root[0] = before_root[0];
    nnue->before_root[1] = before_root[1];
    nnue->accumulators.computed = 0;
    bsi_policy_cache_forget(&nnue->cache);
    network.kernel->refresh(network.weights, position, &nnue->accumulators.at[0]);
    for (int cell = BSI_FIRST_CELL; cell < BSI_FIRST_CELL + position->size * BSI_STRIDE; cell++) {
        if (position->grid.at[cell] != BS_EMPTY)
            continue;
        nnue->links.places[cell] = (uint8_t)bsi_place(position->size, cell);
        if (bsi_is_sharp(position, cell))
            nnue->senders[0].cells[count++] = (uint16_t)cell;
    }
    run_shared_layers(nnue, position, count);
}

static const bsi_links *update_links(bsi_nnue *nnue, const bsi_position *position)
{
    const bsi_senders *linked = &nnue->senders[nnue->linked_ply];

    assert(position->ply <= BSI_ACCUMULATOR_PLIES);
    if (linked->key != bsi_position_key(position)) {
        run_shared_layers(nnue, position,
                          find_senders(nnue, position, nnue->senders[position->ply].cells));
    }
    return &nnue->links;
}

bsi_evaluation bsi_nnue_evaluate(bsi_nnue *nnue, const bsi_position *position)
{
    return nnue->network.kernel->value(nnue->network.weights, position,
                                       update_links(nnue, position));
}

/* The move that was played `back` moves before the last, in the search or before it. */
static int recent_move(const bsi_nnue *nnue, const bsi_position *position, int back)
{
    int ply = position->ply - back;

    return ply > 0 ? position->plies[ply].cell : nnue->before_root[-ply];
}

/* A position may be asked about several lists of moves. */
static uint64_t key_of_list(const bsi_position *position, const uint16_t *cells, int count)
{
    uint64_t key = (uint64_t)count;

    for (int i = 0; i < count; i++)
        key += (uint64_t)cells[i] << i % 32;
    return bsi_position_key(position) ^ bsi_mix(key);
}

void bsi_nnue_policy(bsi_nnue *nnue, const bsi_position *position, const uint16_t *cells, int count,
                     int32_t *policies)
{
    const bsi_weights *weights = nnue->network.weights;
    const bsi_head *head = &weights->heads[bsi_head_of(position->rule, position->turn)];
    const uint8_t *last = bsi_offset_classes(recent_move(nnue, position, 0));
    const uint8_t *before = bsi_offset_classes(recent_move(nnue, position, 1));
    int16_t *known;

    assert(count >= 0 && count <= position->empty);
    if (!bsi_policy_cache_find(&nnue->cache, key_of_list(position, cells, count), count, &known))
        nnue->network.kernel->policy(weights, position, update_links(nnue, position), cells, count,
                                     known);
    for (int i = 0; i < count; i++) {
        policies[i] =
            known[i] + head->recent[0][last[cells[i]]] + head->recent[1][before[cells[i]]];
    }
}
