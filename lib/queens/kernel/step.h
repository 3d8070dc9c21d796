/* lib/queens/kernel/step.h: the kernel's step, written once for every instruction set.
 *
 * The file that includes this has defined:
 *
 *   STEP, TARGET    The name of the function to define, and the attribute of its instruction set.
 *   lanes           A vector of uint16_t, on which the compiler gives us C's operators.
 *   look_up         The entries of a table for keys from 0 to 15.
 *   count_bits      The size of each lane's set.
 *   choose_zeros    A `choice` of the lanes that are zero; its `count` says how many.
 *   store_chosen    Stores the chosen lanes side by side. It may write up to a whole vector. */
#include "base/compiler.h"
#include "queens/kernel/kernel.h"

#include <string.h>

#define UNROLLED BSI_UNROLL(16)

enum { LANES = sizeof(lanes) / sizeof(uint16_t) };

TARGET BSI_INLINE lanes load(const uint16_t *from)
{
    lanes value;

    memcpy(&value, from, sizeof value);
    return value;
}

/* A column that only `row` reaches must take its queen. Non-zero where two such columns compete. */
TARGET BSI_INLINE lanes force_square(lanes *row, lanes reached_elsewhere)
{
    lanes forced = *row & ~reached_elsewhere;

    *row = forced | (*row & (lanes)(forced == 0));
    return forced & (forced - 1);
}

/* Where a step writes the next board of each kind. */
typedef struct cursors {
    size_t parent;
    size_t child;
} cursors;

/* Tries one square on each board of the vector at `at`. The rows before `last` stay to fill. */
TARGET BSI_INLINE void step_vector(bsi_queens_work *work, int last, size_t at, cursors *to)
{
    bsi_queens_strip *parents = bsi_queens_stack(work, last + 1);
    bsi_queens_strip *children = bsi_queens_stack(work, last);
    lanes untried = load(&parents[last][at]);
    lanes square = untried & -untried;
    lanes key = square * (uint16_t)BSI_QUEENS_HASH >> BSI_QUEENS_HASH_SHIFT;
    choice kept = choose_zeros((lanes)(untried == square));
    lanes child[BSI_QUEENS_ROWS];
    lanes reached = {0};
    lanes reached_later = {0}; /* By the children's rows other than the one they fill next. */
    lanes stuck = {0};

    /* 1. Keep the parents that have another square to try, and work out the rows of the children.
     */
    store_chosen(&parents[last][to->parent], untried ^ square, &kept);
    UNROLLED
    for (int row = 0; row < last; row++) {
        lanes open = load(&parents[row][at]);

        store_chosen(&parents[row][to->parent], open, &kept);
        child[row] = open & ~look_up(&work->closes[last][row], key);
        stuck |= (lanes)(child[row] == 0);
        reached_later = reached;
        reached |= child[row];
    }
    to->parent += kept.count;

    /* 2. Keep the children in which every row and every column still has an open square. */
    stuck |= force_square(&child[last - 1], reached_later);
    kept = choose_zeros(stuck | (count_bits(reached) ^ (uint16_t)last));
    UNROLLED
    for (int row = 0; row < last; row++)
        store_chosen(&children[row][to->child], child[row], &kept);
    to->child += kept.count;
}

TARGET BSI_INLINE void step_batch(bsi_queens_work *work, int rows)
{
    size_t end = work->height[rows];
    size_t start = end - BSI_MIN(end, (size_t)BSI_QUEENS_BATCH);
    cursors to = {.parent = start, .child = work->height[rows - 1]};

    /* Lanes past the end get no square to try and an empty row, so they leave nothing. */
    memset(&bsi_queens_stack(work, rows)[rows - 1][end], 0, sizeof(lanes));
    memset(&bsi_queens_stack(work, rows)[0][end], 0, sizeof(lanes));
    for (size_t at = start; at < end; at += LANES)
        step_vector(work, rows - 1, at, &to);
    work->height[rows] = to.parent;
    work->height[rows - 1] = to.child;
}

/* With the number of rows a constant, a board stays in registers. */
TARGET void STEP(bsi_queens_work *work, int rows)
{
#define FIXED(constant)                                                                            \
    case constant:                                                                                 \
        step_batch(work, constant);                                                                \
        break

    switch (rows) {
        FIXED(2);
        FIXED(3);
        FIXED(4);
        FIXED(5);
        FIXED(6);
        FIXED(7);
        FIXED(8);
        FIXED(9);
        FIXED(10);
        FIXED(11);
        FIXED(12);
        FIXED(13);
    default:
        step_batch(work, BSI_QUEENS_ROWS);
    }
#undef FIXED
}
