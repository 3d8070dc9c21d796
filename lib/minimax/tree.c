/* lib/minimax/tree.c: alpha-beta to one depth, as a principal variation search.
 *
 * Invariant: a value strictly inside its window is plain minimax's, and comes with a whole line;
 * any other is a true bound. So nothing is pruned on a guess, a memo's value serves only at its own
 * depth, and only as a bound. With b moves a state, d plies cost from about b^(d/2)
 * nodes to b^d, by how soon the best moves are tried. */
#include "minimax/tree.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/random.h"

#include <string.h>

enum { UNBOUNDED = BS_MINIMAX_WIN + 1, NODES_PER_CLOCK = 32 };

typedef struct window {
    int alpha;
    int beta;
} window;

static int search(bsi_tree *tree, int ply, int depth, window range);

static int callback_failed(bsi_tree *tree, const char *name)
{
    tree->status = bsi_fail(&tree->minimax->error, BS_ECALLBACK, "the %s callback failed", name);
    return 0;
}

static int out_of_range(bsi_tree *tree, const char *name, int value)
{
    tree->status = bsi_fail(&tree->minimax->error, BS_ECONTRACT,
                            "the %s callback returned %d, which is out of range", name, value);
    return 0;
}

static bool may_go_on(bsi_tree *tree)
{
    bs_minimax *minimax = tree->minimax;

    if (atomic_load_explicit(&minimax->stop, memory_order_relaxed))
        tree->status = BS_STOPPED;
    else if (tree->nodes >= minimax->node_limit ||
             (minimax->time_limit && tree->nodes % NODES_PER_CLOCK == 0 &&
              bsi_now() >= tree->deadline))
        tree->status = BS_LIMIT;
    return tree->status == BS_OK;
}

/* A score as seen from `plies` earlier, when a win or a loss is that much further off. */
static int seen_earlier(int score, int plies)
{
    if (score > BS_MINIMAX_MAX_ESTIMATE)
        return score - plies;
    return score < -BS_MINIMAX_MAX_ESTIMATE ? score + plies : score;
}

static int evaluate(bsi_tree *tree, int ply, bool known_over)
{
    int score = tree->game.evaluate(tree->plies[ply]->state);

    if (BSI_LIKELY(score >= -BS_MINIMAX_MAX_ESTIMATE && score <= BS_MINIMAX_MAX_ESTIMATE)) {
        tree->estimates += !known_over;
        return score;
    }
    if (score == BS_MINIMAX_WIN || score == -BS_MINIMAX_WIN)
        return seen_earlier(score, ply);
    return score == BS_MINIMAX_FAIL ? callback_failed(tree, "evaluate")
                                    : out_of_range(tree, "evaluate", score);
}

int bsi_tree_moves(bsi_tree *tree, int ply)
{
    int count = tree->game.moves(tree->plies[ply]->state, tree->plies[ply]->moves);

    if (count < 0)
        return callback_failed(tree, "moves");
    return count > tree->game.max_moves ? out_of_range(tree, "moves", count) : count;
}

/* Puts `move` first if it is listed, and keeps the order of the rest. */
static void promote(int *moves, int count, int move)
{
    for (int i = 0; i < count; i++)
        if (moves[i] == move) {
            memmove(moves + 1, moves, (size_t)i * sizeof *moves);
            moves[0] = move;
            return;
        }
}

/* The game's own first choice is trusted above the killers, which come from other states. */
static void order_moves(bsi_ply *here, int count, const bsi_memo *memo)
{
    promote(here->moves + 1, count - 1, here->killers[1]);
    promote(here->moves + 1, count - 1, here->killers[0]);
    if (memo)
        promote(here->moves, count, memo->move);
}

static void adopt_move(bsi_ply *here, int move, const bsi_ply *next)
{
    if (here->killers[0] != move) {
        here->killers[1] = here->killers[0];
        here->killers[0] = move;
    }
    here->line[0] = move;
    here->length = 1 + next->length;
    memcpy(here->line + 1, next->line, (size_t)next->length * sizeof *next->line);
}

/* The value of the state at `ply` to the player who has just moved there. */
static int reply(bsi_tree *tree, int ply, int depth, window range, bool again)
{
    if (again)
        return search(tree, ply, depth, range);
    return -search(tree, ply, depth, (window){-range.beta, -range.alpha});
}

/* A `doubted` move is first asked only whether it beats alpha, which is cheaper. */
static int try_move(bsi_tree *tree, int ply, int depth, window range, int move, bool doubted)
{
    const bs_minimax_game *game = &tree->game;
    void *state = tree->plies[ply + 1]->state;

    if (!game->undo)
        memcpy(state, tree->plies[ply]->state, game->state_size);
    int again = game->play(state, move);
    if (again < 0)
        return callback_failed(tree, "play");
    tree->nodes++;

    bool scout = doubted && depth > 1 && range.alpha + 1 < range.beta;
    window first = {range.alpha, scout ? range.alpha + 1 : range.beta};
    int score = again > BS_MINIMAX_AGAIN ? out_of_range(tree, "play", again)
                                         : reply(tree, ply + 1, depth - 1, first, again);
    if (scout && tree->status == BS_OK && score > range.alpha && score < range.beta)
        score = reply(tree, ply + 1, depth - 1, range, again);
    if (game->undo)
        game->undo(state, move);
    return score;
}

/* Returns the best score among the listed moves, and its move in *best_move. */
static int try_moves(bsi_tree *tree, int ply, int depth, window range, int count, int *best_move)
{
    bsi_ply *here = tree->plies[ply];
    int enough = BSI_MIN(range.beta, BS_MINIMAX_WIN - ply - 1); /* Nothing beats a win at once. */
    int best = -UNBOUNDED;

    for (int i = 0; i < count && may_go_on(tree); i++) {
        int score = try_move(tree, ply, depth, range, here->moves[i], i > 0);
        if (tree->status != BS_OK)
            break;
        best = BSI_MAX(best, score);
        if (score > range.alpha) {
            range.alpha = score;
            *best_move = here->moves[i];
            adopt_move(here, here->moves[i], tree->plies[ply + 1]);
        }
        if (best >= enough)
            break;
    }
    return best;
}

/* Whether the memo settles the search of a state, and if so with what score. */
static bool recall(bsi_tree *tree, const bsi_memo *memo, int ply, window range, int *score)
{
    int least = seen_earlier(memo->least, ply);
    int most = seen_earlier(memo->most, ply);

    if (least < range.beta && most > range.alpha)
        return false;
    tree->estimates += !memo->certain;
    *score = least >= range.beta ? least : most;
    return true;
}

/* Each depth has its own memo, since one state can be met with different depths left. */
static uint64_t memo_key(uint64_t hash, int depth)
{
    return bsi_mix(bsi_mix(hash) + (uint64_t)depth);
}

static int expand(bsi_tree *tree, int ply, int depth, window range)
{
    bsi_ply *here = tree->plies[ply];
    uint64_t hash = tree->game.hash ? tree->game.hash(here->state) : 0;
    uint64_t key = memo_key(hash, depth);
    const bsi_memo *memo = bsi_memos_find(&tree->memos, key);
    uint64_t estimates = tree->estimates;
    int score = 0;

    if (memo && recall(tree, memo, ply, range, &score))
        return score;
    int count = bsi_tree_moves(tree, ply);
    if (count == 0)
        return tree->status == BS_OK ? evaluate(tree, ply, true) : 0;
    if (!memo && depth > 1) /* Good only for its move. */
        memo = bsi_memos_find(&tree->memos, memo_key(hash, depth - 1));
    order_moves(here, count, memo);

    int move = here->moves[0];
    score = try_moves(tree, ply, depth, range, count, &move);
    if (tree->game.hash && tree->status == BS_OK) {
        /* A memo counts plies from its own state, which may come up again at another ply. */
        int own = seen_earlier(score, -ply);
        bsi_memos_store(&tree->memos, &(bsi_memo){.key = key,
                                                  .least = score > range.alpha ? own : -UNBOUNDED,
                                                  .most = score < range.beta ? own : UNBOUNDED,
                                                  .move = move,
                                                  .depth = (uint8_t)depth,
                                                  .certain = tree->estimates == estimates});
    }
    return score;
}

static int search(bsi_tree *tree, int ply, int depth, window range)
{
    int soonest_win = BS_MINIMAX_WIN - ply;

    tree->plies[ply]->length = 0;
    if (depth == 0)
        return evaluate(tree, ply, false);
    /* Another line may already end sooner than any from here can. */
    if (range.alpha >= soonest_win)
        return soonest_win;
    if (range.beta <= -soonest_win)
        return -soonest_win;
    return expand(tree, ply, depth, range);
}

int bsi_tree_value(bsi_tree *tree, int depth)
{
    return search(tree, 0, depth, (window){-UNBOUNDED, UNBOUNDED});
}
