/* lib/gomoku/engine/worker.c: starts a worker, and evaluates its position.
 *
 * The noise of a seed or a low level is a hash of the Zobrist key and not a stream of random
 * numbers.
 *
 * Invariant: a position gets the same evaluation each time, so the transposition table may keep it.
 */
#include "gomoku/engine/worker.h"

#include "base/compiler.h"

void bsi_worker_begin(bsi_worker *worker, bsi_shared_state *shared)
{
    worker->shared = shared;
    worker->meter = bsi_meter_of(&shared->control);
    worker->excluded = (bsi_cells){{0}};
    bsi_history_age(&worker->history);
    bsi_nnue_reset(&worker->nnue, shared->network, &worker->position, shared->before_root);
}

void bsi_worker_grow_table(bsi_worker *worker)
{
    bsi_shared_state *shared = worker->shared;

    bsi_meter_flush(&worker->meter);
    bsi_tt_grow(&shared->tt, atomic_load(&shared->control.nodes));
}

/* 0 to `most`, the same each time for a seed and a key. */
static int noise_for(const bsi_shared_state *shared, uint64_t key, int most)
{
    uint64_t state = key ^ shared->salt;

    return (int)bsi_random_below(&state, (uint32_t)most + 1);
}

bsi_evaluation bsi_evaluate(bsi_worker *worker)
{
    const bsi_shared_state *shared = worker->shared;
    bsi_evaluation found = bsi_nnue_evaluate(&worker->nnue, &worker->position);

    if (shared->eval_noise)
        found.value +=
            noise_for(shared, bsi_position_key(&worker->position), 2 * shared->eval_noise) -
            shared->eval_noise;
    found.value = bsi_damped(found.value);
    return found;
}

void bsi_move_policies(bsi_worker *worker, const uint16_t *cells, int count, int32_t *policies)
{
    const bsi_shared_state *shared = worker->shared;
    const bsi_position *position = &worker->position;

    bsi_nnue_policy(&worker->nnue, position, cells, count, policies);
    for (int i = 0; shared->policy_noise && i < count; i++)
        policies[i] -= noise_for(shared, bsi_key_after(position, cells[i]), shared->policy_noise);
}
