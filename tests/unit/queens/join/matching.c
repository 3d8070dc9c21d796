/* The join's matcher against the definition, up to sizes that no whole count here can reach. */
#include "base/random.h"
#include "queens/join/match.h"
#include "support/suite.h"

enum { SIDE = BSI_QUEENS_MAX_SIDE, MOST_QUEENS = 2 * BSI_QUEENS_MAX_PAIRS, KEYS = 8 };
enum { IN_BLOCKS = BSI_QUEENS_BLOCK + 70, PROBES = 150 };

/* A piece as the diagonals of the whole board that its queens hold. */
typedef struct diagonals {
    uint64_t falling;
    uint64_t rising;
} diagonals;

typedef struct small_board {
    int first_row;
    int first_column;
    unsigned rows;
} small_board;

static unsigned random_rows(int count, uint64_t *seed)
{
    unsigned rows = 0;

    while (__builtin_popcount(rows) < count)
        rows |= 1U << bsi_random_below(seed, SIDE);
    return rows;
}

/* Its queens may attack each other, which is nothing to the matcher. */
static diagonals random_piece(bsi_queens_piece *piece, small_board on, uint64_t *seed)
{
    diagonals held = {0};
    int queen = 0;

    *piece = (bsi_queens_piece){0};
    for (unsigned rows = on.rows; rows != 0; rows &= rows - 1, queen++) {
        int small_column = (int)bsi_random_below(seed, SIDE);
        int row = on.first_row + 2 * __builtin_ctz(rows);
        int column = on.first_column + 2 * small_column;

        piece->pairs[queen / 2] += (uint8_t)(small_column * (queen % 2 == 0 ? 1 : SIDE));
        held.falling |= UINT64_C(1) << (row - column + 2 * SIDE);
        held.rising |= UINT64_C(1) << (row + column);
    }
    return held;
}

/* Returns how many pairs fit. */
static uint32_t assert_matches(bsi_queens_matcher *match, int queens, int white, uint64_t *seed)
{
    static bsi_queens_block blocks[2];
    static bsi_queens_probe probes[IN_BLOCKS];
    static diagonals stored[IN_BLOCKS];
    small_board even = {0, white, random_rows(3, seed)};
    small_board odd = {1, !white, random_rows(queens, seed)};
    bsi_queens_lists lists = {.side = SIDE,
                              .blocks = blocks,
                              .probes = probes,
                              .probe_count = IN_BLOCKS,
                              .probe_rows = even.rows,
                              .falling_shift = white,
                              .rising_shift = !white};
    uint32_t expected[KEYS * KEYS] = {0};
    uint32_t found[KEYS * KEYS] = {0};
    uint32_t fitting = 0;

    for (uint32_t i = 0; i < IN_BLOCKS; i++) {
        stored[i] = random_piece(&probes[i].piece, even, seed);
        probes[i].key = i % KEYS * KEYS;
    }
    bsi_queens_make_blocks(&lists);
    lists.probe_rows = odd.rows;
    lists.probe_count = PROBES;
    for (uint32_t i = 0; i < PROBES; i++) {
        diagonals held = random_piece(&probes[i].piece, odd, seed);

        probes[i].key = i % KEYS;
        for (uint32_t j = 0; j < IN_BLOCKS; j++) {
            bool fits = !(held.falling & stored[j].falling) && !(held.rising & stored[j].rising);

            expected[j % KEYS * KEYS + i % KEYS] += fits;
            fitting += fits;
        }
    }
    match(&lists, found);
    ck_assert_mem_eq(found, expected, sizeof found);
    return fitting;
}

START_TEST(each_matcher_tallies_the_pairs_that_share_no_diagonal)
{
    bsi_queens_matcher *match = bsi_queens_choose_matcher((bsi_cpu)_i);
    uint64_t seed = 1;

    for (int queens = 0; queens <= MOST_QUEENS; queens++) {
        for (int white = 0; white <= 1; white++)
            ck_assert_uint_gt(assert_matches(match, queens, white, &seed), 0);
    }
}
END_TEST

TESTS(matching)
{
    tcase_add_loop_test(tc, each_matcher_tallies_the_pairs_that_share_no_diagonal, BSI_CPU_SCALAR,
                        (int)bsi_cpu_best() + 1);
}
