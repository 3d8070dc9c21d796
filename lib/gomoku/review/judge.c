/* lib/gomoku/review/judge.c: judges one move, with hindsight.
 *
 * A game is judged from its end, so the move played has the score that the rest of the game showed
 * it to have. A search and the solver, with four shares of the move's limits, find its best rival.
 * Searches from different plies disagree a little, so before a move is blamed two shares look from
 * after the rival. If that shows it to lose as well, the last three find and check another.
 *
 * Invariant: a score is in the band of proofs only if a search or the game itself has proved it. */
#include "gomoku/review/review.h"

#include "gomoku/engine/score.h"

#include <string.h>

/* Longer wins are not always the shortest, so their lengths do not compare. */
enum { PLAIN_WIN = 3 };

enum { FIRST_SEARCH_SHARES = 3 };

/* These take in the wins and losses that are only likely. */
static bool wins(int score)
{
    return score >= BSI_LIKELY_WIN;
}

static bool loses(int score)
{
    return wins(-score);
}

/* `move`, which leaves the opponent with `outlook`. A forced result is now a ply further off. */
static bs_sequel leading_to(bs_point move, const bs_sequel *outlook)
{
    bs_sequel sequel = {.score = bsi_nearer(-outlook->score, -1),
                        .length = BSI_MIN(outlook->length + 1, BS_MAX_SEQUEL),
                        .line = {move}};

    memcpy(sequel.line + 1, outlook->line, (size_t)(sequel.length - 1) * sizeof *sequel.line);
    return sequel;
}

static bs_grade grade_of(int played, int better)
{
    double loss = bs_score_chance(better) - bs_score_chance(played);

    return (bs_grade)((loss >= 0.10) + (loss >= 0.20) + (loss >= 0.35));
}

/* Whether the difference is worth telling a player. */
static bool is_clearly_better(const bs_sequel *rival, const bs_sequel *played)
{
    if (rival->score <= played->score || loses(rival->score))
        return false;
    if (wins(played->score))
        return rival->score >= bsi_win_at(PLAIN_WIN);
    return wins(rival->score) || loses(played->score) ||
           grade_of(played->score, rival->score) != BS_GRADE_GOOD;
}

/* The best move but `move` of a search for two lines. Where there is none, the others all lose,
 * unless the search was cut short before it came to them. */
static bs_sequel rival_of(bs_engine *engine, const bs_choice *best, bs_point move)
{
    bs_choice choice;

    for (int rank = 0; bs_engine_line(engine, rank, &choice) == BS_OK; rank++)
        if (!bsi_same_point(choice.move, move))
            return bsi_sequel_of(&choice);

    bool whole = best->depth > 1 || bs_score_plies(best->score) != 0;
    return (bs_sequel){.score = whole ? -BS_GOMOKU_WIN : -BS_GOMOKU_MAX_ESTIMATE};
}

/* Scores the rival again, from the position after it. */
static bs_status look_behind(const bsi_judge *judge, bs_board *board, bs_sequel *rival)
{
    bs_sequel outlook;
    bs_status status = bs_board_play(board, rival->line[0]);

    if (status != BS_OK)
        return status;
    status = bsi_outlook(judge, board, &outlook);
    bs_board_undo(board);
    *rival = leading_to(rival->line[0], &outlook);
    return status;
}

static bs_status check_rival(const bsi_judge *judge, bs_board *board, bs_point move,
                             bs_sequel *rival)
{
    bs_choice next;
    bs_status status = look_behind(judge, board, rival);

    if (status != BS_OK || !loses(rival->score))
        return status;
    status = bsi_review_search(judge, board, 1, 1, &next);
    if (status != BS_OK)
        return status;
    if (loses(next.score)) {
        *rival = bsi_sequel_of(&next);
        return BS_OK;
    }
    if (!bsi_same_point(next.move, move) && !bsi_same_point(next.move, rival->line[0])) {
        *rival = bsi_sequel_of(&next);
        status = look_behind(judge, board, rival);
    }
    /* That the rivals lose does not prove that all the other moves do. */
    if (bs_score_plies(rival->score) < 0)
        rival->score += BSI_DOUBT;
    return status;
}

/* The position before the move may have a proof that the one after it lacks. */
static void share_proof(const bs_sequel *best, bs_sequel *played, bs_sequel *rival)
{
    bool is_played = bsi_same_point(best->line[0], played->line[0]);

    if (bs_score_plies(best->score) == 0)
        return;
    if (!is_played)
        *rival = *best;
    if (bs_score_plies(played->score) != 0)
        return;
    if (is_played)
        *played = *best;
    else if (loses(best->score))
        *played = (bs_sequel){.score = best->score, .length = 1, .line = {played->line[0]}};
}

bs_status bsi_judge_move(const bsi_judge *judge, bs_board *board, bs_point move, bs_sequel *outlook,
                         bs_judgement *judgement)
{
    bs_choice choice;
    bs_status status = bsi_review_search(judge, board, 2, FIRST_SEARCH_SHARES, &choice);
    if (status != BS_OK)
        return status;

    bs_sequel played = leading_to(move, outlook);
    bs_sequel rival = rival_of(judge->engine, &choice, move);
    bs_sequel best = bsi_sequel_of(&choice);

    if (bs_score_plies(played.score) <= 0)
        status = bsi_review_prove(judge, board, &best);
    share_proof(&best, &played, &rival);
    if (status == BS_OK && !wins(rival.score) && is_clearly_better(&rival, &played))
        status = check_rival(judge, board, move, &rival);

    *judgement = (bs_judgement){.colour = bs_board_turn(board), .played = played};
    if (is_clearly_better(&rival, &played)) {
        judgement->better = rival;
        judgement->grade = grade_of(played.score, rival.score);
        judgement->missed_win = wins(rival.score) && !wins(played.score);
        judgement->allowed_win = loses(played.score);
    }
    *outlook = rival.score > played.score ? rival : played;
    return status;
}
