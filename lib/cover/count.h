/* lib/cover/count.h: what one worker needs to count whole subtrees. */
#ifndef BSI_COVER_COUNT_H
#define BSI_COVER_COUNT_H

#include "cover/dense.h"

typedef struct bsi_cover_counter {
    struct bsi_cover_counter *next; /* The owner's. */
    bsi_cover_cache cache;
    bsi_dense *dense;
    struct bsi_cover_visit *visits; /* The open nodes below the one being counted. */
    size_t visit_capacity;
} bsi_cover_counter;

/* NULL if memory runs out. Without a `kernel`, the sparse engine does all the work. */
bsi_cover_counter *bsi_cover_counter_new(const bsi_cover_matrix *matrix, bsi_dense_kernel *kernel,
                                         atomic_size_t *budget);
void bsi_cover_counter_free(bsi_cover_counter *counter);

/* Counts at and below the state as a bulk hook does, never declining. */
int bsi_cover_count_below(bsi_cover_counter *counter, bsi_cover_state *state, bs_bulk *bulk);

#endif
