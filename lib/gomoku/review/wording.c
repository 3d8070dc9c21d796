/* lib/gomoku/review/wording.c: puts scores, chances and judgements into words.
 *
 * Invariant: a chance of 0% or 100%, and the word "forced", are kept for what is proved. */
#include "gomoku/review/wording.h"

#include "base/compiler.h"
#include "gomoku/engine/score.h"

#include <assert.h>
#include <stdlib.h>

int bsi_black_percent(const bs_judgement *judgement)
{
    int score = judgement->colour == BS_BLACK ? judgement->played.score : -judgement->played.score;
    int percent = (int)(bs_score_chance(score) * 100 + 0.5);

    return bs_score_plies(score) != 0 ? percent : BSI_CLAMP(percent, 1, 99);
}

bsi_score_text bsi_format_score(int score)
{
    bsi_score_text words;
    int plies = bs_score_plies(score);
    const char *result = score > 0 ? "win" : "loss";

    if (plies != 0)
        (void)snprintf(words.text, sizeof words.text, "%s:%d", result, abs(plies));
    else if (bsi_is_decisive(score))
        (void)snprintf(words.text, sizeof words.text, "%s?", result);
    else
        (void)snprintf(words.text, sizeof words.text, "%d", score);
    return words;
}

/* `start` is where the remark began, so that only a later clause gets a comma. */
static void put_forced_win(bsi_sink *out, size_t start, const char *verb, int score)
{
    bsi_put_format(out, "%s%s a %s win", out->length > start ? ", " : "", verb,
                   bs_score_plies(score) != 0 ? "forced" : "likely");
}

void bsi_put_remark(bsi_sink *out, const bs_judgement *judgement)
{
    static const char *const grades[] = {"", "inaccuracy", "mistake", "blunder"};
    size_t start = out->length;

    assert(judgement->better.length > 0 && (size_t)judgement->grade < BSI_LENGTH(grades));
    bsi_put(out, grades[judgement->grade]);
    if (judgement->missed_win)
        put_forced_win(out, start, "misses", judgement->better.score);
    if (bs_score_plies(judgement->played.score) == -1) /* Only a foul loses on the spot. */
        bsi_put(out, out->length > start ? ", is forbidden" : "is forbidden");
    else if (judgement->allowed_win)
        put_forced_win(out, start, "allows", judgement->played.score);
    if (out->length == start)
        bsi_put(out, "misses a quicker win");
}
