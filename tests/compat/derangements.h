/* A user's own problem: the orders of eight things that leave none in its place. */
#ifndef TESTS_COMPAT_DERANGEMENTS_H
#define TESTS_COMPAT_DERANGEMENTS_H

#include <boardsearch.h>

/* The count is from OEIS A000166. Each thing costs the square of its distance from home, so the
 * one cheapest order swaps neighbours. It is also the first that a search finds. */
enum { THINGS = 8, DERANGEMENTS = 14833, LEAST_COST = THINGS };

typedef struct row {
    uint32_t length;
    uint32_t used;
    uint32_t cost;
} row;

typedef enum variant { PLAIN, WITH_HOOK, WITH_WEIGHTS, WITH_COST } variant;

/* The root is a zeroed row. */
bs_problem derangements(variant kind);
bs_search *derangement_search(variant kind);

#endif
