/* lib/gomoku/engine/smp.c: sets up the workers for a search, runs them and reports its progress.
 *
 * The parallel search is simplified ABDADA. Every thread deepens the whole tree, and defers the
 * moves that another is searching (search.c). By the time that it comes back to them, their scores
 * are in the transposition table.
 *
 * Invariant: only the main thread reports, and the search ends when that thread does. */
#include "gomoku/engine/smp.h"

#include "gomoku/board/board.h"
#include "gomoku/engine/call.h"
#include "gomoku/engine/level.h"

#include <assert.h>

/* The noise that a seed adds to values: enough to choose among moves that are about as good. */
enum { SEED_NOISE = 12 };

void bsi_describe_line(const bsi_pv *line, bs_choice *choice)
{
    assert(line->length > 0 && (size_t)line->length <= BSI_LENGTH(choice->line));
    for (int i = 0; i < line->length; i++)
        choice->line[i] = bsi_point_or_pass(line->cells[i]);
    choice->move = choice->line[0];
    choice->length = line->length;
    choice->score = line->score;
    choice->depth = line->depth;
}

void bsi_smp_publish(bs_engine *engine)
{
    bs_choice choice = {0};

    bsi_describe_line(&engine->lines[0], &choice);
    bsi_call_publish(engine, &choice);
}

bs_status bsi_smp_report(bs_engine *engine)
{
    int found = engine->progress ? engine->threads[0].deepening.found : 0;
    bs_status status = BS_OK;

    bsi_smp_publish(engine);

    bs_choice choice = engine->latest;
    for (int rank = 0; rank < found && status == BS_OK; rank++) {
        bsi_describe_line(&engine->lines[rank], &choice);
        status =
            bsi_progress_status(engine->progress(engine->context, rank, &choice), &engine->error);
    }
    return status;
}

static bool report_depth(void *context)
{
    bs_engine *engine = context;

    engine->callback_status = bsi_smp_report(engine);
    return engine->callback_status == BS_OK;
}

/* The stricter of two limits, where 0 is none. */
static int64_t stricter(int64_t a, int64_t b)
{
    return a && (!b || a < b) ? a : b;
}

/* The move that was played `back` moves before the last, or BSI_NO_CELL for a pass or none. */
static int recent_cell(const bs_board *board, size_t back)
{
    if (back >= board->move_count || bs_point_is_pass(board->moves[board->move_count - 1 - back]))
        return BSI_NO_CELL;
    return bsi_cell(board->moves[board->move_count - 1 - back]);
}

static void prepare_shared(bs_engine *engine, const bs_board *board, const bsi_level *level,
                           const bsi_search_limits *limits)
{
    bsi_shared_state *shared = &engine->shared;

    shared->tt.age++;
    shared->eval_noise = BSI_MAX(level->eval_noise, engine->seed ? SEED_NOISE : 0);
    shared->salt =
        bsi_mix(bsi_mix((uint64_t)engine->seed) + (uint64_t)(BS_MAX_LEVEL - engine->level));
    shared->policy_noise = level->policy_noise * BSI_BIT;
    shared->quiescence = level->quiescence;
    shared->before_root[0] = recent_cell(board, 0);
    shared->before_root[1] = recent_cell(board, 1);
    shared->control.node_limit = stricter(limits->nodes, level->nodes);
    shared->control.time_limit = limits->milliseconds;
    shared->control.helpers = limits->threads - 1;
    bsi_run_begin(&shared->control);
}

/* Several lines are a question about the position, which a habit would only cut short. */
static void restrict_root(bsi_search_thread *thread, const bsi_level *level,
                          const bsi_search_limits *limits)
{
    bsi_deepening *deepening = &thread->deepening;

    deepening->restricted = limits->excluded != NULL;
    if (limits->excluded)
        deepening->excluded = *limits->excluded;
    if (limits->multi_pv == 1 || level->depth == 0)
        deepening->restricted |= bsi_exclude_by_habit(level, thread->worker, &deepening->excluded);
}

void bsi_smp_prepare(bs_engine *engine, const bs_board *board, const bsi_search_limits *limits)
{
    bsi_level level = bsi_level_of(engine->level);
    int depth = engine->depth_limit ? BSI_MIN(engine->depth_limit, level.depth) : level.depth;

    assert(!bs_board_over(board));
    assert(limits->threads >= 1 && (size_t)limits->threads <= engine->thread_count);
    assert(limits->multi_pv >= 1 && (size_t)limits->multi_pv <= engine->line_capacity);
    engine->callback_status = BS_OK;
    prepare_shared(engine, board, &level, limits);
    for (int i = 0; i < limits->threads; i++) {
        bsi_search_thread *thread = &engine->threads[i];
        bsi_deepening *deepening = &thread->deepening;

        *deepening = (bsi_deepening){.depth_limit = depth, .multi_pv = 1, .lines = &thread->line};
        if (i == 0) {
            deepening->lines = engine->lines;
            deepening->multi_pv = limits->multi_pv;
            deepening->report = limits->silent ? NULL : report_depth;
            deepening->context = engine;
            deepening->solver.attempt = engine->level == BS_MAX_LEVEL ? engine->attempt : NULL;
        }
        bsi_position_set(&thread->worker->position, &board->grid, board->size, board->rule,
                         board->turn);
        bsi_worker_begin(thread->worker, &engine->shared);
        restrict_root(thread, &level, limits);
        bsi_seed_line(thread->worker, deepening);
    }
}

static void search_on_thread(void *context, int index)
{
    bs_engine *engine = context;
    bsi_search_thread *thread = &engine->threads[index];

    bsi_iterative_deepening(thread->worker, &thread->deepening);
    bsi_meter_flush(&thread->worker->meter);
    if (index == 0)
        (void)bsi_run_halt(&engine->shared.control, BS_DONE);
}

bs_status bsi_smp_search(bs_engine *engine)
{
    bsi_control *inner = &engine->shared.control;
    bs_status status = bsi_parallel(bsi_threads(inner), search_on_thread, engine, &engine->error);

    /* A poll adds the two counts, so the nodes move from one to the other under its lock. */
    bsi_lock(&engine->lock);
    uint64_t nodes = atomic_exchange(&inner->nodes, 0);
    atomic_fetch_add(&engine->control.nodes, nodes);
    bsi_unlock(&engine->lock);

    engine->shared.tt.past_nodes += nodes;
    if (status == BS_OK)
        status = engine->callback_status;
    return status == BS_OK && bsi_stop_requested(inner) ? BS_STOPPED : status;
}
