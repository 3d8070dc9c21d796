/* lib/gomoku/opening/state.h: an opening in progress, as the rule's referee sees it.
 *
 * A state is a plain value, so the engine can copy one and try what may follow.
 *
 * Invariant: a state is reached from the start of its table by actions that the rule allows. */
#ifndef BSI_OPENING_STATE_H
#define BSI_OPENING_STATE_H

#include "gomoku/opening/steps.h"

enum { BSI_OPENING_STONES = 5 }; /* The most that any rule lays out. */

typedef struct bsi_opening_state {
    const bsi_opening_step *steps; /* The rule's table. */
    const bsi_opening_step *step;  /* The row that is due. */
    int size;                      /* Of the board. */
    bs_opening opening;            /* What has been decided, declared and offered. */
    int stone_count;
    bs_point stones[BSI_OPENING_STONES]; /* Black's first, and then the colours in turn. */
    bool swapped;                        /* The second player holds Black. */
    bs_stage last;                       /* Of the last action; BS_STAGE_PLAY before the first. */
} bsi_opening_state;

/* Copies the caller's opening. Returns BS_EINVAL if a field is out of range. */
bs_status bsi_opening_read(bs_opening *ours, const bs_opening *theirs, bs_error *error);

/* The reverse, which keeps the caller's `size`. Returns BS_EINVAL if that is too small. */
bs_status bsi_opening_write(bs_opening *theirs, const bs_opening *ours, bs_error *error);

/* The state before the first action of a rule that exists. */
bsi_opening_state bsi_opening_start(bs_opening_rule rule, int size);

/* Checks the caller's opening and board against each other, and finds where they stand. Returns
 * BS_OK or BS_EINVAL. */
bs_status bsi_opening_replay(const bs_opening *opening, const bs_board *board,
                             bsi_opening_state *state, bs_error *error);

/* Whether the action is allowed now. Once the opening is over the board is the judge of moves. */
bs_status bsi_opening_check(const bsi_opening_state *state, bs_action action, bs_error *error);

/* Carries out an action that is allowed. */
void bsi_opening_advance(bsi_opening_state *state, bs_action action);

/* The turn that is due, where `to_move` is the colour of the next stone. */
bs_turn bsi_opening_due(const bsi_opening_state *state, bs_colour to_move);

#endif
