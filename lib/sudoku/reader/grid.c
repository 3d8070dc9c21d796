/* lib/sudoku/reader/grid.c: reads a grid, with the boxes that are drawn in it.
 *
 * It gathers a block of rows, leaves out spacers, has layout.c find the square, and then requires
 * every row of the square to be whole.
 *
 * Invariant: the input is consumed only up to the grid's last row, even if that is damaged. */
#include "sudoku/reader/grid.h"

#include "sudoku/reader/recovery.h"

#include <assert.h>

static bool uses(const bsi_sudoku_block_row *row, int mark)
{
    return memchr(row->marks, mark, BSI_MIN((size_t)row->count, sizeof row->marks)) != NULL;
}

/* Whether a row has an empty field after each `period` cells, and other marks for empty cells. */
static bool has_spacer_columns(const bsi_sudoku_block_row *row, int period)
{
    for (int column = 0; column < row->count && row->kind != BSI_ROW_VACANT; column++)
        if ((row->marks[column] == BSI_MARK_EMPTY) != (column % (period + 1) == period))
            return false;
    return true;
}

/* A sheet may set its boxes apart with empty columns. */
static void drop_spacer_columns(bsi_sudoku_layout *grid)
{
    int width = grid->count ? grid->rows[0].count : 0;

    for (int period = 2; 2 * period < width && width <= BSI_BLOCK_COLUMNS; period++) {
        int rows = 0;

        while (rows < grid->count && grid->rows[rows].count == width &&
               has_spacer_columns(&grid->rows[rows], period))
            rows++;
        if ((width + 1) % (period + 1) != 0 || rows < BSI_SUDOKU_LEAST ||
            bsi_sudoku_layout_is_vacant(grid, 0) || bsi_sudoku_box_height(width))
            continue;
        for (bsi_sudoku_block_row *row = grid->rows; row < grid->rows + rows; row++) {
            row->count = width - width / (period + 1);
            row->box_width = period;
            for (int column = 0; column < row->count; column++)
                row->marks[column] = row->marks[column + column / period];
        }
        return;
    }
}

/* Drops the vacant lines that only set rows apart. One is a row only if the grid writes its
 * empty cells that way. */
static void drop_spacers(bsi_sudoku_layout *grid)
{
    bool dashes = false;
    bool empties = false;
    bool blanks = false;
    int width = 0;
    int kept = 0;

    for (int i = 0, seen = 0; i < grid->count && (!width || seen < width); i++) {
        const bsi_sudoku_block_row *row = &grid->rows[i];

        if (row->kind == BSI_ROW_VACANT || bsi_sudoku_layout_is_header(row) ||
            (row->words && !bsi_sudoku_layout_is_anchor(grid, i)))
            continue;
        width = seen++ ? width : row->count;
        dashes |= uses(row, BSI_MARK_DASH);
        blanks |= uses(row, 0) || uses(row, BSI_MARK_BLANK) || dashes;
        for (int column = 1; column < BSI_MIN(row->count - 1, (int)BSI_BLOCK_COLUMNS); column++)
            empties |= row->marks[column] == BSI_MARK_EMPTY;
    }
    for (int i = 0; i < grid->count; i++) {
        const bsi_sudoku_block_row *row = &grid->rows[i];
        /* A line of dashes is a row only if other rows use dashes for empty cells. A line of empty
         * fields is one unless the grid marks its empty cells in another way. A line that is
         * dropped counts as a rule of a kind of its own. */
        bool dashed = row->marks[0] == BSI_MARK_DASH;

        if (row->kind != BSI_ROW_VACANT ||
            (dashed ? dashes && row->count == width : empties || !blanks))
            grid->rows[kept++] = *row;
        else if (kept > 0)
            grid->rows[kept - 1].rule |= 1U << 8 | row->rule;
    }
    grid->count = kept;
    grid->has_empties = empties;
}

/* Copies the cells of one row of the square, or refuses a row that is not whole. */
static bs_status take_row(const bsi_sudoku_layout *grid, int index, uint8_t *marks)
{
    const bsi_sudoku_block_row *row = &grid->rows[index];
    int end = grid->left + grid->n + grid->right;
    int count = row->count;

    while (count > end && count <= BSI_BLOCK_COLUMNS && row->marks[count - 1] == BSI_MARK_EMPTY)
        count--;
    if (bsi_sudoku_layout_check_cells(grid, index, grid->left,
                                      count == end ? grid->n : BSI_MAX(count - grid->left, 0)))
        return BS_ESYNTAX;
    for (int column = 0; column < grid->left && count == end; column++)
        if (grid->rows[grid->anchor].marks[column] == BSI_MARK_EMPTY &&
            row->marks[column] != BSI_MARK_EMPTY)
            return bsi_sudoku_refuse(
                grid->error, bsi_sudoku_layout_line(grid, index),
                "the row starts further left than that on line %llu",
                (unsigned long long)bsi_sudoku_layout_line(grid, grid->anchor));
    if (count != end)
        return bsi_sudoku_refuse(grid->error, bsi_sudoku_layout_line(grid, index),
                                 "the row has %d cells, but the row on line %llu has %d",
                                 BSI_MAX(count - end + grid->n, 0),
                                 (unsigned long long)bsi_sudoku_layout_line(grid, grid->anchor),
                                 grid->n);
    assert(end <= BSI_BLOCK_COLUMNS);
    memcpy(marks, row->marks + grid->left, (size_t)grid->n);
    return BS_OK;
}

/* The rules across the grid give the height of a box, and the bars in most rows its width. */
static bs_status find_boxes(const bsi_sudoku_layout *grid, int *box_height)
{
    const bsi_sudoku_block_row *rows = grid->rows + grid->top;
    uint32_t separators[BS_SUDOKU_MAX] = {0};
    int votes[BS_SUDOKU_MAX + 1] = {0};
    int n = grid->n;
    int width = 0;

    for (int i = 0; i < n; i++) {
        separators[i] = rows[i].rule | (uint32_t)rows[i].gaps << 16;
        if (2 * ++votes[rows[i].box_width] > n && rows[i].box_width && n % rows[i].box_width == 0)
            width = rows[i].box_width;
    }

    int height = bsi_sudoku_period(separators, n);
    int usual = bsi_sudoku_box_height(n);
    if (height && width && height * width != n)
        return bsi_sudoku_refuse(grid->error, bsi_sudoku_layout_line(grid, grid->top),
                                 "the boxes are drawn %d high and %d wide, but must have %d cells",
                                 height, width, n);
    *box_height = width ? n / width : height;
    /* Dividers in one direction alone may be there just for the eye. */
    if (!(height && width) && *box_height * usual != n)
        *box_height = usual;
    return BS_OK;
}

/* Says why the rows ended before the square did. */
static bs_status refuse_short(const bsi_sudoku_layout *grid, int ending_line, int side)
{
    int rows = grid->count - grid->top;

    if (ending_line)
        return bsi_sudoku_refuse(grid->error, grid->line + (uint64_t)ending_line,
                                 "there are words where row %d of %d should be", rows + 1, grid->n);
    if (rows == 1)
        return bsi_sudoku_refuse_length(grid->error, bsi_sudoku_layout_line(grid, grid->top),
                                        grid->n, side);
    return bsi_sudoku_refuse(grid->error, bsi_sudoku_layout_line(grid, grid->count - 1),
                             "the grid from line %llu ends after %d of its %d rows",
                             (unsigned long long)bsi_sudoku_layout_line(grid, grid->top), rows,
                             grid->n);
}

/* A line with words is a note unless the next two are as long as it, give or take a word. */
static bool is_note(const bsi_sudoku_layout *grid)
{
    const bsi_sudoku_block_row *rows = grid->rows;

    if (!rows[0].words || rows[0].count > BS_SUDOKU_MAX + 1 || rows[0].kind != BSI_ROW_CELLS)
        return false;
    for (int i = 1; i < 3; i++)
        if (i == grid->count || rows[i].count < rows[0].count - 1 ||
            rows[i].count > rows[0].count + 1)
            return true;
    return false;
}

/* Looks ahead at up to `most` rows, drops the spacers and finds the anchor row. Returns BS_DONE
 * if the first line starts no grid. */
static bs_status gather(bsi_sudoku_layout *grid, bsi_sudoku_block *block, bsi_text *text, int most)
{
    bsi_sudoku_block_gather(block, text, most);
    if (text->error.status)
        return text->error.status;
    grid->count = block->count;
    drop_spacer_columns(grid);
    drop_spacers(grid);
    if (grid->count == 0 || grid->rows[0].line > 0 || is_note(grid))
        return BS_DONE;
    grid->anchor = 0;
    while (grid->anchor < grid->count && !bsi_sudoku_layout_is_anchor(grid, grid->anchor))
        grid->anchor++;
    if (grid->anchor == grid->count || (grid->anchor >= BSI_SUDOKU_LEAST && grid->rows[3].words))
        grid->anchor = 0;
    /* No grid has as many vacant rows above its first clue as it has columns. */
    if (bsi_sudoku_layout_is_vacant(grid, 0) &&
        (grid->anchor == 0 || grid->anchor >= grid->rows[0].count ||
         grid->rows[0].count != grid->rows[grid->anchor].count))
        return BS_DONE;
    if (grid->rows[grid->anchor].kind == BSI_ROW_NUMBER && grid->anchor == 0)
        return BS_DONE;
    return BS_OK;
}

/* A sheet may end in very many empty rows, and looking ahead from each would take long. */
static void skip_vacant_rows(const bsi_sudoku_layout *grid, bsi_text *text)
{
    int vacant = 0;
    bsi_span line;

    while (bsi_sudoku_layout_is_vacant(grid, vacant) && grid->rows[vacant].line == vacant)
        vacant++;
    for (; vacant > BS_SUDOKU_MAX + 1; vacant--)
        bsi_text_line(text, &line);
}

static void skip_lines(bsi_text *text, int count)
{
    for (bsi_span line; count > 0; count--)
        bsi_text_line(text, &line);
}

/* Where rows follow a grid directly, it may have taken some of the next grid's in place of missing
 * ones. Only the total shows that, so rows that are all alike must make whole grids. */
static bs_status check_total(const bsi_sudoku_layout *grid, bsi_sudoku_block *block, bsi_text *text)
{
    bsi_sudoku_layout run = *grid;

    if (grid->count == grid->top + grid->n || grid->line <= block->counted ||
        gather(&run, block, text, BSI_BLOCK_ROWS) != BS_OK)
        return text->error.status;

    int gathered = run.count;
    bsi_sudoku_layout_end_at_gap(&run);

    int rows = run.count - run.top;
    uint64_t last = bsi_sudoku_layout_line(&run, run.count - 1);
    bool uneven = rows % run.n != 0 && (run.count < gathered || block->count < BSI_BLOCK_ROWS);
    for (const bsi_sudoku_block_row *row = run.rows + run.top; row < run.rows + run.count; row++)
        uneven &= row->kind == BSI_ROW_CELLS && !bsi_sudoku_layout_is_header(row) &&
                  row->count == run.rows[run.anchor].count &&
                  row->words == run.rows[run.anchor].words;
    if (uneven)
        return bsi_sudoku_refuse(run.error, bsi_sudoku_layout_line(&run, run.top),
                                 "the %d rows from here to line %llu are not whole grids of %d",
                                 rows, (unsigned long long)last, run.n);
    block->counted = last;
    return BS_OK;
}

/* Reads one grid into `draft`. After a fault, the grid's lines are still to be consumed. */
static bs_status read_square(bsi_sudoku_layout *grid, bsi_text *text, bsi_sudoku_block *block,
                             int side, bsi_sudoku_draft *draft)
{
    bs_status status = gather(grid, block, text, BSI_SUDOKU_LEAST);

    /* Step 1: gather the rows. Look far only if the first row is in doubt, or spacers took the
     * place of rows. */
    if (block->count == BSI_SUDOKU_LEAST &&
        (status == BS_OK || (status == BS_DONE && !block->rows[0].words))) {
        int most = BSI_MIN(block->rows[0].count + 1, (int)BSI_BLOCK_ROWS);

        status = gather(grid, block, text, most);
        if (status >= 0 && block->count == most &&
            (grid->count < most || !bsi_sudoku_layout_is_anchor(grid, 0) ||
             bsi_sudoku_layout_is_vacant(grid, most - 1)))
            status = gather(grid, block, text, BSI_BLOCK_ROWS);
    }
    if (status == BS_DONE)
        skip_vacant_rows(grid, text);

    /* Step 2: find the columns of the square, and so its side. */
    if (status == BS_OK)
        status = bsi_sudoku_layout_find_columns(grid, side);
    if (status != BS_OK)
        return status;

    /* Step 3: find its rows, and take each. */
    bool cut = !grid->rows[grid->count - 1].gaps;
    int gathered = grid->count;

    bsi_sudoku_layout_end_at_gap(grid);
    int words_line = cut && grid->count == gathered ? block->ending_line : 0;
    status = bsi_sudoku_layout_find_top(grid);
    for (int row = 0; row < grid->n && status == BS_OK; row++) {
        if (grid->top + row == grid->count)
            return refuse_short(grid, words_line, side);
        status = take_row(grid, grid->top + row, draft->marks + row * grid->n);
        draft->lines[row] = bsi_sudoku_layout_line(grid, grid->top + row);
    }
    if (status == BS_OK)
        status = find_boxes(grid, &draft->box_height);
    if (status != BS_OK)
        return status;
    assert(grid->top + grid->n <= grid->count);
    assert(draft->box_height == 0 || grid->n % draft->box_height == 0);
    draft->n = grid->n;

    /* Step 4: consume it. A grid with labels may have its header below. */
    int last = grid->top + grid->n - 1;
    last += (grid->left || grid->top) && last + 2 == grid->count &&
            bsi_sudoku_layout_is_header(&grid->rows[last + 1]);

    int lines = grid->rows[last].line + 1;
    status = check_total(grid, block, text);
    if (status == BS_OK)
        skip_lines(text, lines);
    return status;
}

/* Consumes a grid that had a fault. */
static void skip_damaged(const bsi_sudoku_layout *failed, bsi_text *text, bsi_sudoku_block *block,
                         int side, bool in_list)
{
    bsi_sudoku_layout ahead = {.rows = block->rows};
    int most = BSI_MIN(3 * BSI_MAX(block->rows[0].count, 9), (int)BSI_BLOCK_ROWS);
    bsi_span line;

    if (failed->unaligned) { /* No later grid of this paragraph could be trusted either. */
        while (bsi_text_line(text, &line) && bsi_span_length(bsi_sudoku_trim(line)))
            continue;
    } else if (gather(&ahead, block, text, most) == BS_OK) {
        int rows = bsi_sudoku_damaged_rows(&ahead, failed, in_list);

        /* The fault must not name a later line, which will be read again. */
        if (rows == 1 && ahead.count > 1 && failed->error->line > failed->line)
            bsi_sudoku_refuse_length(failed->error, failed->line, ahead.rows[0].count, side);
        skip_lines(text, ahead.rows[rows - 1].line + 1);
    } else {
        skip_lines(text, 1);
    }
}

bs_status bsi_sudoku_read_grid(bsi_text *text, bsi_sudoku_block *block, int side, bool in_list,
                               bsi_sudoku_draft *draft, bs_error *error)
{
    bsi_sudoku_layout grid = {.rows = block->rows, .line = text->line, .error = error};
    bs_status status = read_square(&grid, text, block, side, draft);

    if (status == BS_ESYNTAX)
        skip_damaged(&grid, text, block, side, in_list);
    return status;
}
