/* lib/minimax/score.h: negamax's arithmetic, for scores that count the plies to a win.
 *
 * Invariant: a score belongs to one state. It is for the side to move there and counts plies from
 * there, so it can be stored as it is and used wherever the state comes up again. */
#ifndef BSI_MINIMAX_SCORE_H
#define BSI_MINIMAX_SCORE_H

#include <boardsearch/minimax.h>

/* No game lasts long enough to score this. As a bound, it says "a win, however late". */
enum { BSI_SLOWEST_WIN = BS_MINIMAX_MAX_ESTIMATE + 1 };

_Static_assert(BS_MINIMAX_WIN - 2 * BS_MINIMAX_MAX_PLIES > BSI_SLOWEST_WIN,
               "every win must outscore every estimate");

/* Whether the score is a win or a loss. */
static inline bool bsi_is_forced(int score)
{
    return score >= BSI_SLOWEST_WIN || score <= -BSI_SLOWEST_WIN;
}

/* What a state's score is worth to the player who moved there: a ply further from the end, and
 * negated unless that player moves `again`. */
static inline int bsi_score_to_parent(int score, bool again)
{
    score += (score < -BSI_SLOWEST_WIN) - (score > BSI_SLOWEST_WIN);
    return again ? score : -score;
}

/* The inverse of that. */
static inline int bsi_score_to_child(int score, bool again)
{
    score += (score > BSI_SLOWEST_WIN) - (score < -BSI_SLOWEST_WIN);
    return again ? score : -score;
}

/* The null window for a child. With `again`, the move is worth at least `target` if the child's
 * score reaches the result; without, if it does not. */
static inline int bsi_target_for_child(int target, bool again)
{
    target += (target > BSI_SLOWEST_WIN) - (target <= -BSI_SLOWEST_WIN);
    return again ? target : 1 - target;
}

#endif
