/* lib/cover/nested.h: lets another handle of the library do its work through an exact-cover
 * problem.
 *
 * Invariant: the outer control outlives the problem, and has begun a run whenever it solves. */
#ifndef BSI_COVER_NESTED_H
#define BSI_COVER_NESTED_H

#include "cover/handle.h"

/* Makes each solve end with the stop and the deadline of `outer`. The node limit stays the
 * problem's own. */
static inline void bsi_cover_serve(bs_cover *cover, bsi_control *outer)
{
    cover->control.outer = outer;
}

#endif
