/* lib/queens/join/match.h: counts the pairs of pieces, one from each of two lists, that share no
 * diagonal.
 *
 * One list is stored in blocks of 512 pieces, with a bitmap of them for each diagonal. The pieces
 * of a block that a queen leaves alone are then the AND of two bitmaps. Those are worked out for
 * every pair of queens that a byte of the other list can mean, so testing one of its pieces against
 * a whole block takes one AND for each byte. Survivors are too few and too scattered for branches:
 * the words that have any are queued, and each sweep of the queue takes one bit from every word.
 *
 * Each piece has a key, and a pair adds one to the counter at the sum of its keys. The cost is a
 * few cycles for each piece and block, and a few for each pair found. */
#ifndef BSI_QUEENS_MATCH_H
#define BSI_QUEENS_MATCH_H

#include "base/cpu.h"
#include "queens/join/pieces.h"

enum {
    BSI_QUEENS_BLOCK = 512,
    BSI_QUEENS_DIAGONALS = 2 * BSI_QUEENS_MAX_SIDE + 1 /* With one to spare at each end. */
};

typedef struct bsi_queens_bitmap {
    _Alignas(64) uint64_t words[BSI_QUEENS_BLOCK / 64];
} bsi_queens_bitmap;

/* For each diagonal, the pieces that have no queen on it. */
typedef struct bsi_queens_block {
    bsi_queens_bitmap off_falling[BSI_QUEENS_DIAGONALS]; /* By row - column + side. */
    bsi_queens_bitmap off_rising[BSI_QUEENS_DIAGONALS];  /* By row + column + 1. */
    uint32_t keys[BSI_QUEENS_BLOCK];
} bsi_queens_block;

typedef struct bsi_queens_probe {
    bsi_queens_piece piece;
    uint32_t key;
} bsi_queens_probe;

/* Two lists to match. The pieces of each all use the same rows. */
typedef struct bsi_queens_lists {
    int side;
    bsi_queens_block *blocks;
    size_t in_blocks;
    bsi_queens_probe *probes;
    size_t probe_count;
    unsigned probe_rows;
    /* What to add to the number of a probe's diagonal to get the blocks' number for it. */
    int falling_shift;
    int rising_shift;
} bsi_queens_lists;

/* Fills the blocks, which must have room, with the pieces that are now the probes. */
void bsi_queens_make_blocks(bsi_queens_lists *lists);

/* Adds to `counters`. Returns its steps: one for each probe and block, and for each pair found. */
typedef uint64_t bsi_queens_matcher(const bsi_queens_lists *lists, uint32_t *counters);

bsi_queens_matcher *bsi_queens_choose_matcher(bsi_cpu cpu);

#endif
