/* lib/gomoku/engine/think.c: one search of an engine, from the caller's board to its choice.
 *
 * Every thread searches the whole tree. Each puts off the moves that another is searching, and by
 * the time that it comes back to them their scores are in the hash table. */
#include "gomoku/engine/engine.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/thread.h"
#include "gomoku/board/board.h"
#include "gomoku/engine/level.h"

enum {
    SEED_NOISE = 12 /* Enough to choose among moves that are about as good. */
};

static void describe(const bs_engine *engine, const bsi_variation *line, bs_choice *choice)
{
    for (int i = 0; i < line->length; i++)
        choice->line[i] = bsi_point_or_pass(line->cells[i]);
    choice->move = choice->line[0];
    choice->length = line->length;
    choice->score = line->score;
    choice->depth = line->depth;
    choice->nodes = atomic_load(&engine->team.nodes);
    choice->milliseconds = engine->milliseconds;
}

static int64_t elapsed(const bs_engine *engine)
{
    return (bsi_now() - engine->start_time) / 1000;
}

static void publish(bs_engine *engine, bool running)
{
    bsi_lock(&engine->lock);
    engine->latest = engine->lines[0];
    engine->milliseconds = elapsed(engine);
    engine->running = running;
    bsi_unlock(&engine->lock);
}

static bool report(void *context, const bsi_deepening *deepening)
{
    bs_engine *engine = context;
    bs_choice choice;

    publish(engine, true);
    for (int rank = 0; engine->progress && rank < deepening->found; rank++) {
        describe(engine, &deepening->lines[rank], &choice);

        int answer = engine->progress(engine->context, rank, &choice);
        if (answer != 0) {
            engine->status = answer > 0 ? BS_STOPPED : BS_ECALLBACK;
            return false;
        }
    }
    return true;
}

/* The stricter of two limits, where 0 is none. */
static int64_t stricter(int64_t a, int64_t b)
{
    return a && (!b || a < b) ? a : b;
}

static int recent_cell(const bs_board *board, size_t back)
{
    if (back >= board->move_count || bs_point_is_pass(board->moves[board->move_count - 1 - back]))
        return BSI_NO_CELL;
    return bsi_cell(board->moves[board->move_count - 1 - back]);
}

static void brief_team(bs_engine *engine, const bs_board *board, const bsi_level *level)
{
    const bsi_settings *settings = &engine->settings;
    int64_t nodes = stricter(settings->node_limit, level->nodes);
    bsi_team *team = &engine->team;

    team->table.age++;
    team->node_limit = nodes ? (uint64_t)nodes : UINT64_MAX;
    team->noise = BSI_MAX(level->noise, settings->seed ? SEED_NOISE : 0);
    team->salt = bsi_mix(bsi_mix((uint64_t)settings->seed) + (uint64_t)team->noise);
    team->whim = level->whim * BSI_BIT;
    team->shared = settings->threads > 1;
    team->sees_fours = level->fours;
    team->recent[0] = recent_cell(board, 0);
    team->recent[1] = recent_cell(board, 1);
    atomic_store(&team->nodes, 0);
    atomic_store(&team->halt, false);
}

static void brief_members(bs_engine *engine, const bs_board *board, const bsi_level *level)
{
    int asked = (int)engine->settings.depth_limit;
    int depth = asked ? BSI_MIN(asked, level->depth) : level->depth;

    for (int i = 0; i < engine->settings.threads; i++) {
        bsi_member *member = &engine->members[i];
        bsi_deepening *deepening = &member->deepening;

        *deepening = (bsi_deepening){.depth_limit = depth, .wanted = 1};
        deepening->lines = i == 0 ? engine->lines : &member->line;
        if (i == 0) {
            deepening->wanted = (int)engine->settings.lines;
            deepening->report = report;
            deepening->context = engine;
        }
        bsi_position_set(&member->worker->position, &board->grid, board->size, board->rule,
                         board->turn);
        bsi_worker_begin(member->worker, &engine->team);
        bsi_glance(member->worker, deepening);
    }
}

/* Takes all that the search needs from the board, and leaves the engine busy. */
static bs_status prepare(bs_engine *engine, const bs_board *board)
{
    bs_status status = bsi_engine_idle(engine);

    if (status != BS_OK)
        return status;
    if (!board)
        return bsi_fail(&engine->error, BS_EINVAL, "the board is NULL");
    if (bs_board_over(board))
        return bsi_fail(&engine->error, BS_EGAMEOVER, "the game is over");

    const bsi_settings *settings = &engine->settings;
    bsi_level level = bsi_level_of((int)settings->level);

    engine->start_time = bsi_now();
    engine->team.deadline = bsi_deadline(bsi_time_limit(settings));
    status = bsi_engine_reserve(engine);
    if (status != BS_OK)
        return status;
    atomic_store(&engine->busy, true);
    engine->status = BS_OK;
    brief_team(engine, board, &level);
    brief_members(engine, board, &level);
    publish(engine, true);
    return BS_OK;
}

static void help(void *argument)
{
    bsi_member *member = argument;

    bsi_deepen(member->worker, &member->deepening);
}

static void lead(void *argument)
{
    bs_engine *engine = argument;
    bsi_member *members = engine->members;
    int running = 1;

    while (running < engine->settings.threads && engine->status == BS_OK) {
        engine->status = bsi_thread_start(&members[running].thread, help, &members[running], NULL);
        running += engine->status == BS_OK;
    }
    if (engine->status == BS_OK)
        help(&members[0]);
    atomic_store(&engine->team.halt, true);
    while (--running > 0)
        bsi_thread_join(&members[running].thread);
    publish(engine, false);
}

static bs_status collect(bs_engine *engine, bs_choice *choice)
{
    bs_status status = engine->status;

    describe(engine, &engine->lines[0], choice);
    engine->team.table.past_nodes += choice->nodes;
    if (status < 0)
        (void)bsi_fail(&engine->error, status, "%s", bs_strerror(status));
    else if (atomic_exchange(&engine->team.stop_request, false))
        status = BS_STOPPED;
    atomic_store(&engine->busy, false);
    return status;
}

static bs_status need_choice(bs_engine *engine, const bs_choice *choice)
{
    if (!engine)
        return BS_EINVAL;
    return choice ? BS_OK : bsi_fail(&engine->error, BS_EINVAL, "the choice to fill in is NULL");
}

bs_status bs_engine_search(bs_engine *engine, const bs_board *board, bs_choice *choice)
{
    bs_status status = need_choice(engine, choice);

    if (status == BS_OK)
        status = prepare(engine, board);
    if (status != BS_OK)
        return status;
    lead(engine);
    return collect(engine, choice);
}

bs_status bs_engine_start(bs_engine *engine, const bs_board *board)
{
    bs_status status = prepare(engine, board);

    if (status != BS_OK)
        return status;
    status = bsi_thread_start(&engine->members[0].thread, lead, engine, &engine->error);
    engine->started = status == BS_OK;
    if (!engine->started) {
        publish(engine, false);
        atomic_store(&engine->busy, false);
    }
    return status;
}

bs_status bs_engine_poll(bs_engine *engine, bs_choice *choice)
{
    bs_status status = BS_ESTATE;

    if (!engine || !choice)
        return BS_EINVAL;
    bsi_lock(&engine->lock);
    if (engine->latest.length > 0) {
        describe(engine, &engine->latest, choice);
        if (engine->running)
            choice->milliseconds = elapsed(engine);
        status = engine->running ? BS_OK : BS_DONE;
    }
    bsi_unlock(&engine->lock);
    return status;
}

bs_status bs_engine_finish(bs_engine *engine, bs_choice *choice)
{
    bs_status status = need_choice(engine, choice);

    if (status != BS_OK)
        return status;
    if (!engine->started)
        return bsi_fail(&engine->error, BS_ESTATE, "no search was started");
    bsi_thread_join(&engine->members[0].thread);
    engine->started = false;
    return collect(engine, choice);
}

void bs_engine_stop(bs_engine *engine)
{
    if (engine)
        atomic_store(&engine->team.stop_request, true);
}

bs_status bs_engine_line(bs_engine *engine, int rank, bs_choice *choice)
{
    bs_status status = bsi_engine_idle(engine);

    if (status == BS_OK)
        status = need_choice(engine, choice);
    if (status != BS_OK)
        return status;
    if (rank < 0)
        return bsi_fail(&engine->error, BS_EINVAL, "ranks start at 0");
    if (engine->member_count == 0 || rank >= engine->members[0].deepening.found)
        return BS_DONE;
    describe(engine, &engine->lines[rank], choice);
    return BS_OK;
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
