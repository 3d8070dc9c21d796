/* lib/gomoku/review/review.h: the inside of a review. */
#ifndef BSI_REVIEW_H
#define BSI_REVIEW_H

#include "base/text/sink.h"
#include "gomoku/board/notation.h"

#include <boardsearch/gomoku/review.h>

#include <stdatomic.h>

/* The two searchers, and the limits for one move, each 0 for none. */
typedef struct bsi_judge {
    bs_engine *engine;
    bs_solver *solver;
    int64_t time;
    int64_t nodes;
} bsi_judge;

struct bs_review {
    bsi_judge judge;
    bool limited; /* The caller has set a time, node or depth limit. */
    size_t first_move;
    bs_review_progress *progress;
    void *context;
    atomic_bool busy;
    atomic_bool stopping; /* Ends the solver's runs until the engine has reported the stop. */

    bs_board *game;           /* NULL before the first run. */
    bs_judgement *judgements; /* From the game's last move backwards. */
    size_t judged;

    bs_allocator allocator;
    bs_error error;
};

/* Returns BS_OK, BS_EINVAL for NULL, BS_EBUSY, or BS_ESTATE if the review has not run. */
bs_status bsi_review_ready(bs_review *review);

/* The number of the earliest move that has been judged. */
static inline size_t bsi_first_judged(const bs_review *review)
{
    return bs_board_move_count(review->game) - review->judged + 1;
}

/* outlook.c. An outlook is the best that the side to move has. These return as a search does, and
 * leave the board as it was. A move's limits are spent in shares. */
enum { BSI_SHARES = 9 };

bs_status bsi_review_search(const bsi_judge *judge, const bs_board *board, int lines, int shares,
                            bs_choice *choice);
bs_sequel bsi_sequel_of(const bs_choice *choice);

/* Unless *best is proved, spends a share on the solver, and replaces it with any win found. */
bs_status bsi_review_prove(const bsi_judge *judge, bs_board *board, bs_sequel *best);

/* The outlook on a board whose game may be over, for two shares. */
bs_status bsi_outlook(const bsi_judge *judge, bs_board *board, bs_sequel *outlook);

/* judge.c. Judges `move` on `board`, and turns the outlook after it into the one before it. */
bs_status bsi_judge_move(const bsi_judge *judge, bs_board *board, bs_point move, bs_sequel *outlook,
                         bs_judgement *judgement);

/* words.c */
int bsi_black_percent(const bs_judgement *judgement); /* Black's chance after the move. */

/* An integer; win:PLIES or loss:PLIES; or for what is only likely, "win?" or "loss?". */
typedef struct bsi_score_text {
    char text[16];
} bsi_score_text;

bsi_score_text bsi_worded(int score);

/* What was wrong with a move that has a better one. */
void bsi_put_remark(bsi_sink *out, const bs_judgement *judgement);

#endif
