/* lib/cover/dense/kernel.h: the dense engine's search, written once for every instruction set.
 *
 * It is Algorithm X on bitsets, with the minimum remaining values (MRV) rule and copy-make: a
 * child's sets are written after its parent's. The including file defines KERNEL, TARGET and
 * count_blocks(). Most nodes are near the leaves, where a set is a few words, so the search is
 * compiled for each such width, and once for any.
 *
 * Invariant: a call uses up the node that it is given, and restores the items' bounds and
 * offsets. */

#include <assert.h>

enum { NO_ITEM = INT32_MAX, POLL_NODES = 1 << 12 };

_Static_assert(BSI_DENSE_OPTIONS <= 64 * 64, "a word must have a bit for each word of a set");

typedef const bsi_dense_packing packing;
typedef uint64_t block __attribute__((vector_size(8 * BSI_DENSE_BLOCK), aligned(8), may_alias));

BSI_INLINE const block *block_at(const uint64_t *words)
{
    return (const block *)words;
}

/* The population count of a & b. */
TARGET BSI_INLINE uint32_t count_common(const uint64_t *a, const uint64_t *b, size_t words)
{
    uint32_t count = 0;

    if (words > BSI_DENSE_BLOCK)
        return count_blocks(a, b, words);
    BSI_UNROLL(4)
    for (size_t i = 0; i < words; i++)
        count += (uint32_t)__builtin_popcountll(a[i] & b[i]);
    return count;
}

/* MRV: the least rank of an uncovered item, or the first that leaves no choice. */
TARGET BSI_INLINE int32_t least_rank(const bsi_dense *dense, const uint64_t *columns,
                                     const uint64_t *node, size_t words)
{
    const uint64_t *live = node + dense->uncovered_words;
    const int32_t *offsets = dense->offsets;
    int32_t least = NO_ITEM;

    for (; node < live; node++, offsets += 64, columns += 64 * words) {
        for (uint64_t bits = *node; bits; bits &= bits - 1) {
            size_t item = (size_t)__builtin_ctzll(bits);
            int32_t count = (int32_t)count_common(columns + item * words, live, words);
            int32_t rank = count * BSI_DENSE_MOVE + offsets[item];

            if (rank < 2 * BSI_DENSE_MOVE)
                return rank;
            least = BSI_MIN(least, rank);
        }
    }
    return least;
}

/* Takes the options that clash with `row` out of one block of a live set: those of a full item, and
 * those that give one of its items another colour. With a set of fewer words, it reads and writes
 * past the end, into spare memory of the engine's. */
TARGET BSI_INLINE void hide_in_block(const bsi_dense *dense, const uint64_t *columns,
                                     bsi_dense_row row, const uint64_t *live, uint64_t *kept,
                                     size_t words)
{
    const uint16_t *entries = dense->entries;
    block gone = {0};

    for (size_t i = row.first; i < row.single; i++)
        gone |= *block_at(columns + entries[i] * words) &
                -(uint64_t)(dense->columns[entries[i]].bound == 0);
    for (size_t i = row.single; i < row.colored; i++)
        gone |= *block_at(columns + entries[i] * words);
    for (size_t i = row.colored; i < row.end; i += 2)
        gone |=
            *block_at(columns + entries[i] * words) ^ *block_at(columns + entries[i + 1] * words);
    *(block *)kept = *block_at(live) & ~gone;
}

/* Charges a chosen row to its items with multiplicity, and takes those that reach their lower
 * bound out of `uncovered`. */
TARGET BSI_INLINE void lower_bounds(bsi_dense *dense, bsi_dense_row row, uint64_t *uncovered)
{
    for (size_t i = row.first; i < row.single; i++) {
        size_t item = dense->entries[i];
        bsi_dense_column *column = &dense->columns[item];
        assert(column->bound > 0);
        bool satisfied = --column->bound == column->slack;

        uncovered[satisfied ? item / 64 : 0] ^= (uint64_t)satisfied << item % 64;
        dense->offsets[item] += BSI_DENSE_MOVE;
    }
}

TARGET BSI_INLINE void raise_bounds(bsi_dense *dense, bsi_dense_row row)
{
    for (size_t i = row.first; i < row.single; i++) {
        dense->columns[dense->entries[i]].bound++;
        dense->offsets[dense->entries[i]] -= BSI_DENSE_MOVE;
    }
}

/* Counts below a node that is no dead end. */
TARGET BSI_INLINE void search_below(bsi_dense *dense, packing *pack, uint64_t *node, int32_t rank,
                                    size_t words);

/* Chooses an option that has just been taken out of the node's live set. */
TARGET BSI_INLINE void try_option(bsi_dense *dense, packing *pack, uint64_t *node, size_t bit,
                                  size_t words)
{
    size_t uncovered_words = dense->uncovered_words;
    size_t number = pack->rows[bit];
    bsi_dense_row row = dense->rows[number];
    uint64_t *child = node + uncovered_words + words;
    size_t word = 0;

    do
        child[word] = node[word] & ~dense->satisfied[number * uncovered_words + word];
    while (++word < uncovered_words);
    lower_bounds(dense, row, child);
    for (word = 0; word < words; word += BSI_DENSE_BLOCK)
        hide_in_block(dense, pack->columns + word, row, node + uncovered_words + word,
                      child + uncovered_words + word, words);
    dense->cache->tally.nodes++;

    int32_t rank = least_rank(dense, pack->columns, child, words);
    if (rank >= BSI_DENSE_MOVE)
        search_below(dense, pack, child, rank, words);
    raise_bounds(dense, row);
}

/* Tries the moves in turn, using up the node. With no uncovered item, the node is itself a
 * solution, and any live option may extend it. */
TARGET BSI_INLINE void branch(bsi_dense *dense, packing *pack, uint64_t *node, int32_t rank,
                              size_t words)
{
    uint64_t *live = node + dense->uncovered_words;
    const uint64_t *column = pack->columns + (size_t)(rank % BSI_DENSE_MOVE) * words;
    int32_t moves = rank / BSI_DENSE_MOVE;

    assert(rank >= BSI_DENSE_MOVE && words == pack->words);
    if (rank == NO_ITEM) {
        bsi_cover_add_solution(dense->cache);
        column = live;
    }

    uint64_t filled = 0; /* The words that have a move. A loop over each would mispredict. */
    BSI_UNROLL(8)
    for (size_t word = 0; word < words; word++)
        filled |= (uint64_t)((column[word] & live[word]) != 0) << word;
    for (; filled && moves; moves--) {
        size_t word = words == 1 ? 0 : bsi_lowest_bit(filled);
        uint64_t bits = column[word] & live[word];

        live[word] ^= bits & -bits;
        filled &= filled - (bits == (bits & -bits));
        try_option(dense, pack, node, word * 64 + bsi_lowest_bit(bits), words);
    }
}

#define BRANCH_AT_WIDTH(name, words)                                                               \
    TARGET static void name(bsi_dense *dense, packing *pack, uint64_t *node, int32_t rank)         \
    {                                                                                              \
        branch(dense, pack, node, rank, words);                                                    \
    }

/* Saying that the set is wide lets the compiler drop the code for narrow ones. */
TARGET BSI_INLINE size_t wide(size_t words)
{
    if (words <= 8)
        __builtin_unreachable();
    return words;
}

BRANCH_AT_WIDTH(branch_1, 1)
BRANCH_AT_WIDTH(branch_2, 2)
BRANCH_AT_WIDTH(branch_3, 3)
BRANCH_AT_WIDTH(branch_4, 4)
BRANCH_AT_WIDTH(branch_8, 8)
BRANCH_AT_WIDTH(branch_wide, wide(pack->words))

TARGET BSI_INLINE void branch_at(bsi_dense *dense, packing *pack, uint64_t *node, int32_t rank,
                                 size_t words)
{
    if (words == 1)
        branch_1(dense, pack, node, rank);
    else if (words == 2)
        branch_2(dense, pack, node, rank);
    else if (words == 3)
        branch_3(dense, pack, node, rank);
    else if (words == 4)
        branch_4(dense, pack, node, rank);
    else if (words == 8)
        branch_8(dense, pack, node, rank);
    else
        branch_wide(dense, pack, node, rank);
}

/* The entry point. It goes to the copy of branch() for the packing's width. */
TARGET void KERNEL(bsi_dense *dense, packing *pack, uint64_t *node, int32_t rank)
{
    branch_at(dense, pack, node, rank, pack->words);
}

/* Packs the node's live options into fewer words, in place, and branches. */
TARGET static void repack(bsi_dense *dense, packing *old, uint64_t *node, int32_t rank,
                          size_t words)
{
    uint64_t *live = node + dense->uncovered_words;
    packing pack = {words, old->columns + dense->column_count * old->words,
                    old->rows + 64 * old->words};
    size_t count = 0;

    for (size_t word = 0; word < old->words; word++)
        for (uint64_t bits = live[word]; bits; bits &= bits - 1)
            pack.rows[count++] = old->rows[word * 64 + bsi_lowest_bit(bits)];
    assert(3 * words <= 2 * old->words);
    bsi_dense_pack(dense, &pack, count, live);
    KERNEL(dense, &pack, node, rank);
}

/* Branches, after repacking if that is likely to pay. A new packing costs time for each option, and
 * saves some for each word at each node below. */
TARGET BSI_INLINE void branch_packed(bsi_dense *dense, packing *pack, uint64_t *node, int32_t rank,
                                     uint32_t count, size_t words)
{
    size_t fewer = bsi_dense_words(count);
    uint64_t nodes = bsi_cover_usual_nodes(bsi_cover_account_of(dense->cache, count));

    if (words > BSI_DENSE_BLOCK && 3 * fewer <= 2 * words &&
        (words - fewer) * nodes >= 2 * (uint64_t)count)
        repack(dense, pack, node, rank, fewer);
    else
        branch_at(dense, pack, node, rank, words);
}

/* The node's Zobrist key, as zobrist.h defines it. */
TARGET static bsi_cover_key key_of(const bsi_dense *dense, packing *pack, const uint64_t *node)
{
    const uint64_t *live = node + dense->uncovered_words;
    bsi_cover_key key = {0, 0};

    if (dense->plain) { /* The uncovered items then tell as much as the options, and are fewer. */
        for (size_t word = 0; word < dense->uncovered_words; word++)
            for (uint64_t bits = node[word]; bits; bits &= bits - 1)
                key += dense->keys[word * 64 + bsi_lowest_bit(bits)];
        return key;
    }
    for (size_t word = 0; word < pack->words; word++)
        for (uint64_t bits = live[word]; bits; bits &= bits - 1)
            key += dense->keys[pack->rows[word * 64 + bsi_lowest_bit(bits)]];
    for (size_t i = 0; i < dense->multiple_count; i++) {
        size_t item = dense->multiple[i];
        const bsi_dense_column *column = &dense->columns[item];

        key += bsi_cover_item_zobrist(
            column->origin, column->bound, column->slack,
            count_common(pack->columns + item * pack->words, live, pack->words));
    }
    return key;
}

/* Probes the memo cache, and on a miss branches and stores the count. */
TARGET static void branch_cached(bsi_dense *dense, packing *pack, uint64_t *node, int32_t rank,
                                 uint32_t count)
{
    bsi_cover_cache *cache = dense->cache;
    bsi_cover_key key = key_of(dense, pack, node);
    bsi_cover_tally before = cache->tally;

    if (bsi_cover_cache_probe(cache, bsi_cover_account_of(cache, count), key))
        return;
    branch_packed(dense, pack, node, rank, count, pack->words);
    if (!dense->stopped)
        bsi_cover_cache_store(cache, key, &before);
}

/* Polls once in POLL_NODES nodes. After a stop, every call returns true at once. */
TARGET BSI_INLINE bool must_stop(bsi_dense *dense)
{
    uint64_t nodes = dense->cache->tally.nodes;

    if (BSI_LIKELY(nodes < dense->next_poll))
        return false;
    dense->stopped = dense->stopped || bsi_cover_has_enough(dense->cache, dense->bulk) ||
                     bsi_cover_poll(dense->cache, dense->bulk);
    if (!dense->stopped)
        dense->next_poll = BSI_MIN(nodes + POLL_NODES, dense->cache->most_nodes);
    return dense->stopped;
}

TARGET BSI_INLINE void search_below(bsi_dense *dense, packing *pack, uint64_t *node, int32_t rank,
                                    size_t words)
{
    const uint64_t *live = node + dense->uncovered_words;

    /* A forced move is not worth a probe or a new packing. */
    if (rank < 2 * BSI_DENSE_MOVE) {
        branch_at(dense, pack, node, rank, words);
        return;
    }

    uint32_t count = count_common(live, live, words);
    /* With nothing live, a node that is no dead end has no uncovered item either. */
    if (!count) {
        bsi_cover_add_solution(dense->cache);
        return;
    }
    if (must_stop(dense))
        return;

    bsi_cover_account *account = bsi_cover_account_of(dense->cache, count);
    uint64_t nodes = dense->cache->tally.nodes;
    if (account->credit > 0)
        branch_cached(dense, pack, node, rank, count);
    else
        branch_packed(dense, pack, node, rank, count, words);
    bsi_cover_record_nodes(account, dense->cache->tally.nodes - nodes);
}
