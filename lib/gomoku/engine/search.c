/* lib/gomoku/engine/search.c: principal variation search (PVS), steered by the network's policy.
 *
 * This is fail-soft alpha-beta in negamax form. search() lists the steps of a node, which go on in
 * search_moves() and search_move(). The heuristics' constants are in tuning.h.
 *
 * Invariant: a score in the proven band is true. Wins come only from threats.c and quiescence.c, no
 * pruning by evaluation returns one, and a node that loses without having tried every move that
 * might hold reports its loss as likely. */
#include "gomoku/engine/search.h"

#include "base/compiler.h"
#include "gomoku/board/threats.h"
#include "gomoku/engine/movepicker.h"
#include "gomoku/engine/quiescence.h"

#include <assert.h>
#include <stdlib.h>

enum {
    NO_SCORE = -BSI_INFINITE - 1,
    HISTORY_PENALTIES = 12, /* Only this many of the moves before a cutoff lose history. */
    MAX_DEFERRED = 8        /* The moves of a node that may wait for other threads. */
};

/* Past these scores, a margin or a reduction changes no further. */
enum { MOST_UNEVEN = 1000, MOST_AHEAD = 100, MOST_BEHIND = 300 };

enum { USUAL_RISK_ROOT = 12 };

typedef struct node {
    /* The parent sets these. */
    int alpha;
    int beta;
    int depth;
    bool cut_node;   /* The parent expects this node to fail high. */
    bool every_move; /* A root that neither keeps to the defences nor prunes. */

    int ply;
    bool pv_node; /* The window is wider than a null window. */
    uint64_t key; /* The Zobrist key, salted. */
    bsi_tt_entry tt;
    bsi_evaluation eval;
    int threat; /* The plies in which a move that ignores the opponent loses, or 0. */
    int best;
    int best_cell; /* The last move that raised alpha, or BSI_NO_CELL. */
    int tried;
    uint16_t first_tried[HISTORY_PENALTIES];
} node;

static int search(bsi_worker *worker, node *n);

/* Searches the position after a move. The window and the score are the parent's. */
static int search_child(bsi_worker *worker, int alpha, int beta, int depth, bool cut_node)
{
    node child = {.alpha = -beta, .beta = -alpha, .depth = depth, .cut_node = cut_node};
    int score = -search(worker, &child);

    assert(worker->position.ply == child.ply);
    assert(abs(score) <= BS_GOMOKU_WIN);
    return score;
}

/* The child's bucket is fetched while the move is made, which hides most of a cache miss. */
static void make_move(bsi_worker *worker, int cell)
{
    const bsi_shared_state *shared = worker->shared;
    uint64_t key = bsi_key_after(&worker->position, cell) ^ shared->salt;

    __builtin_prefetch(bsi_tt_bucket_of(&shared->tt, key));
    bsi_worker_play(worker, cell);
    assert((bsi_position_key(&worker->position) ^ shared->salt) == key);
}

/* A rate for each ply, times the plies left. */
static int by_depth(const node *n, int rate)
{
    return rate * n->depth / BSI_PLY;
}

/* ---- Nodes that need no move loop */

/* The score of a position that needs no search, or NO_SCORE. */
static int terminal_score(bsi_worker *worker, const node *n)
{
    unsigned threat = bsi_winning_threat(&worker->position);

    if (threat)
        return bsi_win_at(n->ply + bsi_plies_to_win(threat));
    if (worker->position.empty == 0)
        return 0;
    if (n->ply + 1 >= BSI_MAX_SEARCH_PLY)
        return bsi_evaluate(worker).value;
    /* Mate-distance pruning. With no five to play, a win takes three plies and a loss two, so a
     * window that asks for a quicker end cannot be met. */
    if (n->alpha >= bsi_win_at(n->ply + 3))
        return bsi_win_at(n->ply + 3);
    if (n->beta <= -bsi_win_at(n->ply + 2))
        return -bsi_win_at(n->ply + 2);
    return NO_SCORE;
}

/* Searches the blocks of a four. There is just one, except in Caro; with none, the node is lost. */
static int search_evasions(bsi_worker *worker, const node *n)
{
    uint16_t blocks[BSI_MAX_BLOCKS];
    int count = bsi_list_blocks(&worker->position, blocks);
    int depth = n->depth - (count == 1 ? worker->shared->tuning.block_cost : BSI_PLY);
    int best = -bsi_win_at(n->ply + 2);

    for (int i = 0; i < count && best < n->beta; i++) {
        if (!bsi_is_allowed(&worker->position, blocks[i]))
            continue;
        make_move(worker, blocks[i]);
        int score = search_child(worker, BSI_MAX(n->alpha, best), n->beta, depth,
                                 !n->pv_node && !n->cut_node);
        bsi_worker_undo(worker);
        if (score > best) {
            best = score;
            bsi_update_pv(worker, blocks[i]);
        }
    }
    return best;
}

/* The table counts the plies to a win from its own position, and the search from the root. */
static void tt_probe(bsi_worker *worker, node *n)
{
    n->key = bsi_position_key(&worker->position) ^ worker->shared->salt;
    n->tt = bsi_tt_probe(&worker->shared->tt, n->key);
    n->tt.score = bsi_mate_nearer(n->tt.score, -n->ply);
    n->eval = n->tt.bound ? n->tt.eval : bsi_evaluate(worker);
    assert(abs(n->eval.value) <= BSI_MAX_VALUE);
}

/* Yields `score`. A halted search has left moves out, so it stores nothing. */
static int tt_store(bsi_worker *worker, const node *n, int depth, int score, unsigned bound)
{
    bsi_tt_entry entry = {.score = bsi_mate_nearer(score, n->ply),
                          .eval = n->eval,
                          .cell = n->best_cell,
                          .depth = depth,
                          .bound = bound};

    assert(n->ply > 0 && abs(entry.score) <= BS_GOMOKU_WIN);
    if (!bsi_worker_halted(worker))
        bsi_tt_store(&worker->shared->tt, n->key, entry);
    return score;
}

/* Whether the window lies where only a proof can decide it. */
static bool seeks_proof(const node *n)
{
    return n->alpha >= BSI_PROVEN - 1 || n->beta <= 1 - BSI_PROVEN;
}

/* A proof holds at any depth, and a likely result says nothing of whether there is one. A PV node
 * is never cut off, so that its line comes out whole. */
static bool tt_cutoff(const node *n)
{
    bool high = n->tt.score >= n->beta;
    bool proven = (high ? n->tt.score : -n->tt.score) >= BSI_PROVEN;

    return !n->pv_node && n->tt.bound & (high ? BSI_BOUND_LOWER : BSI_BOUND_UPPER) &&
           (proven ||
            (n->tt.depth >= n->depth && !(seeks_proof(n) && bsi_is_decisive(n->tt.score))));
}

/* Stands pat on the evaluation, unless continuous fours win. */
static int quiescence(bsi_worker *worker, node *n)
{
    if (n->eval.value >= n->beta)
        return tt_store(worker, n, 0, n->eval.value, BSI_BOUND_LOWER);

    int plies = bsi_quiescence_vcf(worker);
    if (!plies)
        return tt_store(worker, n, 0, n->eval.value, BSI_BOUND_EXACT);
    assert(plies % 2 == 1 && worker->stack[n->ply].length > 0);
    n->best_cell = worker->stack[n->ply].line[0];
    return tt_store(worker, n, 0, bsi_win_at(n->ply + plies), BSI_BOUND_LOWER);
}

/* ---- Pruning and reductions */

/* The static evaluation, or the table's score if its bound shows that to be nearer the truth. */
static int refined_eval(const node *n)
{
    unsigned needed = n->tt.score > n->eval.value ? BSI_BOUND_LOWER : BSI_BOUND_UPPER;

    return n->tt.bound & needed && !bsi_is_decisive(n->tt.score) ? n->tt.score : n->eval.value;
}

/* A share of one of the evaluation's risks, in hundredths. */
static int by_risk(const node *n, int way, int share)
{
    return bsi_risk(&n->eval, way) * share / 100;
}

/* Whether a leaf would stand pat on a lead over beta that it is likely to lose. */
static bool is_unsettled(const bsi_tuning *tuning, const node *n)
{
    int lead = refined_eval(n) - n->beta;

    return n->depth <= 0 && n->depth > -tuning->horizon_reach && lead >= 0 &&
           lead < by_risk(n, BSI_FALL, tuning->horizon_risk) - tuning->horizon_offset;
}

static int razor_margin(const bsi_tuning *tuning, const node *n)
{
    return tuning->razor_base + by_depth(n, tuning->razor_per_ply) +
           by_risk(n, BSI_RISE, tuning->razor_risk + by_depth(n, tuning->razor_risk_per_ply));
}

static int futility_margin(const bsi_worker *worker, const node *n)
{
    const bsi_tuning *tuning = &worker->shared->tuning;
    const bsi_position *position = &worker->position;
    int margin = tuning->futility_base + by_depth(n, tuning->futility_per_ply);

    if (bsi_can_make(position, bsi_opponent(position->turn), BSI_OPEN_FOUR | BSI_FOUR_THREE))
        margin += tuning->futility_threatened;
    /* Evaluations swing more where one side is well ahead. */
    margin += margin * BSI_MIN(abs(n->beta), MOST_UNEVEN) / 100 * tuning->futility_uneven / 100;
    return margin +
           by_risk(n, BSI_FALL, tuning->futility_risk + by_depth(n, tuning->futility_risk_per_ply));
}

/* Whether to prune a move that has `before` others ahead of it, and so all the later ones too. */
static bool late_move_pruning(const bsi_tuning *tuning, const node *n, int before, int surprisal)
{
    if (before == 0)
        return false;
    /* The root, and a node where all has lost so far, look much further for a move, and try every
     * defence against a threat or for a proof. */
    if (n->best <= -BSI_LIKELY_WIN || n->ply == 0)
        return !n->threat && !n->every_move && !(n->ply > 0 && seeks_proof(n)) &&
               before >= tuning->losing_lmp_base + by_depth(n, tuning->losing_lmp_per_ply);
    return before * 100 >= tuning->lmp_base + by_depth(n, tuning->lmp_per_ply) ||
           surprisal * 100 / BSI_BIT >
               tuning->surprisal_base + by_depth(n, tuning->surprisal_per_ply);
}

/* In sixteenths, interpolated linearly between the powers of two. */
static int log2_of(int number)
{
    assert(number > 0);

    int whole = 31 - __builtin_clz((unsigned)number);
    return 16 * (whole - 1) + (16 * number >> whole);
}

/* How far the evaluation is below alpha. The root has no evaluation, and a win no distance. */
static int below_alpha(const node *n)
{
    if (n->ply == 0 || bsi_is_decisive(n->alpha))
        return 0;

    int behind = n->alpha - refined_eval(n);
    return BSI_CLAMP(behind, -MOST_AHEAD, MOST_BEHIND);
}

/* Unlike a chess engine's, this goes mostly by the policy and little by the number of the move. */
static int late_move_reduction(const bsi_tuning *tuning, const node *n, int surprisal)
{
    int lateness = log2_of(n->tried + 1) * log2_of(n->depth / BSI_PLY + 1);
    int amount = tuning->lmr_per_bit * surprisal / BSI_BIT - tuning->lmr_offset +
                 tuning->lmr_lateness * lateness / (16 * 16);

    amount += tuning->lmr_behind * below_alpha(n) / 100;
    if (n->ply > 0)
        amount -= tuning->lmr_risk * (n->eval.risk_roots[BSI_RISE] - USUAL_RISK_ROOT) / 10;
    amount += n->cut_node ? tuning->lmr_cut_node : 0;
    amount += abs(n->alpha) >= BSI_DECIDED ? tuning->lmr_decided : 0;
    amount -= n->pv_node ? tuning->lmr_pv_node : 0;
    return BSI_MAX(amount, 0);
}

/* The depth that a move uses up. */
static int cost_of(const bsi_worker *worker, const node *n, int cell)
{
    const bsi_tuning *tuning = &worker->shared->tuning;
    const bsi_position *position = &worker->position;

    if (n->threat)
        return tuning->defence_cost;
    return bsi_threat_at(position, position->turn, cell) & BSI_ANY_FOUR ? tuning->four_cost
                                                                        : BSI_PLY;
}

/* ---- The move loop */

/* Steps 12 to 15: the score of one move. */
static int search_move(bsi_worker *worker, const node *n, int cell, int surprisal)
{
    const bsi_tuning *tuning = &worker->shared->tuning;
    int score = n->alpha + 1;

    assert(n->alpha < n->beta && surprisal >= 0);

    /* Step 12. Threat extension. There are few fours and few defences, so one uses up only part of
     * a ply. */
    int depth = n->depth - cost_of(worker, n, cell);
    make_move(worker, cell);

    /* Step 13. Late-move reductions. A move after the first must beat alpha in a shallower search
     * to earn a full one. */
    if (n->tried > 0 && depth > 0) {
        int reduction = late_move_reduction(tuning, n, surprisal);

        if (reduction > 0)
            score = search_child(worker, n->alpha, n->alpha + 1, depth - reduction, true);
    }

    /* Step 14. A null-window search at full depth asks only whether the move beats alpha. */
    if (score > n->alpha && (n->tried > 0 || !n->pv_node))
        score = search_child(worker, n->alpha, n->alpha + 1, depth, !n->cut_node);

    /* Step 15. A PV node needs the exact score of its first move, and of any that beats it. */
    if (n->pv_node && (n->tried == 0 || (score > n->alpha && score < n->beta)))
        score = search_child(worker, n->alpha, n->beta, depth, false);
    bsi_worker_undo(worker);
    return score;
}

/* Searches a move, and updates the node's best score, alpha and principal variation. */
static void try_move(bsi_worker *worker, node *n, int cell, int surprisal)
{
    if (n->ply == 0)
        worker->root_cell = cell;

    int score = search_move(worker, n, cell, surprisal);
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
    if (n->pv_node)
        bsi_update_pv(worker, cell);
    if (n->ply == 0)
        worker->root_score = score;
}

/* Tries the move and returns true, unless another thread is searching it. The first move is never
 * deferred, since the rest need its score. A mark is only advice, so a lost or stale one is
 * harmless. */
static bool try_exclusively(bsi_worker *worker, node *n, int cell, int surprisal)
{
    bsi_shared_state *shared = worker->shared;

    if (!shared->control.helpers || n->tried == 0 || n->depth < shared->tuning.abdada_depth) {
        try_move(worker, n, cell, surprisal);
        return true;
    }

    uint64_t key = bsi_key_after(&worker->position, cell);
    _Atomic uint32_t *slot = &shared->searching[key % BSI_ABDADA_SLOTS];
    uint32_t mark = (uint32_t)(key >> 32);

    if (atomic_exchange_explicit(slot, mark, memory_order_relaxed) == mark)
        return false;
    try_move(worker, n, cell, surprisal);
    atomic_store_explicit(slot, 0, memory_order_relaxed);
    return true;
}

/* Whether there has been neither a beta cutoff nor a halt. */
static bool needs_more_moves(const bsi_worker *worker, const node *n)
{
    return n->best < n->beta && !bsi_worker_halted(worker);
}

/* Steps 10 and 11, for each move. Returns whether any was pruned. */
static bool move_loop(bsi_worker *worker, node *n, bsi_move_picker *picker)
{
    struct {
        int cell;
        int surprisal;
    } deferred[MAX_DEFERRED];
    int waiting = 0;
    bool pruned = false;

    for (int cell; needs_more_moves(worker, n) && (cell = bsi_next_move(picker, worker));) {
        if (n->ply == 0 && bsi_cells_have(&worker->excluded, cell))
            continue;

        /* Step 10. Late-move pruning, by the count of moves and by the policy. */
        pruned =
            late_move_pruning(&worker->shared->tuning, n, n->tried + waiting, picker->surprisal);
        if (pruned)
            break;

        /* Step 11. ABDADA. A move that another thread is searching waits until the end, when its
         * score is likely to be in the transposition table. */
        if (waiting == MAX_DEFERRED) {
            try_move(worker, n, cell, picker->surprisal);
        } else if (!try_exclusively(worker, n, cell, picker->surprisal)) {
            deferred[waiting].cell = cell;
            deferred[waiting++].surprisal = picker->surprisal;
        }
    }
    for (int i = 0; i < waiting && needs_more_moves(worker, n); i++)
        try_move(worker, n, deferred[i].cell, deferred[i].surprisal);
    return pruned;
}

/* Steps 9 to 19: the score of a node whose moves must be searched. */
static int search_moves(bsi_worker *worker, node *n)
{
    int old_alpha = n->alpha;
    bsi_cells defences;

    /* Step 9. Against a threat, only the moves that might hold are generated. All others lose in a
     * known number of plies, which is the score to beat. */
    n->threat = n->every_move ? 0 : bsi_find_defences(&worker->position, &defences);
    n->best = -bsi_win_at(n->ply + n->threat);

    bsi_move_picker picker = {.defences = n->threat ? &defences : NULL,
                              .tt_move = n->ply ? n->tt.cell : worker->root_first,
                              .sharp_first = n->depth < worker->shared->tuning.sharp_depth,
                              .moves = worker->stack[n->ply].moves};
    bool pruned = move_loop(worker, n, &picker);

    /* Step 16. A loss is no proof if a pruned move might have held. */
    if (pruned && n->best <= -BSI_PROVEN)
        n->best += BSI_UNPROVEN_OFFSET;

    /* Step 17. After a beta cutoff, update the history and the countermove. */
    if (n->best >= n->beta && n->best_cell)
        bsi_history_update(&worker->history, &worker->position, n->best_cell, n->first_tried,
                           BSI_MIN(n->tried - 1, HISTORY_PENALTIES), n->depth + BSI_PLY);

    /* Step 18. With only forbidden points left, Black passes, which counts as a draw. */
    if (n->tried == 0 && !n->threat)
        n->best = 0;

    /* Step 19. Store the result, except at the root, which may have had moves excluded. */
    if (n->ply == 0)
        return n->best;
    if (n->best >= n->beta)
        return tt_store(worker, n, n->depth, n->best, BSI_BOUND_LOWER);
    return tt_store(worker, n, n->depth, n->best,
                    n->best > old_alpha ? BSI_BOUND_EXACT : BSI_BOUND_UPPER);
}

/* ---- A node */

static int search(bsi_worker *worker, node *n)
{
    const bsi_tuning *tuning = &worker->shared->tuning;

    n->ply = worker->position.ply;
    n->pv_node = n->beta - n->alpha > 1;
    assert(n->alpha < n->beta && !(n->pv_node && n->cut_node));
    assert(n->ply > 0 && n->ply <= BSI_MAX_SEARCH_PLY);

    /* Step 1. A plain win, a full board, the longest line, and mate-distance pruning. */
    int score = terminal_score(worker, n);
    if (score != NO_SCORE)
        return score;

    /* Step 2. A four is like a check in chess. The block is forced, so it needs no evaluation and
     * costs next to no depth. */
    if (bsi_faces_four(&worker->position))
        return search_evasions(worker, n);

    /* Step 3. Probe the transposition table, and evaluate the position if it is not there. A leaf
     * whose evaluation cannot be trusted gets the least depth that searches its moves. */
    tt_probe(worker, n);

    if (is_unsettled(tuning, n))
        n->depth = 1;

    /* Step 4. Use the table's score if it is deep enough and its bound decides the window. */
    if (tt_cutoff(n))
        return n->tt.score;

    /* Step 5. At the horizon, drop into the quiescence search. */
    if (n->depth <= 0)
        return quiescence(worker, n);

    if (!n->pv_node && !bsi_is_decisive(n->beta)) {
        int eval = refined_eval(n);

        /* Step 6. Reverse futility pruning. The evaluation is so far above beta that the depth left
         * is unlikely to bring it down. */
        if (eval - futility_margin(worker, n) >= n->beta)
            return eval;

        /* Step 7. Razoring. It is so far below alpha that only a win by fours could matter. */
        if (eval + razor_margin(tuning, n) < n->alpha)
            return quiescence(worker, n);
    }

    /* Step 8. Internal iterative reduction. Without a move from the table the ordering is poor, so
     * search less deeply now, and find one for the next iteration. */
    if (!n->tt.cell && (n->pv_node || n->cut_node) && n->depth > 3 * BSI_PLY)
        n->depth -= tuning->iir_reduction;
    return search_moves(worker, n);
}

int bsi_search_root(bsi_worker *worker, int alpha, int beta, int depth)
{
    node root = {.alpha = alpha, .beta = beta, .depth = depth, .pv_node = true};

    assert(worker->position.ply == 0 && alpha < beta && depth > 0);
    assert(worker->every_root_move || bsi_winning_threat(&worker->position) != BSI_FIVE);
    root.every_move = worker->every_root_move;
    worker->stack[0].length = 0;
    return search_moves(worker, &root);
}
