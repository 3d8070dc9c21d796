/* lib/queens/join/match.c: matches two lists of pieces by intersecting bitmaps, as match.h
 * describes. The loop is written once and compiled for each instruction set.
 *
 * Invariant: each pair of pieces that share no diagonal adds exactly one to a counter. */
#include "queens/join/match.h"

#include "base/compiler.h"
#include "base/thread.h"

#include <assert.h>
#include <string.h>

#if BSI_X86_KERNELS
#include <immintrin.h>
#endif

enum { WORDS = BSI_QUEENS_BLOCK / 64, BATCH = 128 };

_Static_assert(BATCH *WORDS <= UINT16_MAX + 1, "the queue numbers words in 16 bits");
_Static_assert(BSI_QUEENS_MAX_SIDE *BSI_QUEENS_MAX_SIDE <= UINT8_MAX + 1, "two columns fit a byte");

/* Half a bitmap. Compilers split it into what the processor has. */
typedef uint64_t half __attribute__((vector_size(32), may_alias));
typedef uint16_t word_numbers __attribute__((vector_size(2 * WORDS)));

/* By a byte of a piece: the block's pieces that neither of its queens attacks. */
typedef bsi_queens_bitmap pair_table[BSI_QUEENS_MAX_SIDE * BSI_QUEENS_MAX_SIDE];

/* What a batch of probes left of a block. */
typedef struct survivors {
    union {
        bsi_queens_bitmap bitmaps[BATCH];
        uint64_t words[BATCH * WORDS];
    };
    uint16_t queue[BATCH * WORDS]; /* The words that are not zero. */
} survivors;

/* Returns a bit for each word of the bitmap that is zero. */
typedef unsigned zero_finder(const bsi_queens_bitmap *bitmap);

/* For each result of a zero_finder, the other words. */
static word_numbers others[1 << WORDS];

/* Takes the piece at `place` out of the bitmaps of its queens' diagonals. */
static void enter_piece(bsi_queens_block *block, size_t place, const bsi_queens_lists *lists,
                        bsi_queens_piece piece)
{
    uint64_t bit = UINT64_C(1) << place % 64;
    int queen = 0;

    for (unsigned rows = lists->probe_rows; rows != 0; rows &= rows - 1, queen++) {
        int column = bsi_queens_column(lists->side, piece.pairs[queen / 2], queen);
        int row = __builtin_ctz(rows);

        block->off_falling[row - column + lists->side].words[place / 64] &= ~bit;
        block->off_rising[row + column + 1].words[place / 64] &= ~bit;
    }
}

void bsi_queens_make_blocks(bsi_queens_lists *lists)
{
    bsi_queens_block *block = lists->blocks;

    lists->in_blocks = lists->probe_count;
    for (size_t start = 0; start < lists->in_blocks; start += BSI_QUEENS_BLOCK, block++) {
        size_t count = BSI_MIN(lists->in_blocks - start, (size_t)BSI_QUEENS_BLOCK);
        bsi_queens_bitmap present = {0};

        for (size_t place = 0; place < count; place++)
            present.words[place / 64] |= UINT64_C(1) << place % 64;
        for (int i = 0; i < BSI_QUEENS_DIAGONALS; i++)
            block->off_falling[i] = block->off_rising[i] = present;
        for (size_t place = 0; place < count; place++) {
            block->keys[place] = lists->probes[start + place].key;
            enter_piece(block, place, lists, lists->probes[start + place].piece);
        }
    }
}

BSI_INLINE void intersect(bsi_queens_bitmap *out, const bsi_queens_bitmap *a,
                          const bsi_queens_bitmap *b)
{
    half low = ((const half *)a)[0] & ((const half *)b)[0];
    half high = ((const half *)a)[1] & ((const half *)b)[1];

    ((half *)out)[0] = low;
    ((half *)out)[1] = high;
}

/* By column: the pieces that a probe's queen in the first of `rows` leaves alone. With no row there
 * is no queen, and no piece is ever on the spare diagonal. */
BSI_INLINE void spare_in_row(bsi_queens_bitmap *spared, const bsi_queens_lists *lists,
                             const bsi_queens_block *block, unsigned rows)
{
    for (int column = 0; column < lists->side; column++) {
        int falling = 0;
        int rising = 0;

        if (rows != 0) {
            falling = __builtin_ctz(rows) - column + lists->side + lists->falling_shift;
            rising = __builtin_ctz(rows) + column + 1 + lists->rising_shift;
        }
        intersect(&spared[column], &block->off_falling[falling], &block->off_rising[rising]);
    }
}

/* Works out, for each byte of a probe and each of its values, which of the block's pieces survive.
 */
BSI_INLINE void fill_tables(pair_table *tables, int pairs, const bsi_queens_lists *lists,
                            const bsi_queens_block *block)
{
    unsigned rows = lists->probe_rows;
    int side = lists->side;

    for (int pair = 0; pair < pairs; pair++) {
        bsi_queens_bitmap first[BSI_QUEENS_MAX_SIDE];
        bsi_queens_bitmap second[BSI_QUEENS_MAX_SIDE];
        int seconds;

        spare_in_row(first, lists, block, rows);
        rows &= rows - 1;
        spare_in_row(second, lists, block, rows);
        seconds = rows == 0 ? 1 : side;
        rows &= rows - 1;
        for (int b = 0; b < seconds; b++) {
            for (int a = 0; a < side; a++)
                intersect(&tables[pair][a + side * b], &first[a], &second[b]);
        }
    }
}

/* Tests each probe against the whole block, and queues the words that have survivors. Returns the
 * length of the queue. */
BSI_INLINE size_t sift(survivors *left, pair_table *tables, int pairs,
                       const bsi_queens_probe *probes, size_t count, zero_finder *find_zeros)
{
    word_numbers first_word = {0};
    size_t queued = 0;

    for (size_t i = 0; i < count; i++, first_word += WORDS) {
        const uint8_t *bytes = probes[i].piece.pairs;
        bsi_queens_bitmap spared;
        word_numbers words;
        unsigned zeros;

        intersect(&spared, &tables[0][bytes[0]], &tables[1][bytes[1]]);
        if (pairs > 2)
            intersect(&spared, &spared, &tables[2][bytes[2]]);
        if (pairs > 3)
            intersect(&spared, &spared, &tables[3][bytes[3]]);
        zeros = find_zeros(&spared);
        intersect(&left->bitmaps[i], &spared, &spared);
        words = first_word + others[zeros];
        memcpy(&left->queue[queued], &words, sizeof words);
        queued += WORDS - (size_t)__builtin_popcount(zeros);
    }
    return queued;
}

/* Counts the first survivor in each queued word. Returns how many words stay in the queue. */
BSI_INLINE size_t sweep(survivors *left, size_t queued, const bsi_queens_probe *probes,
                        const uint32_t *keys, uint32_t *counters)
{
    size_t kept = 0;

    for (size_t i = 0; i < queued; i++) {
        size_t number = left->queue[i];
        uint64_t word = left->words[number];
        size_t place = number % WORDS * 64 + (size_t)__builtin_ctzll(word);

        counters[probes[number / WORDS].key + keys[place]]++;
        word &= word - 1;
        left->words[number] = word;
        left->queue[kept] = (uint16_t)number;
        kept += word != 0;
    }
    return kept;
}

/* For each block, builds the tables and then sifts and sweeps the probes in batches that stay in
 * the cache. */
BSI_INLINE uint64_t match(const bsi_queens_lists *lists, uint32_t *counters,
                          zero_finder *find_zeros)
{
    int pairs = BSI_MAX((__builtin_popcount(lists->probe_rows) + 1) / 2, 2);
    pair_table tables[BSI_QUEENS_MAX_PAIRS];
    survivors left;
    uint64_t steps = 0;

    assert(pairs <= BSI_QUEENS_MAX_PAIRS);
    for (size_t start = 0; start < lists->in_blocks; start += BSI_QUEENS_BLOCK) {
        const bsi_queens_block *block = &lists->blocks[start / BSI_QUEENS_BLOCK];

        fill_tables(tables, pairs, lists, block);
        steps += lists->probe_count;
        for (size_t done = 0; done < lists->probe_count; done += BATCH) {
            const bsi_queens_probe *probes = &lists->probes[done];
            size_t count = BSI_MIN(lists->probe_count - done, (size_t)BATCH);
            /* A constant number of pairs gives each call a loop of its own. */
            size_t queued = pairs == 2   ? sift(&left, tables, 2, probes, count, find_zeros)
                            : pairs == 3 ? sift(&left, tables, 3, probes, count, find_zeros)
                                         : sift(&left, tables, 4, probes, count, find_zeros);

            for (; queued != 0; queued = sweep(&left, queued, probes, block->keys, counters))
                steps += queued;
        }
    }
    return steps;
}

BSI_INLINE unsigned find_zeros_scalar(const bsi_queens_bitmap *bitmap)
{
    unsigned zeros = 0;

    for (int i = 0; i < WORDS; i++)
        zeros |= (unsigned)(bitmap->words[i] == 0) << i;
    return zeros;
}

static uint64_t match_scalar(const bsi_queens_lists *lists, uint32_t *counters)
{
    return match(lists, counters, find_zeros_scalar);
}

#if BSI_X86_KERNELS
BSI_TARGET_AVX2 BSI_INLINE unsigned find_zeros_avx2(const bsi_queens_bitmap *bitmap)
{
    const half *halves = (const half *)bitmap;

    return (unsigned)(_mm256_movemask_pd((__m256d)(halves[0] == 0)) |
                      _mm256_movemask_pd((__m256d)(halves[1] == 0)) << WORDS / 2);
}

BSI_TARGET_AVX2 static uint64_t match_avx2(const bsi_queens_lists *lists, uint32_t *counters)
{
    return match(lists, counters, find_zeros_avx2);
}
#endif

/* Builds `others`, which lets sift() queue a bitmap's words without a branch. */
static void list_others(void)
{
    for (unsigned zeros = 0; zeros < BSI_LENGTH(others); zeros++) {
        int count = 0;

        for (unsigned word = 0; word < WORDS; word++) {
            if ((zeros >> word & 1) == 0)
                others[zeros][count++] = (uint16_t)word;
        }
    }
}

bsi_queens_matcher *bsi_queens_choose_matcher(bsi_cpu cpu)
{
    static bsi_once once;

    bsi_call_once(&once, list_others);
    switch (cpu) {
#if BSI_X86_KERNELS
    case BSI_CPU_AVX512:
    case BSI_CPU_AVX2:
        return match_avx2;
#endif
    default:
        return match_scalar;
    }
}
