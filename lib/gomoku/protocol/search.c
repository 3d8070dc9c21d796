/* lib/gomoku/protocol/search.c: runs the engine within the manager's limits on time and memory.
 *
 * The engine enforces the hard time limit, and its progress callback applies the soft one after
 * each depth. A stop from the manager reaches it through the queue's run control.
 *
 * Invariant: a command that asks for a move gets one if any engine fits in memory, since an ERROR
 * forfeits the game. */
#include "gomoku/protocol/search.h"

#include "base/clock.h"
#include "base/error.h"
#include "gomoku/engine/control.h"
#include "gomoku/protocol/replies.h"
#include "gomoku/protocol/timeman.h"

#include <assert.h>

/* The limits of a search that must answer at once. */
enum {
    QUICK_NODES = 1000,   /* A millisecond or two, which is enough to see short threats. */
    QUICK_TABLE = 1 << 20 /* Bytes, for an engine that is made only to answer at once. */
};

/* One command's search. */
typedef struct command_search {
    bsi_session *session;
    bs_board *board;
    int lines;
    bsi_time_budget time;
    bsi_stability stability;
    bool spent;     /* The time budget has ended it. */
    uint64_t nodes; /* As last reported. */
    bs_choice choice;
    bs_swap2 opening;
} command_search;

static int64_t elapsed(const bsi_session *session)
{
    return (bsi_now() - session->start_time) / 1000;
}

void bsi_session_free_engine(bsi_session *session)
{
    bs_engine_free(session->engine);
    session->engine = NULL;
}

/* Makes an engine with the memory in use. The old one is freed first, to leave room. */
static bs_status replace_engine(bsi_session *session)
{
    bsi_session_free_engine(session);

    bs_status status = bs_engine_new(&session->engine, &session->allocator, &session->error);
    if (status != BS_OK)
        return status;
    bsi_engine_control(session->engine)->outer = &session->queue.control;
    while (bs_engine_set(session->engine, BS_OPT_MEMORY_LIMIT, session->memory_in_use.table) ==
           BS_ENOMEM)
        session->memory_in_use.table /= 2;
    return BS_OK;
}

/* Keeps the engine and its table unless its memory is to change. */
static bs_status prepare_engine(bsi_session *session)
{
    int64_t table = bsi_useful_table(&session->info);
    bsi_memory_budget memory;

    if (bsi_line_queue_take_stop(&session->queue))
        table = session->engine ? session->wanted_memory.table : QUICK_TABLE;

    bs_status status = bsi_budget_memory(&session->info, table, &memory, &session->error);
    if (status != BS_OK || (session->engine && memory.table == session->wanted_memory.table &&
                            memory.threads == session->wanted_memory.threads))
        return status;
    session->wanted_memory = session->memory_in_use = memory;
    return replace_engine(session);
}

/* After a failed search, halves the engine if that may help. Returns BS_OK to try again. */
static bs_status recover(bsi_session *session)
{
    session->error = *bs_engine_error(session->engine);
    if (session->error.status != BS_ENOMEM && session->error.status != BS_ETHREAD)
        return session->error.status;
    if (bsi_budget_halve(&session->memory_in_use))
        return replace_engine(session);
    bsi_session_free_engine(session);
    return session->error.status;
}

/* None of these can fail, because INFO's values are kept within the engine's ranges. */
static void set_limits(const command_search *search, bool stopped)
{
    const bsi_session *session = search->session;
    const bsi_info *info = &session->info;
    int64_t time = search->time.limit ? BSI_MAX(search->time.limit - elapsed(session), 1) : 0;
    bool few_nodes = stopped && (!info->max_node || info->max_node > QUICK_NODES);

    assert(session->engine && search->lines >= 1);
    bs_engine_set(session->engine, BS_OPT_TIME_LIMIT, time);
    bs_engine_set(session->engine, BS_OPT_NODE_LIMIT, few_nodes ? QUICK_NODES : info->max_node);
    bs_engine_set(session->engine, BS_OPT_DEPTH_LIMIT, info->max_depth);
    bs_engine_set(session->engine, BS_OPT_THREADS, stopped ? 1 : session->memory_in_use.threads);
    bs_engine_set(session->engine, BS_OPT_LINES, search->lines);
    bs_engine_set(session->engine, BS_OPT_LEVEL, info->level);
    bs_engine_set(session->engine, BS_OPT_SEED, info->seed);
}

/* Reports a finished depth, and after its last variation applies the soft time limit. */
static int on_depth(void *context, int rank, const bs_choice *choice)
{
    command_search *search = context;

    bsi_reply_progress(search->session, rank, search->lines, choice);
    search->nodes = choice->nodes;
    if (rank == 0)
        bsi_stability_update(&search->stability, choice->move, choice->score);
    search->spent = rank == search->lines - 1 &&
                    bsi_time_is_spent(search->time, &search->stability, elapsed(search->session));
    return search->spent;
}

static bs_status find_move(bs_engine *engine, command_search *search)
{
    return bs_engine_search(engine, search->board, &search->choice);
}

static bs_status find_opening(bs_engine *engine, command_search *search)
{
    return bs_engine_swap2(engine, search->board, &search->opening);
}

/* Searches until there is an answer worth playing. A stop that comes before the engine has seen
 * much is followed by a quick search, and a lack of memory by one with a smaller engine. */
static bs_status run_engine(command_search *search,
                            bs_status (*find)(bs_engine *engine, command_search *search))
{
    bsi_session *session = search->session;

    for (;;) {
        bs_engine_on_progress(session->engine, on_depth, search);
        set_limits(search, bsi_line_queue_take_stop(&session->queue));
        search->nodes = 0;

        bs_status status = find(session->engine, search);
        if (status < 0 && recover(session) != BS_OK)
            return session->error.status;
        if (status == BS_OK ||
            (status == BS_STOPPED && (search->spent || search->nodes >= QUICK_NODES)))
            return BS_OK;
    }
}

bs_status bsi_session_board(bsi_session *session, bs_board **board)
{
    bs_rule rule;
    bs_status status = bsi_info_rule(&session->info, session->yixin, &rule, &session->error);

    if (status != BS_OK)
        return status;
    return bsi_stones_board(&session->draft, rule, board, &session->allocator, &session->error);
}

/* Whatever this returns, end_search() must follow. */
static bs_status begin_search(bsi_session *session, command_search *search, int lines)
{
    int empty = session->draft.size * session->draft.size - session->draft.count;

    assert(session->draft.size > 0 && empty >= 0);
    *search = (command_search){.session = session, .lines = BSI_MAX(BSI_MIN(lines, empty), 1)};
    search->time = bsi_budget_time(&session->info, empty);
    if (session->info.bad_key)
        bsi_reply_line(session, "MESSAGE INFO %s was ignored: it takes a whole number",
                       session->info.bad_key);
    session->info.bad_key = NULL;

    bs_status status = bsi_session_board(session, &search->board);
    return status == BS_OK ? prepare_engine(session) : status;
}

/* Charges the match clock, rounding up. */
static void end_search(command_search *search)
{
    bs_board_free(search->board);
    search->session->info.spent += elapsed(search->session) + 1;
}

/* The protocol has no pass, so where every point is forbidden the engine must play one. */
static bs_point without_pass(const bs_board *board, bs_point move)
{
    if (bs_point_is_pass(move))
        bs_board_forbidden(board, &move, 1);
    return move;
}

/* Adds the engine's moves to the draft, and sends them as the answer. */
static void play(bsi_session *session, const bs_point *moves, int count)
{
    assert(count >= 1 && session->draft.count + count <= BS_BOARD_MAX_POINTS);
    for (int i = 0; i < count; i++)
        bsi_stones_play(&session->draft, moves[i].column, moves[i].row, NULL);
    bsi_reply_write_points(session, moves, count);
    bsi_reply_send(session);
}

bs_status bsi_session_move(bsi_session *session, int lines)
{
    command_search search;
    bs_status status = begin_search(session, &search, lines);

    if (status == BS_OK)
        status = run_engine(&search, find_move);
    if (status == BS_OK) {
        bs_choice *choice = &search.choice;
        bs_point move = without_pass(search.board, choice->move);

        for (int i = 0; i < lines && bs_engine_line(session->engine, i, choice) == BS_OK; i++)
            bsi_reply_variation(session, i, choice);
        play(session, &move, 1);
    }
    end_search(&search);
    return status;
}

bs_status bsi_session_swap2(bsi_session *session)
{
    command_search search;
    bs_status status = begin_search(session, &search, 0);

    /* A Swap2 turn is many searches with no one best move to be stable, so it takes the target. */
    if (search.time.target)
        search.time = (bsi_time_budget){.limit = search.time.target};
    if (status == BS_OK)
        status = run_engine(&search, find_opening);
    if (status == BS_OK && search.opening.colour == BS_BLACK)
        bsi_reply_line(session, "SWAP");
    else if (status == BS_OK)
        play(session, search.opening.moves, search.opening.count);
    end_search(&search);
    return status;
}
