/* lib/minimax/deepening.c: iterative deepening, and the choice among the root's moves.
 *
 * The shallower iterations pay for themselves by ordering the moves of the next. Each root move is
 * a job for the whole team, and the best of the last iteration goes first. So the choice among
 * equal moves depends on the seed, but neither on the table nor on the threads.
 *
 * Invariant: unless BS_OPT_UNFINISHED_DEPTH is set, the caller's result always belongs to one
 * finished iteration. */
#include "minimax/deepening.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "minimax/pvs.h"
#include "minimax/score.h"

#include <assert.h>

typedef struct deepening {
    bsi_minimax_team team;
    bsi_move_generator *every_move; /* NULL once the game's `moves` lists them all. */
    int *scores;                    /* Of the root's moves, in the present iteration. */

    /* The present iteration. */
    int first; /* Indexes into the root's moves. */
    int best;
    bool settled; /* No deeper search can change what any move so far was found to be worth. */
    bs_minimax_result found; /* Of the moves so far; its length is 0 before the first. */
} deepening;

/* Searches a root move in a window. Returns the worker with the answer, or NULL. */
static const bsi_pvs *search_move(deepening *search, int index, int alpha, int beta)
{
    const bsi_pvs_task task = {search->team.minimax->moves[index].move, search->found.depth, alpha,
                               beta};
    const bsi_pvs *pvs = bsi_team_run(&search->team, bsi_pvs_job, &task, UINT64_MAX);

    if (pvs && pvs->estimates > 0) {
        search->found.certain = false;
        search->settled &= bsi_is_forced(pvs->score);
    }
    return pvs;
}

/* Makes a move the best so far. Its line is known only if its score is `exact`. */
static void take_move(deepening *search, int index, const bsi_pvs *pvs, bool exact)
{
    bs_minimax_result *found = &search->found;
    int replies = exact ? pvs->plies[1]->pv_length : 0;

    assert(replies < found->depth);
    search->best = index;
    found->move = found->line[0] = search->team.minimax->moves[index].move;
    found->score = pvs->score;
    found->length = 1 + replies;
    memcpy(found->line + 1, pvs->plies[1]->pv, (size_t)replies * sizeof *found->line);
}

static void try_root_move(deepening *search, int index)
{
    const bs_minimax *minimax = search->team.minimax;
    bool is_first = search->found.length == 0;
    bool wins_ties = minimax->moves[index].rank < minimax->moves[search->best].rank;
    int to_beat = is_first ? -BSI_INFINITE_SCORE : search->found.score - wins_ties;
    int alpha = minimax->score_all_moves ? -BSI_INFINITE_SCORE : to_beat;
    const bsi_pvs *pvs;

    if (alpha >= BS_MINIMAX_WIN - 1)
        return; /* Nothing beats a win at once. */
    if (alpha > -BSI_INFINITE_SCORE && search->found.depth > 1) {
        pvs = search_move(search, index, alpha, alpha + 1);
        if (!pvs || pvs->score <= alpha)
            return;
        take_move(search, index, pvs, false);
    }
    pvs = search_move(search, index, alpha, BSI_INFINITE_SCORE);
    if (!pvs)
        return;
    search->scores[index] = pvs->score;
    if (pvs->score > to_beat)
        take_move(search, index, pvs, true);
}

/* One iteration, into `found`, as far as it gets. */
static void search_root(deepening *search, int depth)
{
    search->found = (bs_minimax_result){.depth = depth, .certain = true};
    search->best = search->first;
    search->settled = true;
    try_root_move(search, search->first);
    for (int i = 0; i < search->team.minimax->move_count && search->team.status == BS_OK; i++)
        if (i != search->first)
            try_root_move(search, i);
    search->found.certain |= bsi_is_forced(search->found.score);
}

/* Says which of the table's entries the workers may use. An estimate may depend on anything, so
 * the scores of earlier calls hold only if the game has said what it depends on. Otherwise the age
 * tells them from this call's, and the salt changes before an age comes round again. */
static void salt_keys(deepening *search)
{
    const bs_minimax *minimax = search->team.minimax;

    for (int i = 0; i < search->team.count; i++) {
        bsi_pvs *pvs = bsi_team_worker(&search->team, i);
        bool has_hash = bsi_game_has_hash(&pvs->worker.game);
        uint64_t era = has_hash ? minimax->calls / BSI_MINIMAX_AGES : minimax->calls;

        pvs->lasting = has_hash && pvs->worker.game.context_size > 0;
        pvs->salt = bsi_mix((pvs->lasting ? 0 : 2 * era) + !search->every_move);
        if (!has_hash && search->team.count == 1)
            pvs->worker.tt = NULL; /* Keys from paths serve only to bring threads together. */
    }
}

/* Goes over to the tree of every move, in which the last iteration's best is still the first. */
static void widen(deepening *search)
{
    bsi_minimax_team *team = &search->team;
    const bsi_root_move *moves = team->minimax->moves;
    int best = moves[search->first].move;

    for (int i = 0; i < team->count; i++)
        ((bsi_minimax_worker *)bsi_team_worker(team, i))->game.moves = search->every_move;
    search->every_move = NULL;
    team->minimax->scored = 0;
    salt_keys(search);
    if (bsi_team_list_moves(team) != BS_OK)
        return;
    moves = team->minimax->moves;
    for (search->first = 0; moves[search->first].move != best; search->first++)
        assert(search->first + 1 < team->minimax->move_count);
}

/* Whether a score to be reported is a win or a loss that a move left out might refute. */
static bool is_unverified(const deepening *search)
{
    const bs_minimax *minimax = search->team.minimax;
    bool forced = bsi_is_forced(search->found.score);

    for (int i = 0; minimax->score_all_moves && i < minimax->move_count; i++)
        forced |= bsi_is_forced(search->scores[i]);
    return search->every_move && forced;
}

static void search_depth(deepening *search, int depth, bs_minimax_result *result)
{
    bsi_minimax_team *team = &search->team;
    bs_minimax *minimax = team->minimax;

    search_root(search, depth);
    if (team->status == BS_OK && is_unverified(search)) {
        widen(search);
        if (team->status == BS_OK)
            search_root(search, depth);
    }
    if (team->status == BS_OK) {
        *result = search->found;
        search->first = search->best;
        minimax->scored = minimax->score_all_moves ? minimax->move_count : 0;
        for (int i = 0; i < minimax->scored; i++)
            minimax->moves[i].score = search->scores[i];
    } else if (team->status > 0 && minimax->unfinished_depth && !result->certain &&
               search->best != search->first && !is_unverified(search)) {
        *result = search->found;
        result->depth = depth - 1;
        result->certain = false;
    }
}

static void iterate(deepening *search, bs_minimax_result *result)
{
    bsi_minimax_team *team = &search->team;
    bs_minimax *minimax = team->minimax;

    /* Depth 0 gives an answer however soon the search is cut short. */
    const bsi_pvs *pvs = bsi_team_run(team, bsi_pvs_job, &(bsi_pvs_task){0}, UINT64_MAX);
    result->score = pvs ? pvs->score : 0;

    for (int depth = 1; depth <= minimax->depth_limit && team->status == BS_OK; depth++) {
        search_depth(search, depth, result);
        bsi_team_progress(team, result, true);
        /* A forced result is certain before the scores of the other moves are. */
        if (result->certain && (!minimax->score_all_moves || search->settled))
            break;
    }
    if (result->certain && !search->every_move)
        minimax->lower = minimax->upper = result->score;
}

bs_status bsi_minimax_deepen(bs_minimax *minimax, const bs_minimax_game *game,
                             bsi_move_generator *every_move, void *state, bs_minimax_result *result)
{
    deepening search = {.every_move = every_move};
    bsi_minimax_team *team = &search.team;

    if (bsi_team_open(team, minimax, game, state, sizeof(bsi_pvs), result) == BS_OK) {
        search.scores = bsi_zalloc(&minimax->allocator, (size_t)game->max_moves, sizeof(int));
        salt_keys(&search);
        if (search.scores)
            iterate(&search, result);
        else
            team->status = bsi_fail(&minimax->error, BS_ENOMEM, "no memory for the moves' scores");
    }
    for (int i = 0; i < team->count; i++)
        bsi_pvs_release(bsi_team_worker(team, i));
    bsi_free(&minimax->allocator, search.scores);
    bsi_team_close(team);
    assert(team->status < 0 || result->length > 0);
    return team->status;
}

static bs_status deepen(bs_minimax *minimax, const bs_minimax_game *game, void *state,
                        bs_minimax_result *result)
{
    return bsi_minimax_deepen(minimax, game, NULL, state, result);
}

bs_status bs_minimax_search(bs_minimax *minimax, const bs_minimax_game *game, void *state,
                            bs_minimax_result *result)
{
    return bsi_minimax_call(minimax, game, state, result, deepen);
}

bs_status bs_minimax_best(const bs_minimax_game *game, void *state, int depth,
                          bs_minimax_result *result, bs_error *error)
{
    bs_minimax minimax;
    bs_status status = bsi_minimax_for_depth(&minimax, depth);

    if (status == BS_OK)
        status = bs_minimax_search(&minimax, game, state, result);
    return bsi_minimax_report(&minimax, status, error);
}
