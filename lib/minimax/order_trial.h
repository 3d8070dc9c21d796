/* lib/minimax/order_trial.h: finds out which of two move orderings suits a game.
 *
 * Trying first the moves that leave fewest replies ("fastest first") divides the work in some games
 * and multiplies it in others. So where it disagrees with the game's own order, the two compete as
 * in a two-armed bandit: the one whose cutoffs have cost fewer nodes leads, and the other still
 * gets a few small subtrees.
 *
 * Invariant: the choice depends on node counts alone, so a solve on one thread is repeatable. */
#ifndef BSI_MINIMAX_ORDER_TRIAL_H
#define BSI_MINIMAX_ORDER_TRIAL_H

#include <stdbool.h>
#include <stdint.h>

typedef enum bsi_ordering { BSI_FASTEST_FIRST, BSI_GAMES_ORDER, BSI_ORDERINGS } bsi_ordering;

enum {
    BSI_TRIAL_PERIOD = 16,     /* The one that trails gets one turn in so many. */
    BSI_TRIAL_CAP = 1 << 12,   /* A cutoff counts as no more nodes, which tames outliers. */
    BSI_TRIAL_FEWEST = 32,     /* They take turns until the game's has had so many cutoffs. */
    BSI_TRIAL_MEMORY = 1 << 12 /* At so many cutoffs, the older ones begin to fade. */
};

/* Starts as zeros. */
typedef struct bsi_order_trial {
    uint32_t turns;
    uint32_t cutoffs[BSI_ORDERINGS];
    uint64_t cost[BSI_ORDERINGS]; /* The sum of their nodes. */
} bsi_order_trial;

/* The ordering for the next state. Only one that is `on_trial` may get the one that trails. */
static inline bsi_ordering bsi_trial_choose(bsi_order_trial *trial, bool on_trial)
{
    bool game_leads = trial->cutoffs[BSI_GAMES_ORDER] >= BSI_TRIAL_FEWEST &&
                      trial->cost[BSI_GAMES_ORDER] * trial->cutoffs[BSI_FASTEST_FIRST] <
                          trial->cost[BSI_FASTEST_FIRST] * trial->cutoffs[BSI_GAMES_ORDER];
    uint32_t period = trial->cutoffs[BSI_GAMES_ORDER] < BSI_TRIAL_FEWEST ? 2 : BSI_TRIAL_PERIOD;
    bool explores = on_trial && ++trial->turns % period == 0;

    return game_leads != explores ? BSI_GAMES_ORDER : BSI_FASTEST_FIRST;
}

/* Notes that a state on trial found its cutoff in so many nodes. */
static inline void bsi_trial_record(bsi_order_trial *trial, bsi_ordering ordering, uint64_t nodes)
{
    trial->cost[ordering] += nodes < BSI_TRIAL_CAP ? nodes : BSI_TRIAL_CAP;
    if (++trial->cutoffs[ordering] < BSI_TRIAL_MEMORY)
        return;
    /* Both fade together, and their means stay as they were. */
    for (int i = 0; i < BSI_ORDERINGS; i++) {
        uint32_t kept = (trial->cutoffs[i] + 1) / 2;

        trial->cost[i] = kept ? trial->cost[i] * kept / trial->cutoffs[i] : 0;
        trial->cutoffs[i] = kept;
    }
}

#endif
