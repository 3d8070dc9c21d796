/* What the generic search costs over plain recursion, and how well it shares work among threads.
 * The callbacks are called from the library, through pointers, so nothing is inlined. */
#include "bench/bench.h"

#include <boardsearch/backtrack.h>

/* OEIS A000170. */
enum { SMALL = 13, SMALL_COUNT = 73712, LARGE = 14, LARGE_COUNT = 365596, BULK_DEPTH = 4 };

typedef struct board {
    uint32_t columns, left, right;
} board;

typedef struct task {
    uint32_t full; /* A bit for each column. */
    uint64_t solutions;
    int threads;
    bool in_bulk;
} task;

static uint64_t recurse(uint32_t full, uint32_t columns, uint32_t left, uint32_t right)
{
    uint64_t count = 0;

    if (columns == full)
        return 1;
    for (uint32_t open = full & ~(columns | left | right); open; open &= open - 1) {
        uint32_t square = open & -open;

        count += recurse(full, columns | square, (left | square) << 1, (right | square) >> 1);
    }
    return count;
}

static int list(void *context, const void *state, uint32_t *moves)
{
    uint32_t full = ((const task *)context)->full;
    const board *b = state;
    int count = 0;

    if (b->columns == full)
        return BS_SOLVED;
    for (uint32_t open = full & ~(b->columns | b->left | b->right); open; open &= open - 1)
        moves[count++] = open & -open;
    return count;
}

static int apply(void *context, void *state, uint32_t square)
{
    board *b = state;

    (void)context;
    *b = (board){b->columns | square, (b->left | square) << 1, (b->right | square) >> 1};
    return BS_OK;
}

static int count_in_bulk(void *context, void *state, bs_bulk *bulk)
{
    const board *b = state;

    if (bulk->depth < BULK_DEPTH)
        return BS_DECLINED;
    bulk->count.low = recurse(((const task *)context)->full, b->columns, b->left, b->right);
    return BS_OK;
}

static void run_plain(void *context)
{
    const task *t = context;

    bench_require(recurse(t->full, 0, 0, 0) == t->solutions, "the count by recursion");
}

static void run_generic(void *context)
{
    task *t = context;
    bs_problem queens = {.size = sizeof queens,
                         .state_size = sizeof(board),
                         .max_moves = LARGE,
                         .context = t,
                         .list = list,
                         .apply = apply,
                         .count = t->in_bulk ? count_in_bulk : NULL};
    bs_search *search;
    bs_count total;

    bench_require(bs_search_new(&search, &queens, &(board){0}, NULL, NULL) == BS_OK &&
                      bs_search_set(search, BS_OPT_THREADS, t->threads) == BS_OK &&
                      bs_search_run(search, NULL, NULL) == BS_DONE &&
                      bs_search_total(search, &total) == BS_OK && total.low == t->solutions,
                  "the count by the generic search");
    bs_search_free(search);
}

int main(void)
{
    task one = {(1U << SMALL) - 1, SMALL_COUNT, 1, false};
    task two = {(1U << SMALL) - 1, SMALL_COUNT, 2, false};
    task bulk_one = {(1U << LARGE) - 1, LARGE_COUNT, 1, true};
    task bulk_two = {(1U << LARGE) - 1, LARGE_COUNT, 2, true};
    bench_work callbacks[] = {
        {.name = "13 queens, plain recursion", .run = run_plain, .context = &one},
        {.name = "13 queens, generic callbacks", .run = run_generic, .context = &one},
        {.name = "13 queens, generic callbacks, two threads", .run = run_generic, .context = &two}};
    bench_work bulk[] = {
        {.name = "14 queens, bulk hook", .run = run_generic, .context = &bulk_one},
        {.name = "14 queens, bulk hook, two threads", .run = run_generic, .context = &bulk_two}};

    bench_compare(callbacks, 3, 15);
    printf("callbacks take %.2f times as long as recursion (target: at most 2.5)\n\n",
           callbacks[1].seconds / callbacks[0].seconds);
    bench_compare(bulk, 2, 9);
    printf("two threads are %.2f times as fast as one (target: 1.85)\n",
           bulk[0].seconds / bulk[1].seconds);
    return 0;
}
