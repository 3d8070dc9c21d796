/* lib/gomoku/engine/swap2.c: makes and answers Swap2 openings, by many ordinary searches.
 *
 * Balanced stones come from successive halving, run as a knockout among random offers. The most
 * even of each heat goes up a round and is searched with as many nodes as its whole heat had, so
 * every round costs the same. The knockout grows until a limit ends it, and the leader of its
 * highest round is the answer.
 *
 * Invariant: between two offers the copy of the board is as the caller gave it. */
#include "base/error.h"
#include "gomoku/board/board.h"
#include "gomoku/engine/call.h"
#include "gomoku/engine/smp.h"

#include <assert.h>
#include <stdlib.h>

enum {
    HEAT = 4,         /* The offers that compete for one place in the next round. */
    FIRST_NODES = 64, /* For an offer in the first round. */
    LEAST_ROUNDS = 4, /* So that a shallow search still has offers to choose from. */
    MAX_ROUNDS = 24,
    SPREAD = 4,                    /* How far from an earlier stone a new one may lie. */
    PARALLEL_NODES = 1 << 14,      /* A smaller search is not worth starting threads for. */
    EVEN = BSI_SCORE_PER_LOGIT / 5 /* Chances of 45 to 55 in a hundred. */
};

/* The state of one turn. */
typedef struct turn_state {
    bs_engine *engine;
    bs_board *board;
    uint64_t random;
    bs_status status;
    bs_choice last; /* From the latest search, with the nodes of that search alone. */
} turn_state;

/* The heat that is being played in one round. */
typedef struct heat {
    bs_swap2 leader;
    int entrants; /* In all of the round's heats. */
    bool settled; /* More nodes would not change the leader's score. */
} heat;

static int64_t milliseconds_left(const turn_state *state)
{
    return (state->engine->control.deadline - bsi_now()) / 1000;
}

/* Negative once a search has run past the limit. */
static int64_t nodes_left(const turn_state *state)
{
    const bsi_control *control = &state->engine->control;

    return (control->node_limit ? control->node_limit : INT64_MAX) -
           (int64_t)atomic_load(&control->nodes);
}

static bool can_go_on(const turn_state *state)
{
    return state->status == BS_OK && nodes_left(state) > 0 && milliseconds_left(state) > 0;
}

/* Searches the board with at most `nodes`, and one in `parts` of the time and nodes left. */
static void search(turn_state *state, int64_t nodes, int parts, bool silent)
{
    bs_engine *engine = state->engine;
    int64_t before = nodes_left(state);
    bsi_search_limits limits = {.multi_pv = 1, .silent = silent};

    nodes = BSI_MIN(nodes, before / parts);
    limits.nodes = BSI_MAX(nodes, 1);
    limits.threads = nodes < PARALLEL_NODES ? 1 : bsi_threads(&engine->control);
    if (engine->control.deadline != BSI_NEVER) {
        int64_t milliseconds = milliseconds_left(state) / parts;

        limits.milliseconds = BSI_MAX(milliseconds, 1);
    }
    bsi_smp_prepare(engine, state->board, &limits);
    state->status = bsi_smp_search(engine);
    bsi_describe_line(&engine->lines[0], &state->last);
    state->last.nodes = (uint64_t)(before - nodes_left(state));
}

/* Tells the caller of an offer, as a line of its stones. */
static void report(turn_state *state, const bs_swap2 *offer)
{
    bs_engine *engine = state->engine;
    bs_choice choice = state->last;

    memcpy(choice.line, offer->moves, sizeof offer->moves);
    choice.move = offer->moves[0];
    choice.length = offer->count;
    bsi_call_publish(engine, &choice);
    if (engine->progress)
        state->status =
            bsi_progress_status(engine->progress(engine->context, 0, &choice), &engine->error);
}

static bool is_near_a_stone(const bs_board *board, bs_point point)
{
    for (int up = -SPREAD; up <= SPREAD; up++)
        for (int across = -SPREAD; across <= SPREAD; across++)
            if (bs_board_stone(board, (bs_point){point.column + across, point.row + up}))
                return true;
    return false;
}

/* An empty point near the stones, by rejection sampling. */
static bs_point random_move(turn_state *state)
{
    const bs_board *board = state->board;

    if (!board->stones && bsi_opens_on_centre(board->rule))
        return bsi_point(bsi_centre(board->size));
    for (;;) {
        int index = (int)bsi_random_below(&state->random, (uint32_t)(board->size * board->size));
        bs_point point = {index % board->size, index / board->size};

        if (!bs_board_stone(board, point) && (!board->stones || is_near_a_stone(board, point)))
            return point;
    }
}

/* Scores an offer for `round`, drawing its stones if that is the first. Five stones are too few to
 * make a five or a foul, so any empty points will do. */
static void score_offer(turn_state *state, bs_swap2 *offer, int round, int64_t nodes)
{
    int played = 0;

    while (played < offer->count && state->status == BS_OK) {
        if (round == 0)
            offer->moves[played] = random_move(state);
        if (bs_board_play(state->board, offer->moves[played]) == BS_OK)
            played++;
        else
            state->status =
                bsi_fail(&state->engine->error, BS_ENOMEM, "no memory for the opening's moves");
    }
    if (state->status == BS_OK)
        search(state, nodes, 1, true);
    offer->score = state->last.score;
    while (played-- > 0)
        (void)bs_board_undo(state->board);
}

/* Returns whether the offer takes the lead. */
static bool enter(heat *h, const bs_swap2 *offer, bool settled)
{
    bool leads = h->entrants++ % HEAT == 0 || abs(offer->score) < abs(h->leader.score);

    if (leads) {
        h->leader = *offer;
        h->settled = settled;
    }
    return leads;
}

/* The `count` stones found that leave the game most even. */
static bs_swap2 balance(turn_state *state, int count)
{
    heat heats[MAX_ROUNDS] = {0};
    bs_swap2 offer = {.count = count};
    bs_swap2 best = {0};
    int64_t nodes = FIRST_NODES;

    for (int round = 0, top = 0;;) {
        heat *h = &heats[round];

        assert(round >= 0 && round < MAX_ROUNDS && state->board->stones + count <= 5);
        score_offer(state, &offer, round, nodes);
        /* A search that was cut short does not compare with the others. */
        if (!can_go_on(state))
            return best.count ? best : offer;
        top = BSI_MAX(top, round);
        if (enter(h, &offer, (int64_t)state->last.nodes < nodes) && round == top) {
            best = offer;
            report(state, &best);
        }

        bool full = h->entrants % HEAT == 0;
        if (full && round == top && round + 1 >= (h->settled ? LEAST_ROUNDS : MAX_ROUNDS))
            return best;
        /* A full heat sends its leader up a round. Otherwise a new offer enters the first. */
        offer = h->leader;
        round = full ? round + 1 : 0;
        nodes = full ? nodes * HEAT : FIRST_NODES;
    }
}

/* Takes the better colour. This is a search of the caller's own board, so it reports as usual. */
static bs_swap2 choose_colour(turn_state *state, int parts)
{
    search(state, INT64_MAX, parts, false);
    if (state->last.score < 0)
        return (bs_swap2){.colour = BS_BLACK, .score = state->last.score};
    return (bs_swap2){BS_WHITE, 1, {state->last.move}, state->last.score};
}

/* Answers three stones. An even opening may be one that its maker has studied, so adding two stones
 * is better than taking a colour. */
static bs_swap2 answer_three(turn_state *state)
{
    bs_swap2 taken = choose_colour(state, 3);

    if (!can_go_on(state))
        return taken;
    if (abs(taken.score) <= EVEN) {
        bs_swap2 offer = balance(state, 2);

        return abs(offer.score) <= EVEN ? offer : taken;
    }

    /* Spend what is left on a better answer, which counts only if it gets as deep. */
    int depth = state->last.depth;
    bs_swap2 again = choose_colour(state, 1);
    return state->last.depth >= depth ? again : taken;
}

static bs_status swap2_task(bs_engine *engine)
{
    turn_state state = {
        .engine = engine, .board = engine->opening, .random = (uint64_t)engine->seed};

    if (state.board->stones == 0)
        engine->turn = balance(&state, 3);
    else
        engine->turn = state.board->stones == 3 ? answer_three(&state) : choose_colour(&state, 1);
    assert(engine->turn.count <= 3 &&
           (state.status < 0 || engine->turn.count || engine->turn.colour));
    return state.status;
}

static bool is_swap2_position(const bs_board *board)
{
    int black = 0;

    for (int cell = 0; cell < BSI_CELLS; cell++)
        black += board->grid.at[cell] == BS_BLACK;
    if (board->stones == 0)
        return board->turn == BS_BLACK;
    return (board->stones == 3 || board->stones == 5) && black == board->stones / 2 + 1 &&
           board->turn == BS_WHITE;
}

/* Begins a call on a claimed engine, or releases the engine and fails. */
static bs_status begin_turn(bs_engine *engine, const bs_board *board)
{
    if (!board)
        return bsi_call_refuse(engine, BS_EINVAL, "the board is NULL");
    if (!is_swap2_position(board))
        return bsi_call_refuse(engine, BS_EINVAL,
                               "Swap2 needs 0, 3 or 5 stones, played in turn from Black");

    bs_status status = bsi_call_begin(engine);
    if (status != BS_OK)
        return status;
    status = bs_board_copy(&engine->opening, board, &engine->allocator, &engine->error);
    if (status != BS_OK)
        return bsi_call_end(engine, status);
    bsi_call_open(engine, &(bs_choice){.move = bsi_point_or_pass(BSI_NO_CELL)});
    return BS_OK;
}

static bs_status end_turn(bs_engine *engine, bs_status status, bs_swap2 *turn)
{
    if (status >= 0) {
        *turn = engine->turn;
        bsi_smp_publish(engine); /* From now on a poll agrees with bs_engine_line(). */
    }
    return bsi_call_end(engine, status);
}

bs_status bs_engine_swap2(bs_engine *engine, const bs_board *board, bs_swap2 *turn)
{
    bs_status status = bsi_call_claim(engine);

    if (status != BS_OK)
        return status;
    if (!turn)
        return bsi_call_refuse(engine, BS_EINVAL, "the turn is NULL");
    status = begin_turn(engine, board);
    return status == BS_OK ? end_turn(engine, bsi_call_run(engine, swap2_task), turn) : status;
}

bs_status bs_engine_start_swap2(bs_engine *engine, const bs_board *board)
{
    bs_status status = bsi_call_claim(engine);

    if (status == BS_OK)
        status = begin_turn(engine, board);
    return status == BS_OK ? bsi_call_start(engine, swap2_task) : status;
}

bs_status bs_engine_finish_swap2(bs_engine *engine, bs_swap2 *turn)
{
    bs_status status = bsi_call_join(engine, swap2_task, turn);

    return status == BS_OK ? end_turn(engine, engine->background_status, turn) : status;
}
