/* N-Queens: counts, lists, completes and checks boards of queens that do not attack each other.
 *
 * A board is an array with the column of each row's queen, both from 0, or BS_QUEENS_EMPTY. */
#ifndef BOARDSEARCH_QUEENS_H
#define BOARDSEARCH_QUEENS_H

#include <boardsearch/backtrack.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BS_QUEENS_MAX 32            /* The largest board to count or list. */
#define BS_QUEENS_MAX_BOARD 1000000 /* The largest to complete or check. */
#define BS_QUEENS_EMPTY (-1)
#define BS_QUEENS_DEFAULT_MEMORY ((size_t)512 << 20)

/* These run to the end on the calling thread. For threads, limits or stopping, make a search. */

/* Counts the solutions that keep the queens of the board `placed`, which may be NULL. */
BS_API bs_status bs_queens_count(int n, const int *placed, bs_count *count, bs_error *error);

/* Counts solutions, taking those that are rotations or reflections of each other as one. */
BS_API bs_status bs_queens_count_distinct(int n, bs_count *count, bs_error *error);

/* Fills the board's empty rows and returns BS_OK, or leaves it alone and returns BS_DONE if no
 * solution keeps its queens. */
BS_API bs_status bs_queens_complete(int n, int *columns, bs_error *error);

/* Returns BS_OK if no queen attacks another; rows may be empty. The error names the queens at
 * fault: BS_EINVAL for an attack, BS_EOFFBOARD for a column out of range. Calls that take placed
 * queens refuse them in the same way. */
BS_API bs_status bs_queens_check(int n, const int *columns, bs_error *error);

typedef enum bs_queens_order {
    BS_QUEENS_ANY_ORDER = 0,     /* The fastest for counting. */
    BS_QUEENS_LEXICOGRAPHIC = 1, /* By the column in row 0, then in row 1..., on one thread. */
    /* Random, by BS_OPT_SEED, and the fastest to a first solution: for n up to BS_QUEENS_MAX_BOARD,
     * without a turn. With more than 256 empty rows it may repeat solutions and need not end. */
    BS_QUEENS_FIND_ONE = 2
} bs_queens_order;

/* Keeps only the solutions that look the same after this rotation. */
typedef enum bs_queens_turn {
    BS_QUEENS_NO_TURN = 0,
    BS_QUEENS_HALF_TURN = 1,
    BS_QUEENS_QUARTER_TURN = 2
} bs_queens_turn;

/* Only `size` and `n` are required. */
typedef struct bs_queens_puzzle {
    size_t size; /* sizeof(bs_queens_puzzle) */
    int n;
    bs_queens_order order;
    bs_queens_turn turn;
    const int *placed; /* A board whose queens every solution keeps. */
    /* Bytes for the tables of the fastest count. 0 is the default, or less if memory is short; set
     * it for shards and checkpoints, whose tree must not depend on the machine. */
    size_t memory_limit;
} bs_queens_puzzle;

/* Makes a search for the puzzle's solutions, which keeps no pointer into it. A NULL `allocator`
 * selects the C library's. The caller releases *out with bs_search_free(); on failure it is NULL.
 */
BS_API bs_status bs_queens_search_new(bs_search **out, const bs_queens_puzzle *puzzle,
                                      const bs_allocator *allocator, bs_error *error);

/* Returns BS_LIMIT, with the reason in the error, if such a search has to count by a slower method
 * because the tables would not fit. Otherwise it returns BS_OK, or refuses the puzzle as above. */
BS_API bs_status bs_queens_fits(const bs_queens_puzzle *puzzle, bs_error *error);

/* The board of a solution from such a search, or NULL for any other. It lasts as long as the
 * solution. */
BS_API const int *bs_queens_columns(const bs_solution *solution);

/* Works out the number of distinct solutions from the totals of an empty board's three searches,
 * indexed by bs_queens_turn. Returns BS_EINVAL for totals that cannot belong together. */
BS_API bs_status bs_queens_distinct(const bs_count totals[3], bs_count *count, bs_error *error);

#ifdef __cplusplus
}
#endif

#endif
