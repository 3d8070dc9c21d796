/* lib/gomoku/opening/steps.h: each opening rule as a table of steps.
 *
 * A table is a small state machine that starts at its first row and ends at a row of
 * BS_STAGE_PLAY. A new rule is a new table, and opening.c knows no rule by name. */
#ifndef BSI_OPENING_STEPS_H
#define BSI_OPENING_STEPS_H

#include <boardsearch/gomoku/opening.h>

enum { BSI_DECISION_KINDS = BS_ADD_TWO + 1 };

typedef struct bsi_opening_step {
    bs_stage stage;
    bs_colour actor; /* The step belongs to the player who holds this colour at the time. */
    int stones;      /* How many to place, after which the next row follows. */
    int after[BSI_DECISION_KINDS]; /* The row that each decision leads to; 0 if it is barred. */
} bsi_opening_step;

/* The rule's table, or NULL if there is no such rule. */
const bsi_opening_step *bsi_opening_steps(bs_opening_rule rule);

#endif
