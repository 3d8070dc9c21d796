/* lib/gomoku/review/report.c: writes a review as a table of moves, a chart and totals.
 *
 * The chart is a bar chart of Black's chance of winning, drawn a row at a time. Invariant: the
 * output is ASCII, and no line ends in a space. */
#include "base/error.h"
#include "gomoku/board/notation.h"
#include "gomoku/review/handle.h"
#include "gomoku/review/wording.h"

#include <assert.h>

enum {
    CHART_WIDTH = 70,
    CHART_ROWS = 5, /* On each side of an even game. */
    TICK = 10       /* Columns between the move numbers under it. */
};

static void put_row(bsi_sink *out, size_t number, const bs_judgement *judgement)
{
    const bs_sequel *better = &judgement->better;
    char name[BS_POINT_TEXT_SIZE];

    bsi_put_format(out, "%4zu  %s %-4s %8s  %4d%%", number, bsi_side_name(judgement->colour),
                   bs_point_text(judgement->played.line[0], name),
                   bsi_format_score(judgement->played.score).text, bsi_black_percent(judgement));
    if (better->length > 0) {
        bsi_put_format(out, "  %-4s %7s  ", bs_point_text(better->line[0], name),
                       bsi_format_score(better->score).text);
        bsi_put_remark(out, judgement);
    }
    bsi_put_byte(out, '\n');
}

/* A short game has two columns for a move, and a long one skips moves but ends with its last. */
static size_t chart_width(const bs_review *review)
{
    return BSI_MIN(review->judged * (review->judged <= CHART_WIDTH / 2 ? 2 : 1), CHART_WIDTH);
}

/* The number of the last move that a column of the chart covers. */
static size_t move_in_column(const bs_review *review, size_t column)
{
    assert(column < chart_width(review));
    return bsi_first_judged(review) + ((column + 1) * review->judged - 1) / chart_width(review);
}

/* Bars stand on the row of an even game, or hang from it, in the leader's stones. */
static void put_chart_row(bsi_sink *out, const bs_review *review, int row)
{
    int spaces = 0;

    if (row % CHART_ROWS == 0)
        bsi_put_format(out, "%4d%% +", 50 + 50 * row / CHART_ROWS);
    else
        bsi_put(out, "      |");
    for (size_t column = 0; column < chart_width(review); column++) {
        int percent = bsi_black_percent(bs_review_move(review, move_in_column(review, column)));
        /* The bar's signed height in rows, rounded to the nearest. */
        int height = (percent * 2 * CHART_ROWS + 50) / 100 - CHART_ROWS;

        assert(height >= -CHART_ROWS && height <= CHART_ROWS);
        if (row < BSI_MIN(height, 0) || row > BSI_MAX(height, 0)) {
            spaces++;
            continue;
        }
        bsi_put_format(out, "%*s%c", spaces, "", "O-X"[1 + (row > 0) - (row < 0)]);
        spaces = 0;
    }
    bsi_put_byte(out, '\n');
}

static void put_chart(bsi_sink *out, const bs_review *review)
{
    bsi_put(out, "\nBlack's chance of winning\n");
    for (int row = CHART_ROWS; row >= -CHART_ROWS; row--)
        put_chart_row(out, review, row);
    bsi_put(out, " move  ");

    size_t start = out->length;
    bsi_put_format(out, "%zu", move_in_column(review, 0));
    for (size_t column = TICK - 1; column < chart_width(review); column += TICK)
        bsi_put_format(out, "%*zu", (int)(start + column + 1 - out->length),
                       move_in_column(review, column));
    bsi_put_byte(out, '\n');
}

static void put_totals(bsi_sink *out, const bs_review *review, bs_colour colour)
{
    size_t grades[BS_GRADE_BLUNDER + 1] = {0};
    size_t missed = 0;
    size_t allowed = 0;

    for (size_t i = 0; i < review->judged; i++) {
        const bs_judgement *judgement = &review->judgements[i];

        if (judgement->colour == colour) {
            grades[judgement->grade]++;
            missed += judgement->missed_win;
            allowed += judgement->allowed_win;
        }
    }
    bsi_put_format(out, "%s %13zu %9zu %9zu %12zu %13zu\n", bsi_side_name(colour),
                   grades[BS_GRADE_INACCURACY], grades[BS_GRADE_MISTAKE], grades[BS_GRADE_BLUNDER],
                   missed, allowed);
}

static void put_report(bsi_sink *out, const bs_review *review)
{
    bsi_put_format(out, "rule=%s\n", bs_rule_name(bs_board_rule(review->game)));
    if (review->judged == 0)
        return;
    bsi_put(out, "\nMove  Played        Score  Black  Better Score  Remark\n");
    for (size_t i = bsi_first_judged(review); i <= bs_board_move_count(review->game); i++)
        put_row(out, i, bs_review_move(review, i));
    put_chart(out, review);
    bsi_put(out, "\n       Inaccuracies  Mistakes  Blunders  Wins missed  Wins allowed\n");
    put_totals(out, review, BS_BLACK);
    put_totals(out, review, BS_WHITE);
}

bs_status bs_review_write(bs_review *review, FILE *stream)
{
    bs_status status = bsi_review_ready(review);
    if (status != BS_OK)
        return status;
    if (!stream)
        return bsi_fail(&review->error, BS_EINVAL, "the stream is NULL");

    bsi_sink out = bsi_sink_stream(stream);
    put_report(&out, review);
    return bsi_sink_flush(&out, &review->error);
}
