/* lib/gomoku/engine/tuning.h: every constant of the search's heuristics, in one table.
 *
 * Depths are in hundredths of a ply, scores in the network's units, and a move's surprise is the
 * log2 of the policy's odds against it. */
#ifndef BSI_TUNING_H
#define BSI_TUNING_H

enum { BSI_PLY = 100 };

/* X(name, value) */
#define BSI_TUNING(X)                                                                              \
    X(aspiration, 25)           /* The first window's reach on each side of the last score. */     \
    X(futility_base, 8)         /* A value this far above beta is trusted... */                    \
    X(futility_per_ply, 37)     /* ...plus this for each ply left... */                            \
    X(futility_threatened, 106) /* ...and this when the opponent has a threat. */                  \
    X(futility_uneven, 20)      /* Hundredths more for each 100 that beta is from even. */         \
    X(razor_base, 201)          /* A value this far below alpha leaves only fours to try... */     \
    X(razor_per_ply, 97)        /* ...plus this for each ply left. */                              \
    X(count_base, 129)          /* Hundredths of a move tried before the rest are pruned... */     \
    X(count_per_ply, 133)       /* ...plus these for each ply left. */                             \
    X(surprise_base, 277)       /* Hundredths of a bit past which a move is pruned... */           \
    X(surprise_per_ply, 121)    /* ...plus these for each ply left. */                             \
    X(losing_base, 25)          /* Moves tried at the root, or while all lose... */                \
    X(losing_per_ply, 2)        /* ...plus these for each ply left. */                             \
    X(hurried_depth, 222)       /* Below this, the policy is asked about sharp moves first. */     \
    X(block_cost, 12)           /* The depth that blocking a four uses up. */                      \
    X(defence_cost, 45)         /* The same for answering a lesser threat. */                      \
    X(reduce_per_bit, 75)       /* Reduction for each bit of surprise... */                        \
    X(reduce_free, 170)         /* ...less this. */                                                \
    X(reduce_late, 5)           /* Reduction by log2(moves tried) * log2(plies left). */           \
    X(reduce_behind, 59)        /* For each 100 that the value is below alpha. */                  \
    X(reduce_cut, 58)           /* Where a cut-off was expected. */                                \
    X(reduce_principal, 37)     /* Taken off in the principal line. */                             \
    X(reduce_unvisited, 85)     /* Where the table has no move to suggest. */                      \
    X(history_weight, 278)      /* Hundredths of a bit that the best history is worth. */          \
    X(reply_weight, 117)        /* The same for the move that last refuted the opponent's. */      \
    X(sharing_depth, 200) /* From here, a thread puts off the moves that another is searching. */  \
    X(leaf_fours, 45)     /* Fours that a leaf may try in looking for a win. */

#define BSI_TUNING_FIELD(name, value) int name;
#define BSI_TUNING_VALUE(name, value) value,

typedef struct bsi_tuning {
    BSI_TUNING(BSI_TUNING_FIELD)
} bsi_tuning;

#define BSI_SHIPPED_TUNING ((bsi_tuning){BSI_TUNING(BSI_TUNING_VALUE)})

#endif
