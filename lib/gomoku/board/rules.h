/* lib/gomoku/board/rules.h: what wins and what is forbidden, under each rule.
 *
 * Invariant: the board, the pattern tables and the searches all take their rules from here. */
#ifndef BSI_RULES_H
#define BSI_RULES_H

#include "gomoku/board/grid.h"

enum { BSI_RULES = BS_CARO_OVERLINE + 1 };

/* An unbroken row of stones of one colour. */
typedef struct bsi_chain {
    int back; /* Stones before the point that it was measured from. */
    int length;
    bool closed; /* By the opponent's stones at both ends; the edge does not close. */
} bsi_chain;

/* The chain that a stone of `colour` at *point is in, or would be in. */
static inline bsi_chain bsi_chain_through(const uint8_t *point, ptrdiff_t step, bs_colour colour)
{
    int back = 0;
    int ahead = 0;

    while (point[-(back + 1) * step] == colour)
        back++;
    while (point[(ahead + 1) * step] == colour)
        ahead++;
    return (bsi_chain){back, back + 1 + ahead,
                       point[-(back + 1) * step] == bsi_opponent(colour) &&
                           point[(ahead + 1) * step] == bsi_opponent(colour)};
}

/* Whether `colour` has forbidden points. */
static inline bool bsi_has_fouls(bs_rule rule, bs_colour colour)
{
    return rule == BS_RENJU && colour == BS_BLACK;
}

/* Whether the rule wants the first stone on the centre. The board accepts any, for set openings. */
static inline bool bsi_opens_on_centre(bs_rule rule)
{
    return rule == BS_RENJU;
}

/* Whether an enemy stone just beyond a five's end can matter. */
static inline bool bsi_ends_matter(bs_rule rule)
{
    return rule == BS_CARO || rule == BS_CARO_OVERLINE;
}

/* Five win unless Caro closes them. An overline, of six or more, wins only under some rules. */
static inline bool bsi_chain_wins(bs_rule rule, bs_colour colour, bsi_chain chain)
{
    if (chain.length == 5)
        return !(chain.closed && bsi_ends_matter(rule));
    return chain.length > 5 && rule != BS_STANDARD && rule != BS_CARO &&
           !bsi_has_fouls(rule, colour);
}

/* Whether a stone of `colour` on `cell` is in a winning row, or would be. */
static inline bool bsi_wins_at(const bsi_grid *grid, int cell, bs_rule rule, bs_colour colour)
{
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++) {
        bsi_chain chain = bsi_chain_through(&grid->at[cell], bsi_step(direction), colour);

        if (bsi_chain_wins(rule, colour, chain))
            return true;
    }
    return false;
}

/* Why Renju forbids Black the empty `cell`, if it does. Stones are tried on the grid and taken
 * off again, so it must not be shared with another thread. */
bs_foul bsi_foul_at(bsi_grid *grid, int cell);

#endif
