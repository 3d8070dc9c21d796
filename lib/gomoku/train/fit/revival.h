/* lib/gomoku/train/fit/revival.h: gives a new start to the dense units that have stopped firing. */
#ifndef TRAIN_REVIVAL_H
#define TRAIN_REVIVAL_H

#include "gomoku/train/fit/whitening.h"

/* Revives the units of `m` that fired for next to none of the `count` samples behind `values`, and
 * returns their number. */
int revive_units(model *m, const whitening *w, const layer_values *values, size_t count,
                 uint64_t seed);

#endif
