/* lib/gomoku/train/fit/model.h: the network of nnue/weights.h in floating point, with its
 * gradients.
 *
 * Invariant: a model holds nothing but floats, so the optimiser can treat it as one array. */
#ifndef TRAIN_MODEL_H
#define TRAIN_MODEL_H

#include "gomoku/train/fit/link_model.h"

/* A matrix has a row for each input. The policy is in natural logarithms. */
typedef struct model_head {
    float first[BSI_INPUTS * BSI_HIDDEN];
    float first_bias[BSI_HIDDEN];
    float second[BSI_HIDDEN * BSI_HIDDEN];
    float second_bias[BSI_HIDDEN];
    float value[BSI_HIDDEN];
    float risks[BSI_RISKS][BSI_HIDDEN];
    float policy[BSI_HIDDEN * BSI_QUERY];
    float policy_bias[BSI_QUERY];
    float recent[2][BSI_OFFSET_CLASSES];
} model_head;

typedef struct model {
    float rows[BSI_PATTERNS][BSI_WIDTH];
    float bias[BSI_WIDTH];
    link_model links;
    model_head heads[BSI_HEADS];
} model;

_Static_assert(sizeof(model) / sizeof(float) == sizeof(bsi_weights) / sizeof(int16_t),
               "the model and the weights must have the same numbers");

typedef struct prediction {
    float logit; /* Of the mover's expected share. */
    float risk_roots[BSI_RISKS];
    float risk_loss;   /* The pinball loss of both. */
    float value_loss;  /* This and the next two are cross-entropies. */
    float policy_loss; /* Against the best move alone. */
    float soft_loss;   /* Against the soft target. */
} prediction;

/* The weights of a sample's value_loss, risk_loss and soft_loss. */
typedef struct emphasis {
    float value;
    float risks;
    float policy;
} emphasis;

typedef emphasis weigher(const sample *s, const prediction *v);

/* What the dense layers take and give for one sample. */
typedef struct layer_values {
    int head;
    float inputs[BSI_INPUTS];
    float first[BSI_HIDDEN];
    float second[BSI_HIDDEN];
} layer_values;

layer_values model_layers(const model *m, const sample *s, const sample_point *points);

prediction model_forward(const model *m, const sample *s, const sample_point *points);

/* Also adds to *gradient that of the weighted losses. The weights count as constants, and so does
 * the logit that the risks are measured from. */
prediction model_backward(const model *m, const sample *s, const sample_point *points,
                          weigher *weigh, model *gradient);

#endif
