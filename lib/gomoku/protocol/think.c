/* lib/gomoku/protocol/think.c: runs the engine within the manager's limits. */
#include "gomoku/protocol/brain.h"

#include "base/clock.h"
#include "base/error.h"

enum {
    HASTY_NODES = 1000, /* A millisecond or two, which is enough to see short threats. */
    HASTY_TABLE = 1 << 20
};

/* One command's search. */
typedef struct thought {
    bsi_brain *brain;
    bs_board *board;
    int lines;
    bsi_time_budget time;
    bsi_trend trend;
    bool spent;     /* The time budget has ended it. */
    uint64_t nodes; /* As last reported. */
    bs_choice choice;
    bs_swap2 opening;
} thought;

static int64_t elapsed(const bsi_brain *brain)
{
    return (bsi_now() - brain->start_time) / 1000;
}

void bsi_brain_drop_engine(bsi_brain *brain)
{
    bsi_inbox_watch(&brain->inbox, NULL);
    bs_engine_free(brain->engine);
    brain->engine = NULL;
}

/* The old engine goes first, to leave room. */
static bs_status replace_engine(bsi_brain *brain)
{
    bsi_brain_drop_engine(brain);

    bs_status status = bs_engine_new(&brain->engine, &brain->allocator, &brain->error);
    if (status != BS_OK)
        return status;
    bsi_inbox_watch(&brain->inbox, brain->engine);
    while (bs_engine_set(brain->engine, BS_OPT_MEMORY_LIMIT, brain->granted.table) == BS_ENOMEM)
        brain->granted.table /= 2;
    return BS_OK;
}

/* Keeps the engine unless its memory is to change. */
static bs_status equip(bsi_brain *brain)
{
    int64_t table = bsi_useful_table(&brain->keys);
    bsi_memory_budget memory;

    if (bsi_inbox_is_hurried(&brain->inbox))
        table = brain->engine ? brain->asked.table : HASTY_TABLE;

    bs_status status = bsi_budget_memory(&brain->keys, table, &memory, &brain->error);
    if (status != BS_OK || (brain->engine && memory.table == brain->asked.table &&
                            memory.threads == brain->asked.threads))
        return status;
    brain->asked = brain->granted = memory;
    return replace_engine(brain);
}

/* After a failed search. An ERROR forfeits the game, so a smaller engine is tried if it may help.
 */
static bs_status recover(bsi_brain *brain)
{
    brain->error = *bs_engine_error(brain->engine);
    if (brain->error.status != BS_ENOMEM && brain->error.status != BS_ETHREAD)
        return brain->error.status;
    if (bsi_budget_halve(&brain->granted))
        return replace_engine(brain);
    bsi_brain_drop_engine(brain);
    return brain->error.status;
}

/* The keys hold only values that the engine takes. */
static void set_limits(const thought *search, bool hurried)
{
    const bsi_brain *brain = search->brain;
    const bsi_keys *keys = &brain->keys;
    int64_t time = search->time.limit ? BSI_MAX(search->time.limit - elapsed(brain), 1) : 0;
    bool few_nodes = hurried && (!keys->max_node || keys->max_node > HASTY_NODES);

    bs_engine_set(brain->engine, BS_OPT_TIME_LIMIT, time);
    bs_engine_set(brain->engine, BS_OPT_NODE_LIMIT, few_nodes ? HASTY_NODES : keys->max_node);
    bs_engine_set(brain->engine, BS_OPT_DEPTH_LIMIT, keys->max_depth);
    bs_engine_set(brain->engine, BS_OPT_THREADS, hurried ? 1 : brain->granted.threads);
    bs_engine_set(brain->engine, BS_OPT_LINES, search->lines);
    bs_engine_set(brain->engine, BS_OPT_LEVEL, keys->level);
    bs_engine_set(brain->engine, BS_OPT_SEED, keys->seed);
}

static int on_depth(void *context, int rank, const bs_choice *choice)
{
    thought *search = context;

    bsi_brain_show(search->brain, rank, search->lines, choice);
    search->nodes = choice->nodes;
    if (rank == 0)
        bsi_trend_add(&search->trend, choice->move, choice->score);
    search->spent = rank == search->lines - 1 &&
                    bsi_time_is_spent(search->time, &search->trend, elapsed(search->brain));
    return search->spent;
}

static bs_status find_move(bs_engine *engine, thought *search)
{
    return bs_engine_search(engine, search->board, &search->choice);
}

static bs_status find_opening(bs_engine *engine, thought *search)
{
    return bs_engine_swap2(engine, search->board, &search->opening);
}

/* Not if it was meant for an earlier command, or came before the engine had looked at anything. */
static bool was_stop_due(const thought *search)
{
    return search->spent ||
           (search->nodes >= HASTY_NODES && bsi_inbox_is_hurried(&search->brain->inbox));
}

static bs_status think(thought *search, bs_status (*find)(bs_engine *engine, thought *search))
{
    bsi_brain *brain = search->brain;

    for (;;) {
        bs_engine_on_progress(brain->engine, on_depth, search);
        set_limits(search, bsi_inbox_is_hurried(&brain->inbox));
        search->nodes = 0;

        bs_status status = find(brain->engine, search);
        if (status < 0 && recover(brain) != BS_OK)
            return brain->error.status;
        if (status == BS_OK || (status == BS_STOPPED && was_stop_due(search)))
            return BS_OK;
    }
}

bs_status bsi_brain_board(bsi_brain *brain, bs_board **board)
{
    bs_rule rule;
    bs_status status = bsi_keys_rule(&brain->keys, brain->yixin, &rule, &brain->error);

    if (status != BS_OK)
        return status;
    return bsi_stones_board(&brain->draft, rule, board, &brain->allocator, &brain->error);
}

static bs_status begin_thought(bsi_brain *brain, thought *search, int lines)
{
    int empty = brain->draft.size * brain->draft.size - brain->draft.count;

    *search = (thought){.brain = brain, .lines = BSI_MAX(BSI_MIN(lines, empty), 1)};
    search->time = bsi_budget_time(&brain->keys, empty);
    if (brain->keys.misread)
        bsi_brain_say(brain, "MESSAGE INFO %s was ignored: it takes a whole number",
                      brain->keys.misread);
    brain->keys.misread = NULL;

    bs_status status = bsi_brain_board(brain, &search->board);
    return status == BS_OK ? equip(brain) : status;
}

static void end_thought(thought *search)
{
    bs_board_free(search->board);
    search->brain->keys.spent += elapsed(search->brain) + 1;
}

/* The protocol has no pass, so where every point is forbidden the engine must play one. */
static bs_point without_pass(const bs_board *board, bs_point move)
{
    if (bs_point_is_pass(move))
        bs_board_forbidden(board, &move, 1);
    return move;
}

static void play(bsi_brain *brain, const bs_point *moves, int count)
{
    for (int i = 0; i < count; i++)
        bsi_stones_play(&brain->draft, moves[i].column, moves[i].row, NULL);
    bsi_brain_write_points(brain, moves, count);
    bsi_brain_send(brain);
}

bs_status bsi_brain_move(bsi_brain *brain, int lines)
{
    thought search;
    bs_status status = begin_thought(brain, &search, lines);

    if (status == BS_OK)
        status = think(&search, find_move);
    if (status == BS_OK) {
        bs_choice *choice = &search.choice;
        bs_point move = without_pass(search.board, choice->move);

        for (int i = 0; i < lines && bs_engine_line(brain->engine, i, choice) == BS_OK; i++)
            bsi_brain_describe(brain, i, choice);
        play(brain, &move, 1);
    }
    end_thought(&search);
    return status;
}

bs_status bsi_brain_swap2(bsi_brain *brain)
{
    thought search;
    bs_status status = begin_thought(brain, &search, 0);

    /* This is many searches, with no one move that could settle, so it takes a fixed time. */
    if (search.time.target)
        search.time = (bsi_time_budget){.limit = search.time.target};
    if (status == BS_OK)
        status = think(&search, find_opening);
    if (status == BS_OK && search.opening.colour == BS_BLACK)
        bsi_brain_say(brain, "SWAP");
    else if (status == BS_OK)
        play(brain, search.opening.moves, search.opening.count);
    end_thought(&search);
    return status;
}
