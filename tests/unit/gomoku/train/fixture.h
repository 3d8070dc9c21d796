/* Samples from quick games, shared by the trainer's tests. */
#ifndef TESTS_TRAIN_FIXTURE_H
#define TESTS_TRAIN_FIXTURE_H

#include "gomoku/train/fit/samples.h"

/* A short self-play game under `rule`. */
void play_quick_game(bs_rule rule, uint64_t seed, game *g);

sample_set samples_of(const game *g);

#endif
