/* lib/sudoku/reader/suspects.h: a queue of the rows or items that have had no puzzle.
 *
 * Such a line may be only a note. It proves to be a fault when a later row of the same table has a
 * puzzle, and is then reported before that puzzle, so that the answers stay in order.
 *
 * Invariant: every suspect is counted, even if there is no room for its line. */
#ifndef BSI_SUDOKU_SUSPECTS_H
#define BSI_SUDOKU_SUSPECTS_H

#include "sudoku/reader/cell.h"

#include <assert.h>

enum { BSI_SUSPECT_LINES = 64 };

/* Starts as zeros. */
typedef struct bsi_sudoku_suspects {
    uint64_t count;
    uint64_t reported;
    uint64_t lines[BSI_SUSPECT_LINES];
} bsi_sudoku_suspects;

static inline void bsi_sudoku_suspects_clear(bsi_sudoku_suspects *suspects)
{
    suspects->count = suspects->reported = 0;
}

static inline void bsi_sudoku_suspects_add(bsi_sudoku_suspects *suspects, uint64_t line)
{
    if (suspects->count < BSI_SUSPECT_LINES)
        suspects->lines[suspects->count] = line;
    suspects->count++;
}

/* Takes the oldest as a fault. `what` names it, as in "row of the table". */
static inline bs_status bsi_sudoku_suspects_report(bsi_sudoku_suspects *suspects, const char *what,
                                                   bs_error *error)
{
    uint64_t index = suspects->reported++;

    assert(index < suspects->count);
    if (suspects->reported == suspects->count)
        bsi_sudoku_suspects_clear(suspects);
    return bsi_sudoku_refuse(
        error, suspects->lines[BSI_MIN(index, (uint64_t)BSI_SUSPECT_LINES - 1)],
        "%s %s has no puzzle", index < BSI_SUSPECT_LINES ? "this" : "a later", what);
}

#endif
