/* lib/sudoku/reader/layout.c: finds the square of cells in a block of rows.
 *
 * Around the square there may be labels, which count up or are words, and a sheet's empty margins.
 * Any of them could also be cells, so the shape decides: a row or column is left out only if the
 * square has no room for it. Where two squares would fit, the grid is refused. */
#include "sudoku/reader/layout.h"

#include <assert.h>

/* Whether marks count from 0, 1 or A, or down to one of them. Letters may skip I. */
static bool is_sequence(const uint8_t *marks, int count)
{
    int step = count > 1 && marks[1] < marks[0] ? -1 : 1;
    int origin = marks[step > 0 ? 0 : count - 1];

    for (int i = 1; i < count; i++)
        if (marks[i] != marks[i - 1] + step &&
            (marks[i] != marks[i - 1] + 2 * step || marks[i] - step != BSI_MARK_A + 'I' - 'A'))
            return false;
    return count >= BSI_SUDOKU_LEAST && (origin <= 1 || origin == BSI_MARK_A);
}

bool bsi_sudoku_layout_is_header(const bsi_sudoku_block_row *row)
{
    int count = BSI_MIN(row->count, (int)BSI_BLOCK_COLUMNS);

    while (count > 1 && row->marks[count - 1] == BSI_MARK_EMPTY)
        count--;
    return is_sequence(row->marks, count) ||
           (count > 1 && row->marks[0] >= BSI_MARK_BLANK && is_sequence(row->marks + 1, count - 1));
}

bool bsi_sudoku_layout_is_anchor(const bsi_sudoku_layout *grid, int index)
{
    const bsi_sudoku_block_row *row = &grid->rows[index];

    return row->kind != BSI_ROW_VACANT && !bsi_sudoku_layout_is_header(row) &&
           (!row->words ||
            (index + 1 < grid->count && row[1].words == row->words && row[1].count == row->count));
}

/* Copies a column from the anchor row down, and returns the number of rows that reach it. */
static int column_of(const bsi_sudoku_layout *grid, int column, int rows, uint8_t *marks)
{
    int count = 0;

    for (int i = grid->anchor; i < grid->count && count < rows && column < grid->rows[i].count; i++)
        marks[count++] = grid->rows[i].marks[column];
    return count;
}

/* Whether a column holds only `mark`, for up to `rows` rows. */
static bool is_column_of(const bsi_sudoku_layout *grid, int column, int rows, int mark)
{
    uint8_t marks[BSI_BLOCK_COLUMNS];

    for (int i = column_of(grid, column, rows, marks); i-- > 0;)
        if (marks[i] != mark)
            return false;
    return true;
}

/* Whether `column` labels a grid of side n. If it could as well belong to one of side n + 1, the
 * row after those n tells. The row above the anchor row may have a label too. */
static bool is_label(const bsi_sudoku_layout *grid, int column, int n)
{
    bsi_sudoku_layout from = *grid;
    uint8_t marks[BSI_BLOCK_COLUMNS + 1];
    int rows = column_of(&from, column, n + 1, marks);

    if (rows >= BSI_SUDOKU_LEAST - 1 && is_column_of(grid, column, n - 1, BSI_MARK_WORD))
        return true;
    if (from.anchor > 0 && (rows < n || !is_sequence(marks, n))) {
        from.anchor--;
        rows = column_of(&from, column, n + 1, marks);
    }
    if (rows < n || !is_sequence(marks, n))
        return false;
    /* The column counts through n rows. It could still be the clues of a larger grid, so see
     * whether this grid ends there. */
    if (rows == n || !bsi_sudoku_box_height(n + 1) || marks[n] == marks[0])
        return true;

    if (marks[n] == marks[n - 1] + 1)
        return false;

    const bsi_sudoku_block_row *last = &from.rows[from.anchor + n - 1];
    return last->gaps > last[-1].gaps || last[1].count != last->count ||
           bsi_sudoku_layout_is_header(&last[1]);
}

/* Whether so many rows end a band of boxes inside the grid, be they flat or upright. */
static bool ends_band(int rows, int n)
{
    int height = bsi_sudoku_box_height(n);

    return rows < n && (rows % height == 0 || rows % (n / height) == 0);
}

/* Whether the first row comes again as a header, or a gap follows n rows that start vacant. */
static bool starts_next_grid(const bsi_sudoku_layout *grid, int index)
{
    const bsi_sudoku_block_row *rows = grid->rows;

    if (bsi_sudoku_layout_is_vacant(grid, 0))
        return index == grid->n && rows[index - 1].gaps > rows[0].gaps;
    return grid->anchor > 0 && index + 1 < grid->count && rows[index].gaps <= rows[0].gaps &&
           index >= grid->n && index <= grid->anchor + grid->n &&
           bsi_sudoku_layout_is_header(rows) &&
           memcmp(rows[0].marks, rows[index].marks, sizeof rows->marks) == 0;
}

void bsi_sudoku_layout_end_at_gap(bsi_sudoku_layout *grid)
{
    const bsi_sudoku_block_row *rows = grid->rows;
    int first = grid->anchor;
    int spacing = first + 1 < grid->count ? BSI_MIN(rows[first].gaps, rows[first + 1].gaps) : 0;

    for (int i = first + 2; i < grid->count; i++)
        if (starts_next_grid(grid, i) ||
            (rows[i - 1].gaps > spacing && !ends_band(i - first, grid->n) &&
             !(first > 0 && ends_band(i - first + 1, grid->n))))
            grid->count = i;
    if (rows[first].gaps > spacing && grid->count - first != grid->n &&
        !(first > 0 && ends_band(2, grid->n)))
        grid->count = first + 1;
}

/* Whether a side of n is too much for the rows, so that an empty column is a margin. 9x9 is far
 * more likely than 10x10. */
static bool is_too_wide(bsi_sudoku_layout grid, int n)
{
    grid.n = n;
    bsi_sudoku_layout_end_at_gap(&grid);
    return grid.count < n ||
           (n == 10 && (grid.count % n || bsi_sudoku_layout_is_vacant(&grid, n - 1) ||
                        bsi_sudoku_layout_is_header(grid.rows)));
}

/* Whether the labels before the square are digits that clash with nothing in their rows. */
static bool labels_could_be_clues(const bsi_sudoku_layout *grid)
{
    for (int i = 0; i < grid->n && i < grid->count; i++) {
        const uint8_t *cells = grid->rows[i].marks + grid->left;

        if (cells[-1] == 0 || cells[-1] > grid->n || memchr(cells, cells[-1], (size_t)grid->n))
            return false;
    }
    return true;
}

/* Takes `width` columns from `left` as the square and up to two of labels, if they can be that. */
static bool try_columns(bsi_sudoku_layout *grid, int left, int width, int side, bool has_margin)
{
    for (int labels = 2; labels >= 0; labels--) {
        int n = width - labels;

        if (!bsi_sudoku_box_height(n) || (side && n != side))
            continue;

        int before = labels > 0 && is_label(grid, left, n);
        before += before && labels == 2 && is_label(grid, left + 1, n);
        int after = before < labels && is_label(grid, left + width - 1, n);
        if (before + after == labels && (labels || side || !has_margin || !is_too_wide(*grid, n))) {
            assert(n <= BS_SUDOKU_MAX);
            grid->n = n;
            grid->left = left + before;
            grid->right = after;
            return true;
        }
    }
    return false;
}

bs_status bsi_sudoku_layout_check_cells(const bsi_sudoku_layout *grid, int index, int from,
                                        int count)
{
    const bsi_sudoku_block_row *stored = &grid->rows[index];
    bsi_sudoku_row row = {.kind = stored->kind, .count = BSI_MIN(count, BSI_BLOCK_COLUMNS - from)};

    memcpy(row.stray, stored->stray, sizeof row.stray);
    memcpy(row.marks, stored->marks + from, (size_t)row.count);
    return bsi_sudoku_check_row(&row, bsi_sudoku_layout_line(grid, index), grid->error);
}

bs_status bsi_sudoku_layout_find_columns(bsi_sudoku_layout *grid, int side)
{
    int width = grid->rows[grid->anchor].count;
    int sample = BSI_MIN(width - 1, side ? side : 9);
    int most = width > BSI_BLOCK_COLUMNS ? 0 : width - BSI_SUDOKU_LEAST;
    int left = 0;
    int right = 0;

    /* Step 1: count the empty columns at each edge. Each is a margin, or a column without clues. */
    while (right < most && is_column_of(grid, width - right - 1, sample, BSI_MARK_EMPTY))
        right++;
    while (left < most && is_column_of(grid, left, sample, BSI_MARK_EMPTY))
        left++;
    /* Step 2: leave out as few of them as will give a square, the right ones first. */
    for (int spare = 0; spare <= left + right; spare++) {
        if (!try_columns(grid, BSI_MAX(spare - right, 0), width - spare, side,
                         spare < left + right))
            continue;
        bool doubtful = spare < right && grid->left > left && labels_could_be_clues(grid);
        if (doubtful && !grid->has_empties)
            continue;
        if (doubtful)
            return bsi_sudoku_refuse(grid->error, bsi_sudoku_layout_line(grid, grid->anchor),
                                     "the first column could be labels or clues: put a dot in each "
                                     "empty cell");
        if (spare > 0 && spare < left + right && left && right)
            return bsi_sudoku_refuse(grid->error, bsi_sudoku_layout_line(grid, grid->anchor),
                                     "the empty column on either side could be part of the "
                                     "grid: put a dot in each of its cells");
        return BS_OK;
    }
    /* Step 3: no choice of columns fits. Take the whole row if that is a size, or else say what is
     * wrong with it. */
    grid->n = side ? 0 : width;
    if (bsi_sudoku_box_height(grid->n))
        return BS_OK;
    if (bsi_sudoku_layout_check_cells(grid, grid->anchor, 0, width) != BS_OK)
        return BS_ESYNTAX;
    return bsi_sudoku_refuse_length(grid->error, bsi_sudoku_layout_line(grid, grid->anchor), width,
                                    side);
}

bs_status bsi_sudoku_layout_find_top(bsi_sudoku_layout *grid)
{
    const bsi_sudoku_block_row *rows = grid->rows;
    int n = grid->n;
    int first = grid->anchor;
    int end = BSI_MIN(first + n, grid->count);
    int above = 0;
    int below = 0;

    while (end > first + 1 && bsi_sudoku_layout_is_vacant(grid, end - 1))
        end--;
    while (bsi_sudoku_layout_is_vacant(grid, first - above - 1))
        above++;
    while (bsi_sudoku_layout_is_vacant(grid, end + below))
        below++;

    /* The square lacks `missing` rows. The vacant rows `above` and `below` may supply them. */
    int missing = first + n - end;
    grid->top = first;
    if (missing == 0 && first > 0 && end < grid->count && !below) {
        /* Grids follow each other directly, so only their total shows where they start. */
        grid->unaligned = grid->count == BSI_BLOCK_ROWS && !rows[first - 1].words &&
                          rows[first - 1].marks[0] < BSI_MARK_A &&
                          rows[first - 1].count == rows[first].count;
        if (grid->unaligned)
            return bsi_sudoku_refuse(grid->error, bsi_sudoku_layout_line(grid, first - 1),
                                     "this could be a header or the grid's first row: remove a "
                                     "header, or put a blank line after the first grid");
        grid->top -= (grid->count - first + 1) % n == 0;
    } else if (above && below && missing && above + below > missing) {
        return bsi_sudoku_refuse(grid->error, bsi_sudoku_layout_line(grid, end),
                                 "either this empty row or the one above the grid could be part "
                                 "of it: put a dot in each of its cells");
    } else if (missing > below) {
        grid->top = BSI_MAX(first - (missing - below), 0);
    }
    return BS_OK;
}
