/* lib/minimax/stack.h: the prover's explicit stack, with a frame for each ply of its path.
 *
 * Invariant: each frame's moves start where those of the frame before it end. */
#ifndef BSI_MINIMAX_STACK_H
#define BSI_MINIMAX_STACK_H

#include "minimax/order_trial.h"
#include "minimax/team.h"

typedef struct bsi_prover_frame {
    uint64_t key;   /* 0 if the game's hash was not asked for. */
    uint64_t nodes; /* The meter's, when the state was entered. */
    int target;
    int best; /* Of the moves so far. */
    int next; /* The moves still to try, as indexes into the stack's. */
    int end;
    int undeferred;        /* The moves from here on have been put off once. */
    uint32_t mean_work;    /* It belongs to the ply, and outlasts the state. */
    bsi_ordering on_trial; /* The ordering whose cost it measures, or BSI_ORDERINGS. */
    bool again;            /* The move being tried keeps the turn. */
    bool searched;         /* A move has been searched, so later ones may be put off. */
    bool stored;           /* The state goes into the table. */
    bool shared;           /* It is marked as busy. */
} bsi_prover_frame;

/* Starts as zeros, but for `stride`. */
typedef struct bsi_prover_stack {
    bsi_prover_frame *frames;
    char *states;  /* One for each frame, in a game without undo. */
    size_t stride; /* Bytes from one state to the next: 0 with undo. */
    size_t capacity;
    int *moves;
    size_t move_capacity;
    uint64_t watched_at; /* The meter's nodes at the last look for a cycle. */
} bsi_prover_stack;

/* Whether there is room for a state at `ply` with its moves from `first`, and for one child. */
BSI_INLINE bool bsi_stack_has_room(const bsi_prover_stack *stack, const bsi_minimax_worker *worker,
                                   size_t ply, int first)
{
    return ply + 1 < stack->capacity &&
           (size_t)first + 2 * (size_t)worker->game.max_moves <= stack->move_capacity;
}

/* Makes that room, which moves the frames and the states, or else sets the worker's status. */
void bsi_stack_make_room(bsi_prover_stack *stack, bsi_minimax_worker *worker, size_t ply,
                         int first);

/* Now and then, sets the worker's status if a state comes up twice in the first `plies` frames. */
void bsi_stack_watch_for_cycle(bsi_prover_stack *stack, bsi_minimax_worker *worker, size_t plies);

void bsi_stack_free(bsi_prover_stack *stack, const bs_allocator *allocator);

#endif
