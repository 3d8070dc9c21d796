/* lib/gomoku/train/model.h: the network of network.h in floating point, with its gradients. */
#ifndef TRAIN_MODEL_H
#define TRAIN_MODEL_H

#include "gomoku/train/samples.h"

/* A matrix has a row for each input. The policy is in natural logarithms. */
typedef struct model_head {
    float first[BSI_FEATURES * BSI_HIDDEN];
    float first_bias[BSI_HIDDEN];
    float second[BSI_HIDDEN * BSI_HIDDEN];
    float second_bias[BSI_HIDDEN];
    float value[BSI_HIDDEN];
    float policy[BSI_HIDDEN * BSI_FEATURES];
    float policy_bias[BSI_FEATURES];
    float recent[2][BSI_NEARNESSES];
} model_head;

typedef struct model {
    float rows[BSI_PATTERNS][BSI_WIDTH];
    float bias[BSI_WIDTH];
    model_head heads[BSI_HEADS];
} model;

typedef struct verdict {
    float logit;      /* Of the mover's expected share. */
    float value_loss; /* Cross-entropies. */
    float policy_loss;
    bool hit; /* The policy's first choice was the search's. */
} verdict;

verdict model_judge(const model *m, const sample *s, const sample_point *points);

/* Also adds to *gradient that of value_loss + policy_share * policy_loss. */
verdict model_learn(const model *m, const sample *s, const sample_point *points, float policy_share,
                    model *gradient);

/* Each fills in its second argument from its first. */
void model_quantise(model *m, bsi_weights *weights);
void model_dequantise(bsi_weights *weights, model *m);

#endif
