/* lib/gomoku/review/opening.c: finds where a record's opening ends and its play begins.
 *
 * Under a swap rule the first stones are meant to be even, so an engine that plays to win would
 * blame them. Where the players' choices are not known, only the stones that the rule always lays
 * out are passed over. */
#include "gomoku/opening/opening.h"
#include "base/compiler.h"
#include "gomoku/record/property.h"
#include "gomoku/record/rule.h"

#include <boardsearch/gomoku/review.h>

/* The most exact account decides: a saved opening, then a count of stones, then the rule's name. */
static int64_t stones_stated(const bs_record *record)
{
    bs_opening saved = {.size = sizeof saved};
    const char *text = bs_record_text(record, BS_ROOT_NODE, "OPENING", 0);
    int64_t stones = 0;

    if (bs_opening_parse(text, &saved, NULL) == BS_OK)
        return bsi_opening_length(&saved);

    text = bs_record_text(record, BS_ROOT_NODE, BSI_OPENING_STONES, 0);
    bsi_span count = bsi_span_of(text ? text : "");
    if (bsi_span_take_number(&count, &stones))
        return BSI_MIN(stones, BS_BOARD_MAX_POINTS);

    for (int next = record->nodes[BS_ROOT_NODE].value;
         stones == 0 && (text = bsi_next_text(record, &next, "RU"));)
        stones = bsi_opening_stones_named(text);
    return stones;
}

size_t bs_review_first_move(const bs_record *record, const bs_opening *opening)
{
    if (!record)
        return 1;

    int64_t stones = opening ? bsi_opening_length(opening) : stones_stated(record);
    /* Some programs record an opening's stones as set-up. */
    return (size_t)BSI_MAX(stones - record->main.setup_count, 0) + 1;
}
