/* lib/sudoku/reader/recovery.c: finds where a damaged grid ends, so that reading can go on after
 * it.
 *
 * This is a parser's panic mode. Any one row may be the damaged one, so the side comes from the
 * width that most rows have. The grid then ends at the best gap, title or end of input near that
 * many rows, or else after exactly that many.
 *
 * Invariant: at least one row is passed over, so the reader always advances. */
#include "sudoku/reader/recovery.h"

#include <assert.h>

enum { VOTERS = 5 }; /* The rows that decide the width. */

/* The number of cells that most of the first few rows have. */
static int commonest_width(const bsi_sudoku_layout *block)
{
    int end = BSI_MIN(block->anchor + VOTERS, block->count);
    int width = 0;
    int most = 0;

    for (int i = block->anchor; i < end; i++) {
        int votes = 0;

        for (int j = i; j < end; j++)
            votes += block->rows[j].count == block->rows[i].count;
        if (votes > most) {
            most = votes;
            width = block->rows[i].count;
        }
    }
    return width;
}

/* Whether the first row is a damaged puzzle on one line, and no row of a grid. */
static bool is_one_line(const bsi_sudoku_layout *block)
{
    const bsi_sudoku_block_row *rows = block->rows;
    bool small = false;

    if (rows[0].count > BS_SUDOKU_MAX + 2)
        return rows[0].count > BSI_BLOCK_COLUMNS ||
               !memchr(rows[0].marks, BSI_MARK_EMPTY, (size_t)rows[0].count);
    if (rows[0].count == BSI_SUDOKU_SMALL &&
        bsi_sudoku_fits(rows[0].marks, BSI_SUDOKU_SMALL, BSI_SUDOKU_LEAST))
        return false; /* It is sound as a 4x4 puzzle, so there was a reason to take it as a row. */
    for (int i = 1; i < BSI_MIN(block->count, (int)BSI_SUDOKU_SMALL); i++) {
        if (rows[i].count != BSI_SUDOKU_SMALL)
            continue;
        if (!bsi_sudoku_fits(rows[i].marks, BSI_SUDOKU_SMALL, BSI_SUDOKU_LEAST))
            return false;
        small = true;
    }
    return small; /* The lines after it are 4x4 puzzles. */
}

/* Whether n rows with no gap between them start at `first`. */
static bool starts_whole_grid(const bsi_sudoku_layout *block, int first, int n)
{
    for (int i = first; i < first + n - 1; i++)
        if (i + 1 >= block->count || block->rows[i].gaps)
            return false;
    return true;
}

int bsi_sudoku_damaged_rows(const bsi_sudoku_layout *block, const bsi_sudoku_layout *failed,
                            bool in_list)
{
    if (block->count <= 1 || is_one_line(block))
        return 1;
    assert(block->anchor < block->count);

    /* Step 1: settle the side. The failed layout's is kept if its anchor row has the usual
     * width. */
    int width = commonest_width(block);
    bool placed = bsi_sudoku_box_height(failed->n) && width == block->rows[block->anchor].count;
    int n = placed ? failed->n : BSI_MAX(BSI_MIN(width, BS_SUDOKU_MAX), (int)BSI_SUDOKU_LEAST);

    while (!bsi_sudoku_box_height(n)) /* A prime width includes a label. */
        n--;
    if (in_list && block->count <= n / 2)
        return 1;

    /* Step 2: of the gaps within half a grid of the expected end, take the widest, and then the
     * nearest. The end of the block, or a gap before a whole grid, may decide at once. */
    int expected = (placed ? failed->top : block->anchor) + n;
    int best = expected;
    int best_gap = 0;

    for (int end = 1; end <= block->count && end < expected + n / 2; end++) {
        int gap = block->rows[end - 1].gaps;

        if (end == block->count ? !best_gap || best != expected
                                : gap && starts_whole_grid(block, end, n))
            return end;
        if (gap && end > expected - n / 2 &&
            (gap > best_gap || (gap == best_gap && end - expected < expected - best))) {
            best = end;
            best_gap = gap;
        }
    }
    return BSI_MIN(best, block->count);
}
