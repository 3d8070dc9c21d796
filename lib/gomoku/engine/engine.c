/* lib/gomoku/engine/engine.c: the engine's handle: its memory and its options. */
#include "gomoku/engine/engine.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/option.h"

enum { DEFAULT_TABLE = 8 << 20, SMALLEST_TABLE = 1 << 10 };

static const bsi_option_range options[] = {
    {BS_OPT_NODE_LIMIT, "the node limit", 0, INT64_MAX},
    {BS_OPT_TIME_LIMIT, "the time limit", 0, INT64_MAX},
    {BS_OPT_DEPTH_LIMIT, "the depth limit", 0, BS_ENGINE_MAX_DEPTH},
    {BS_OPT_MEMORY_LIMIT, "the size of the hash table", SMALLEST_TABLE, INT64_MAX},
    {BS_OPT_THREADS, "the number of threads", 1, BS_MAX_THREADS},
    {BS_OPT_SEED, "the seed", INT64_MIN, INT64_MAX},
    {BS_OPT_LEVEL, "the level", 1, BS_MAX_LEVEL},
    {BS_OPT_LINES, "the number of lines", 1, BSI_MAX_POINTS},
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
    if (!engine)
        return bsi_fail(error, BS_ENOMEM, "no memory for an engine");
    engine->lock = (bsi_mutex)BSI_MUTEX_INIT;
    engine->allocator = memory;
    engine->settings = (bsi_settings){.threads = 1, .level = BS_MAX_LEVEL, .lines = 1};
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
    if (engine->started) {
        bs_engine_stop(engine);
        bsi_thread_join(&engine->members[0].thread);
    }
    for (size_t i = 0; i < engine->member_count; i++)
        bsi_free_aligned(&engine->allocator, engine->members[i].worker);
    bsi_free(&engine->allocator, engine->members);
    bsi_free(&engine->allocator, engine->lines);
    bsi_table_free(&engine->team.table, &engine->allocator);
    bsi_mutex_destroy(&engine->lock);
    bsi_free(&engine->allocator, engine);
}

const bs_error *bs_engine_error(const bs_engine *engine)
{
    static const bs_error none = {BS_EINVAL, 0, "the engine is NULL"};

    return engine ? &engine->error : &none;
}

static int64_t *setting_of(bsi_settings *settings, bs_option option)
{
    switch (option) {
    case BS_OPT_NODE_LIMIT:
        return &settings->node_limit;
    case BS_OPT_TIME_LIMIT:
        return &settings->time_limit;
    case BS_OPT_DEPTH_LIMIT:
        return &settings->depth_limit;
    case BS_OPT_THREADS:
        return &settings->threads;
    case BS_OPT_SEED:
        return &settings->seed;
    case BS_OPT_LEVEL:
        return &settings->level;
    default:
        return &settings->lines;
    }
}

bs_status bs_engine_set(bs_engine *engine, bs_option option, int64_t value)
{
    bs_status status = bsi_engine_idle(engine);

    if (status == BS_OK)
        status = bsi_check_option(options, BSI_LENGTH(options), option, value, &engine->error);
    if (status != BS_OK)
        return status;
    if (option != BS_OPT_MEMORY_LIMIT)
        *setting_of(&engine->settings, option) = value;
    else if (!bsi_table_resize(&engine->team.table, (uint64_t)value, &engine->allocator))
        return bsi_fail(&engine->error, BS_ENOMEM, "no memory for a hash table that large");
    if (option == BS_OPT_NODE_LIMIT || option == BS_OPT_TIME_LIMIT || option == BS_OPT_DEPTH_LIMIT)
        engine->settings.limited = true;
    return BS_OK;
}

bs_status bs_engine_on_progress(bs_engine *engine, bs_engine_progress *progress, void *context)
{
    bs_status status = bsi_engine_idle(engine);

    if (status == BS_OK) {
        engine->progress = progress;
        engine->context = context;
    }
    return status;
}

bs_status bs_engine_clear(bs_engine *engine)
{
    bs_status status = bsi_engine_idle(engine);

    if (status != BS_OK)
        return status;
    atomic_store(&engine->team.stop_request, false);
    bsi_table_clear(&engine->team.table);
    for (size_t i = 0; i < engine->member_count; i++)
        memset(engine->members[i].worker->history, 0, sizeof engine->members[i].worker->history);
    return BS_OK;
}

static bool add_member(bs_engine *engine)
{
    bsi_member *members = bsi_grow(&engine->allocator, engine->members, &engine->member_capacity,
                                   engine->member_count + 1, sizeof *members);

    if (!members)
        return false;
    engine->members = members;

    bsi_worker *worker = bsi_zalloc_aligned(&engine->allocator, 1, sizeof *worker);
    if (worker)
        members[engine->member_count++] = (bsi_member){.worker = worker};
    return worker != NULL;
}

bs_status bsi_engine_reserve(bs_engine *engine)
{
    bsi_variation *lines = bsi_grow(&engine->allocator, engine->lines, &engine->line_capacity,
                                    (size_t)engine->settings.lines, sizeof *lines);

    if (!lines)
        return bsi_fail(&engine->error, BS_ENOMEM, "no memory for the search's lines");
    engine->lines = lines;
    while (engine->member_count < (size_t)engine->settings.threads)
        if (!add_member(engine))
            return bsi_fail(&engine->error, BS_ENOMEM, "no memory for a thread's search");
    for (uint64_t bytes = DEFAULT_TABLE; !engine->team.table.buckets; bytes /= 4) {
        if (bytes < SMALLEST_TABLE)
            return bsi_fail(&engine->error, BS_ENOMEM, "no memory for a hash table");
        (void)bsi_table_resize(&engine->team.table, bytes, &engine->allocator);
    }
    return BS_OK;
}
