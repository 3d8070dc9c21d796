/* lib/cover/sparse/state.h: the sparse engine, whose state is a place in the tree of a problem
 * of any size.
 *
 * It is Knuth's Algorithm M, exact cover with colours and multiplicities. An option is live if
 * it can still join the chosen ones. A primary item is uncovered while it is below its lower
 * bound, and its branching degree is the number of moves that it offers.
 *
 * A node branches on the first uncovered item of least degree: the minimum remaining values
 * (MRV) rule. Its move k excludes that item's first k live options and chooses the next. With no
 * uncovered item, move 0 chooses the first live option and move 1 excludes it. Whatever a move
 * forces is part of it.
 *
 * Shards and checkpoints depend on these rules: a change needs a new version in the tree's name. */
#ifndef BSI_COVER_STATE_H
#define BSI_COVER_STATE_H

#include "cover/matrix.h"
#include "cover/sparse/tournament.h"
#include "cover/sparse/weights.h"

/* A covered item has this plus its live options for a degree, so that MRV passes over it. */
enum { BSI_COVER_COVERED = 1 << 28 };

_Static_assert(BS_COVER_MAX < BSI_COVER_COVERED, "no true degree may look like a covered item");

/* What a move saves whole, and undoing it copies back. */
typedef struct bsi_cover_node {
    bsi_cover_key key;                    /* The sum of the live options' Zobrist terms. */
    uint64_t bound;                       /* Of all primary items together. */
    uint32_t live, uncovered;             /* How many of each. */
    uint32_t trail, chosen;               /* The lengths of those arrays. */
    uint32_t first_uncovered, first_word; /* Nothing is uncovered or live before these. */
    uint32_t item;                        /* To branch on, if any is uncovered. */
    uint32_t moves;                       /* How many, or BS_SOLVED. */
} bsi_cover_node;

typedef struct bsi_cover_state {
    const bsi_cover_matrix *matrix;
    bsi_cover_weights *weights; /* If not NULL, this breaks ties between items. Copies share it. */
    bsi_cover_node at;
    bsi_cover_node *ancestors; /* From the root down. */
    size_t depth, depth_capacity;

    /* These arrays share one allocation. */
    uint64_t *live;        /* A bit for each option. */
    int32_t *degrees;      /* For each primary item. */
    uint32_t *bound;       /* How many more options each may take. */
    bsi_cover_span *trail; /* The options hidden since the root, in order. */
    size_t *chosen;
    uint32_t *forcing; /* During a move, items whose degree has come down to 1. */
    uint32_t forcing_count;
    uint32_t reported; /* How much of the trail the tournament knows of. */
    bsi_cover_tournament tournament;
} bsi_cover_state;

/* Makes a state with every option live, good only as the `initial` below. These two fail only for
 * lack of memory, and then leave nothing to free. */
bool bsi_cover_state_init(bsi_cover_state *state, const bsi_cover_matrix *matrix);
bool bsi_cover_state_clone(bsi_cover_state *copy, const bsi_cover_state *state);
void bsi_cover_state_free(bsi_cover_state *state);

/* Turns a state of the same matrix as `initial` into the root for `given`. */
void bsi_cover_start(bsi_cover_state *state, const bsi_cover_state *initial,
                     const bs_cover_given *given);

/* Fails, changing nothing, if memory runs out. */
bool bsi_cover_apply(bsi_cover_state *state, uint32_t move);
void bsi_cover_undo(bsi_cover_state *state);

/* The Zobrist key of the subproblem that is left. */
bsi_cover_key bsi_cover_state_key(const bsi_cover_state *state);

#endif
