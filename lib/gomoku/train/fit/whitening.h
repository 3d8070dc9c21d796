/* lib/gomoku/train/fit/whitening.h: lets the first dense layer learn as if its inputs were white.
 *
 * They are sums of ReLUs, so all are positive and they rise together. A plain step then moves a
 * unit's whole range at once, which is slow, and often leaves the unit below zero for good. */
#ifndef TRAIN_WHITENING_H
#define TRAIN_WHITENING_H

#include "gomoku/train/fit/model.h"

/* The white inputs are matrix * (inputs - mean). The matrix is lower triangular. */
typedef struct whitening {
    float mean[BSI_INPUTS];
    float matrix[BSI_INPUTS][BSI_INPUTS];
} whitening;

/* One that changes nothing. */
void no_whitening(whitening *w);

/* One that gives `count` sets of inputs a mean of zero and about the identity as covariance. */
void find_whitening(whitening *w, const layer_values *values, size_t count);

/* Turns a head that takes white inputs into one that gives the same outputs for plain ones. */
void unwhiten_head(const whitening *w, model_head *head);

/* Turns the gradient of the plain head into that of the white one. */
void whiten_gradient(const whitening *w, model_head *gradient);

#endif
