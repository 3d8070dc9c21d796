/* lib/cover/solve.h: the choice of a counting method, which lets tests compare the engines. */
#ifndef BSI_COVER_SOLVE_H
#define BSI_COVER_SOLVE_H

#include "cover/tree.h"

/* bs_cover_search_new(), with a choice of method. */
bs_status bsi_cover_search_new(bs_search **out, bs_cover *cover, const bs_cover_given *given,
                               bsi_cover_method method);

#endif
