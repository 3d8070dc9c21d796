/* lib/minimax/tree.h: a running search, and its walk of the game tree to one depth. */
#ifndef BSI_MINIMAX_TREE_H
#define BSI_MINIMAX_TREE_H

#include "minimax/handle.h"
#include "minimax/table.h"

/* What the search keeps for each distance from the root. */
typedef struct bsi_ply {
    void *state; /* The caller's own at the root, and at every ply of a game with undo. */
    int *moves;
    int killers[2]; /* The latest moves to do well here, which may suit the next state too. */
    int length;
    int line[BS_MINIMAX_MAX_DEPTH];
} bsi_ply;

typedef struct bsi_tree {
    bs_minimax *minimax;
    bs_minimax_game game;
    bsi_move_lister *every_move; /* NULL once game.moves lists them all. */
    bsi_memos memos;
    bsi_ply *plies[BS_MINIMAX_MAX_DEPTH + 1];
    bs_status status; /* Once it is not BS_OK, the walk unwinds and its values mean nothing. */
    uint64_t nodes;
    uint64_t estimates; /* Times that the walk has relied on a game that may be unfinished. */
    int64_t deadline;
} bsi_tree;

/* Lists the moves at `ply` and returns how many: 0 after a failure. */
int bsi_tree_moves(bsi_tree *tree, int ply);

/* The minimax value of the root, with its line in plies[0]. Needs plies 0 to `depth`. */
int bsi_tree_value(bsi_tree *tree, int depth);

#endif
