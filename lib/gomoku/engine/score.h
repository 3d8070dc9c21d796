/* lib/gomoku/engine/score.h: the bands of the search's scores.
 *
 * From zero outwards they are estimates, likely wins and proven wins, the last two counting their
 * plies like mate scores in chess. A selective search can see every move that it tried lose without
 * having tried them all. Such a loss is only likely.
 *
 * Invariant: a score in the top band is a proof. */
#ifndef BSI_SCORE_H
#define BSI_SCORE_H

#include "base/compiler.h"

#include <boardsearch/gomoku/engine.h>

enum {
    BSI_INFINITE = BS_GOMOKU_WIN + 1,
    BSI_PROVEN = BS_GOMOKU_WIN - 2000, /* The least of the proven wins. */
    BSI_UNPROVEN_OFFSET =
        BS_GOMOKU_WIN - BS_GOMOKU_MAX_ESTIMATE,        /* From a proven win to a likely one. */
    BSI_LIKELY_WIN = BSI_PROVEN - BSI_UNPROVEN_OFFSET, /* The least of the likely wins. */
    BSI_MAX_VALUE = 4000,                              /* The largest static evaluation. */
    BSI_DECIDED = 700, /* An estimate this far from even wins 97 games in 100. */
    BSI_DAMPING = 3    /* Past that, a score grows this many times as slowly as the value. */
};

_Static_assert(BSI_MAX_VALUE < BSI_LIKELY_WIN, "an evaluation must not pass for a win");

/* The score for a value of the network. Among decided positions the differences are mostly noise,
 * and a search that chased them would put off the proof. */
static inline int bsi_damped(int value)
{
    int bounded = BSI_CLAMP(value, -BSI_DECIDED, BSI_DECIDED);

    return BSI_CLAMP(bounded + (value - bounded) / BSI_DAMPING, -BSI_MAX_VALUE, BSI_MAX_VALUE);
}

/* The reverse, to within rounding. */
static inline int bsi_undamped(int score)
{
    int bounded = BSI_CLAMP(score, -BSI_DECIDED, BSI_DECIDED);

    return bounded + (score - bounded) * BSI_DAMPING;
}

/* The score of making a five `ply` plies from the root. */
static inline int bsi_win_at(int ply)
{
    return BS_GOMOKU_WIN - ply;
}

/* Whether the score is a win or a loss, proven or likely. */
static inline bool bsi_is_decisive(int score)
{
    return score >= BSI_LIKELY_WIN || score <= -BSI_LIKELY_WIN;
}

/* The score with its win or loss `plies` nearer. */
static inline int bsi_mate_nearer(int score, int plies)
{
    if (!bsi_is_decisive(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

#endif
