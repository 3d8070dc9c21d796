/* lib/gomoku/engine/tuning.h: every constant of the search's heuristics, in one table.
 *
 * bs-tune fits them together by SPSA. Depths are in hundredths of a ply, margins in the units
 * of scores, and a move's surprisal is -log2 of its probability under the policy. LMP is late-move
 * pruning, LMR late-move reductions and IIR internal iterative reduction. */
#ifndef BSI_TUNING_H
#define BSI_TUNING_H

enum { BSI_PLY = 100 };

/* X(name, value) */
#define BSI_TUNING(X)                                                                              \
    X(aspiration, 32)            /* The first window's reach on each side of the last score. */    \
    X(futility_base, 13)         /* An evaluation this far above beta is trusted... */             \
    X(futility_per_ply, 15)      /* ...plus this for each ply left... */                           \
    X(futility_threatened, 64)   /* ...and this when the opponent has a threat. */                 \
    X(futility_uneven, 7)        /* Hundredths more for each 100 that beta is from even. */        \
    X(futility_risk, 12)         /* Then hundredths of the risk of a fall... */                    \
    X(futility_risk_per_ply, 23) /* ...and these for each ply left. */                             \
    X(razor_base, 56)            /* This far below alpha, only fours are tried... */               \
    X(razor_per_ply, 70)         /* ...plus this for each ply left. */                             \
    X(razor_risk, 63)            /* Then hundredths of the risk of a rise... */                    \
    X(razor_risk_per_ply, 32)    /* ...and these for each ply left. */                             \
    X(horizon_reach, 51)         /* A leaf less far past the horizon is searched... */             \
    X(horizon_risk, 56)          /* ...if it leads by under these hundredths of the fall... */     \
    X(horizon_offset, 29)        /* ...less this. */                                               \
    X(lmp_base, 89)              /* Hundredths of a move tried before the rest are pruned... */    \
    X(lmp_per_ply, 116)          /* ...plus these for each ply left. */                            \
    X(surprisal_base, 230)       /* Hundredths of a bit past which a move is pruned... */          \
    X(surprisal_per_ply, 120)    /* ...plus these for each ply left. */                            \
    X(losing_lmp_base, 24)       /* Moves tried at the root, or while all lose... */               \
    X(losing_lmp_per_ply, 1)     /* ...plus these for each ply left. */                            \
    X(sharp_depth, 150)          /* Below this depth, sharp moves are scored first. */             \
    X(four_cost, 70)             /* The depth that making a four uses up. */                       \
    X(block_cost, 8)             /* The same for blocking one. */                                  \
    X(defence_cost, 36)          /* The same for answering a lesser threat. */                     \
    X(lmr_per_bit, 72)           /* Reduction for each bit of surprisal... */                      \
    X(lmr_offset, 95)            /* ...less this. */                                               \
    X(lmr_lateness, 6)           /* Reduction by log2(moves tried) * log2(plies left). */          \
    X(lmr_behind, 40)            /* For each 100 that the evaluation is below alpha. */            \
    X(lmr_risk, 27)              /* Taken off for each 10 in the root of the risk of a rise. */    \
    X(lmr_cut_node, 39)          /* Added at an expected cut node. */                              \
    X(lmr_decided, 115)          /* Added where the window is decided for either side. */          \
    X(lmr_pv_node, 35)           /* Taken off at a PV node. */                                     \
    X(iir_reduction, 70)         /* Where the table has no move to suggest. */                     \
    X(history_weight, 309)       /* Hundredths of a bit that the best history is worth. */         \
    X(countermove_weight, 122)   /* The same for the countermove. */                               \
    X(abdada_depth, 200)         /* From this depth on, threads defer moves. */                    \
    X(quiescence_fours, 43)      /* Fours that a leaf may try in looking for a win. */

#define BSI_TUNING_FIELD(name, value) int name;
#define BSI_TUNING_VALUE(name, value) value,

typedef struct bsi_tuning {
    BSI_TUNING(BSI_TUNING_FIELD)
} bsi_tuning;

#define BSI_SHIPPED_TUNING ((bsi_tuning){BSI_TUNING(BSI_TUNING_VALUE)})

#endif
