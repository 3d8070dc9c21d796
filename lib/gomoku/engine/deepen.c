/* lib/gomoku/engine/deepen.c: searches one depth after another, each in an aspiration window.
 *
 * Invariant: lines[0] starts with a legal move from before the first search on, and a depth that is
 * cut short changes it only for a move that has done better. Between depths, and after a halt,
 * the lines are in order of score. */
#include "gomoku/engine/deepen.h"

#include "base/clock.h"
#include "base/compiler.h"
#include "gomoku/board/threats.h"
#include "gomoku/engine/leaf.h"
#include "gomoku/engine/picker.h"
#include "gomoku/engine/search.h"

#include <stdlib.h>

enum {
    FIRST_ASPIRATION_DEPTH = 4,
    DEPTHS_AFTER_PROOF = 4, /* To find a quicker win or a slower loss. */
    ONLY_MOVE_DEPTH = 6     /* Enough to give a forced move a score, when time is what counts. */
};

static int pick_first(bsi_worker *worker, const bsi_cells *among)
{
    bsi_picker picker = {.defences = among, .moves = worker->frames[worker->position.ply].moves};

    return bsi_pick(&picker, worker);
}

/* The move to play without a search: the win, a defence, a block in vain, or anything allowed. */
static int plain_move(bsi_worker *worker)
{
    bsi_position *position = &worker->position;
    unsigned threat = bsi_winning_threat(position);
    bsi_cells set;
    int cell;

    if (threat)
        return bsi_first_threat(position, position->turn, threat);
    if (bsi_find_defences(position, &set) && (cell = pick_first(worker, &set)))
        return cell;
    cell = bsi_first_threat(position, bsi_opponent(position->turn), BSI_FIVE);
    if (!cell)
        cell = bsi_first_threat(position, bsi_opponent(position->turn), BSI_OPEN_FOUR);
    return cell && bsi_is_allowed(position, cell) ? cell : pick_first(worker, NULL);
}

/* A move that is sure to keep a win within `plies`, or BSI_NO_CELL if none is plain to see. */
static int winning_move(bsi_worker *worker, int plies)
{
    bsi_position *position = &worker->position;
    unsigned threat = bsi_winning_threat(position);
    uint16_t blocks[BSI_MAX_BLOCKS];

    if (threat && bsi_plies_to_win(threat) <= plies)
        return bsi_first_threat(position, position->turn, threat);
    if (bsi_faces_four(position))
        return bsi_list_blocks(position, blocks) == 1 ? blocks[0] : BSI_NO_CELL;

    int needed = threat ? 0 : bsi_win_by_fours(worker);
    return needed && needed <= plies ? worker->frames[position->ply].line[0] : BSI_NO_CELL;
}

/* A proven line stops where the win is plain to see. This plays it on towards the five. */
static void finish_line(bsi_worker *worker, bsi_variation *line)
{
    bsi_position *position = &worker->position;
    int plies = abs(bs_score_plies(line->score));

    while (position->ply < plies && position->ply < BSI_MAX_HEIGHT && position->empty > 0) {
        if (position->ply == line->length) {
            int left = plies - position->ply;
            int next = left % 2 ? winning_move(worker, left) : plain_move(worker);

            if (left % 2 && !next)
                break;
            line->cells[line->length++] = (uint16_t)next;
        }

        int cell = line->cells[position->ply];
        if (bsi_threat_at(position, position->turn, cell) & BSI_FIVE)
            break;
        bsi_position_play(position, cell);
    }
    while (position->ply > 0)
        bsi_worker_undo(worker);
}

static void take_line(const bsi_worker *worker, bsi_variation *line)
{
    const bsi_frame *root = &worker->frames[0];

    line->score = worker->root_score;
    line->length = root->length;
    memcpy(line->cells, root->line, (size_t)root->length * sizeof root->line[0]);
}

/* That the moves tried before a halt all lose proves nothing about the position. If that is news,
 * the move that was being searched is the best hope. */
static void salvage_line(const bsi_worker *worker, bsi_variation *line)
{
    if (worker->frames[0].length == 0)
        return;
    if (worker->root_score > -BSI_LIKELY_WIN) {
        take_line(worker, line);
    } else if (line->length && !bsi_is_decisive(line->score)) {
        line->cells[0] = (uint16_t)worker->root_cell;
        line->length = 1;
    }
}

/* Brings `line` up to `depth`. Returns false if the worker halted or no move is left for it. */
static bool search_line(bsi_worker *worker, bsi_variation *line, int depth)
{
    bool narrow = depth >= FIRST_ASPIRATION_DEPTH && line->length && !bsi_is_decisive(line->score);
    int reach = worker->team->tuning.aspiration;
    int alpha = narrow ? line->score - reach : -BSI_INFINITE;
    int beta = narrow ? line->score + reach : BSI_INFINITE;

    for (;; reach *= 2) {
        worker->root_hint = line->length ? line->cells[0] : BSI_NO_CELL;

        int score = bsi_search_root(worker, alpha, beta, depth * BSI_PLY);
        if (bsi_worker_halted(worker)) {
            salvage_line(worker, line);
            return false;
        }
        if (worker->frames[0].length)
            take_line(worker, line);
        if (score <= alpha) {
            alpha = score <= -BSI_MAX_VALUE ? -BSI_INFINITE : score - reach;
        } else if (score >= beta) {
            beta = score >= BSI_MAX_VALUE ? BSI_INFINITE : score + reach;
        } else {
            line->score = score;
            line->depth = depth;
            return worker->frames[0].length > 0;
        }
    }
}

static void sort_last(bsi_variation *lines, int last)
{
    for (; last > 0 && lines[last].score > lines[last - 1].score; last--) {
        bsi_variation better = lines[last];

        lines[last] = lines[last - 1];
        lines[last - 1] = better;
    }
}

/* If line `i` has taken a later line's first move, its former self fills the gap, so that a search
 * that halts here still has as many lines. */
static void keep_distinct(bsi_deepening *deepening, int i, const bsi_variation *former)
{
    bsi_variation *lines = deepening->lines;

    for (int later = i + 1; later < deepening->found; later++) {
        if (lines[later].cells[0] == lines[i].cells[0]) {
            memmove(&lines[i + 2], &lines[i + 1], (size_t)(later - i - 1) * sizeof *lines);
            lines[i + 1] = *former;
            break;
        }
    }
    deepening->found = BSI_MAX(deepening->found, i + 1);
}

/* A halt leaves scores of two depths. The deeper search chose its lines over the later ones, so
 * those are worth no more than they are, whatever they scored before. Only a proof moves up. */
static void reconcile_lines(bsi_worker *worker, bsi_deepening *deepening)
{
    for (int i = 1; i < deepening->found; i++) {
        bsi_variation *line = &deepening->lines[i];

        if (line->score >= BSI_PROVEN) {
            sort_last(deepening->lines, i);
        } else if (line->score > line[-1].score) {
            line->score = line[-1].score;
            if (line->score <= -BSI_PROVEN) {
                line->length = 1;
                finish_line(worker, line);
            }
        }
    }
}

static bool must_take_centre(const bsi_position *position)
{
    return bsi_opens_on_centre(position->rule) &&
           position->empty == position->size * position->size;
}

/* The root moves that no line may start with. */
static bsi_cells ruled_out(const bsi_position *position)
{
    bsi_cells cells = {{0}};

    if (must_take_centre(position)) {
        memset(&cells, 0xff, sizeof cells);
        bsi_cells_remove(&cells, bsi_centre(position->size));
    }
    return cells;
}

/* Returns false if there was no move to search, or no time to finish. */
static bool search_depth(bsi_worker *worker, bsi_deepening *deepening, int depth)
{
    worker->barred = ruled_out(&worker->position);
    for (int i = 0; i < deepening->wanted; i++) {
        bsi_variation *line = &deepening->lines[i];

        if (i == deepening->found)
            *line = (bsi_variation){0};

        bsi_variation former = *line;
        bool whole = search_line(worker, line, depth);
        if (line->length) {
            finish_line(worker, line);
            keep_distinct(deepening, i, &former);
        }
        if (!whole) {
            reconcile_lines(worker, deepening);
            return i > 0 && !bsi_worker_halted(worker);
        }
        bsi_cells_add(&worker->barred, line->cells[0]);
        sort_last(deepening->lines, i);
    }
    return true;
}

static bool has_one_move(bsi_position *position)
{
    uint16_t blocks[BSI_MAX_BLOCKS];

    return position->empty == 1 || must_take_centre(position) ||
           (bsi_faces_four(position) && bsi_list_blocks(position, blocks) == 1);
}

/* Whether more depth is of no use. Counts the depths since the proof in *confirmed. */
static bool is_settled(bsi_worker *worker, const bsi_deepening *deepening, int *confirmed)
{
    int depth = deepening->lines[0].depth;
    int longest = 0;

    if (depth >= ONLY_MOVE_DEPTH && worker->team->control.deadline != BSI_NEVER &&
        has_one_move(&worker->position))
        return true;
    for (int i = 0; i < deepening->found; i++) {
        int plies = abs(bs_score_plies(deepening->lines[i].score));

        if (!plies)
            return depth > 2 * worker->position.empty;
        longest = BSI_MAX(longest, plies);
    }
    return depth >= longest || ++*confirmed > DEPTHS_AFTER_PROOF;
}

void bsi_glance(bsi_worker *worker, bsi_deepening *deepening)
{
    unsigned threat = bsi_winning_threat(&worker->position);
    bsi_variation *best = &deepening->lines[0];

    deepening->found = 1;
    *best = (bsi_variation){.length = 1, .cells = {(uint16_t)plain_move(worker)}};
    best->score = threat ? bsi_win_at(bsi_plies_to_win(threat)) : bsi_worker_value(worker);
    best->depth = threat == BSI_FIVE;
    finish_line(worker, best);
}

void bsi_deepen(bsi_worker *worker, bsi_deepening *deepening)
{
    bool has_five = bsi_winning_threat(&worker->position) == BSI_FIVE;
    int confirmed = 0;

    for (int depth = 1; depth <= deepening->depth_limit; depth++) {
        bool whole = has_five || search_depth(worker, deepening, depth);

        bsi_worker_grow_table(worker);
        (void)bsi_meter_poll(&worker->meter);
        if (!whole || (deepening->report && !deepening->report(deepening->context, deepening)))
            break;
        if (bsi_worker_halted(worker) || is_settled(worker, deepening, &confirmed))
            break;
    }
}
