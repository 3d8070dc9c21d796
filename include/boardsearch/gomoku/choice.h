/* What the Gomoku searches answer: a move, its score and its line. */
#ifndef BOARDSEARCH_GOMOKU_CHOICE_H
#define BOARDSEARCH_GOMOKU_CHOICE_H

#include <boardsearch/gomoku/board.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A score is for the side to move. A forced win in n plies scores BS_GOMOKU_WIN - n and a forced
 * loss the negative of that; all other scores are within BS_GOMOKU_MAX_ESTIMATE of zero. */
#define BS_GOMOKU_WIN 30000
#define BS_GOMOKU_MAX_ESTIMATE 20000

#define BS_MAX_LINE BS_BOARD_MAX_POINTS

/* A move and the reasons for it. */
typedef struct bs_choice {
    bs_point move;
    int score;
    int depth; /* The last that was searched in full. */
    uint64_t nodes;
    int64_t milliseconds;
    int length;
    bs_point line[BS_MAX_LINE]; /* The play that the search expects, starting with `move`. */
} bs_choice;

#ifdef __cplusplus
}
#endif

#endif
