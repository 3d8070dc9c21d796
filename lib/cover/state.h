/* lib/cover/state.h: the sparse engine: a place in the tree of a problem of any size.
 *
 * An option is live if it can still join the chosen ones. An item is needy while it is below its
 * lower bound. A node branches on the first needy item with the fewest ways to go on, and its move
 * k rules out that item's first k live options and chooses the next. With no needy item, move 0
 * chooses the first live option and move 1 rules it out. Whatever a move forces is part of it.
 *
 * Shards and checkpoints depend on these rules: a change needs a new version in the tree's name. */
#ifndef BSI_COVER_STATE_H
#define BSI_COVER_STATE_H

#include "cover/blame.h"
#include "cover/floors.h"
#include "cover/matrix.h"

/* A needy item's score is the number of moves that it offers. Any other's is this much more than
 * its number of live options. */
enum { BSI_COVER_CONTENT = 1 << 28 };

typedef struct bsi_cover_node {
    bsi_cover_key key;    /* The live options' terms. */
    uint64_t room;        /* Of all primary items together. */
    uint32_t live, needy; /* How many of each. */
    uint32_t trail, chosen;
    uint32_t first_needy, first_word; /* Nothing is needy or live before these. */
    uint32_t item;                    /* To branch on, if any is needy. */
    uint32_t moves;                   /* How many, or BS_SOLVED. */
} bsi_cover_node;

typedef struct bsi_cover_state {
    const bsi_cover_matrix *matrix;
    bsi_cover_blame *blame; /* If not NULL, this breaks ties between items. Copies share it. */
    bsi_cover_node at;
    bsi_cover_node *above; /* From the root down. */
    size_t depth, depth_capacity;

    /* One block. */
    uint64_t *live;
    int32_t *scores; /* For each primary item, as is `room`. */
    uint32_t *room;
    bsi_cover_span *trail; /* The options that have died since the root, in order. */
    size_t *chosen;
    uint32_t *forcing; /* During a move, items whose score has come down to 1. */
    uint32_t forcing_count;
    uint32_t floored; /* The floors allow for so much of the trail. */
    bsi_cover_floors floors;
} bsi_cover_state;

/* Makes a state with every option live, good only as the `blank` below. These two fail only for
 * lack of memory, and then leave nothing to free. */
bool bsi_cover_state_init(bsi_cover_state *state, const bsi_cover_matrix *matrix);
bool bsi_cover_state_clone(bsi_cover_state *copy, const bsi_cover_state *state);
void bsi_cover_state_free(bsi_cover_state *state);

/* Turns a state of the same matrix as `blank` into the root for `given`. */
void bsi_cover_start(bsi_cover_state *state, const bsi_cover_state *blank,
                     const bs_cover_given *given);

/* Fails, changing nothing, if memory runs out. */
bool bsi_cover_apply(bsi_cover_state *state, uint32_t move);
void bsi_cover_undo(bsi_cover_state *state);

bsi_cover_key bsi_cover_state_key(const bsi_cover_state *state);

#endif
