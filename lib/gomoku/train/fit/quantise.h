/* lib/gomoku/train/fit/quantise.h: converts between a model and the engine's integer weights.
 *
 * Invariant: weights that are dequantised and quantised again come back the same. */
#ifndef TRAIN_QUANTISE_H
#define TRAIN_QUANTISE_H

#include "gomoku/train/fit/model.h"

/* Each fills in its second argument from its first, which it does not change. */
void model_quantise(model *m, bsi_weights *weights);
void model_dequantise(bsi_weights *weights, model *m);

#endif
