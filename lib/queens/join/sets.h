/* lib/queens/join/sets.h: which sets of black lines the join has to count, and how many times each.
 *
 * A solution has four sets (see join.h): of even rows, odd rows, even columns and odd columns. Bit
 * i of a set stands for line 2i or 2i + 1. A symmetry of the board moves the sets to each other's
 * places. It may also reverse them and, if n is even, swap the colours. Sets that it can turn into
 * each other have the same rank.
 *
 * On an even board any of the four can be brought to the even rows; on an odd board, only the even
 * columns can. So the join counts only where none of those outranks the even rows, and the
 * reflections that leave every rank in place halve what is left. Each set is thus judged against
 * the even rows alone, which shortens the lists of pieces before any are matched. */
#ifndef BSI_QUEENS_SETS_H
#define BSI_QUEENS_SETS_H

#include "queens/join/pieces.h"

enum { BSI_QUEENS_EVEN, BSI_QUEENS_ODD, BSI_QUEENS_PARITIES };

typedef struct bsi_queens_sets {
    int n;
    int side;
    unsigned all[BSI_QUEENS_PARITIES]; /* The set of every line. */
    uint8_t size[1 << BSI_QUEENS_MAX_SIDE];
    uint16_t rank[1 << BSI_QUEENS_MAX_SIDE]; /* From 0, without gaps. */
} bsi_queens_sets;

void bsi_queens_sets_init(bsi_queens_sets *sets, int n);

/* Whether any solution can have these even rows, and these other lines beside them. */
bool bsi_queens_is_balanced(const bsi_queens_sets *sets, unsigned even_rows);
bool bsi_queens_sizes_agree(const bsi_queens_sets *sets, unsigned even_rows, int parity,
                            unsigned lines);

/* Returns 1 if `lines` outrank the even rows, 0 if they tie, and -1 otherwise. */
int bsi_queens_compare(const bsi_queens_sets *sets, unsigned even_rows, int parity, unsigned lines);

/* A solution counts the product of these three. The first two are 0, 1 or 2. The last is for a
 * solution with no set that outranks its even rows, and `column_ties` is from 0 to 2. */
unsigned bsi_queens_row_weight(const bsi_queens_sets *sets, unsigned even_rows);
unsigned bsi_queens_column_weight(const bsi_queens_sets *sets, int parity, unsigned columns);
unsigned bsi_queens_tie_weight(const bsi_queens_sets *sets, bool odd_rows_tie, int column_ties);

#endif
