/* lib/gomoku/train/fit/link_model.h: the link layer of nnue/weights.h in floating point.
 *
 * Invariant: both passes go by one list of edges, from each sender to the points that read it. */
#ifndef TRAIN_LINK_MODEL_H
#define TRAIN_LINK_MODEL_H

#include "gomoku/train/fit/samples.h"

typedef struct kind_row {
    float message[BSI_CHANNELS];
    float own[BSI_CHANNELS];
} kind_row;

typedef struct link_row {
    float message[BSI_CHANNELS];
    float along[BSI_CHANNELS];
} link_row;

typedef struct link_model {
    kind_row kinds[BSI_POINT_KINDS];
    kind_row places[BSI_PLACES];
    link_row rows[BSI_PATTERNS];
    float distances[BSI_LINK_REACH][BSI_CHANNELS];
} link_model;

typedef struct link_edge {
    uint16_t message; /* The sender's number among the senders times four, plus the direction. */
    uint16_t reader;  /* Its number among the sample's points. */
} link_edge;

typedef struct link_activations {
    float sums[BSI_CHANNELS];
    float maxima[BSI_CHANNELS];
    float features[BSI_MAX_POINTS][BSI_CHANNELS]; /* Of the sample's readers. */
    float messages[BSI_MAX_POINTS * BSI_DIRECTIONS][BSI_CHANNELS];
    link_edge edges[BSI_LINK_REACH][BSI_MAX_POINTS * BSI_SIDES + 1]; /* By distance. */
    size_t edge_counts[BSI_LINK_REACH];
    uint16_t senders[BSI_MAX_POINTS];
    size_t sender_count;
} link_activations;

void links_forward(const link_model *m, const sample *s, const sample_point *points,
                   link_activations *t);

/* Adds to *gradient. `grads` has the loss's derivatives by each reader's features, apart from those
 * through the sums and then the maxima, which are in `pooled_grads`. It is overwritten. */
void links_backward(const link_model *m, const sample *s, const sample_point *points,
                    const link_activations *t, const float *pooled_grads,
                    float (*grads)[BSI_CHANNELS], link_model *gradient);

#endif
