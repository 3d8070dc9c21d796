/* lib/gomoku/review/wording.h: the wording that the report and the SGF comments share.
 *
 * Invariant: it is ASCII, and never words a likely result as a proved one. */
#ifndef BSI_REVIEW_WORDING_H
#define BSI_REVIEW_WORDING_H

#include "base/text/sink.h"

#include <boardsearch/gomoku/review.h>

/* Black's chance of winning after the move. */
int bsi_black_percent(const bs_judgement *judgement);

/* An integer; win:PLIES or loss:PLIES; or for what is only likely, "win?" or "loss?". */
typedef struct bsi_score_text {
    char text[16];
} bsi_score_text;

bsi_score_text bsi_format_score(int score);

/* What was wrong with a move that has a better one. */
void bsi_put_remark(bsi_sink *out, const bs_judgement *judgement);

#endif
