/* lib/gomoku/train/constants.h: the search's constants by name and by index, as tuning needs them.
 *
 * Invariant: a bsi_tuning holds nothing but ints. */
#ifndef TRAIN_CONSTANTS_H
#define TRAIN_CONSTANTS_H

#include "gomoku/engine/tuning.h"

enum { CONSTANTS = sizeof(bsi_tuning) / sizeof(int) };

const char *constant_name(int i);
int *constant_in(bsi_tuning *tuning, int i);

/* The shipped constants, changed as a list like "aspiration:20,quiescence_fours:0" says, or NULL.
 */
bsi_tuning read_constants(const char *changes);

#endif
