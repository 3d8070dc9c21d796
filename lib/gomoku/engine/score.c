/* lib/gomoku/engine/score.c: scores in the caller's terms. */
#include "gomoku/engine/score.h"

int bs_score_plies(int score)
{
    if (score > BS_GOMOKU_MAX_ESTIMATE)
        return BS_GOMOKU_WIN - score;
    if (score < -BS_GOMOKU_MAX_ESTIMATE)
        return -BS_GOMOKU_WIN - score;
    return 0;
}
