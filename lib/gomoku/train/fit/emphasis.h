/* lib/gomoku/train/fit/emphasis.h: how much each sample counts in each part of the loss. */
#ifndef TRAIN_EMPHASIS_H
#define TRAIN_EMPHASIS_H

#include "gomoku/train/fit/model.h"

/* Weighs a sample by what a search has to gain from the network's getting it right. */
emphasis search_emphasis(const sample *s, const prediction *v);

#endif
