/* lib/minimax/prover.c: fail-soft alpha-beta with a null window, to the end of the game.
 *
 * This is Pearl's Test with a transposition table. It keeps an explicit stack, so a long game needs
 * no more of a thread's own. Each ply has a running mean of its subtrees' sizes, which decides how
 * much care a state there is worth: the smallest go without the table, and before searching a large
 * one the prover looks at all its children, for enhanced transposition cutoffs and to order them.
 *
 * Invariant: every bound rests on finished games and on the game's own bounds, so it holds at any
 * depth, on any path and in any later call. A state is stored only once its test is complete. */
#include "minimax/prover.h"

#include "base/error.h"
#include "base/random.h"
#include "minimax/score.h"

#include <assert.h>

enum {
    /* In place of a score. */
    OPEN = INT32_MAX,         /* The state has moves still to try. */
    DEFERRED = INT32_MAX - 1, /* Another worker is searching the state. */

    /* The mean size of subtree, in nodes, from which a step pays. */
    TABLE_WORK = 6,       /* The table. */
    PATH_TABLE_WORK = 32, /* The table, if it has no transpositions to find. */
    SHARED_WORK = 32,     /* Keeping other workers out. */
    LOOK_AHEAD_WORK = 80, /* Looking at every child first. */
    TRIAL_WORK = 512,     /* Keeping to the better move ordering, without trying the other. */

    MEAN_WINDOW = 16,    /* The mean is of about so many subtrees, and is kept times this. */
    MOST_WORK = 1 << 16, /* A subtree counts as no larger in the mean. */
    MOST_LOOK_AHEAD = 64,
    SMALL_STATE = 32 /* Bytes. Strides are multiples of this. */
};

typedef bsi_prover_frame frame;

/* A ply that has no mean yet gets the table, but no more. */
BSI_INLINE bool is_worth(const frame *at, uint32_t work)
{
    return at->mean_work == 0 ? work <= PATH_TABLE_WORK : at->mean_work >= work * MEAN_WINDOW;
}

BSI_INLINE char *state_at(const bsi_prover *prover, size_t ply, bool copies)
{
    return copies ? prover->stack.states + ply * prover->stack.stride : prover->worker.root;
}

/* ---- One state. With `copies` the game has no undo; each walk is compiled for one kind. */

/* Plays a move, and returns the state that it leads to. */
BSI_INLINE char *play(bsi_prover *prover, frame *at, char *state, int move, bool copies)
{
    if (copies) {
        size_t stride = prover->stack.stride;

        /* A copy of a fixed size is a few instructions. */
        if (stride == SMALL_STATE)
            memcpy(state + SMALL_STATE, state, SMALL_STATE);
        else
            memcpy(state + stride, state, stride);
        state += stride;
    }
    prover->worker.meter.nodes++;
    at->again = bsi_worker_play(&prover->worker, state, move);
    return state;
}

/* A one-to-one scrambling, cheaper than bsi_mix(), that is good in the high bits. */
BSI_INLINE uint64_t key_of(const bsi_prover *prover, void *state)
{
    uint64_t hash = bsi_game_hash(&prover->worker.game, state) ^ prover->salt;

    return (hash ^ hash >> 29) * 0xbf58476d1ce4e5b9U;
}

/* A game without a hash is keyed by path, which still brings tests and threads together. */
BSI_INLINE uint64_t path_key(uint64_t parent, int move)
{
    return bsi_mix(parent + (uint32_t)move);
}

BSI_INLINE void ask_bounds(bsi_prover *prover, void *state, int *lower, int *upper)
{
    bsi_minimax_worker *worker = &prover->worker;

    *lower = -BS_MINIMAX_WIN;
    *upper = BS_MINIMAX_WIN;
    if (!worker->game.bound)
        return;
    worker->game.bound(worker->game.context, state, lower, upper);
    if (BSI_UNLIKELY(*lower < -BS_MINIMAX_WIN || *lower > *upper || *upper > BS_MINIMAX_WIN))
        worker->status = bsi_fail(&worker->error, BS_ECONTRACT,
                                  "the bound callback gave %d to %d, which is no range of scores",
                                  *lower, *upper);
}

/* The score of a finished game, which also puts the game's bounds to the test. */
BSI_INLINE int final_score(bsi_prover *prover, void *state, int lower, int upper)
{
    bsi_minimax_worker *worker = &prover->worker;
    int score = worker->status == BS_OK ? bsi_worker_evaluate(worker, state) : 0;

    if (BSI_UNLIKELY(score < lower || score > upper) && worker->status == BS_OK)
        worker->status = bsi_fail(&worker->error, BS_ECONTRACT,
                                  "the bound callback gave %d to %d for a game that ended with %d",
                                  lower, upper, score);
    prover->seen_win |= bsi_is_forced(score);
    return score;
}

/* Stores the result of a complete test, and yields its score. */
BSI_INLINE int finish(bsi_prover *prover, frame *at, int score, int move)
{
    bsi_minimax_worker *worker = &prover->worker;
    uint64_t work = worker->meter.nodes - at->nodes;
    bool reached = score >= at->target;
    uint32_t mean = at->mean_work ? at->mean_work : PATH_TABLE_WORK * MEAN_WINDOW;

    assert(work > 0 && score >= -BS_MINIMAX_WIN && score <= BS_MINIMAX_WIN);
    at->mean_work = mean + (uint32_t)BSI_MIN(work, MOST_WORK) - mean / MEAN_WINDOW;
    if (at->on_trial != BSI_ORDERINGS && reached)
        bsi_trial_record(&prover->trial, at->on_trial, work);
    if (at->stored) {
        const bsi_minimax_entry found = {.lower = reached ? score : -BS_MINIMAX_WIN,
                                         .upper = reached ? BS_MINIMAX_WIN : score,
                                         .move = reached ? bsi_move_tag(move) : 0};

        bsi_minimax_tt_store(worker->tt, at->key, found, work, true);
    }
    if (at->shared)
        bsi_mark_busy(worker, at->key, false);
    return score;
}

/* What look_ahead() knows of a move. */
typedef struct child {
    uint64_t key;
    int lower; /* For the side to move after it. */
    int upper;
    int replies; /* The other side's. For ordering, the table's move counts as leaving none. */
    int move;
    bool again;
} child;

/* Sorts by fewest replies, if that is doing better than the game's order. Ties keep that order. */
static void order_children(bsi_prover *prover, frame *at, child *children, int count)
{
    bool disagree = false;

    for (int i = 1; i < count; i++)
        disagree |= children[i].replies < children[0].replies;

    bool on_trial = disagree && !is_worth(at, TRIAL_WORK);
    bsi_ordering ordering = bsi_trial_choose(&prover->trial, on_trial);

    if (on_trial)
        at->on_trial = ordering;
    for (int i = 1; ordering == BSI_FASTEST_FIRST && i < count; i++) {
        child one = children[i];
        int j = i;

        for (; j > 0 && children[j - 1].replies > one.replies; j--)
            children[j] = children[j - 1];
        children[j] = one;
    }
}

/* Plays each of the first moves and asks the game and the table about it. The probes come last, so
 * that their cache misses overlap. Returns the score if that settles the test. Otherwise it drops
 * the moves that cannot reach the target, and returns OPEN. */
static int look_ahead(bsi_prover *prover, frame *at, char *state, bool has_table_move)
{
    bsi_minimax_worker *worker = &prover->worker;
    bool copies = prover->stack.stride > 0;
    bool probes = worker->tt && bsi_game_has_hash(&worker->game);
    int *moves = prover->stack.moves + at->next;
    int count = BSI_MIN(at->end - at->next, MOST_LOOK_AHEAD);
    child children[MOST_LOOK_AHEAD];
    int kept = 0;

    for (child *one = children; one < children + count; one++) {
        if (worker->status != BS_OK || !bsi_worker_allows(worker))
            return 0;
        one->move = moves[one - children];
        char *after = play(prover, at, state, one->move, copies);
        if (worker->status != BS_OK)
            return 0;
        one->again = at->again;
        one->key = probes ? key_of(prover, after) : 0;
        if (probes)
            bsi_minimax_tt_prefetch(worker->tt, one->key);
        ask_bounds(prover, after, &one->lower, &one->upper);
        one->replies = bsi_worker_moves(worker, after, prover->stack.moves + at->end);
        if (one->replies == 0)
            one->lower = one->upper = final_score(prover, after, one->lower, one->upper);
        bsi_game_undo(&worker->game, after, one->move);
    }
    if (worker->status != BS_OK)
        return 0;

    for (int i = 0; i < count; i++) {
        child one = children[i];
        bsi_minimax_entry entry;

        if (probes && bsi_minimax_tt_probe(worker->tt, one.key, &entry)) {
            one.lower = BSI_MAX(one.lower, entry.lower);
            one.upper = BSI_MIN(one.upper, entry.upper);
        }
        int least = bsi_score_to_parent(one.again ? one.lower : one.upper, one.again);
        int most = bsi_score_to_parent(one.again ? one.upper : one.lower, one.again);

        if (least >= at->target)
            return finish(prover, at, least, one.move);
        if (most < at->target) {
            at->best = BSI_MAX(at->best, most);
            continue;
        }
        one.replies = one.again || (i == 0 && has_table_move) ? 0 : one.replies;
        children[kept++] = one;
    }
    order_children(prover, at, children, kept);
    at->next += count - kept;
    for (int i = 0; i < kept; i++)
        prover->stack.moves[at->next + i] = children[i].move;
    return at->next < at->end ? OPEN : finish(prover, at, at->best, 0);
}

/* Readies a frame to try the `count` moves from `first`. */
BSI_INLINE void open_frame(bsi_prover *prover, frame *at, int first, int count, uint16_t table_move)
{
    at->nodes = prover->worker.meter.nodes;
    at->best = -BS_MINIMAX_WIN;
    at->next = first;
    at->searched = false;
    at->on_trial = BSI_ORDERINGS;
    at->end = at->undeferred = first + count;
    if (table_move)
        bsi_move_to_front(prover->stack.moves + first, count, table_move);
    if (at->shared)
        bsi_mark_busy(&prover->worker, at->key, true);
}

/* Starts on the state that the frame before `at` has just moved to. Returns its score if the test
 * needs no search, and otherwise DEFERRED or OPEN. */
BSI_INLINE int enter(bsi_prover *prover, frame *at, char *state, int move)
{
    bsi_minimax_worker *worker = &prover->worker;
    const frame *parent = at - 1;
    bsi_minimax_tt *tt = worker->tt;
    int target = bsi_target_for_child(parent->target, parent->again);
    bsi_minimax_entry entry = {0};
    int lower;
    int upper;

    /* Step 1. The game's bounds, or mate distance pruning, may settle the test. */
    ask_bounds(prover, state, &lower, &upper);
    if (lower >= target)
        return lower;
    if (upper < target)
        return upper;

    /* Step 2. Start to fetch the table's entry, and list the moves meanwhile. */
    bool has_hash = bsi_game_has_hash(&worker->game);
    bool stored = tt && is_worth(at, has_hash ? TABLE_WORK : PATH_TABLE_WORK);
    uint64_t key = !has_hash       ? path_key(parent->key, move)
                   : stored || !tt ? key_of(prover, state)
                                   : 0;
    if (stored)
        bsi_minimax_tt_prefetch(tt, key);

    int count = worker->status == BS_OK
                    ? bsi_worker_moves(worker, state, prover->stack.moves + parent->end)
                    : 0;
    if (count == 0)
        return final_score(prover, state, lower, upper);

    /* Step 3. The table may settle the test. */
    if (stored && bsi_minimax_tt_probe(tt, key, &entry)) {
        if (entry.lower >= target)
            return entry.lower;
        if (entry.upper < target)
            return entry.upper;
    }
    if (target >= BS_MINIMAX_WIN) /* The game goes on, so it ends a ply later at the soonest. */
        return BS_MINIMAX_WIN - 1;
    if (target <= 1 - BS_MINIMAX_WIN)
        return 1 - BS_MINIMAX_WIN;

    /* Step 4. Leave the state to another worker, once the parent's first move has been searched. */
    at->shared = stored && tt->shared && is_worth(at, SHARED_WORK);
    if (at->shared && parent->next < parent->undeferred && parent->searched &&
        bsi_is_busy(worker, key))
        return DEFERRED;

    /* Step 5. Order the moves. */
    at->key = key;
    at->target = target;
    at->stored = stored;
    open_frame(prover, at, parent->end, count, entry.move);
    if (count == 1 || !is_worth(at, LOOK_AHEAD_WORK))
        return OPEN;

    int score = look_ahead(prover, at, state, entry.move != 0);
    if (at->shared && worker->status != BS_OK) /* The walk unwinds only the frames before this. */
        bsi_mark_busy(worker, key, false);
    return score;
}

/* Takes the score of the state after a frame's move. Returns the frame's own, or OPEN. */
BSI_INLINE int back_up(bsi_prover *prover, frame *at, int score)
{
    if (BSI_UNLIKELY(score == DEFERRED)) {
        bsi_defer_move(prover->stack.moves + at->next, at->end - at->next);
        at->undeferred--;
        return OPEN;
    }
    score = bsi_score_to_parent(score, at->again);
    if (score >= at->target)
        return finish(prover, at, score, prover->stack.moves[at->next]);
    at->best = BSI_MAX(at->best, score);
    at->searched = true;
    return ++at->next < at->end ? OPEN : finish(prover, at, at->best, 0);
}

/* ---- The walk */

/* Abandons the states after ply `to`, and takes back the moves that led from there to `from`. */
static void unwind(bsi_prover *prover, size_t from, size_t to)
{
    for (size_t ply = from; ply > to; ply--) {
        const frame *at = &prover->stack.frames[ply];

        if (at->shared)
            bsi_mark_busy(&prover->worker, at->key, false);
        bsi_game_undo(&prover->worker.game, prover->worker.root, prover->stack.moves[at[-1].next]);
    }
}

/* Finds the first state on the path that another worker has settled meanwhile. Returns its ply,
 * with its score in *score, or 0. */
static size_t find_settled(const bsi_prover *prover, size_t plies, int *score)
{
    for (size_t ply = 1; ply <= plies && ply <= BS_MINIMAX_MAX_DEPTH; ply++) {
        const frame *at = &prover->stack.frames[ply];
        bsi_minimax_entry entry;

        if (at->shared && bsi_minimax_tt_probe(prover->worker.tt, at->key, &entry) &&
            (entry.lower >= at->target || entry.upper < at->target)) {
            *score = entry.lower >= at->target ? entry.lower : entry.upper;
            return ply;
        }
    }
    return 0;
}

/* The rare work before a move from `ply`: limits, room, cycles and news from other workers. Returns
 * the ply to go on from. Unless *score stays OPEN, it is the score after that ply's move. */
static size_t attend(bsi_prover *prover, size_t ply, int *score)
{
    bsi_minimax_worker *worker = &prover->worker;

    if (!bsi_stack_has_room(&prover->stack, worker, ply + 1, prover->stack.frames[ply].end))
        bsi_stack_make_room(&prover->stack, worker, ply + 1, prover->stack.frames[ply].end);
    if (worker->status == BS_OK)
        bsi_stack_watch_for_cycle(&prover->stack, worker, ply + 1);
    if (worker->status != BS_OK || !bsi_worker_check(worker) || !worker->tt || !worker->tt->shared)
        return ply;

    size_t settled = find_settled(prover, ply, score);
    if (settled == 0)
        return ply;
    unwind(prover, ply, settled - 1);
    return settled - 1;
}

/* Searches below the first frame, which is open, and returns its score. */
BSI_INLINE int walk(bsi_prover *prover, bool copies)
{
    bsi_minimax_worker *worker = &prover->worker;
    size_t ply = 0;
    frame *at = prover->stack.frames;
    char *state = state_at(prover, 0, copies);

    for (;;) {
        int score = OPEN;

        if (BSI_UNLIKELY(!bsi_worker_is_clear(worker) ||
                         !bsi_stack_has_room(&prover->stack, worker, ply + 1, at->end))) {
            int settled = OPEN;

            ply = attend(prover, ply, &settled);
            if (worker->status != BS_OK)
                break;
            score = settled;
            at = prover->stack.frames + ply;
            state = state_at(prover, ply, copies);
        }

        /* Down: try the next move. */
        if (score == OPEN) {
            assert(at == prover->stack.frames + ply && at->next < at->end);
            int move = prover->stack.moves[at->next];
            char *after = play(prover, at, state, move, copies);

            if (BSI_UNLIKELY(worker->status != BS_OK))
                break;
            score = enter(prover, at + 1, after, move);
            if (score == OPEN) {
                ply++;
                at++;
                state = after;
                continue;
            }
            if (!copies)
                bsi_game_undo(&worker->game, state, move);
            if (BSI_UNLIKELY(worker->status != BS_OK))
                break;
        }

        /* Up: pass the score on for as long as it settles a test. */
        while ((score = back_up(prover, at, score)) != OPEN) {
            if (ply == 0)
                return score;
            ply--;
            at--;
            if (copies)
                state -= prover->stack.stride;
            else
                bsi_game_undo(&worker->game, state, prover->stack.moves[at->next]);
        }
    }
    unwind(prover, ply, 0);
    return 0;
}

/* Tests the first state. Its moves are searched even if its bounds would do, to find a good one. */
static void test_first_state(bsi_prover *prover, char *state, int target)
{
    bsi_minimax_worker *worker = &prover->worker;
    bsi_prover_answer *answer = &prover->answer;
    frame *at = prover->stack.frames;
    bsi_minimax_entry entry = {.lower = -BS_MINIMAX_WIN, .upper = BS_MINIMAX_WIN};
    bsi_minimax_entry probed;
    int count = bsi_worker_moves(worker, state, prover->stack.moves);

    if (worker->status == BS_OK)
        ask_bounds(prover, state, &answer->lower, &answer->upper);
    answer->over = count == 0;
    answer->move_lower = -BS_MINIMAX_WIN;
    if (count == 0 || worker->status != BS_OK) {
        answer->lower = answer->upper = final_score(prover, state, answer->lower, answer->upper);
        return;
    }
    if (bsi_game_has_hash(&worker->game))
        at->key = key_of(prover, state);
    if (worker->tt && bsi_minimax_tt_probe(worker->tt, at->key, &probed))
        entry = probed;
    at->target = target;
    at->stored = worker->tt != NULL;
    open_frame(prover, at, 0, count, entry.move);

    int score = prover->stack.stride ? walk(prover, true) : walk(prover, false);
    at = prover->stack.frames;
    answer->lower = BSI_MAX(answer->lower, entry.lower);
    answer->upper = BSI_MIN(answer->upper, entry.upper);
    if (score >= target) {
        answer->lower = BSI_MAX(answer->lower, score);
        answer->move = prover->stack.moves[at->next];
        answer->move_lower = score;
        answer->move_again = at->again;
    } else {
        answer->upper = BSI_MIN(answer->upper, score);
    }
}

void bsi_prover_job(bsi_minimax_worker *worker, const void *task)
{
    bsi_prover *prover = (bsi_prover *)worker;
    const bsi_prover_task *asked = task;
    size_t size = worker->game.state_size;
    int played = 0;

    /* A stride keeps any alignment that the size allows. */
    if (!bsi_game_has_undo(&worker->game))
        prover->stack.stride = ((size - 1) / SMALL_STATE + 1) * SMALL_STATE;
    if (!bsi_stack_has_room(&prover->stack, worker, 0, 0))
        bsi_stack_make_room(&prover->stack, worker, 0, 0);
    if (worker->status != BS_OK)
        return;

    char *state = state_at(prover, 0, prover->stack.stride > 0);
    if (state != worker->root)
        memcpy(state, worker->root, size);
    prover->stack.frames->key = bsi_mix(prover->salt);
    for (; played < asked->length; played++) {
        prover->answer.line_again = bsi_worker_play(worker, state, asked->line[played]);
        if (worker->status != BS_OK)
            break;
        prover->stack.frames->key = path_key(prover->stack.frames->key, asked->line[played]);
    }
    if (worker->status == BS_OK)
        test_first_state(prover, state, asked->target);
    while (played > 0)
        bsi_game_undo(&worker->game, worker->root, asked->line[--played]);
}
