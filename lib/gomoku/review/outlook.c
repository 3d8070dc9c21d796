/* lib/gomoku/review/outlook.c: what the engine and the solver make of a position.
 *
 * The solver finds long chains of threats far sooner than the engine does, so it is asked whenever
 * the engine has proved nothing. */
#include "gomoku/review/review.h"

#include "gomoku/engine/score.h"

#include <string.h>

/* The solver has no depth to limit, so it gets these where the move has no other limit. */
enum { SOLVER_NODES = 20000 };

static int64_t share_of(int64_t limit, int shares)
{
    return BSI_MAX(limit / BSI_SHARES * shares, limit > 0);
}

bs_status bsi_review_search(const bsi_judge *judge, const bs_board *board, int lines, int shares,
                            bs_choice *choice)
{
    bs_engine_set(judge->engine, BS_OPT_LINES, lines);
    bs_engine_set(judge->engine, BS_OPT_TIME_LIMIT, share_of(judge->time, shares));
    bs_engine_set(judge->engine, BS_OPT_NODE_LIMIT, share_of(judge->nodes, shares));
    return bs_engine_search(judge->engine, board, choice);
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
    *plies = proof->length + (bs_board_over(board) ? 0 : 2);
    while (played-- > 0)
        bs_board_undo(board);
    return status;
}

bs_status bsi_review_prove(const bsi_judge *judge, bs_board *board, bs_sequel *best)
{
    bs_proof proof;
    int plies;

    if (bs_score_plies(best->score) != 0)
        return BS_OK;
    bs_solver_set(judge->solver, BS_OPT_TIME_LIMIT, share_of(judge->time, 1));
    bs_solver_set(judge->solver, BS_OPT_NODE_LIMIT,
                  judge->time || judge->nodes ? share_of(judge->nodes, 1) : SOLVER_NODES);

    bs_status status = bs_solver_run(judge->solver, board, BS_VCT, &proof);
    if (status != BS_OK || proof.verdict != BS_VERDICT_WIN)
        return status < 0 ? status : BS_OK;
    status = count_plies(board, &proof, &plies);
    *best = sequel_from(bsi_win_at(plies), proof.line, proof.length);
    return status;
}

bs_status bsi_outlook(const bsi_judge *judge, bs_board *board, bs_sequel *outlook)
{
    bs_colour winner = bs_board_winner(board);
    bs_choice choice;

    *outlook = (bs_sequel){0};
    if (winner != BS_EMPTY)
        outlook->score = winner == bs_board_turn(board) ? BS_GOMOKU_WIN : -BS_GOMOKU_WIN;
    if (bs_board_over(board))
        return BS_OK;

    bs_status status = bsi_review_search(judge, board, 1, 1, &choice);
    if (status != BS_OK)
        return status;
    *outlook = bsi_sequel_of(&choice);
    return bsi_review_prove(judge, board, outlook);
}
