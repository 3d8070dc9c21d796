/* lib/cover/dense.h: the bitset engine, which counts the solutions of a small subproblem.
 *
 * It renumbers what is left of the problem, and holds each column as a bitset of options. Choosing
 * an option is then a few ANDs, an item's score is a population count, and there is nothing to
 * undo. As options die, it packs the live ones into fewer words. */
#ifndef BSI_COVER_DENSE_H
#define BSI_COVER_DENSE_H

#include "base/cpu.h"
#include "cover/cache.h"
#include "cover/state.h"

enum {
    BSI_DENSE_OPTIONS = 4096,
    BSI_DENSE_COLUMNS = 2048,
    BSI_DENSE_NEEDY = 512,
    BSI_DENSE_DEPTH = 256,   /* It recurses, so this bounds its use of the stack. */
    BSI_DENSE_BLOCK = 4,     /* A set of more words than this is a whole number of blocks. */
    BSI_DENSE_MOVE = 1 << 16 /* A rank is an item's moves times this, plus the item. */
};

/* Where an option's columns are in `entries`: from `first`, plural items; from `single`, items
 * that it closes; from `colored`, pairs of an item and a shade. */
typedef struct bsi_dense_row {
    uint16_t first, single, colored, end;
} bsi_dense_row;

/* The options that were live at some node, as consecutive bits. */
typedef struct bsi_dense_packing {
    size_t words;
    uint64_t *columns;
    uint16_t *rows; /* The row of each bit. */
} bsi_dense_packing;

typedef struct bsi_dense_column {
    uint32_t origin; /* In the matrix. */
    uint32_t room, slack;
} bsi_dense_column;

typedef struct bsi_dense bsi_dense;

/* Counts below a node, given the least rank of its needy items, or INT32_MAX if it has none. */
typedef void bsi_dense_kernel(bsi_dense *dense, const bsi_dense_packing *packing, uint64_t *node,
                              int32_t rank);

struct bsi_dense {
    bsi_dense_kernel *kernel;
    bsi_cover_cache *cache;
    bs_bulk *bulk;
    uint64_t next_poll; /* In nodes. */
    bool stopped;
    bool plain; /* Every item is to be covered exactly once. */

    size_t most_options, most_columns, most_entries;
    uint16_t *numbers; /* For each column of the matrix, 1 + its number here, or 0. */

    bool overfull; /* A column found no room. */
    size_t row_count, entry_count, column_count, plural_count;
    size_t needy_words; /* The needy items are the first columns. */
    bsi_dense_row *rows;
    uint16_t *entries;
    bsi_cover_key *keys; /* For each row; in a plain problem, for each column. */
    uint64_t *satisfied; /* For each row, needy_words with the needy items that it closes. */
    bsi_dense_column *columns;
    int32_t *offsets; /* What turns a needy item's live options into its rank. */
    uint16_t *plural;

    bsi_dense_packing first; /* The others follow it in memory. */
    uint64_t *nodes; /* A stack. A node is the set of needy items, then that of live options. */
};

bsi_dense_kernel bsi_dense_scalar, bsi_dense_neon, bsi_dense_avx2, bsi_dense_avx512;

bsi_dense_kernel *bsi_dense_best_kernel(void);

/* NULL if memory runs out. The caller releases it with bsi_free_aligned(). */
bsi_dense *bsi_dense_new(const bsi_cover_matrix *matrix, bsi_dense_kernel *kernel,
                         bsi_cover_cache *cache);

/* Whether the subproblem is within this engine's limits, and likely to go faster in it. */
bool bsi_dense_suits(const bsi_dense *dense, const bsi_cover_state *state);

/* Adds the solutions below a branching node that suits to the cache's tally. Returns BS_OK,
 * BS_STOPPED, or BS_DECLINED if it has too many columns or entries after all. */
int bsi_dense_count(bsi_dense *dense, const bsi_cover_state *state, bs_bulk *bulk);

/* For the kernels. Fills in the columns of a packing, given its words and `count` rows, and makes
 * `live` all of them. */
void bsi_dense_pack(const bsi_dense *dense, const bsi_dense_packing *packing, size_t count,
                    uint64_t *live);

static inline size_t bsi_dense_words(size_t options)
{
    size_t words = (options + 63) / 64;

    return words <= BSI_DENSE_BLOCK ? words
                                    : (words + BSI_DENSE_BLOCK - 1) & -(size_t)BSI_DENSE_BLOCK;
}

#endif
