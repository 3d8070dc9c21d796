/* lib/gomoku/review/analysis.c: spends shares of a move's budget on the engine and the solver.
 *
 * The solver finds long chains of threats far sooner than the engine does, so it is asked whenever
 * the engine has proved nothing.
 *
 * Invariant: a search that runs out of its share is no failure; it gives the best that it has. */
#include "gomoku/review/analysis.h"

#include "gomoku/engine/score.h"

#include <assert.h>
#include <string.h>

/* The solver has no depth to limit, so it gets these where the move has no other limit. */
enum { SOLVER_NODES = 20000 };

/* A limit of 0 is none, so the share of any other is at least 1. */
static int64_t share_of(int64_t limit, int shares)
{
    assert(limit >= 0 && shares >= 1 && shares <= BSI_BUDGET_SHARES);
    return BSI_MAX(limit / BSI_BUDGET_SHARES * shares, limit > 0);
}

bs_status bsi_analyse_by_engine(const bsi_analyser *analyser, const bs_board *board, int lines,
                                int shares, bs_choice *choice)
{
    bs_engine_set(analyser->engine, BS_OPT_LINES, lines);
    bs_engine_set(analyser->engine, BS_OPT_TIME_LIMIT,
                  share_of(analyser->control->time_limit, shares));
    bs_engine_set(analyser->engine, BS_OPT_NODE_LIMIT,
                  share_of(analyser->control->node_limit, shares));
    return bs_engine_search(analyser->engine, board, choice);
}

static bs_sequel sequel_from(int score, const bs_point *line, int length)
{
    bs_sequel sequel = {.score = score, .length = BSI_MIN(length, BS_MAX_SEQUEL)};

    memcpy(sequel.line, line, (size_t)sequel.length * sizeof *line);
    return sequel;
}

bs_sequel bsi_sequel_of(const bs_choice *choice)
{
    return sequel_from(choice->score, choice->line, choice->length);
}

/* A proof that ends with a four is two plies short of its five. */
static bs_status count_plies(bs_board *board, const bs_proof *proof, int *plies)
{
    bs_status status = BS_OK;
    int played = 0;

    while (played < proof->length && (status = bs_board_play(board, proof->line[played])) == BS_OK)
        played++;
    assert(status == BS_OK || status == BS_ENOMEM); /* A proof has only legal moves. */
    *plies = proof->length + (bs_board_over(board) ? 0 : 2);
    while (played-- > 0)
        bs_board_undo(board);
    return status;
}

bs_status bsi_analyse_by_solver(const bsi_analyser *analyser, bs_board *board, bs_sequel *best)
{
    bs_proof proof;
    int plies;

    if (bs_score_plies(best->score) != 0)
        return BS_OK;

    int64_t time = share_of(analyser->control->time_limit, 1);
    int64_t nodes = share_of(analyser->control->node_limit, 1);

    bs_solver_set(analyser->solver, BS_OPT_TIME_LIMIT, time);
    bs_solver_set(analyser->solver, BS_OPT_NODE_LIMIT, time || nodes ? nodes : SOLVER_NODES);

    bs_status status = bs_solver_run(analyser->solver, board, BS_VCT, &proof);
    if (status != BS_OK || proof.verdict != BS_VERDICT_WIN)
        return status == BS_LIMIT ? BS_OK : status;
    status = count_plies(board, &proof, &plies);
    *best = sequel_from(bsi_win_at(plies), proof.line, proof.length);
    return status;
}

bs_status bsi_analyse(const bsi_analyser *analyser, bs_board *board, bs_sequel *best)
{
    bs_colour winner = bs_board_winner(board);
    bs_choice choice;

    *best = (bs_sequel){0};
    if (winner != BS_EMPTY)
        best->score = winner == bs_board_turn(board) ? BS_GOMOKU_WIN : -BS_GOMOKU_WIN;
    if (bs_board_over(board))
        return BS_OK;

    bs_status status = bsi_analyse_by_engine(analyser, board, 1, 1, &choice);
    if (status != BS_OK)
        return status;
    *best = bsi_sequel_of(&choice);
    return bsi_analyse_by_solver(analyser, board, best);
}
