/* lib/gomoku/train/fit/learner.h: gradient descent on a model, with feature factorisation.
 *
 * Most patterns and some rules are seen too seldom to be learned alone. So each row of the model is
 * the sum of a row of its own and of factors, rows that it shares with similar patterns. Each head
 * is likewise the sum of its own and a common one. The engine gets only the sums.
 *
 * Invariant: after each step, `model` is `start` plus those sums. */
#ifndef TRAIN_LEARNER_H
#define TRAIN_LEARNER_H

#include "gomoku/train/fit/whitening.h"

enum {
    VIEWS = 32 * 32, /* Of a line, as one colour sees it. */
    SHARED_ROWS = BSI_SHAPES * BSI_SHAPES + 2 * VIEWS,
    FACTORS = 3 /* The two colours' shapes, the mover's view and the opponent's view. */
};

typedef struct parameters {
    model own;
    float rows[SHARED_ROWS][BSI_WIDTH];
    link_row link_rows[SHARED_ROWS];
    model_head head;
} parameters;

typedef struct learner {
    model start;    /* What the parameters are added to, and so what they decay toward. */
    model model;    /* The sums. */
    model gradient; /* Of the samples since the last step. */
    parameters parameters;
    parameters parameter_gradient;
    parameters mean; /* Adam's running moments of the gradients. */
    parameters square;
    whitening whitening; /* The heads' parameters take the inputs that this gives. */
    int steps;
    int factors[BSI_PATTERNS][FACTORS];
} learner;

/* Goes on from `start`, or from random parameters if that is NULL. The caller frees it. */
learner *new_learner(bsi_weights *start, uint64_t seed);

/* Before the first step from given weights, fits the whitening to the samples and may revive the
 * dead units. Returns how many it revived. */
int learner_survey(learner *l, const sample_set *set, bool revive, uint64_t seed);

/* The first makes the model from the parameters. The second goes back: it gives each parameter the
 * gradients of all the sums that it is part of. */
void learner_compose(learner *l);
void learner_distribute(learner *l);

/* One step of AdamW, which clears the gradient. Unshared parameters decay by `decay`. */
void learner_step(learner *l, float rate, float decay);

#endif
