/* lib/gomoku/engine/worker.c: a worker's limits, and its view of the network. */
#include "gomoku/engine/worker.h"

#include "base/compiler.h"

void bsi_worker_begin(bsi_worker *worker, bsi_team *team)
{
    worker->team = team;
    worker->meter = bsi_meter_of(&team->control);
    worker->barred = (bsi_cells){{0}};
    memset(worker->replies, 0, sizeof worker->replies);
    worker->pooled = 0;
    team->kernel->pool(team->weights, &worker->position, &worker->pools[0]);
    for (int c = 0; c < 2; c++)
        for (int cell = 0; cell < BSI_CELLS; cell++)
            worker->history[c][cell] /= 2;
}

void bsi_worker_grow_table(bsi_worker *worker)
{
    bsi_team *team = worker->team;

    bsi_meter_flush(&worker->meter);
    bsi_table_grow(&team->table, atomic_load(&team->control.nodes));
}

static const bsi_pool *current_pool(bsi_worker *worker)
{
    const bsi_team *team = worker->team;

    while (worker->pooled < worker->position.ply)
        team->kernel->update(team->weights, &worker->position, ++worker->pooled, worker->pools);
    return &worker->pools[worker->pooled];
}

/* 0 to `most`, the same each time for a seed and a key. */
static int blur(const bsi_team *team, uint64_t key, int most)
{
    uint64_t state = key ^ team->salt;

    return (int)bsi_random_below(&state, (uint32_t)most + 1);
}

int bsi_worker_value(bsi_worker *worker)
{
    const bsi_team *team = worker->team;
    int value = team->kernel->value(team->weights, &worker->position, current_pool(worker));

    if (team->noise)
        value += blur(team, bsi_position_key(&worker->position), 2 * team->noise) - team->noise;
    value = BSI_MIN(value, BSI_MAX_VALUE);
    return BSI_MAX(value, -BSI_MAX_VALUE);
}

static int recent_move(const bsi_worker *worker, int back)
{
    int ply = worker->position.ply - back;

    return ply > 0 ? worker->position.plies[ply].cell : worker->team->recent[-ply];
}

void bsi_worker_policy(bsi_worker *worker, const uint16_t *cells, int count, int32_t *policies)
{
    const bsi_team *team = worker->team;
    const bsi_position *position = &worker->position;
    const bsi_head *head = &team->weights->heads[bsi_head_of(position->rule, position->turn)];

    team->kernel->policy(team->weights, position, current_pool(worker), cells, count, policies);
    for (int back = 0; back < 2; back++) {
        const uint8_t *nearness = bsi_nearness_to(recent_move(worker, back));

        for (int i = 0; i < count; i++)
            policies[i] += head->recent[back][nearness[cells[i]]];
    }
    for (int i = 0; team->whim && i < count; i++)
        policies[i] -= blur(team, bsi_key_after(position, cells[i]), team->whim);
}
