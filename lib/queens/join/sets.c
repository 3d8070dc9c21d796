/* lib/queens/join/sets.c: ranks the sets of lines, and shares out the board's eight symmetries.
 *
 * Invariant: the weights of a solution's images add up to their number, so the weighted count is
 * exact. */
#include "queens/join/sets.h"

#include "base/compiler.h"

#include <assert.h>

static bool is_even(const bsi_queens_sets *sets)
{
    return sets->n % 2 == 0;
}

static unsigned reversed(const bsi_queens_sets *sets, unsigned set)
{
    unsigned image = 0;

    for (int i = 0; i < sets->side; i++)
        image = image << 1 | (set >> i & 1);
    return image;
}

void bsi_queens_sets_init(bsi_queens_sets *sets, int n)
{
    unsigned all = (1U << (n + 1) / 2) - 1;
    unsigned swap = n % 2 == 0 ? all : 0;
    int ranked = 0;

    assert(n >= 1 && n <= 2 * BSI_QUEENS_MAX_SIDE);
    *sets = (bsi_queens_sets){.n = n, .side = (n + 1) / 2, .all = {all, all >> n % 2}};
    /* The least of a set's images comes first, and gives them all the next rank. */
    for (unsigned set = 0; set <= all; set++) {
        unsigned image = reversed(sets, set);
        const unsigned images[] = {set, image, set ^ swap, image ^ swap};

        sets->size[set] = (uint8_t)__builtin_popcount(set);
        if (set > images[1] || set > images[2] || set > images[3])
            continue;
        for (size_t i = 0; i < BSI_LENGTH(images); i++)
            sets->rank[images[i]] = (uint16_t)ranked;
        ranked++;
    }
}

/* How many lines of this parity have their queen on black, given the even rows that do. An even
 * line without a black queen has a white one, which is on an odd line the other way. */
static int black_lines(const bsi_queens_sets *sets, unsigned even_rows, int parity)
{
    return sets->size[even_rows] - (parity == BSI_QUEENS_ODD && !is_even(sets));
}

/* Number the diagonals from the centre. The squares of all the queens' numbers, both ways, add up
 * to (n^3 - n) / 3. Those of one colour are two apart, so q queens give at least 2 (q^3 - q) / 3.
 * That keeps either colour under 79% of the queens, and so a piece within BSI_QUEENS_MAX_PAIRS. */
bool bsi_queens_is_balanced(const bsi_queens_sets *sets, unsigned even_rows)
{
    int n = sets->n;
    int black = sets->size[even_rows] + black_lines(sets, even_rows, BSI_QUEENS_ODD);
    int white = n - black;

    return black >= 0 && 2 * (black * black * black + white * white * white) <= n * n * n + n;
}

bool bsi_queens_sizes_agree(const bsi_queens_sets *sets, unsigned even_rows, int parity,
                            unsigned lines)
{
    return sets->size[lines] == black_lines(sets, even_rows, parity);
}

int bsi_queens_compare(const bsi_queens_sets *sets, unsigned even_rows, int parity, unsigned lines)
{
    if (parity == BSI_QUEENS_ODD && !is_even(sets))
        return -1;
    return (sets->rank[lines] > sets->rank[even_rows]) -
           (sets->rank[lines] < sets->rank[even_rows]);
}

/* The lesser of a set and its mirror image stands for both. */
static unsigned mirror_weight(unsigned set, unsigned image)
{
    return (unsigned)(set <= image) + (unsigned)(set < image);
}

unsigned bsi_queens_row_weight(const bsi_queens_sets *sets, unsigned even_rows)
{
    return mirror_weight(even_rows, is_even(sets) ? even_rows ^ sets->all[BSI_QUEENS_EVEN]
                                                  : reversed(sets, even_rows));
}

unsigned bsi_queens_column_weight(const bsi_queens_sets *sets, int parity, unsigned columns)
{
    if (is_even(sets) || parity == BSI_QUEENS_ODD)
        return 1;
    return mirror_weight(columns, reversed(sets, columns));
}

/* The sets that tie for the top rank share the weight. Three cannot share four, so the one whose
 * partner of the other parity ranks lower takes it all. */
unsigned bsi_queens_tie_weight(const bsi_queens_sets *sets, bool odd_rows_tie, int column_ties)
{
    unsigned whole = is_even(sets) ? 4 : 2;
    unsigned sharing = 1 + (unsigned)odd_rows_tie + (unsigned)column_ties;

    assert(column_ties >= 0 && column_ties <= 2);
    if (sharing == 3)
        return odd_rows_tie ? 0 : whole;
    return whole / sharing;
}
