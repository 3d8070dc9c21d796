/* lib/gomoku/review/judge.c: judges one move by comparing it with its best alternative.
 *
 * This is backward analysis: a game is judged from its end, so the move played has the score that
 * the rest of the game showed it to have. A search and the solver, with four shares of the move's
 * budget, find the best alternative. Searches from different plies disagree a little, so before a
 * move is marked down, two shares score the alternative from the position after it. If that shows
 * it to lose as well, the last three find and check another.
 *
 * Invariant: a score is in the band of proofs only if a search or the game itself has proved it. */
#include "gomoku/review/judge.h"

#include "base/compiler.h"
#include "gomoku/board/notation.h"
#include "gomoku/engine/score.h"

#include <assert.h>
#include <string.h>

/* A move that wins is marked down only for missing a win in so many plies. A longer win that the
 * searches find need not be the shortest, so its length proves nothing. */
enum { SHORT_WIN = 3 };

enum { FIRST_SEARCH_SHARES = 3 };

_Static_assert(FIRST_SEARCH_SHARES + 1 + 2 + 3 == BSI_BUDGET_SHARES, "a move has one budget");

/* wins() and loses() include the wins and losses that are only likely. */
static bool wins(int score)
{
    return score >= BSI_LIKELY_WIN;
}

static bool loses(int score)
{
    return wins(-score);
}

/* The negamax step: `move`, and then the opponent's `pv`. A forced result is a ply further off. */
static bs_sequel back_up(bs_point move, const bs_sequel *pv)
{
    bs_sequel sequel = {.score = bsi_mate_nearer(-pv->score, -1),
                        .length = BSI_MIN(pv->length + 1, BS_MAX_SEQUEL),
                        .line = {move}};

    memcpy(sequel.line + 1, pv->line, (size_t)(sequel.length - 1) * sizeof *sequel.line);
    return sequel;
}

/* By the drop in the chance of winning, at the thresholds that bs_grade documents. */
static bs_grade grade_of(int played, int better)
{
    double loss = bs_score_chance(better) - bs_score_chance(played);

    assert(better > played);
    return (bs_grade)((loss >= 0.10) + (loss >= 0.20) + (loss >= 0.35));
}

/* Whether the difference is worth telling a player. */
static bool is_clearly_better(const bs_sequel *alternative, const bs_sequel *played)
{
    if (alternative->score <= played->score || loses(alternative->score))
        return false;
    if (wins(played->score))
        return alternative->score >= bsi_win_at(SHORT_WIN);
    return wins(alternative->score) || loses(played->score) ||
           grade_of(played->score, alternative->score) != BS_GRADE_GOOD;
}

/* The best move but `move` of a search for two lines. Where there is none, the others all lose,
 * unless the search was cut short before it came to them. */
static bs_sequel best_alternative(bs_engine *engine, const bs_choice *best, bs_point move)
{
    bs_choice choice;

    for (int rank = 0; bs_engine_line(engine, rank, &choice) == BS_OK; rank++)
        if (!bsi_same_point(choice.move, move))
            return bsi_sequel_of(&choice);

    bool whole = best->depth > 1 || bs_score_plies(best->score) != 0;
    return (bs_sequel){.score = whole ? -BS_GOMOKU_WIN : -BS_GOMOKU_MAX_ESTIMATE};
}

/* Scores the alternative again, from the position after it. */
static bs_status score_from_after(const bsi_analyser *analyser, bs_board *board,
                                  bs_sequel *alternative)
{
    bs_sequel pv;
    bs_status status = bs_board_play(board, alternative->line[0]);

    if (status != BS_OK)
        return status;
    status = bsi_analyse(analyser, board, &pv);
    bs_board_undo(board);
    *alternative = back_up(alternative->line[0], &pv);
    return status;
}

/* Makes sure of an alternative before it is recommended, and looks for another if it loses. */
static bs_status verify_alternative(const bsi_analyser *analyser, bs_board *board, bs_point move,
                                    bs_sequel *alternative)
{
    bs_choice next;
    bs_status status = score_from_after(analyser, board, alternative);

    if (status != BS_OK || !loses(alternative->score))
        return status;
    status = bsi_analyse_by_engine(analyser, board, 1, 1, &next);
    if (status != BS_OK)
        return status;
    if (loses(next.score)) {
        *alternative = bsi_sequel_of(&next);
        return BS_OK;
    }
    if (!bsi_same_point(next.move, move) && !bsi_same_point(next.move, alternative->line[0])) {
        *alternative = bsi_sequel_of(&next);
        status = score_from_after(analyser, board, alternative);
    }
    /* That the alternatives lose does not prove that all the other moves do. */
    if (bs_score_plies(alternative->score) < 0)
        alternative->score += BSI_UNPROVEN_OFFSET;
    return status;
}

/* The position before the move may have a proof, in `best`, that the one after it lacks. This gives
 * it to the move that it starts with. If even the best move loses, so does the one played. */
static void apply_proof(const bs_sequel *best, bs_sequel *played, bs_sequel *alternative)
{
    bool is_played = bsi_same_point(best->line[0], played->line[0]);

    if (bs_score_plies(best->score) == 0)
        return;
    if (!is_played)
        *alternative = *best;
    if (bs_score_plies(played->score) != 0)
        return;
    if (is_played)
        *played = *best;
    else if (loses(best->score))
        *played = (bs_sequel){.score = best->score, .length = 1, .line = {played->line[0]}};
}

bs_status bsi_judge_move(const bsi_analyser *analyser, bs_board *board, bs_point move,
                         bs_sequel *pv, bs_judgement *judgement)
{
    /* Step 1. Search for two lines, so that one of them is not the move played. */
    bs_choice choice;
    bs_status status = bsi_analyse_by_engine(analyser, board, 2, FIRST_SEARCH_SHARES, &choice);
    if (status != BS_OK)
        return status;

    bs_sequel played = back_up(move, pv);
    bs_sequel alternative = best_alternative(analyser->engine, &choice, move);
    bs_sequel best = bsi_sequel_of(&choice);

    /* Step 2. Unless the move played is proved to win, ask the solver whether one does. */
    if (bs_score_plies(played.score) <= 0)
        status = bsi_analyse_by_solver(analyser, board, &best);
    apply_proof(&best, &played, &alternative);

    /* Step 3. Verify an alternative that would mark the move down on an estimate alone. */
    if (status == BS_OK && !wins(alternative.score) && is_clearly_better(&alternative, &played))
        status = verify_alternative(analyser, board, move, &alternative);

    /* Step 4. Grade the move, and back the better of the two up to the move before. */
    assert(played.length > 0 && bsi_same_point(played.line[0], move));
    *judgement = (bs_judgement){.colour = bs_board_turn(board), .played = played};
    if (is_clearly_better(&alternative, &played)) {
        judgement->better = alternative;
        judgement->grade = grade_of(played.score, alternative.score);
        judgement->missed_win = wins(alternative.score) && !wins(played.score);
        judgement->allowed_win = loses(played.score);
    }
    *pv = alternative.score > played.score ? alternative : played;
    return status;
}
