/* lib/queens/join/join.c: counts one job of the join, as join.h describes.
 *
 * Invariant: the tallies are zero between jobs, since the pass that multiplies them clears them. */
#include "queens/join/join.h"

#include <assert.h>

enum { BLACK, WHITE, COLOURS };
enum { EVEN = BSI_QUEENS_EVEN, ODD = BSI_QUEENS_ODD, LANES = 4 };

typedef uint32_t lanes __attribute__((vector_size(LANES * sizeof(uint32_t)), may_alias));

/* The sets of even columns, or of odd ones, that a job covers. */
typedef struct column_sets {
    uint16_t sets[BSI_QUEENS_MAX_SETS];
    uint8_t weights[BSI_QUEENS_MAX_SETS];
    size_t count;
    size_t first_tie; /* Those that tie with the even rows come last. */
    size_t step;      /* From one set's counters to the next one's. */
} column_sets;

/* A worker's scratch memory. The blocks are followed by the tallies and then the probes. */
typedef struct join_job {
    const bsi_queens_join *join; /* NULL before the first job. */
    unsigned even_rows;
    column_sets columns[BSI_QUEENS_PARITIES];
    bsi_queens_lists lists[COLOURS]; /* Pieces of the even rows are in blocks; the odd probe. */
    uint32_t *tallies[COLOURS];      /* By even columns, then odd. Zero between jobs. */
    bsi_queens_block blocks[];
} join_job;

static size_t most_blocks(int side)
{
    return bsi_queens_most_pieces(side) / BSI_QUEENS_BLOCK + 1;
}

static size_t whole_lanes(size_t count)
{
    return (count + LANES - 1) / LANES * LANES;
}

/* One for each pair of sets of columns. The loop works out `side` choose side / 2. */
static size_t most_counters(int side)
{
    size_t sets = 1;

    for (int i = 0; i < side / 2; i++)
        sets = sets * (size_t)(side - i) / (size_t)(i + 1);
    return sets * whole_lanes(sets);
}

size_t bsi_queens_join_scratch_size(int side)
{
    size_t for_a_colour =
        most_blocks(side) * sizeof(bsi_queens_block) + most_counters(side) * sizeof(uint32_t);

    return sizeof(join_job) + COLOURS * for_a_colour +
           bsi_queens_most_pieces(side) * sizeof(bsi_queens_probe);
}

/* Divides up the scratch memory. The colours are matched in turn, so they share the room for
 * probes. */
static void lay_out(join_job *work)
{
    int side = work->join->sets.side;
    uint32_t *counters = (void *)(work->blocks + COLOURS * most_blocks(side));

    for (size_t colour = 0; colour < COLOURS; colour++) {
        work->tallies[colour] = counters + colour * most_counters(side);
        /* The odd rows' small board is a square down, and right if black or left if white. */
        work->lists[colour] =
            (bsi_queens_lists){.side = side,
                               .blocks = work->blocks + colour * most_blocks(side),
                               .probes = (void *)(counters + COLOURS * most_counters(side)),
                               .falling_shift = colour == WHITE,
                               .rising_shift = colour == BLACK};
    }
}

/* Lists the sets of columns that fit the even rows and do not outrank them. */
static void choose_columns(join_job *work, int parity)
{
    const bsi_queens_sets *sets = &work->join->sets;
    column_sets *columns = &work->columns[parity];

    columns->count = 0;
    for (int order = -1; order <= 0; order++) {
        columns->first_tie = columns->count;
        for (unsigned set = 0; set <= sets->all[parity]; set++) {
            unsigned weight = bsi_queens_column_weight(sets, parity, set);

            if (weight != 0 && bsi_queens_sizes_agree(sets, work->even_rows, parity, set) &&
                bsi_queens_compare(sets, work->even_rows, parity, set) == order) {
                assert(columns->count < BSI_QUEENS_MAX_SETS);
                columns->weights[columns->count] = (uint8_t)weight;
                columns->sets[columns->count++] = (uint16_t)set;
            }
        }
    }
}

/* Makes probes of all the pieces of a colour in the even or the odd rows. */
static void gather(join_job *work, int colour, int parity, unsigned black_rows)
{
    const bsi_queens_join *join = work->join;
    int column_parity = colour == BLACK ? parity : 1 - parity;
    const column_sets *columns = &work->columns[column_parity];
    unsigned rows = black_rows ^ (colour == BLACK ? 0 : join->sets.all[parity]);
    unsigned swap = colour == BLACK ? 0 : join->sets.all[column_parity];
    bsi_queens_lists *lists = &work->lists[colour];
    bsi_queens_probe *next = lists->probes;

    for (size_t i = 0; i < columns->count; i++) {
        const uint32_t *cell = bsi_queens_cell(&join->pieces, rows, columns->sets[i] ^ swap);
        const bsi_queens_piece *end = join->pieces.all + cell[1];
        uint32_t key = (uint32_t)(i * columns->step);

        for (const bsi_queens_piece *piece = join->pieces.all + cell[0]; piece != end; piece++)
            *next++ = (bsi_queens_probe){*piece, key};
    }
    lists->probe_rows = rows;
    lists->probe_count = (size_t)(next - lists->probes);
    assert(lists->probe_count <= bsi_queens_most_pieces(join->sets.side));
}

/* Does the work that all jobs with these even rows share. */
static void set_even_rows(join_job *work, const bsi_queens_join *join, unsigned even_rows)
{
    work->join = join;
    work->even_rows = even_rows;
    lay_out(work);
    choose_columns(work, EVEN);
    choose_columns(work, ODD);
    work->columns[ODD].step = 1;
    work->columns[EVEN].step = whole_lanes(work->columns[ODD].count);
    for (int colour = 0; colour < COLOURS; colour++) {
        gather(work, colour, EVEN, even_rows);
        bsi_queens_make_blocks(&work->lists[colour]);
    }
}

/* The dot product of two rows of counters, which it clears. The sum counts solutions that agree in
 * three of their four sets, so it is far from overflowing 32 bits. */
static uint32_t take_products(lanes *black, lanes *white, size_t count)
{
    lanes sums = {0};

    for (size_t i = 0; i < count; i++) {
        sums += black[i] * white[i];
        black[i] = white[i] = (lanes){0};
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
}

/* Adds up black times white over all sets of columns. The weight of a product depends on how many
 * of its two sets tie with the even rows. */
static uint64_t join_tallies(join_job *work, bool odd_rows_tie)
{
    const column_sets *even = &work->columns[EVEN];
    const column_sets *odd = &work->columns[ODD];
    uint64_t by_ties[3] = {0};
    uint64_t total = 0;

    for (size_t i = 0; i < even->count; i++) {
        uint32_t *black = work->tallies[BLACK] + i * even->step;
        uint32_t *white = work->tallies[WHITE] + i * even->step;
        uint64_t *sums = &by_ties[i >= even->first_tie];
        uint64_t tied = 0;
        uint64_t all;

        for (size_t j = odd->first_tie; j < odd->count; j++)
            tied += (uint64_t)black[j] * white[j];
        all = take_products((void *)black, (void *)white, even->step / LANES);
        sums[0] += even->weights[i] * (all - tied);
        sums[1] += even->weights[i] * tied;
    }
    for (int ties = 0; ties <= 2; ties++)
        total += by_ties[ties] * bsi_queens_tie_weight(&work->join->sets, odd_rows_tie, ties);
    return total;
}

int bsi_queens_join_count(const bsi_queens_join *join, const unsigned rows[BSI_QUEENS_PARITIES],
                          bs_bulk *bulk)
{
    join_job *work = bulk->scratch;

    assert(bsi_queens_is_balanced(&join->sets, rows[EVEN]));
    assert(bsi_queens_sizes_agree(&join->sets, rows[EVEN], ODD, rows[ODD]));
    if (bs_bulk_poll(bulk))
        return BS_STOPPED;
    if (work->join == NULL || work->even_rows != rows[EVEN])
        set_even_rows(work, join, rows[EVEN]);
    for (int colour = 0; colour < COLOURS; colour++) {
        gather(work, colour, ODD, rows[ODD]);
        bulk->nodes += join->match(&work->lists[colour], work->tallies[colour]);
    }
    bulk->count.low =
        join_tallies(work, bsi_queens_compare(&join->sets, rows[EVEN], ODD, rows[ODD]) == 0);
    bulk->weight = bsi_queens_row_weight(&join->sets, rows[EVEN]);
    return BS_OK;
}
