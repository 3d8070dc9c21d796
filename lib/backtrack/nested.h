/* lib/backtrack/nested.h: lets another handle of the library do its work through a search.
 *
 * Invariant: the outer control outlives the link, and has begun a run whenever the search runs,
 * estimates or loads. */
#ifndef BSI_NESTED_H
#define BSI_NESTED_H

#include "base/control.h"

#include <boardsearch/backtrack.h>

/* Makes the search's runs end with the stop and the deadline of `outer`; NULL undoes that. The node
 * limit and the threads stay the search's own options, and `outer` reports its own stop. */
void bsi_search_serve(bs_search *search, bsi_control *outer);

#endif
