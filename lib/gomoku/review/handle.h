/* lib/gomoku/review/handle.h: the review's handle, with its options and its findings.
 *
 * The engine and the solver serve the review's run control, so one stop reaches both. Invariant:
 * `judgements` holds the last `judged` moves of `game`, and each of them is complete. */
#ifndef BSI_REVIEW_HANDLE_H
#define BSI_REVIEW_HANDLE_H

#include "gomoku/review/analysis.h"

struct bs_review {
    bsi_control control; /* Its node and time limits are for each move. */
    bsi_analyser analyser;
    bool limited; /* The caller has set a time, node or depth limit. */
    size_t first_move;
    bs_review_progress *progress;
    void *context;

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

#endif
