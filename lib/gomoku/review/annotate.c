/* lib/gomoku/review/annotate.c: adds a review to a record, as SGF's comments, marks and variations.
 *
 * The work is done on a copy, which is swapped in at the end, so a failure leaves the record as it
 * was. Invariant: a variation opens with another move than the one played, so the main line never
 * changes. */
#include "base/error.h"
#include "base/memory.h"
#include "gomoku/board/board.h"
#include "gomoku/record/record.h"
#include "gomoku/review/handle.h"
#include "gomoku/review/wording.h"

#include <assert.h>

/* Opens our line of a comment, by which a later review finds and replaces it. */
#define HEADING "Review: score "

/* Writes our line of a comment: the score, and for a poor move the remark and the better one. */
static void put_finding(bsi_sink *out, const bs_judgement *judgement)
{
    const bs_sequel *played = &judgement->played;
    char name[BS_POINT_TEXT_SIZE];

    bsi_put_format(out, HEADING "%s, Black %d%%", bsi_format_score(played->score).text,
                   bsi_black_percent(judgement));
    if (judgement->better.length == 0)
        return;
    bsi_put(out, "; ");
    bsi_put_remark(out, judgement);
    for (int i = 1; judgement->allowed_win && i < played->length; i++)
        bsi_put_format(out, "%s%s%s", i == 1 ? " (" : " ", bs_point_text(played->line[i], name),
                       i == played->length - 1 ? ")" : "");
    bsi_put_format(out, "; better is %s, score %s", bs_point_text(judgement->better.line[0], name),
                   bsi_format_score(judgement->better.score).text);
}

/* The node's comments, without the lines of earlier reviews, and then the finding. */
static void put_comment(bsi_sink *out, const bs_record *record, bs_node node,
                        const bs_judgement *judgement)
{
    const char *text;

    for (int next = record->nodes[node].value; (text = bsi_next_text(record, &next, "C"));)
        while (*text) {
            size_t length = strcspn(text, "\n");

            if (strncmp(text, HEADING, strlen(HEADING)) != 0)
                bsi_put_format(out, "%.*s\n", (int)length, text);
            text += length + (text[length] == '\n');
        }
    put_finding(out, judgement);
}

static bs_status add_comment(bs_record *record, bs_node node, const bs_judgement *judgement)
{
    /* The first pass only measures the text. */
    bsi_sink out = bsi_sink_memory(NULL, 0);

    put_comment(&out, record, node, judgement);
    char *text = bsi_alloc(&record->allocator, out.length + 1, 1);
    if (!text)
        return bsi_fail(&record->error, BS_ENOMEM, "no memory for a comment");
    out = bsi_sink_memory(text, out.length + 1);
    put_comment(&out, record, node, judgement);

    assert(out.length == strlen(text));
    bs_status status = bs_record_set_text(record, node, "C", text);
    bsi_free(&record->allocator, text);
    return status;
}

/* SGF allows a move one of the marks bad, doubtful, interesting and tesuji. One that it already has
 * stays. */
static bs_status add_mark(bs_record *record, bs_node node, bs_grade grade)
{
    static const char *const names[] = {"BM", "DO", "IT", "TE"};

    for (size_t i = 0; i < BSI_LENGTH(names); i++)
        if (grade == BS_GRADE_GOOD || bs_record_text(record, node, names[i], 0))
            return BS_OK;
    if (grade == BS_GRADE_INACCURACY)
        return bs_record_set_text(record, node, "DO", "");
    return bs_record_set_text(record, node, "BM", grade == BS_GRADE_BLUNDER ? "2" : "1");
}

/* Adds the better line, if there is one, as a sibling of the move played. */
static bs_status add_variation(bs_record *record, bs_node node, const bs_judgement *judgement)
{
    bs_node at = record->nodes[node].parent;
    bs_status status = BS_OK;

    /* The parent is another position if this node sets stones up, or follows an implied pass. */
    if (bsi_has_setup(record, node) || bsi_turn_after(record, at) != judgement->colour)
        return BS_OK;
    for (int i = 0; i < judgement->better.length && status == BS_OK; i++)
        status = bsi_record_follow(record, at, judgement->better.line[i], &at);
    return status;
}

static bs_status annotate_move(bs_record *record, bs_node node, const bs_judgement *judgement)
{
    /* An implied pass has no node of its own. */
    if (bs_record_move(record, node, NULL) != judgement->colour)
        return BS_OK;

    bs_status status = add_comment(record, node, judgement);
    if (status == BS_OK)
        status = add_mark(record, node, judgement->grade);
    return status == BS_OK ? add_variation(record, node, judgement) : status;
}

static bool is_same_game(const bs_board *a, const bs_board *b)
{
    return a->size == b->size && a->turn == b->turn &&
           memcmp(&a->grid, &b->grid, sizeof a->grid) == 0 &&
           (a->move_count == 0 ||
            memcmp(a->moves, b->moves, a->move_count * sizeof *a->moves) == 0);
}

/* Returns BS_OK if the record's main line starts with the game that was reviewed. */
static bs_status check_game(bs_review *review, const bs_record *record)
{
    bs_board *board;
    bs_status status =
        bs_record_board(&board, record, review->game->move_count, &review->allocator, NULL);
    bool same = status == BS_OK && is_same_game(board, review->game);

    bs_board_free(board);
    if (status == BS_ENOMEM)
        return bsi_fail(&review->error, BS_ENOMEM, "no memory to replay the record");
    return same ? BS_OK
                : bsi_fail(&review->error, BS_EINVAL, "the record is not of the game reviewed");
}

bs_status bs_review_annotate(bs_review *review, bs_record *record)
{
    bs_status status = bsi_review_ready(review);
    if (status == BS_OK)
        status = check_game(review, record);
    if (status != BS_OK)
        return status;

    bs_record *copy = bsi_record_copy(record);
    if (!copy)
        return bsi_fail(&review->error, BS_ENOMEM, "no memory for the record's comments");
    for (size_t i = bsi_first_judged(review); i <= review->game->move_count && status == BS_OK; i++)
        status = annotate_move(copy, bs_record_node(copy, i), bs_review_move(review, i));
    if (status == BS_OK) {
        bs_record old = *record;

        *record = *copy;
        *copy = old;
    } else {
        review->error = copy->error;
    }
    bs_record_free(copy);
    return status;
}
