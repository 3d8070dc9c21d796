/* lib/queens/tree.c: chooses the tree for a queens puzzle, and defines the usual one: backtracking
 * with forward checking. The other two are in join/ and find_one/.
 *
 * A state is a position and a move is a square. An empty board in any order starts with its border;
 * otherwise the moves fill the first or the tightest row. Once few enough rows are empty, the bulk
 * hook hands the position to the kernel. A node above the hook costs O(n).
 *
 * Invariant: the tree holds every solution exactly once. Only the hook's weights use symmetry, so a
 * visitor, which turns the hook off, still sees them all. Nothing here depends on the processor.
 * Any change to the moves, to where the hook accepts or to the guess at its work
 * needs a new TREE_VERSION. */
#include "queens/join/tree.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/sized.h"
#include "queens/border.h"
#include "queens/check.h"
#include "queens/family.h"
#include "queens/find_one/tree.h"
#include "queens/kernel/kernel.h"

#include <assert.h>
#include <stdio.h>

enum { TREE_VERSION = 1, QUARTERS = 4 };
enum { LEAST_TO_JOIN = 15 }; /* Backtracking counts fewer in milliseconds. */

typedef struct queens_tree {
    bs_allocator allocator;
    bsi_queens_step *step;
    bs_queens_order order;
    int quarters;      /* In the turn that solutions must survive: all four for any solution. */
    bool border_first; /* Symmetry is used, so the first moves fill the four sides. */
    uint16_t root_breadth[BS_QUEENS_MAX]; /* See breadth(). */
} queens_tree;

/* The moves are the open squares of one line: a side of the board while the border is unfinished,
 * and then a row. */
static int list_squares(void *context, const void *state, uint32_t *squares)
{
    const queens_tree *queens = context;
    const bsi_queens_position *position = state;
    int count = 0;
    int row;

    if (bsi_queens_is_stuck(position))
        return 0;
    if (position->empty_rows == 0)
        return BS_SOLVED;
    if (queens->border_first)
        count = bsi_queens_border_squares(position, squares);
    if (count > 0)
        return count;

    row = queens->order == BS_QUEENS_LEXICOGRAPHIC
              ? __builtin_ctz(position->empty_rows)
              : bsi_queens_tightest_row(position, position->empty_rows);
    return bsi_queens_row_squares(position, row, squares);
}

/* Places a queen, and its images under the rotation that solutions must survive. */
static int place_queens(void *context, void *state, uint32_t square)
{
    const queens_tree *queens = context;
    bsi_queens_position *position = state;
    int row = (int)(square / BS_QUEENS_MAX);
    int column = (int)(square % BS_QUEENS_MAX);

    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        int next_column = position->size - 1 - row;

        if (quarter % queens->quarters == 0)
            bsi_queens_put(position, row, column);
        row = column;
        column = next_column;
    }
    return BS_OK;
}

/* The bulk hook. A position whose border is not the least of its images counts as nothing, since
 * the least one's weight covers it. */
static int count_in_bulk(void *context, void *state, bs_bulk *bulk)
{
    const queens_tree *queens = context;
    const bsi_queens_position *position = state;
    bsi_queens_work *work = bulk->scratch;
    int weight = queens->border_first ? bsi_queens_border_weight(position) : 1;

    if (weight == 0)
        return BS_OK;
    if (weight == BSI_QUEENS_UNDECIDED ||
        __builtin_popcount(position->empty_rows) > BSI_QUEENS_ROWS)
        return BS_DECLINED;

    if (bs_bulk_poll(bulk))
        return BS_STOPPED;
    bsi_queens_start(work, position);
    while (!bsi_queens_advance(work, queens->step)) {
        if (bs_bulk_poll(bulk))
            return BS_STOPPED;
    }
    bulk->count.low = work->solutions;
    bulk->weight = (uint64_t)weight;
    bulk->nodes = work->nodes;
    return BS_OK;
}

/* 1000 times the square root of a row's choices. A row with a queen has one. */
static uint16_t breadth(const bsi_queens_position *position, int row)
{
    static const uint16_t roots[BS_QUEENS_MAX + 1] = {
        1000, 1000, 1414, 1732, 2000, 2236, 2449, 2646, 2828, 3000, 3162,
        3317, 3464, 3606, 3742, 3873, 4000, 4123, 4243, 4359, 4472, 4583,
        4690, 4796, 4899, 5000, 5099, 5196, 5292, 5385, 5477, 5568, 5657};

    return roots[__builtin_popcount(position->open[row])];
}

/* A search is widest about halfway down, so its work goes as the square root of the product of the
 * rows' choices. This returns that figure as a share of the root's. It uses integers, so that
 * shards are the same on every processor. */
static uint64_t weigh(void *context, const void *state)
{
    const queens_tree *queens = context;
    const bsi_queens_position *position = state;
    uint64_t work = UINT64_C(1) << 50;

    if (bsi_queens_is_stuck(position) ||
        (queens->border_first && bsi_queens_border_weight(position) == 0))
        return 0;
    for (int row = 0; row < position->size; row++)
        work = work * breadth(position, row) / queens->root_breadth[row];
    return BSI_MAX(work, 1);
}

static void free_tree(void *context)
{
    queens_tree *queens = context;

    bsi_free(&queens->allocator, queens);
}

/* Leaves `placed` NULL unless it has a queen, so that an empty board has one tree and one name. */
static bs_status read_puzzle(bs_queens_puzzle *puzzle, const bs_queens_puzzle *given,
                             const bs_allocator *allocator, bs_error *error)
{
    bs_status status = bsi_read_sized(puzzle, sizeof *puzzle, given, "bs_queens_puzzle", error);

    if (status == BS_OK)
        status = bsi_queens_check_size(
            puzzle->n, puzzle->order == BS_QUEENS_FIND_ONE ? BS_QUEENS_MAX_BOARD : BS_QUEENS_MAX,
            error);
    if (status != BS_OK)
        return status;
    if ((unsigned)puzzle->order > BS_QUEENS_FIND_ONE)
        return bsi_fail(error, BS_EINVAL, "%d is not an order of solutions", (int)puzzle->order);
    if ((unsigned)puzzle->turn > BS_QUEENS_QUARTER_TURN)
        return bsi_fail(error, BS_EINVAL, "%d is not a turn of the board", (int)puzzle->turn);
    if (puzzle->order == BS_QUEENS_FIND_ONE && puzzle->turn != BS_QUEENS_NO_TURN)
        return bsi_fail(error, BS_EINVAL, "BS_QUEENS_FIND_ONE takes no turn of the board");
    for (int row = 0; row < puzzle->n && puzzle->placed != NULL; row++) {
        if (puzzle->placed[row] != BS_QUEENS_EMPTY)
            return bsi_queens_check_board(puzzle->n, puzzle->placed, allocator, error);
    }
    puzzle->placed = NULL;
    return BS_OK;
}

/* Such as "queens-16.1", or "queens-8-ordered-__2_____.1" with a queen on c3. */
static void name_tree(char name[BS_MAX_TREE_NAME + 1], const bs_queens_puzzle *puzzle)
{
    static const char *const turns[] = {"", "-half", "-quarter"};
    static const char digits[] = "_0123456789abcdefghijklmnopqrstuv";
    char placed[BS_QUEENS_MAX + 2] = "";

    for (int row = 0; row < puzzle->n && puzzle->placed != NULL; row++) {
        placed[0] = '-';
        placed[row + 1] = digits[puzzle->placed[row] - BS_QUEENS_EMPTY];
    }
    (void)snprintf(name, BS_MAX_TREE_NAME + 1, "queens-%d%s%s%s.%d", puzzle->n,
                   puzzle->order == BS_QUEENS_LEXICOGRAPHIC ? "-ordered" : "", turns[puzzle->turn],
                   placed, TREE_VERSION);
}

/* On success the search owns `queens`. */
static bs_status search_tree(bs_search **out, queens_tree *queens, const bs_queens_puzzle *puzzle,
                             bs_error *error)
{
    char name[BS_MAX_TREE_NAME + 1];
    bsi_queens_position root;
    bs_problem problem = {.size = sizeof problem,
                          .state_size = sizeof root,
                          .max_moves = (size_t)puzzle->n,
                          .context = queens,
                          .list = list_squares,
                          .apply = place_queens,
                          .tree = name,
                          .free_context = free_tree};

    assert(puzzle->n >= 1 && puzzle->n <= BS_QUEENS_MAX);
    if (puzzle->turn == BS_QUEENS_NO_TURN) { /* The kernel places one queen at a time. */
        problem.count = count_in_bulk;
        problem.weigh = weigh;
        problem.divisible = true;
        problem.scratch_size = sizeof(bsi_queens_work);
    }
    name_tree(name, puzzle);
    bsi_queens_clear(&root, puzzle->n);
    for (int row = 0; row < puzzle->n && puzzle->placed != NULL; row++) {
        if (puzzle->placed[row] != BS_QUEENS_EMPTY)
            place_queens(queens, &root, bsi_queens_square(row, puzzle->placed[row]));
    }
    for (int row = 0; row < puzzle->n; row++)
        queens->root_breadth[row] = breadth(&root, row);
    return bs_search_new(out, &problem, &root, &queens->allocator, error);
}

/* Whether all eight symmetries of the board may be used to shorten a count. */
static bool has_all_symmetries(const bs_queens_puzzle *puzzle)
{
    return puzzle->order == BS_QUEENS_ANY_ORDER && puzzle->turn == BS_QUEENS_NO_TURN &&
           puzzle->placed == NULL;
}

static bool suits_the_join(const bs_queens_puzzle *puzzle)
{
    return has_all_symmetries(puzzle) && puzzle->n >= LEAST_TO_JOIN;
}

bs_status bs_queens_fits(const bs_queens_puzzle *puzzle, bs_error *error)
{
    bs_allocator memory;
    bs_queens_puzzle ours;
    bs_status status = bsi_allocator_init(&memory, NULL, error);

    if (status == BS_OK)
        status = read_puzzle(&ours, puzzle, &memory, error);
    if (status != BS_OK || !suits_the_join(&ours))
        return status;
    return bsi_queens_join_fits(ours.n, ours.memory_limit, &memory, error);
}

/* Backtracking, or the join if that suits the puzzle and fits. */
static bs_status open_tree(bs_search **out, const bs_queens_puzzle *puzzle,
                           const bs_allocator *memory, bs_error *error)
{
    bs_status status;
    queens_tree *queens;

    if (suits_the_join(puzzle) &&
        bsi_queens_join_fits(puzzle->n, puzzle->memory_limit, memory, NULL) == BS_OK)
        return bsi_queens_join_search(out, puzzle->n, memory, error);

    queens = bsi_alloc(memory, 1, sizeof *queens);
    if (queens == NULL)
        return bsi_fail(error, BS_ENOMEM, "no memory for a search of %d queens", puzzle->n);
    *queens = (queens_tree){.allocator = *memory,
                            .step = bsi_queens_choose_step(bsi_cpu_best()),
                            .order = puzzle->order,
                            .quarters = QUARTERS >> puzzle->turn,
                            .border_first = has_all_symmetries(puzzle)};
    status = search_tree(out, queens, puzzle, error);
    if (status == BS_OK)
        bsi_search_set_family(*out, bsi_queens_family);
    else
        free_tree(queens);
    return status;
}

bs_status bs_queens_search_new(bs_search **out, const bs_queens_puzzle *puzzle,
                               const bs_allocator *allocator, bs_error *error)
{
    bs_allocator memory;
    bs_queens_puzzle ours;
    bs_status status;

    if (out == NULL)
        return bsi_fail(error, BS_EINVAL, "no place was given for the search");
    *out = NULL;
    status = bsi_allocator_init(&memory, allocator, error);
    if (status == BS_OK)
        status = read_puzzle(&ours, puzzle, &memory, error);
    if (status != BS_OK)
        return status;
    if (ours.order != BS_QUEENS_FIND_ONE)
        return open_tree(out, &ours, &memory, error);
    return bsi_queens_find_one_search(out, ours.n, ours.placed, &memory, error);
}
