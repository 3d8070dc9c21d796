/* lib/gomoku/review/judge.c: judges one move, with hindsight.
 *
 * A game is judged from its end, so the move played has the score that the rest of the game showed
 * it to have. One search, with half of the move's limits, finds its best rival. Searches from
 * different plies disagree a little, so before a move is blamed a second looks from after the
 * rival. If that shows the rival to lose as well, a third looks for another.
 *
 * Invariant: a score is in the band of proofs only if a search or the game itself has proved it. */
#include "gomoku/review/review.h"

#include "gomoku/engine/score.h"
#include "gomoku/record/record.h"

/* Longer wins are not always the shortest, so their lengths do not compare. */
enum { PLAIN_WIN = 3 };

/* These take in the wins and losses that are only likely. */
static bool wins(int score)
{
    return score >= BSI_LIKELY;
}

static bool loses(int score)
{
    return wins(-score);
}

/* Each line gets a quarter of the move's limits. */
static bs_status search(const bsi_judge *judge, const bs_board *board, int lines, bs_choice *choice)
{
    int64_t parts = 4 / lines;

    bs_engine_set(judge->engine, BS_OPT_LINES, lines);
    bs_engine_set(judge->engine, BS_OPT_TIME_LIMIT, BSI_MAX(judge->time / parts, judge->time > 0));
    bs_engine_set(judge->engine, BS_OPT_NODE_LIMIT,
                  BSI_MAX(judge->nodes / parts, judge->nodes > 0));
    return bs_engine_search(judge->engine, board, choice);
}

static bs_sequel sequel_of(const bs_choice *choice)
{
    bs_sequel sequel = {.score = choice->score, .length = BSI_MIN(choice->length, BS_MAX_SEQUEL)};

    memcpy(sequel.line, choice->line, (size_t)sequel.length * sizeof *sequel.line);
    return sequel;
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

bs_status bsi_outlook(const bsi_judge *judge, const bs_board *board, bs_sequel *outlook)
{
    bs_colour winner = bs_board_winner(board);
    bs_choice choice;

    *outlook = (bs_sequel){0};
    if (winner != BS_EMPTY)
        outlook->score = winner == bs_board_turn(board) ? BS_GOMOKU_WIN : -BS_GOMOKU_WIN;
    if (bs_board_over(board))
        return BS_OK;

    bs_status status = search(judge, board, 1, &choice);
    if (status == BS_OK)
        *outlook = sequel_of(&choice);
    return status;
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
            return sequel_of(&choice);

    bool whole = best->depth > 1 || bs_score_plies(best->score) != 0;
    return (bs_sequel){.score = whole ? -BS_GOMOKU_WIN : -BS_GOMOKU_MAX_ESTIMATE};
}

/* The rival loses, which does not prove that all the other moves do. */
static bs_status replace_rival(const bsi_judge *judge, const bs_board *board, bs_point move,
                               bs_sequel *rival)
{
    bs_sequel next;
    bs_status status = bsi_outlook(judge, board, &next);

    if (loses(next.score) ||
        (!bsi_same_point(next.line[0], move) && !bsi_same_point(next.line[0], rival->line[0])))
        *rival = next;
    else if (bs_score_plies(rival->score) != 0)
        rival->score += BSI_DOUBT;
    return status;
}

static bs_status check_rival(const bsi_judge *judge, bs_board *board, bs_point move,
                             bs_sequel *rival)
{
    bs_sequel outlook;
    bs_status status = bs_board_play(board, rival->line[0]);

    if (status != BS_OK)
        return status;
    status = bsi_outlook(judge, board, &outlook);
    bs_board_undo(board);
    *rival = leading_to(rival->line[0], &outlook);
    return status == BS_OK && loses(rival->score) ? replace_rival(judge, board, move, rival)
                                                  : status;
}

/* The search before the move may have a proof that the one after it missed. */
static void share_proof(const bs_choice *best, bs_sequel *played)
{
    if (bs_score_plies(best->score) == 0 || bs_score_plies(played->score) != 0)
        return;
    if (bsi_same_point(best->move, played->line[0]))
        *played = sequel_of(best);
    else if (loses(best->score))
        *played = (bs_sequel){.score = best->score, .length = 1, .line = {played->line[0]}};
}

bs_status bsi_judge_move(const bsi_judge *judge, bs_board *board, bs_point move, bs_sequel *outlook,
                         bs_judgement *judgement)
{
    bs_choice best;
    bs_status status = search(judge, board, 2, &best);
    if (status != BS_OK)
        return status;

    bs_sequel played = leading_to(move, outlook);
    bs_sequel rival = rival_of(judge->engine, &best, move);

    share_proof(&best, &played);
    if (!wins(rival.score) && is_clearly_better(&rival, &played))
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
