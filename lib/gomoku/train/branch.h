/* lib/gomoku/train/branch.h: finds positions like those that a search asks the network about. */
#ifndef TRAIN_BRANCH_H
#define TRAIN_BRANCH_H

#include "gomoku/train/player.h"

/* A new board with a position from the tree that `engine` searches somewhere in the game. It is
 * NULL if the place that chance chose has none, and another try may do better. */
bs_board *new_branch(bs_engine *engine, const game *g, uint64_t *random);

#endif
