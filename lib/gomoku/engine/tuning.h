/* lib/gomoku/engine/tuning.h: every constant of the search's heuristics, in one table.
 *
 * bs-tune fits them together by SPSA. Depths are in hundredths of a ply, scores in the network's
 * units, and a move's surprisal is -log2 of its probability under the policy. LMP is late-move
 * pruning, LMR late-move reductions and IIR internal iterative reduction. */
#ifndef BSI_TUNING_H
#define BSI_TUNING_H

enum { BSI_PLY = 100 };

/* X(name, value) */
#define BSI_TUNING(X)                                                                              \
    X(aspiration, 25)           /* The first window's reach on each side of the last score. */     \
    X(futility_base, 8)         /* An evaluation this far above beta is trusted... */              \
    X(futility_per_ply, 37)     /* ...plus this for each ply left... */                            \
    X(futility_threatened, 106) /* ...and this when the opponent has a threat. */                  \
    X(futility_uneven, 20)      /* Hundredths more for each 100 that beta is from even. */         \
    X(razor_base, 201)          /* This far below alpha, only fours are tried... */                \
    X(razor_per_ply, 97)        /* ...plus this for each ply left. */                              \
    X(lmp_base, 129)            /* Hundredths of a move tried before the rest are pruned... */     \
    X(lmp_per_ply, 133)         /* ...plus these for each ply left. */                             \
    X(surprisal_base, 277)      /* Hundredths of a bit past which a move is pruned... */           \
    X(surprisal_per_ply, 121)   /* ...plus these for each ply left. */                             \
    X(losing_lmp_base, 25)      /* Moves tried at the root, or while all lose... */                \
    X(losing_lmp_per_ply, 2)    /* ...plus these for each ply left. */                             \
    X(sharp_depth, 222)         /* Below this depth, sharp moves are scored first. */              \
    X(block_cost, 12)           /* The depth that blocking a four uses up. */                      \
    X(defence_cost, 45)         /* The same for answering a lesser threat. */                      \
    X(lmr_per_bit, 75)          /* Reduction for each bit of surprisal... */                       \
    X(lmr_offset, 170)          /* ...less this. */                                                \
    X(lmr_lateness, 5)          /* Reduction by log2(moves tried) * log2(plies left). */           \
    X(lmr_behind, 59)           /* For each 100 that the evaluation is below alpha. */             \
    X(lmr_cut_node, 58)         /* Added at an expected cut node. */                               \
    X(lmr_pv_node, 37)          /* Taken off at a PV node. */                                      \
    X(iir_reduction, 85)        /* Where the table has no move to suggest. */                      \
    X(history_weight, 278)      /* Hundredths of a bit that the best history is worth. */          \
    X(countermove_weight, 117)  /* The same for the countermove. */                                \
    X(abdada_depth, 200)        /* From this depth on, threads defer moves. */                     \
    X(quiescence_fours, 45)     /* Fours that a leaf may try in looking for a win. */

#define BSI_TUNING_FIELD(name, value) int name;
#define BSI_TUNING_VALUE(name, value) value,

typedef struct bsi_tuning {
    BSI_TUNING(BSI_TUNING_FIELD)
} bsi_tuning;

#define BSI_SHIPPED_TUNING ((bsi_tuning){BSI_TUNING(BSI_TUNING_VALUE)})

#endif
