/* lib/gomoku/engine/score.h: the bands of the search's scores.
 *
 * A selective search can see every move that it tried lose without having tried them all. Such a
 * loss is only likely. It has a band of its own, so that a score in the top band is a proof. */
#ifndef BSI_SCORE_H
#define BSI_SCORE_H

#include <boardsearch/gomoku/engine.h>

enum {
    BSI_INFINITE = BS_GOMOKU_WIN + 1,
    BSI_PROVEN = BS_GOMOKU_WIN - 2000,                  /* The least of the proven wins. */
    BSI_DOUBT = BS_GOMOKU_WIN - BS_GOMOKU_MAX_ESTIMATE, /* From a proven win to a likely one. */
    BSI_LIKELY_WIN = BSI_PROVEN - BSI_DOUBT,            /* The least of the likely wins. */
    BSI_MAX_VALUE = 4000                                /* Of the network. */
};

static inline int bsi_win_at(int ply)
{
    return BS_GOMOKU_WIN - ply;
}

static inline bool bsi_is_decisive(int score)
{
    return score >= BSI_LIKELY_WIN || score <= -BSI_LIKELY_WIN;
}

/* The score with its win or loss `plies` nearer. */
static inline int bsi_nearer(int score, int plies)
{
    if (!bsi_is_decisive(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

#endif
