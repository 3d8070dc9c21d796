/* lib/gomoku/opening/steps.c: the tables of the opening rules, as boardsearch-rules(7) states them.
 *
 * Invariant: a step leads only to later rows, so every opening ends, and no path through a table
 * has more than BS_MAX_DECISIONS decisions. */
#include "gomoku/opening/steps.h"

static const bsi_opening_step free_opening[] = {{.stage = BS_STAGE_PLAY}};

static const bsi_opening_step swap2[] = {
    [0] = {BS_STAGE_PLACE, BS_BLACK, .stones = 3},
    [1] = {BS_STAGE_DECIDE, BS_WHITE,
           .after = {[BS_TAKE_BLACK] = 4, [BS_TAKE_WHITE] = 4, [BS_ADD_TWO] = 2}},
    [2] = {BS_STAGE_PLACE, BS_WHITE, .stones = 2},
    [3] = {BS_STAGE_DECIDE, BS_BLACK, .after = {[BS_TAKE_BLACK] = 4, [BS_TAKE_WHITE] = 4}},
    [4] = {.stage = BS_STAGE_PLAY},
};

const bsi_opening_step *bsi_opening_steps(bs_opening_rule rule)
{
    switch (rule) {
    case BS_OPENING_FREE:
        return free_opening;
    case BS_OPENING_SWAP2:
        return swap2;
    }
    return NULL;
}
