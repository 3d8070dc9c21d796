/* lib/gomoku/train/weights_file.h: weights in a file that the library can include. */
#ifndef TRAIN_WEIGHTS_FILE_H
#define TRAIN_WEIGHTS_FILE_H

#include "gomoku/nnue/weights.h"

/* The shipped weights for a NULL `path`, and all zeros for "none". The caller frees the result. */
bsi_weights *read_weights(const char *path);

/* Ends the program now if write_weights() would have nowhere to write. */
void check_writable(const char *path);

/* Replaces the file only once the new one is whole. */
void write_weights(const char *path, const bsi_weights *weights);

#endif
