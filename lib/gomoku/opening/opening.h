/* lib/gomoku/opening/opening.h: what the rest of the library asks of an opening without a board. */
#ifndef BSI_OPENING_OPENING_H
#define BSI_OPENING_OPENING_H

#include <boardsearch/gomoku/opening.h>

/* How many stones the rule lays out before ordinary play: the fewest that the decisions so far
 * leave possible. An invalid opening gives 0. */
int bsi_opening_length(const bs_opening *opening);

#endif
