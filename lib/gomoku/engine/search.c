/* lib/gomoku/engine/search.c: principal variation search, steered by the network's policy.
 *
 * Invariant: a score in the proven band is true. Wins come only from threats.c and leaf.c, no
 * pruning by value returns one, and a node that loses without having tried every move that might
 * hold reports its loss as likely. The heuristics' constants are in tuning.h. */
#include "gomoku/engine/search.h"

#include "base/compiler.h"
#include "gomoku/board/threats.h"
#include "gomoku/engine/leaf.h"
#include "gomoku/engine/picker.h"

#include <stdlib.h>

enum { UNSETTLED = -BSI_INFINITE - 1, HISTORY_PENALTIES = 12, MOST_PUT_OFF = 8 };

/* Past these scores, a margin or a reduction changes no further. */
enum { MOST_UNEVEN = 1000, MOST_AHEAD = 100, MOST_BEHIND = 300 };

typedef struct node {
    int alpha;
    int beta;
    int depth;
    bool cut; /* The parent expects this node to fail high. */

    int ply;
    bool principal;
    uint64_t key;
    bsi_entry entry;
    int value;
    int threat; /* The plies in which a move that ignores the opponent loses, or 0. */
    int best;
    int best_cell;
    int tried;
    uint16_t first_tried[HISTORY_PENALTIES];
} node;

static int search(bsi_worker *worker, node *n);

static int search_child(bsi_worker *worker, int alpha, int beta, int depth, bool cut)
{
    node child = {.alpha = -beta, .beta = -alpha, .depth = depth, .cut = cut};

    return -search(worker, &child);
}

static void play(bsi_worker *worker, int cell)
{
    const bsi_team *team = worker->team;
    uint64_t key = bsi_key_after(&worker->position, cell) ^ team->salt;

    __builtin_prefetch(bsi_bucket_of(&team->table, key));
    bsi_worker_play(worker, cell);
}

/* A rate for each ply, times the plies left. */
static int by_depth(const node *n, int rate)
{
    return rate * n->depth / BSI_PLY;
}

/* The score of a position that needs no search, or UNSETTLED. */
static int settle(bsi_worker *worker, const node *n)
{
    unsigned threat = bsi_winning_threat(&worker->position);

    if (threat)
        return bsi_win_at(n->ply + bsi_plies_to_win(threat));
    if (worker->position.empty == 0)
        return 0;
    if (n->ply + 1 >= BSI_MAX_HEIGHT)
        return bsi_worker_value(worker);
    /* Mate-distance pruning: the window asks for a quicker end than can still come. */
    if (n->alpha >= bsi_win_at(n->ply + 3))
        return bsi_win_at(n->ply + 3);
    if (n->beta <= -bsi_win_at(n->ply + 2))
        return -bsi_win_at(n->ply + 2);
    return UNSETTLED;
}

/* Threat extension: a block is forced, so it costs next to no depth and needs no evaluation. */
static int answer_four(bsi_worker *worker, const node *n)
{
    uint16_t blocks[BSI_MAX_BLOCKS];
    int count = bsi_list_blocks(&worker->position, blocks);
    int depth = n->depth - (count == 1 ? worker->team->tuning.block_cost : BSI_PLY);
    int best = -bsi_win_at(n->ply + 2);

    for (int i = 0; i < count && best < n->beta; i++) {
        if (!bsi_is_allowed(&worker->position, blocks[i]))
            continue;
        play(worker, blocks[i]);
        int score =
            search_child(worker, BSI_MAX(n->alpha, best), n->beta, depth, !n->principal && !n->cut);
        bsi_worker_undo(worker);
        if (score > best) {
            best = score;
            bsi_worker_adopt(worker, blocks[i]);
        }
    }
    return best;
}

static void probe(bsi_worker *worker, node *n)
{
    n->key = bsi_position_key(&worker->position) ^ worker->team->salt;
    n->entry = bsi_table_probe(&worker->team->table, n->key);
    n->entry.score = (int16_t)bsi_nearer(n->entry.score, -n->ply);
    n->value = n->entry.bound ? n->entry.value : bsi_worker_value(worker);
}

static int store(bsi_worker *worker, const node *n, int depth, int score, unsigned bound)
{
    bsi_entry entry = {.score = (int16_t)bsi_nearer(score, n->ply),
                       .value = (int16_t)n->value,
                       .cell = (unsigned)n->best_cell & BSI_CELL_MASK,
                       .depth = (unsigned)depth & BSI_MAX_STORED_DEPTH,
                       .bound = bound & BSI_EXACT};

    if (!bsi_worker_halted(worker))
        bsi_table_store(&worker->team->table, n->key, entry);
    return score;
}

static bool table_decides(const node *n)
{
    bool high = n->entry.score >= n->beta;
    bool proven = (high ? n->entry.score : -n->entry.score) >= BSI_PROVEN;

    return !n->principal && n->entry.bound & (high ? BSI_LOWER : BSI_UPPER) &&
           (proven || (int)n->entry.depth >= n->depth);
}

static int quiesce(bsi_worker *worker, node *n)
{
    if (n->value >= n->beta)
        return store(worker, n, 0, n->value, BSI_LOWER);

    int plies = bsi_win_by_fours(worker);
    if (!plies)
        return store(worker, n, 0, n->value, BSI_EXACT);
    n->best_cell = worker->frames[n->ply].line[0];
    return store(worker, n, 0, bsi_win_at(n->ply + plies), BSI_LOWER);
}

/* The network's value, or what an earlier search showed to be nearer the truth. */
static int estimate(const node *n)
{
    unsigned needed = n->entry.score > n->value ? BSI_LOWER : BSI_UPPER;

    return n->entry.bound & needed && !bsi_is_decisive(n->entry.score) ? n->entry.score : n->value;
}

/* Razoring: so far behind that only a win by fours could matter. */
static bool is_hopeless(const bsi_tuning *tuning, const node *n)
{
    return estimate(n) + tuning->razor_base + by_depth(n, tuning->razor_per_ply) < n->alpha;
}

/* Futility: so far ahead that the depth left is unlikely to change it. */
static bool is_futile(const bsi_worker *worker, const node *n)
{
    const bsi_tuning *tuning = &worker->team->tuning;
    const bsi_position *position = &worker->position;
    int margin = tuning->futility_base + by_depth(n, tuning->futility_per_ply);

    if (bsi_can_make(position, bsi_opponent(position->turn), BSI_OPEN_FOUR | BSI_FOUR_THREE))
        margin += tuning->futility_threatened;
    /* Values swing more where one side is well ahead. */
    margin += margin * BSI_MIN(abs(n->beta), MOST_UNEVEN) / 100 * tuning->futility_uneven / 100;
    return estimate(n) - margin >= n->beta;
}

/* Move-count and policy pruning: this move and all after it are too unlikely for the depth left. */
static bool is_too_late(const bsi_tuning *tuning, const node *n, int before, int surprise)
{
    if (before == 0)
        return false;
    if (n->best <= -BSI_LIKELY_WIN || n->ply == 0)
        return !n->threat && before >= tuning->losing_base + by_depth(n, tuning->losing_per_ply);
    return before * 100 >= tuning->count_base + by_depth(n, tuning->count_per_ply) ||
           surprise * 100 / BSI_BIT > tuning->surprise_base + by_depth(n, tuning->surprise_per_ply);
}

/* In sixteenths, with straight lines between the powers of two. */
static int log2_of(int number)
{
    int whole = 31 - __builtin_clz((unsigned)number);

    return 16 * (whole - 1) + (16 * number >> whole);
}

/* How far the value is below alpha, where that means anything. */
static int shortfall(const node *n)
{
    if (n->ply == 0 || bsi_is_decisive(n->alpha))
        return 0;

    int behind = n->alpha - estimate(n);
    return behind < 0 ? BSI_MAX(behind, -MOST_AHEAD) : BSI_MIN(behind, MOST_BEHIND);
}

/* Late-move reduction, mostly by how much the move would surprise the policy. */
static int reduction(const bsi_tuning *tuning, const node *n, int surprise)
{
    int lateness = log2_of(n->tried + 1) * log2_of(n->depth / BSI_PLY + 1);
    int amount = tuning->reduce_per_bit * surprise / BSI_BIT - tuning->reduce_free +
                 tuning->reduce_late * lateness / (16 * 16);

    amount += tuning->reduce_behind * shortfall(n) / 100;
    amount += n->cut ? tuning->reduce_cut : 0;
    amount -= n->principal ? tuning->reduce_principal : 0;
    return BSI_MAX(amount, 0);
}

/* Later moves must beat alpha, first at reduced depth, to earn a full search. */
static int search_move(bsi_worker *worker, const node *n, int cell, int surprise)
{
    const bsi_tuning *tuning = &worker->team->tuning;
    int depth = n->depth - (n->threat ? tuning->defence_cost : BSI_PLY);
    int score = n->alpha + 1;

    play(worker, cell);
    if (n->tried > 0 && depth > 0) {
        int less = reduction(tuning, n, surprise);

        if (less > 0)
            score = search_child(worker, n->alpha, n->alpha + 1, depth - less, true);
    }
    if (score > n->alpha && (n->tried > 0 || !n->principal))
        score = search_child(worker, n->alpha, n->alpha + 1, depth, !n->cut);
    if (n->principal && (n->tried == 0 || (score > n->alpha && score < n->beta)))
        score = search_child(worker, n->alpha, n->beta, depth, false);
    bsi_worker_undo(worker);
    return score;
}

static void nudge_history(int16_t *history, int bonus)
{
    *history = (int16_t)(*history + bonus - *history * abs(bonus) / BSI_MAX_HISTORY);
}

/* History: a move that cut off here is tried sooner elsewhere, and those that did not, later. */
static void credit_cutoff(bsi_worker *worker, const node *n)
{
    int16_t *history = worker->history[bsi_index(worker->position.turn)];
    int bonus = BSI_MIN(n->depth + BSI_PLY, BSI_MAX_HISTORY / 4);

    *bsi_worker_reply(worker) = (uint16_t)n->best_cell;
    nudge_history(&history[n->best_cell], bonus);
    for (int i = 0; i < n->tried - 1 && i < HISTORY_PENALTIES; i++)
        nudge_history(&history[n->first_tried[i]], -bonus);
}

static void try_move(bsi_worker *worker, node *n, int cell, int surprise)
{
    if (n->ply == 0)
        worker->root_cell = cell;

    int score = search_move(worker, n, cell, surprise);
    if (bsi_worker_halted(worker))
        return;
    if (n->tried < HISTORY_PENALTIES)
        n->first_tried[n->tried] = (uint16_t)cell;
    n->tried++;
    n->best = BSI_MAX(n->best, score);
    if (score <= n->alpha)
        return;
    n->alpha = score;
    n->best_cell = cell;
    if (n->principal)
        bsi_worker_adopt(worker, cell);
    if (n->ply == 0)
        worker->root_score = score;
}

/* Tries the move unless another thread is at it. The first move is never left to another, since
 * the rest need its score. A claim is only advice, so a lost or a stale one does no harm. */
static bool try_unclaimed(bsi_worker *worker, node *n, int cell, int surprise)
{
    bsi_team *team = worker->team;

    if (!team->control.helpers || n->tried == 0 || n->depth < team->tuning.sharing_depth) {
        try_move(worker, n, cell, surprise);
        return true;
    }

    uint64_t key = bsi_key_after(&worker->position, cell);
    _Atomic uint32_t *claim = &team->claims[key % BSI_CLAIMS];
    uint32_t mark = (uint32_t)(key >> 32);

    if (atomic_exchange_explicit(claim, mark, memory_order_relaxed) == mark)
        return false;
    try_move(worker, n, cell, surprise);
    atomic_store_explicit(claim, 0, memory_order_relaxed);
    return true;
}

static bool goes_on(const bsi_worker *worker, const node *n)
{
    return n->best < n->beta && !bsi_worker_halted(worker);
}

/* Returns whether any move was pruned. */
static bool try_moves(bsi_worker *worker, node *n, bsi_picker *picker)
{
    int put_off[MOST_PUT_OFF][2];
    int waiting = 0;
    bool pruned = false;

    for (int cell; !pruned && goes_on(worker, n) && (cell = bsi_pick(picker, worker));) {
        if (n->ply == 0 && bsi_cells_have(&worker->barred, cell))
            continue;
        if (is_too_late(&worker->team->tuning, n, n->tried + waiting, picker->surprise)) {
            pruned = true;
        } else if (waiting == MOST_PUT_OFF) {
            try_move(worker, n, cell, picker->surprise);
        } else if (!try_unclaimed(worker, n, cell, picker->surprise)) {
            put_off[waiting][0] = cell;
            put_off[waiting++][1] = picker->surprise;
        }
    }
    for (int i = 0; i < waiting && goes_on(worker, n); i++)
        try_move(worker, n, put_off[i][0], put_off[i][1]);
    return pruned;
}

static void search_moves(bsi_worker *worker, node *n)
{
    bsi_cells defences;

    n->threat = bsi_find_defences(&worker->position, &defences);
    n->best = -bsi_win_at(n->ply + n->threat);

    bsi_picker picker = {.defences = n->threat ? &defences : NULL,
                         .hint = n->ply ? (int)n->entry.cell : worker->root_hint,
                         .hurried = n->depth < worker->team->tuning.hurried_depth,
                         .moves = worker->frames[n->ply].moves};
    if (try_moves(worker, n, &picker) && n->best <= -BSI_PROVEN)
        n->best += BSI_DOUBT;
    if (n->best >= n->beta && n->best_cell)
        credit_cutoff(worker, n);
    /* Only forbidden points are left, and Black passes. */
    if (n->tried == 0 && !n->threat)
        n->best = 0;
}

static int expand(bsi_worker *worker, node *n)
{
    int alpha = n->alpha;

    search_moves(worker, n);
    if (n->ply == 0)
        return n->best;
    if (n->best >= n->beta)
        return store(worker, n, n->depth, n->best, BSI_LOWER);
    return store(worker, n, n->depth, n->best, n->best > alpha ? BSI_EXACT : BSI_UPPER);
}

static int search(bsi_worker *worker, node *n)
{
    const bsi_tuning *tuning = &worker->team->tuning;

    n->ply = worker->position.ply;
    n->principal = n->beta - n->alpha > 1;

    int score = settle(worker, n);
    if (score != UNSETTLED)
        return score;
    if (bsi_faces_four(&worker->position))
        return answer_four(worker, n);
    probe(worker, n);
    if (table_decides(n))
        return n->entry.score;
    if (n->depth <= 0)
        return quiesce(worker, n);
    if (!n->principal && !bsi_is_decisive(n->beta)) {
        if (is_futile(worker, n))
            return estimate(n);
        if (is_hopeless(tuning, n))
            return quiesce(worker, n);
    }
    if (!n->entry.cell && (n->principal || n->cut) && n->depth > 3 * BSI_PLY)
        n->depth -= tuning->reduce_unvisited;
    return expand(worker, n);
}

int bsi_search_root(bsi_worker *worker, int alpha, int beta, int depth)
{
    node root = {.alpha = alpha, .beta = beta, .depth = depth, .principal = true};

    worker->frames[0].length = 0;
    return expand(worker, &root);
}
