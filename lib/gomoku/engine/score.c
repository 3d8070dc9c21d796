/* lib/gomoku/engine/score.c: turns a score into plies to the end, or a chance of winning.
 *
 * The network is trained so that its value is the log-odds of winning, times a constant. An
 * estimate is that value, damped. */
#include "gomoku/engine/score.h"

#include "gomoku/nnue/network.h"

#include <stdlib.h>

int bs_score_plies(int score)
{
    if (score > BS_GOMOKU_MAX_ESTIMATE)
        return BS_GOMOKU_WIN - score;
    if (score < -BS_GOMOKU_MAX_ESTIMATE)
        return -BS_GOMOKU_WIN - score;
    return 0;
}

/* The logistic function, with e^x as (1 + x/n)^n so as to need no maths library. */
double bs_score_chance(int score)
{
    enum { SQUARINGS = 20 };

    if (score > BS_GOMOKU_MAX_ESTIMATE || score < -BS_GOMOKU_MAX_ESTIMATE)
        return score > 0;

    double logit = (double)bsi_undamped(abs(score)) / BSI_SCORE_PER_LOGIT;
    double odds = 1 + logit / (1 << SQUARINGS);
    for (int i = 0; i < SQUARINGS; i++)
        odds *= odds;
    return (score < 0 ? 1 : odds) / (1 + odds);
}
