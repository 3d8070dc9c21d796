/* lib/gomoku/engine/balance.c: balances a position by asynchronous successive halving.
 *
 * An offer is a choice of stones. Offers enter at the lowest rung of a ladder with a tiny search,
 * and the one nearest the goal at each rung moves up to a search that is four times as large. The
 * next search always goes to the rung that has had the fewest nodes, so all rungs cost the same
 * and a limit may end the climb at any time. Single stones enter in the order of the policy. There
 * are too many pairs for that, so they are drawn at random, the likelier moves more often.
 *
 * A deeper search tends to move all scores the same way, so a promotion allows for the drift that
 * the higher rungs have shown.
 *
 * Invariant: no two offers are mirror images, and between searches the board is as it was given. */
#include "gomoku/engine/balance.h"

#include "base/error.h"
#include "base/memory.h"
#include "gomoku/board/board.h"
#include "gomoku/board/symmetry.h"
#include "gomoku/engine/call.h"
#include "gomoku/engine/root.h"
#include "gomoku/engine/smp.h"

#include <stdlib.h>

enum {
    FIRST_NODES = 32,
    GROWTH_BITS = 2, /* From one rung's nodes to the next's. */
    RUNGS = 24,
    MOST_OFFERS = 2048,
    ENOUGH_OFFERS = BSI_MAX_POINTS, /* To end a search that more nodes would not change. */
    MOST_REPEATS = 200              /* Draws in a row that find nothing new. */
};

typedef struct offer {
    bsi_pv line;  /* The stones, and the play that the last search expects after them. */
    uint64_t key; /* The same for all its mirror images. */
    int stones;
    int rung;
    bool settled; /* More nodes would not change its score. */
} offer;

typedef struct ladder {
    bs_engine *engine;
    bs_board *board;
    const bsi_goal *goal;
    bs_status status;
    unsigned symmetries;
    uint64_t random;
    int draws;
    bool exhausted; /* There are no more offers to enter. */
    offer *offers;
    int reached[RUNGS + 1]; /* The offers at each rung or above it. */
    int drift[RUNGS];       /* The sum of the changes in score on coming to each rung. */
    int top;
} ladder;

static int64_t nodes_at(int rung)
{
    return (int64_t)FIRST_NODES << GROWTH_BITS * rung;
}

static int distance(const offer *o, int score)
{
    return abs(o->line.score - score);
}

/* ---- New offers */

/* Which of `count` candidates to take. Nothing on an empty board is likelier to be even. */
static int pick(ladder *l, int count, bool empty_board)
{
    if (l->goal->stones == 1)
        return l->draws;

    uint32_t any = bsi_random_below(&l->random, (uint32_t)count);
    return (int)(empty_board ? any : bsi_random_below(&l->random, any + 1));
}

/* Chooses stones for *o. Returns false once each single stone has been drawn. */
static bool draw(ladder *l, offer *o)
{
    bsi_worker *worker = l->engine->threads[0].worker;
    bsi_position *position = &worker->position;
    uint16_t cells[BSI_MAX_POINTS + 1];

    bsi_smp_prepare(l->engine, l->board, &(bsi_search_limits){.threads = 1, .multi_pv = 1});
    *o = (offer){0};
    while (o->stones < l->goal->stones && position->empty > 0) {
        int count = bsi_list_candidates(worker, &l->goal->excluded[o->stones], cells);

        if (count == 0)
            cells[count++] = BSI_NO_CELL;

        int index = pick(l, count, l->board->stones + o->stones == 0);
        if (index >= count)
            return false;
        o->line.cells[o->stones++] = cells[index];
        if (!cells[index] || bsi_threat_at(position, position->turn, cells[index]) & BSI_FIVE)
            break;
        bsi_position_play(position, cells[index]);
    }
    l->draws++;
    return true;
}

/* The least Zobrist key among the offer's images. */
static uint64_t key_of(const ladder *l, const offer *o)
{
    uint64_t least = UINT64_MAX;

    for (int symmetry = 0; symmetry < BSI_SYMMETRIES; symmetry++) {
        uint64_t key = 0;

        if (!(l->symmetries >> symmetry & 1))
            continue;
        for (int i = 0; i < o->stones && o->line.cells[i]; i++) {
            bs_point image = bsi_image(bsi_point(o->line.cells[i]), l->board->size, symmetry);

            key ^= bsi_zobrist(bsi_cell(image), (unsigned)i % 2);
        }
        least = BSI_MIN(least, key);
    }
    return least;
}

/* An offer that is unlike all the others, or NULL. */
static offer *new_offer(ladder *l)
{
    offer *o = &l->offers[l->reached[0]];
    int tries = l->goal->stones == 1 ? BSI_MAX_POINTS : MOST_REPEATS;

    while (!l->exhausted && l->reached[0] < MOST_OFFERS && tries-- > 0 && draw(l, o)) {
        const offer *same = l->offers;

        o->key = key_of(l, o);
        while (same->key != o->key)
            same++;
        if (same == o)
            return o;
    }
    l->exhausted = true;
    return NULL;
}

/* ---- Searching an offer */

/* Negative once a search has run past the limit. */
static int64_t nodes_left(const ladder *l)
{
    return bsi_call_last_node(l->engine) - bsi_call_nodes(l->engine);
}

static bool can_go_on(const ladder *l)
{
    const bs_engine *engine = l->engine;

    return l->status == BS_OK &&
           bsi_call_is_within(engine, bsi_call_last_node(engine), engine->control.deadline);
}

/* Puts `rest`, a line from the position after the stones, behind them. */
static void continue_line(offer *o, const bsi_pv *rest)
{
    bsi_pv *line = &o->line;

    line->score = bsi_mate_nearer(o->stones % 2 ? -rest->score : rest->score, -o->stones);
    line->depth = o->stones + rest->depth;
    line->length = BSI_MIN(o->stones + rest->length, (int)BSI_LENGTH(line->cells));
    memcpy(&line->cells[o->stones], rest->cells,
           (size_t)(line->length - o->stones) * sizeof *line->cells);
}

/* Scores an offer whose stones are on the board. */
static void search_played(ladder *l, offer *o, int64_t nodes)
{
    bs_engine *engine = l->engine;
    int64_t before = nodes_left(l);
    bsi_search_limits limits = {.nodes = BSI_CLAMP(nodes, 1, before),
                                .threads = bsi_call_threads(engine, nodes),
                                .multi_pv = 1,
                                .silent = true};

    if (bs_board_over(l->board)) {
        continue_line(o, &(bsi_pv){.score = l->board->winner ? -bsi_win_at(0) : 0});
    } else {
        bsi_smp_prepare(engine, l->board, &limits);
        l->status = bsi_smp_search(engine);
        continue_line(o, &engine->lines[0]);
    }
    o->settled = before - nodes_left(l) < nodes;
}

static void search(ladder *l, offer *o, int64_t nodes)
{
    int played = 0;

    while (played < o->stones &&
           bs_board_play(l->board, bsi_point_or_pass(o->line.cells[played])) == BS_OK)
        played++;
    if (played == o->stones)
        search_played(l, o, nodes);
    else
        l->status = bsi_fail(&l->engine->error, BS_ENOMEM, "no memory for trying moves");
    while (played-- > 0)
        (void)bs_board_undo(l->board);
}

/* ---- The ladder */

/* The offer at `rung` that promises to end nearest the goal. */
static offer *leader_at(const ladder *l, int rung)
{
    offer *leader = NULL;
    int aim = l->goal->score;

    /* The divisor is one too large, which trusts a small sample less. */
    for (int above = rung + 1; above <= l->top; above++)
        aim -= l->drift[above] / (l->reached[above] + 1);
    for (offer *o = l->offers; o < l->offers + l->reached[0]; o++)
        if (o->rung == rung && (!leader || distance(o, aim) < distance(leader, aim)))
            leader = o;
    assert(leader);
    return leader;
}

/* The rung to search at next, or -1 if no offer can move. */
static int next_rung(const ladder *l)
{
    int next = l->exhausted ? -1 : 0;

    for (int rung = 1; rung <= l->top + 1 && rung < RUNGS; rung++)
        if (l->reached[rung] < l->reached[rung - 1] &&
            (next < 0 ||
             (l->reached[rung] + 1) * nodes_at(rung - next) <= l->reached[next] * nodes_at(0)))
            next = rung;
    return next;
}

/* Enters or promotes an offer. Returns whether it got to `rung`. */
static bool climb(ladder *l, int rung)
{
    offer *o = rung ? leader_at(l, rung - 1) : new_offer(l);

    if (!o)
        return false;

    offer searched = *o;
    if (!o->settled)
        search(l, &searched, nodes_at(rung));
    /* A search that was cut short does not compare with the others. */
    if (!can_go_on(l) && l->reached[0] > 0)
        return false;
    if (rung && !bsi_is_decisive(searched.line.score) && !bsi_is_decisive(o->line.score))
        l->drift[rung] += searched.line.score - o->line.score;
    *o = searched;
    o->rung = rung;
    l->reached[rung]++;
    l->top = BSI_MAX(l->top, rung);
    return true;
}

/* The finalists stand at this rung or above. The top one alone has too few to choose from. */
static int final_rung(const ladder *l)
{
    int rung = BSI_MAX(l->top - 1, 0);

    while (rung > 0 && l->reached[rung] < l->goal->lines)
        rung--;
    return rung;
}

static bool is_decided(const ladder *l)
{
    int final = final_rung(l);

    if (!l->exhausted && l->reached[0] < ENOUGH_OFFERS)
        return false;
    for (const offer *o = l->offers; o < l->offers + l->reached[0]; o++)
        if (o->rung >= final && !o->settled)
            return false;
    return true;
}

/* Makes the best finalists the engine's lines, by an insertion sort. */
static void rank_finalists(const ladder *l)
{
    bsi_pv *lines = l->engine->lines;
    int final = final_rung(l);
    int found = 0;

    for (const offer *o = l->offers; o < l->offers + l->reached[0]; o++) {
        int place = found;

        if (o->rung < final)
            continue;
        while (place > 0 &&
               abs(lines[place - 1].score - l->goal->score) > distance(o, l->goal->score))
            place--;
        if (place == l->goal->lines)
            continue;
        found += found < l->goal->lines;
        memmove(&lines[place + 1], &lines[place], (size_t)(found - 1 - place) * sizeof *lines);
        lines[place] = o->line;
        if (l->goal->stones_only)
            lines[place].length = o->stones;
    }
    assert(found > 0);
    l->engine->threads[0].deepening.found = found;
}

bs_status bsi_balance(bs_engine *engine, bs_board *board, const bsi_goal *goal)
{
    ladder l = {.engine = engine,
                .board = board,
                .goal = goal,
                .symmetries = bsi_symmetries_of(&board->grid, board->size),
                .random = (uint64_t)engine->seed,
                .offers = bsi_alloc(&engine->allocator, MOST_OFFERS, sizeof(offer))};

    assert(goal->stones >= 1 && goal->stones <= BSI_MAX_BALANCED && !bs_board_over(board));
    assert(goal->lines >= 1 && (size_t)goal->lines <= engine->line_capacity);
    if (!l.offers)
        return bsi_fail(&engine->error, BS_ENOMEM, "no memory for balancing a position");
    for (int rung = 0; rung >= 0; rung = can_go_on(&l) && !is_decided(&l) ? next_rung(&l) : -1) {
        if (climb(&l, rung) && rung >= l.top - 1 && l.status == BS_OK) {
            rank_finalists(&l);
            l.status = bsi_smp_report(engine);
        }
    }
    if (l.status >= 0)
        rank_finalists(&l);
    bsi_free(&engine->allocator, l.offers);
    return l.status;
}
