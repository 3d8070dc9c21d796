/* lib/gomoku/engine/engine.c: the engine's handle. */
#include "gomoku/engine/engine.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/option.h"
#include "gomoku/board/board.h"

enum { DEFAULT_MILLISECONDS = 1000, DEFAULT_TABLE = 8 << 20, SMALLEST_TABLE = 1 << 10 };

static const bsi_option_range options[] = {
    {BS_OPT_NODE_LIMIT, "the node limit", 0, INT64_MAX},
    {BS_OPT_TIME_LIMIT, "the time limit", 0, INT64_MAX},
    {BS_OPT_DEPTH_LIMIT, "the depth limit", 0, BSI_MAX_DEPTH},
    {BS_OPT_MEMORY_LIMIT, "the size of the hash table", SMALLEST_TABLE, INT64_MAX},
};

bs_status bs_engine_new(bs_engine **out, const bs_allocator *allocator, bs_error *error)
{
    bs_allocator memory;

    if (!out)
        return bsi_fail(error, BS_EINVAL, "there is nowhere to put the engine");
    *out = NULL;
    if (bsi_allocator_init(&memory, allocator, error) != BS_OK)
        return BS_EINVAL;

    bs_engine *engine = bsi_zalloc(&memory, 1, sizeof *engine);
    bsi_worker *worker = engine ? bsi_zalloc_aligned(&memory, 1, sizeof *worker) : NULL;
    if (!worker) {
        bsi_free(&memory, engine);
        return bsi_fail(error, BS_ENOMEM, "no memory for an engine");
    }
    engine->allocator = memory;
    engine->worker = worker;
    engine->team.tuning = BSI_SHIPPED_TUNING;
    engine->team.weights = bsi_shipped_weights();
    engine->team.kernel = bsi_network_kernel(bsi_cpu_best());
    *out = engine;
    return BS_OK;
}

void bs_engine_free(bs_engine *engine)
{
    if (!engine)
        return;
    bsi_table_free(&engine->team.table, &engine->allocator);
    bsi_free_aligned(&engine->allocator, engine->worker);
    bsi_free(&engine->allocator, engine);
}

const bs_error *bs_engine_error(const bs_engine *engine)
{
    return engine ? &engine->error : NULL;
}

bs_status bs_engine_set(bs_engine *engine, bs_option option, int64_t value)
{
    if (!engine ||
        bsi_check_option(options, BSI_LENGTH(options), option, value, &engine->error) != BS_OK)
        return BS_EINVAL;
    if (option == BS_OPT_MEMORY_LIMIT)
        return bsi_table_resize(&engine->team.table, (uint64_t)value, &engine->allocator)
                   ? BS_OK
                   : bsi_fail(&engine->error, BS_ENOMEM, "no memory for a hash table that large");
    if (option == BS_OPT_NODE_LIMIT)
        engine->node_limit = value;
    if (option == BS_OPT_TIME_LIMIT)
        engine->time_limit = value;
    if (option == BS_OPT_DEPTH_LIMIT)
        engine->depth_limit = value;
    engine->limited = true;
    return BS_OK;
}

bs_status bs_engine_clear(bs_engine *engine)
{
    if (!engine)
        return BS_EINVAL;
    bsi_table_clear(&engine->team.table);
    memset(engine->worker->history, 0, sizeof engine->worker->history);
    return BS_OK;
}

void bs_engine_stop(bs_engine *engine)
{
    if (engine)
        atomic_store(&engine->team.stop_request, true);
}

static int recent_cell(const bs_board *board, size_t back)
{
    if (back >= board->move_count || bs_point_is_pass(board->moves[board->move_count - 1 - back]))
        return BSI_NO_CELL;
    return bsi_cell(board->moves[board->move_count - 1 - back]);
}

bs_status bs_engine_search(bs_engine *engine, const bs_board *board, bs_choice *choice)
{
    if (!engine)
        return BS_EINVAL;
    if (!board || !choice)
        return bsi_fail(&engine->error, BS_EINVAL, "a search needs a board and a choice to fill");
    if (bs_board_over(board))
        return bsi_fail(&engine->error, BS_EGAMEOVER, "the game is over");

    bsi_team *team = &engine->team;
    int64_t start = bsi_now();
    for (uint64_t bytes = DEFAULT_TABLE; !team->table.buckets; bytes /= 4) {
        if (bytes < SMALLEST_TABLE)
            return bsi_fail(&engine->error, BS_ENOMEM, "no memory for a hash table");
        (void)bsi_table_resize(&team->table, bytes, &engine->allocator);
    }
    team->table.age++;
    team->deadline = bsi_deadline(engine->limited ? engine->time_limit : DEFAULT_MILLISECONDS);
    team->node_limit = engine->node_limit ? (uint64_t)engine->node_limit : UINT64_MAX;
    team->recent[0] = recent_cell(board, 0);
    team->recent[1] = recent_cell(board, 1);
    atomic_store(&team->nodes, 0);
    atomic_store(&team->halt, false);
    bsi_position_set(&engine->worker->position, &board->grid, board->size, board->rule,
                     board->turn);
    bsi_worker_begin(engine->worker, team);

    bsi_deepening deepening = {.depth_limit =
                                   engine->depth_limit ? (int)engine->depth_limit : BSI_MAX_DEPTH,
                               .wanted = 1,
                               .lines = &engine->line};
    bsi_deepen(engine->worker, &deepening);
    for (int i = 0; i < engine->line.length; i++)
        choice->line[i] =
            engine->line.cells[i] ? bsi_point(engine->line.cells[i]) : (bs_point){-1, -1};
    choice->move = choice->line[0];
    choice->length = engine->line.length;
    choice->score = engine->line.score;
    choice->depth = engine->line.depth;
    choice->nodes = atomic_load(&team->nodes);
    choice->milliseconds = (bsi_now() - start) / 1000;
    return atomic_exchange(&team->stop_request, false) ? BS_STOPPED : BS_OK;
}

bs_status bs_gomoku_best(const bs_board *board, int64_t milliseconds, bs_choice *choice,
                         bs_error *error)
{
    bs_engine *engine;

    if (milliseconds <= 0)
        return bsi_fail(error, BS_EINVAL, "the time must be at least 1 ms");

    bs_status status = bs_engine_new(&engine, NULL, error);
    if (status != BS_OK)
        return status;
    status = bs_engine_set(engine, BS_OPT_TIME_LIMIT, milliseconds);
    if (status == BS_OK)
        status = bs_engine_search(engine, board, choice);
    if (status < 0 && error)
        *error = engine->error;
    bs_engine_free(engine);
    return status;
}
