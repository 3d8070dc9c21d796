/* lib/queens/family.c: gives the board of a solution, if it is a solution of queens. */
#include "queens/family.h"

#include <boardsearch/queens.h>

const char bsi_queens_family[] = "queens";

const int *bs_queens_columns(const bs_solution *solution)
{
    return bsi_state_of_family(solution, bsi_queens_family);
}
