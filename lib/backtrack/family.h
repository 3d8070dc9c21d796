/* lib/backtrack/family.h: lets a module of the library know the solutions of its own searches.
 *
 * A solution's state means something only to the problem that made it, yet every search hands out
 * the same type. So a module marks its searches with the address of an object of its own, and looks
 * for that mark before it reads a state. */
#ifndef BSI_FAMILY_H
#define BSI_FAMILY_H

#include <boardsearch/backtrack.h>

void bsi_search_set_family(bs_search *search, const void *family);

/* The solution's state, or NULL if there is no solution or it is of another family. */
static inline const void *bsi_state_of_family(const bs_solution *solution, const void *family)
{
    return solution && solution->family == family ? solution->state : NULL;
}

#endif
