/* lib/gomoku/engine/swap2.c: makes and answers Swap2 openings, by many ordinary searches.
 *
 * Balanced stones come from a knockout among random offers. The most even of each heat goes up a
 * round and is searched with as many nodes as its whole heat had, so every round costs the same.
 * The knockout grows until a limit ends it, and the leader of its highest round is the answer. */
#include "gomoku/engine/engine.h"

#include "base/clock.h"
#include "base/error.h"
#include "gomoku/board/board.h"

#include <stdlib.h>

enum {
    HEAT = 4,
    FIRST_NODES = 64,
    LEAST_ROUNDS = 4, /* So that a shallow search still has offers to choose from. */
    MAX_ROUNDS = 24,
    SPREAD = 4,                    /* How far from an earlier stone a new one may lie. */
    SHARED_NODES = 1 << 14,        /* A smaller search is not worth starting threads for. */
    EVEN = BSI_SCORE_PER_LOGIT / 5 /* Chances of 45 to 55 in a hundred. */
};

/* One call. It lends the engine's settings and callback to its searches, and gives them back. */
typedef struct opening {
    bs_engine *engine;
    bsi_settings settings;
    bs_engine_progress *progress;
    bs_board *board;
    uint64_t random;
    int64_t start_time;
    int64_t deadline;
    int64_t nodes_left;
    bs_status status;
    bs_choice last; /* From the latest search. */
    uint64_t nodes;
} opening;

typedef struct heat {
    bs_swap2 leader;
    int entrants; /* In all of the round's heats. */
    bool settled; /* More nodes would not change the leader's score. */
} heat;

static int64_t milliseconds_left(const opening *o)
{
    return (o->deadline - bsi_now()) / 1000;
}

static bool can_go_on(const opening *o)
{
    return o->status == BS_OK && o->nodes_left > 0 && milliseconds_left(o) > 0;
}

/* Searches the board with at most `nodes`, and one in `parts` of the time and nodes left. */
static void search(opening *o, int64_t nodes, int parts)
{
    bsi_settings *settings = &o->engine->settings;

    nodes = BSI_MIN(nodes, o->nodes_left / parts);
    settings->limited = true;
    settings->node_limit = BSI_MAX(nodes, 1);
    settings->threads = nodes < SHARED_NODES ? 1 : o->settings.threads;
    settings->lines = 1;
    if (o->deadline != BSI_NEVER) {
        int64_t milliseconds = milliseconds_left(o) / parts;

        settings->time_limit = BSI_MAX(milliseconds, 1);
    }
    o->status = bs_engine_search(o->engine, o->board, &o->last);
    o->nodes += o->last.nodes;
    o->nodes_left -= (int64_t)o->last.nodes;
}

/* Tells the caller of an offer, as a line of its stones. */
static void report(opening *o, const bs_swap2 *offer)
{
    bs_engine *engine = o->engine;
    bs_choice *choice = &o->last;

    if (!o->progress || o->status != BS_OK)
        return;
    memcpy(choice->line, offer->moves, sizeof offer->moves);
    choice->move = offer->moves[0];
    choice->length = offer->count;
    choice->nodes = o->nodes;
    choice->milliseconds = (bsi_now() - o->start_time) / 1000;

    atomic_store(&engine->busy, true);
    int answer = o->progress(engine->context, 0, choice);
    atomic_store(&engine->busy, false);
    if (answer < 0)
        o->status = bsi_fail(&engine->error, BS_ECALLBACK, "%s", bs_strerror(BS_ECALLBACK));
    else if (answer > 0)
        o->status = BS_STOPPED;
}

static bool is_near_a_stone(const bs_board *board, bs_point point)
{
    for (int up = -SPREAD; up <= SPREAD; up++)
        for (int across = -SPREAD; across <= SPREAD; across++)
            if (bs_board_stone(board, (bs_point){point.column + across, point.row + up}))
                return true;
    return false;
}

static bs_point random_move(opening *o)
{
    const bs_board *board = o->board;

    if (!board->stones && bsi_opens_on_centre(board->rule))
        return bsi_point(bsi_centre(board->size));
    for (;;) {
        int index = (int)bsi_random_below(&o->random, (uint32_t)(board->size * board->size));
        bs_point point = {index % board->size, index / board->size};

        if (!bs_board_stone(board, point) && (!board->stones || is_near_a_stone(board, point)))
            return point;
    }
}

/* Scores an offer for `round`, drawing its stones if that is the first. Five stones are too few to
 * make a five or a foul, so any empty points will do. */
static void score_offer(opening *o, bs_swap2 *offer, int round, int64_t nodes)
{
    int played = 0;

    while (played < offer->count && o->status == BS_OK) {
        if (round == 0)
            offer->moves[played] = random_move(o);
        if (bs_board_play(o->board, offer->moves[played]) == BS_OK)
            played++;
        else
            o->status = bsi_fail(&o->engine->error, BS_ENOMEM, "no memory for the opening's moves");
    }
    if (o->status == BS_OK)
        search(o, nodes, 1);
    offer->score = o->last.score;
    while (played-- > 0)
        (void)bs_board_undo(o->board);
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
static bs_swap2 balance(opening *o, int count)
{
    heat heats[MAX_ROUNDS] = {0};
    bs_swap2 offer = {.count = count};
    bs_swap2 best = {0};
    int64_t nodes = FIRST_NODES;

    for (int round = 0, top = 0;;) {
        heat *h = &heats[round];

        score_offer(o, &offer, round, nodes);
        /* A search that was cut short does not compare with the others. */
        if (!can_go_on(o))
            return best.count ? best : offer;
        top = BSI_MAX(top, round);
        if (enter(h, &offer, (int64_t)o->last.nodes < nodes) && round == top) {
            best = offer;
            report(o, &best);
        }

        bool full = h->entrants % HEAT == 0;
        if (full && round == top && round + 1 >= (h->settled ? LEAST_ROUNDS : MAX_ROUNDS))
            return best;
        offer = h->leader;
        round = full ? round + 1 : 0;
        nodes = full ? nodes * HEAT : FIRST_NODES;
    }
}

/* Takes the better colour. This is a search of the caller's own board, so it reports as usual. */
static bs_swap2 choose_colour(opening *o, int parts)
{
    o->engine->progress = o->progress;
    search(o, INT64_MAX, parts);
    o->engine->progress = NULL;
    if (o->last.score < 0)
        return (bs_swap2){.colour = BS_BLACK, .score = o->last.score};
    return (bs_swap2){BS_WHITE, 1, {o->last.move}, o->last.score};
}

/* An even opening may be one that its maker has studied, so it is better changed than taken. */
static bs_swap2 answer_three(opening *o)
{
    bs_swap2 taken = choose_colour(o, 3);

    if (!can_go_on(o))
        return taken;
    if (abs(taken.score) <= EVEN) {
        bs_swap2 offer = balance(o, 2);

        return abs(offer.score) <= EVEN ? offer : taken;
    }

    int depth = o->last.depth;
    bs_swap2 again = choose_colour(o, 1);
    return o->last.depth >= depth ? again : taken;
}

static bs_swap2 take_turn(opening *o)
{
    if (o->board->stones == 0)
        return balance(o, 3);
    return o->board->stones == 3 ? answer_three(o) : choose_colour(o, 1);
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

bs_status bs_engine_swap2(bs_engine *engine, const bs_board *board, bs_swap2 *turn)
{
    bs_status status = bsi_engine_idle(engine);

    if (status != BS_OK)
        return status;
    if (!board || !turn)
        return bsi_fail(&engine->error, BS_EINVAL, "the %s is NULL", board ? "turn" : "board");
    if (!is_swap2_position(board))
        return bsi_fail(&engine->error, BS_EINVAL,
                        "Swap2 needs 0, 3 or 5 stones, played in turn from Black");

    const bsi_settings *settings = &engine->settings;
    opening o = {.engine = engine,
                 .settings = *settings,
                 .progress = engine->progress,
                 .random = (uint64_t)settings->seed,
                 .start_time = bsi_now(),
                 .deadline = bsi_deadline(bsi_time_limit(settings)),
                 .nodes_left = settings->node_limit ? settings->node_limit : INT64_MAX};

    status = bs_board_copy(&o.board, board, &engine->allocator, &engine->error);
    if (status != BS_OK)
        return status;
    engine->progress = NULL;

    bs_swap2 found = take_turn(&o);
    engine->settings = o.settings;
    engine->progress = o.progress;
    bs_board_free(o.board);
    if (o.status >= 0)
        *turn = found;
    return o.status;
}
