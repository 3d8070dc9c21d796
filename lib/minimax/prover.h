/* lib/minimax/prover.h: a worker that proves one bound on a state's score under perfect play.
 *
 * Invariant: a test leaves the root state as it found it, however the test ends. */
#ifndef BSI_MINIMAX_PROVER_H
#define BSI_MINIMAX_PROVER_H

#include "minimax/stack.h"

/* Asks whether the state that `line` leads to from the root scores at least `target`. */
typedef struct bsi_prover_task {
    const int *line;
    int length;
    int target;
} bsi_prover_task;

typedef struct bsi_prover_answer {
    int lower; /* At least the target, or else `upper` is below it. */
    int upper;
    bool over;       /* The game has ended there. */
    int move;        /* Unless it has: a move that reaches the target, if any does. */
    int move_lower;  /* The least that the move is worth. A loss if there is no such move. */
    bool move_again; /* Whether that move keeps the turn. */
    bool line_again; /* Whether the last move of the line did. */
} bsi_prover_answer;

typedef struct bsi_prover {
    bsi_minimax_worker worker;
    uint64_t salt; /* Goes into every key, and so hides entries that this call may not use. */
    bool seen_win; /* The game has wins and losses, and not only margins. */
    bsi_prover_answer answer;
    bsi_order_trial trial;
    bsi_prover_stack stack;
} bsi_prover;

/* The job for a bsi_prover and a bsi_prover_task. */
void bsi_prover_job(bsi_minimax_worker *worker, const void *task);

#endif
