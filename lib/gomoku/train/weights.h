/* lib/gomoku/train/weights.h: weights in a file, as the list of numbers that the library includes.
 */
#ifndef TRAIN_WEIGHTS_H
#define TRAIN_WEIGHTS_H

#include "gomoku/nnue/network.h"

/* The shipped weights for a NULL `path`, and all zeros for "none". The caller frees the result. */
bsi_weights *read_weights(const char *path);

/* Ends the program now if write_weights() would have nowhere to write. */
void check_writable(const char *path);

/* Replaces the file only once the new one is whole. */
void write_weights(const char *path, const bsi_weights *weights);

#endif
