/* lib/queens/join/tree.c: the tree whose leaves, for counting, are the jobs of the join.
 *
 * The first move is the set of even rows whose queens are on black, and the second is that of the
 * odd rows. The bulk hook takes over there. A visitor turns the hook off, and then later moves are
 * squares of the chosen colours.
 *
 * Invariant: the tree holds every solution exactly once; only the hook's weights use symmetry.
 * Any change to the moves, the weights or the guess at the work needs a new TREE_VERSION. */
#include "queens/join/tree.h"

#include "base/error.h"
#include "base/memory.h"
#include "queens/family.h"
#include "queens/join/join.h"
#include "queens/position.h"

#include <assert.h>
#include <stdio.h>

enum { TREE_VERSION = 1, EVEN = BSI_QUEENS_EVEN, ODD = BSI_QUEENS_ODD, MEBIBYTE = 1 << 20 };
enum { JOB = BSI_QUEENS_PARITIES }; /* The moves that lead to one. */

#define SLOWER "counting by backtracking: the faster join "

static const uint32_t alternate = 0x55555555; /* Every other line. */

typedef struct join_tree {
    bs_allocator allocator;
    bsi_queens_join join;
    unsigned row_sets_built;
} join_tree;

typedef struct join_node {
    bsi_queens_position position; /* First, for bs_queens_columns(). */
    int moves;                    /* The first two choose the sets below. */
    unsigned rows[BSI_QUEENS_PARITIES];
} join_node;

/* Sets that mix the colours evenly have the most solutions, so a visitor meets those first. */
static int list_sets(const bsi_queens_sets *sets, const join_node *at, uint32_t *moves)
{
    unsigned all = sets->all[at->moves];
    int count = 0;

    for (unsigned i = 0; i <= all; i++) {
        unsigned set = i ^ (alternate & all);

        if (at->moves == EVEN ? bsi_queens_is_balanced(sets, set)
                              : bsi_queens_sizes_agree(sets, at->rows[EVEN], ODD, set))
            moves[count++] = set;
    }
    return count;
}

static int list_moves(void *context, const void *state, uint32_t *moves)
{
    const bsi_queens_sets *sets = &((const join_tree *)context)->join.sets;
    const join_node *at = state;
    const bsi_queens_position *position = &at->position;

    if (at->moves < JOB)
        return list_sets(sets, at, moves);
    if (bsi_queens_is_stuck(position))
        return 0;
    if (position->empty_rows == 0)
        return BS_SOLVED;
    return bsi_queens_row_squares(position, bsi_queens_tightest_row(position, position->empty_rows),
                                  moves);
}

/* A set of rows closes, in each row of its parity, the squares of the colour that was not chosen.
 */
static int apply_move(void *context, void *state, uint32_t move)
{
    join_node *at = state;
    int parity = at->moves++;

    (void)context;
    if (parity >= JOB) {
        bsi_queens_put(&at->position, (int)(move / BS_QUEENS_MAX), (int)(move % BS_QUEENS_MAX));
        return BS_OK;
    }
    for (int row = parity; row < at->position.size; row += 2) {
        uint32_t black = alternate << parity;

        at->position.open[row] &= (move >> row / 2 & 1) != 0 ? black : ~black;
    }
    at->rows[parity] = move;
    return BS_OK;
}

/* Whether symmetry leaves all of this node's solutions to others. */
static bool is_an_image(const bsi_queens_sets *sets, const join_node *at)
{
    return (at->moves > EVEN && bsi_queens_row_weight(sets, at->rows[EVEN]) == 0) ||
           (at->moves > ODD && bsi_queens_compare(sets, at->rows[EVEN], ODD, at->rows[ODD]) > 0);
}

static int count_in_bulk(void *context, void *state, bs_bulk *bulk)
{
    const join_tree *queens = context;
    const join_node *at = state;

    if (is_an_image(&queens->join.sets, at))
        return BS_OK;
    if (at->moves < JOB)
        return BS_DECLINED;
    return bsi_queens_join_count(&queens->join, at->rows, bulk);
}

/* Builds the table a set of rows at a time, so that a call that is cut loses nothing. */
static int build_pieces(void *context, bs_bulk *bulk)
{
    join_tree *queens = context;
    bsi_queens_join *join = &queens->join;

    if (join->pieces.bounds == NULL &&
        !bsi_queens_pieces_init(&join->pieces, join->sets.side, &queens->allocator))
        return BS_ENOMEM;
    for (; queens->row_sets_built <= join->sets.all[EVEN]; queens->row_sets_built++) {
        if (bs_bulk_poll(bulk))
            return BS_STOPPED;
        bsi_queens_pieces_add(&join->pieces, queens->row_sets_built);
    }
    return BS_OK;
}

/* A job's work goes as the number of its sets of columns, which the rank limits: both kinds on an
 * even board, and one on an odd board. */
static uint64_t weigh_jobs(const bsi_queens_sets *sets, unsigned even_rows, uint64_t jobs)
{
    uint64_t ranks = sets->rank[even_rows] + 1U;

    return jobs * ranks * (sets->n % 2 == 0 ? ranks : 1);
}

static uint64_t weigh_even_rows(const bsi_queens_sets *sets, unsigned even_rows)
{
    uint64_t jobs = 0;

    if (!bsi_queens_is_balanced(sets, even_rows) || bsi_queens_row_weight(sets, even_rows) == 0)
        return 0;
    for (unsigned set = 0; set <= sets->all[ODD]; set++)
        jobs += bsi_queens_sizes_agree(sets, even_rows, ODD, set) &&
                bsi_queens_compare(sets, even_rows, ODD, set) <= 0;
    return weigh_jobs(sets, even_rows, jobs);
}

/* Estimates the work below a node, so that shards can be of equal size. */
static uint64_t weigh(void *context, const void *state)
{
    const bsi_queens_sets *sets = &((const join_tree *)context)->join.sets;
    const join_node *at = state;
    uint64_t work = 0;

    if (at->moves == JOB)
        return weigh_jobs(sets, at->rows[EVEN], !is_an_image(sets, at));
    if (at->moves == ODD)
        return weigh_even_rows(sets, at->rows[EVEN]);
    for (unsigned set = 0; set <= sets->all[EVEN]; set++)
        work += weigh_even_rows(sets, set);
    return work;
}

static void free_tree(void *context)
{
    join_tree *queens = context;

    bsi_queens_pieces_free(&queens->join.pieces, &queens->allocator);
    bsi_free(&queens->allocator, queens);
}

/* Tries an allocation and frees it. The tables wait for the first count, so that a listing does
 * without them. */
static bool can_have(const bs_allocator *allocator, size_t bytes)
{
    void *block = bsi_alloc(allocator, bytes, 1);
    bool given = block != NULL;

    bsi_free(allocator, block);
    return given;
}

bs_status bsi_queens_join_fits(int n, size_t limit, const bs_allocator *allocator, bs_error *error)
{
    if (n > BSI_QUEENS_MAX_JOIN)
        return bsi_fail(error, BS_LIMIT, SLOWER "has tables for at most %d queens",
                        BSI_QUEENS_MAX_JOIN);

    int side = (n + 1) / 2;
    size_t needed = bsi_queens_pieces_size(side);
    size_t mebibytes = (needed + MEBIBYTE - 1) / MEBIBYTE;

    if (needed > (limit ? limit : BS_QUEENS_DEFAULT_MEMORY))
        return bsi_fail(error, BS_LIMIT, SLOWER "needs a memory limit of %zu MiB", mebibytes);
    if (!limit && !can_have(allocator, needed + bsi_queens_join_scratch_size(side)))
        return bsi_fail(error, BS_LIMIT, SLOWER "needs %zu MiB, and memory is short", mebibytes);
    return BS_OK;
}

bs_status bsi_queens_join_search(bs_search **out, int n, const bs_allocator *allocator,
                                 bs_error *error)
{
    char name[BS_MAX_TREE_NAME + 1];
    join_tree *queens = bsi_zalloc(allocator, 1, sizeof *queens);
    join_node root = {0};
    bs_problem problem = {.size = sizeof problem,
                          .state_size = sizeof root,
                          .context = queens,
                          .list = list_moves,
                          .apply = apply_move,
                          .count = count_in_bulk,
                          .prepare = build_pieces,
                          .weigh = weigh,
                          .tree = name,
                          .free_context = free_tree};
    bs_status status;

    assert(n >= 1 && n <= BSI_QUEENS_MAX_JOIN);
    if (queens == NULL)
        return bsi_fail(error, BS_ENOMEM, "no memory for a search of %d queens", n);
    queens->allocator = *allocator;
    queens->join.match = bsi_queens_choose_matcher(bsi_cpu_best());
    bsi_queens_sets_init(&queens->join.sets, n);
    problem.max_moves = (size_t)queens->join.sets.all[EVEN] + 1;
    problem.scratch_size = bsi_queens_join_scratch_size(queens->join.sets.side);
    (void)snprintf(name, sizeof name, "queens-%d-join.%d", n, TREE_VERSION);
    bsi_queens_clear(&root.position, n);
    status = bs_search_new(out, &problem, &root, allocator, error);
    if (status == BS_OK)
        bsi_search_set_family(*out, bsi_queens_family);
    else
        free_tree(queens);
    return status;
}
