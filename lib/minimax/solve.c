/* lib/minimax/solve.c: finds a state's exact score by a series of null-window tests, as MTD does.
 *
 * The first tests find the score's sign. A margin is then approached by MTD(f), with steps
 * that double if it is far off, and bisected; the distance to a win is bisected at once. The line
 * comes last, from one more test for each ply, which the table nearly always answers.
 *
 * A test for a quick win is a search of limited depth, and can cost far less than one for any win.
 * So while the sign is open, such tests take turns with it, for a small share of the nodes.
 *
 * Invariant: the score under perfect play is always within the bounds of its `bracket`, and the
 * result's move is worth at least the root's lower bound. */
#include "base/error.h"
#include "base/random.h"
#include "minimax/prover.h"
#include "minimax/score.h"

#include <assert.h>

enum {
    FIRST_BUDGET = 1 << 12, /* Nodes for the test of the sign, before quick wins get a turn. */
    BUDGET_GROWTH = 4,
    QUICK_SHARE = 3, /* Quick wins get one node for so many that the sign has just had. */
    SMALL_STEPS = 6  /* Tests of a margin at its bound, as in MTD(f), before the steps double. */
};

typedef struct solving {
    bsi_minimax_team team;
    bs_minimax_result *result;
} solving;

/* What is known about the root, or about the state after one of its moves. */
typedef struct bracket {
    const int *move; /* NULL for the root. */
    bool again;      /* That move keeps the turn. */
    int lower;
    int upper;
    int tests; /* Of its margin, so far. */
    int reach; /* The plies of the next test for a quick win or loss. */
} bracket;

static int sign_of(int score)
{
    return (score > 0) - (score < 0);
}

/* A score as the caller has asked for it. */
static int reported(const solving *solver, int score)
{
    return solver->team.minimax->outcome_only ? sign_of(score) : score;
}

static bool is_settled(const solving *solver, const bracket *known)
{
    return reported(solver, known->lower) == reported(solver, known->upper);
}

static void fail_as_inconsistent(solving *solver)
{
    solver->team.status = bsi_fail(&solver->team.minimax->error, BS_ECONTRACT,
                                   "the game contradicts itself: its hash, bound or undo is wrong");
}

/* Returns NULL if the call must end or the budget ran out. */
static const bsi_prover_answer *test(solving *solver, const int *line, int length, int target,
                                     uint64_t budget)
{
    const bsi_prover_task task = {line, length, target};
    const bsi_prover *prover = bsi_team_run(&solver->team, bsi_prover_job, &task, budget);

    return prover ? &prover->answer : NULL;
}

/* Tells the caller what is known about the root. An open score is the bound nearest to zero. */
static void publish(solving *solver, const bracket *root)
{
    bs_minimax *minimax = solver->team.minimax;
    bs_minimax_result *result = solver->result;

    minimax->lower = root->lower;
    minimax->upper = root->upper;
    result->score = reported(solver, root->lower > 0 ? root->lower : BSI_MIN(root->upper, 0));
    result->certain = is_settled(solver, root);
    bsi_team_progress(&solver->team, result, true);
}

/* Narrows the bracket by a test. Returns whether the test was completed and the call may go on. */
static bool narrow(solving *solver, bracket *known, int target, uint64_t budget)
{
    const bsi_prover_answer *answer =
        test(solver, known->move, known->move != NULL, target, budget);

    if (!answer)
        return false;
    known->again = answer->line_again;
    /* The game or the table may know a better bound, but not which move reaches it. */
    known->lower = BSI_MAX(known->lower, known->move ? answer->lower : answer->move_lower);
    known->upper = BSI_MIN(known->upper, answer->upper);
    if (BSI_MAX(known->lower, answer->lower) > known->upper || (answer->over && !known->move)) {
        fail_as_inconsistent(solver);
    } else if (!known->move) {
        if (answer->move_lower >= target)
            solver->result->move = solver->result->line[0] = answer->move;
        publish(solver, known);
    }
    return solver->team.status == BS_OK;
}

/* Spends about `budget` nodes on tests for a win and for a loss within ever more plies. */
static void seek_quick_end(solving *solver, bracket *known, uint64_t budget)
{
    uint64_t end = bsi_team_nodes(&solver->team) + budget;

    while (known->lower <= 0 && known->upper >= 0 && known->reach < BS_MINIMAX_MAX_DEPTH) {
        int win = BS_MINIMAX_WIN - known->reach;
        uint64_t nodes = bsi_team_nodes(&solver->team);

        if (known->upper < win && known->lower > -win)
            known->reach += 2 + known->reach / 8 * 2;
        else if (nodes >= end ||
                 !narrow(solver, known, known->upper >= win ? win : 1 - win, end - nodes))
            return;
    }
}

static void find_sign(solving *solver, bracket *known)
{
    bsi_minimax_team *team = &solver->team;
    const bsi_prover *first = bsi_team_worker(team, 0);
    /* A test that is broken off starts again from what the table has kept of it. */
    uint64_t budget = first->worker.tt ? FIRST_BUDGET : UINT64_MAX;

    while (team->status == BS_OK && sign_of(known->lower) != sign_of(known->upper)) {
        if (narrow(solver, known, known->upper > 0 ? 1 : 0, budget) || team->status != BS_OK)
            continue;
        if (first->seen_win || first->worker.game.bound)
            seek_quick_end(solver, known, budget / QUICK_SHARE);
        budget = budget < UINT64_MAX / 64 ? budget * BUDGET_GROWTH : budget;
    }
}

/* The next target for a score that is known to be positive, from `lower` to `upper`. */
static int positive_target(int lower, int upper, int *tests)
{
    int half = (upper - lower + 1) / 2;

    assert(0 < lower && lower < upper);
    if (lower > BSI_SLOWEST_WIN) {
        /* Most games are won only on the winner's turns. A target of the other parity then rules
         * out two distances at once. */
        return lower + ((half - 1) | 1);
    }
    if (lower >= BS_MINIMAX_MAX_ESTIMATE) /* If it is a win, nothing says how far off. */
        return lower < BSI_SLOWEST_WIN ? BSI_SLOWEST_WIN
                                       : BSI_MIN(upper, BS_MINIMAX_WIN - 2 * BS_MINIMAX_MAX_PLIES);

    int doublings = ++*tests - SMALL_STEPS;
    int step = doublings < 0 ? 1 : 1 << BSI_MIN(doublings, 30);

    step = BSI_MIN(step, half);
    return BSI_MIN(lower + step, BSI_SLOWEST_WIN);
}

/* Tests until the score is known, as exactly as the caller wants it. */
static void settle(solving *solver, bracket *known)
{
    known->lower = -BS_MINIMAX_WIN;
    known->upper = BS_MINIMAX_WIN;
    known->tests = 0;
    known->reach = 2;

    /* Any move reaches this target. The test brings what the game and the table already know. */
    if (narrow(solver, known, -BS_MINIMAX_WIN, UINT64_MAX))
        find_sign(solver, known);
    while (solver->team.status == BS_OK && !is_settled(solver, known)) {
        int target = known->lower > 0
                         ? positive_target(known->lower, known->upper, &known->tests)
                         : 1 - positive_target(-known->upper, -known->lower, &known->tests);

        assert(known->lower < target && target <= known->upper);
        (void)narrow(solver, known, target, UINT64_MAX);
    }
}

/* What a state's score, as reported, is after a move that keeps it. */
static int score_after(const solving *solver, int score, bool again)
{
    return reported(solver, bsi_score_to_child(score, again));
}

/* The target that the best moves reach, in a state with this reported score. */
static int target_for(const solving *solver, int score)
{
    return solver->team.minimax->outcome_only && score < 0 ? -BS_MINIMAX_WIN : score;
}

static void score_all_moves(solving *solver)
{
    bs_minimax *minimax = solver->team.minimax;

    while (minimax->scored < minimax->move_count) {
        bsi_root_move *root_move = &minimax->moves[minimax->scored];
        bracket known = {.move = &root_move->move};

        settle(solver, &known);
        if (solver->team.status != BS_OK)
            return;
        root_move->score = reported(solver, bsi_score_to_parent(known.lower, known.again));
        minimax->scored++;
    }
}

/* Whether a root move keeps the root's score. If it does, *again says whether it keeps the turn. */
static bool is_best(solving *solver, const int *move, bool *again)
{
    int target = target_for(solver, solver->result->score);
    const bsi_prover_answer *answer = test(solver, move, 1, -BS_MINIMAX_WIN, UINT64_MAX);

    if (!answer)
        return false;
    *again = answer->line_again;
    target = bsi_target_for_child(target, *again);
    answer = test(solver, move, 1, target, UINT64_MAX);
    return answer && (answer->lower >= target) == *again;
}

/* Starts the line with the best move of the lowest rank. Returns whether that keeps the turn. */
static bool choose_by_seed(solving *solver)
{
    const bs_minimax *minimax = solver->team.minimax;
    const bsi_root_move *tried = NULL;
    bool again = false;

    while (solver->team.status == BS_OK) {
        const bsi_root_move *next = NULL;

        for (const bsi_root_move *at = minimax->moves; at < minimax->moves + minimax->move_count;
             at++)
            if ((!tried || at->rank > tried->rank) && (!next || at->rank < next->rank))
                next = at;
        if (!next) {
            fail_as_inconsistent(solver);
        } else if (is_best(solver, &next->move, &again)) {
            solver->result->move = solver->result->line[0] = next->move;
            break;
        }
        tried = next;
    }
    return again;
}

/* Follows moves that keep the score, to the end of the game or of the result's room. */
static void find_line(solving *solver)
{
    bs_minimax_result *result = solver->result;
    int score = result->score;
    int length = 0;

    if (solver->team.minimax->seed) {
        score = score_after(solver, score, choose_by_seed(solver));
        length = 1;
    }
    while (solver->team.status == BS_OK && length < BS_MINIMAX_MAX_DEPTH) {
        int target = target_for(solver, score);
        const bsi_prover_answer *answer = test(solver, result->line, length, target, UINT64_MAX);

        if (answer && (answer->lower < target || answer->upper < answer->lower))
            fail_as_inconsistent(solver);
        if (!answer || answer->over || solver->team.status != BS_OK)
            break;
        result->line[length++] = answer->move;
        result->move = result->line[0];
        result->length = length;
        score = score_after(solver, score, answer->move_again);
    }
    result->depth = result->length;
}

/* The scores of earlier calls hold for the same game. They are hidden if a path stands in for the
 * hash, or if the game has a context whose changes cannot be seen. */
static uint64_t salt_for(const bs_minimax *minimax, const bs_minimax_game *game)
{
    bool lasting = bsi_game_has_hash(game) && (!game->context || game->context_size > 0);

    return bsi_mix(lasting ? UINT64_MAX : minimax->calls);
}

static bs_status solve(bs_minimax *minimax, const bs_minimax_game *game, void *state,
                       bs_minimax_result *result)
{
    solving solver = {.result = result};
    bsi_minimax_team *team = &solver.team;

    if (bsi_team_open(team, minimax, game, state, sizeof(bsi_prover), result) == BS_OK) {
        for (int i = 0; i < team->count; i++)
            ((bsi_prover *)bsi_team_worker(team, i))->salt = salt_for(minimax, game);
        settle(&solver, &(bracket){0});
        if (team->status == BS_OK)
            find_line(&solver);
        if (team->status == BS_OK && minimax->score_all_moves)
            score_all_moves(&solver);
        bsi_team_progress(team, result, false);
    }
    for (int i = 0; i < team->count; i++)
        bsi_stack_free(&((bsi_prover *)bsi_team_worker(team, i))->stack, &minimax->allocator);
    bsi_team_close(team);
    return team->status;
}

bs_status bs_minimax_solve(bs_minimax *minimax, const bs_minimax_game *game, void *state,
                           bs_minimax_result *result)
{
    return bsi_minimax_call(minimax, game, state, result, solve);
}
