/* lib/sudoku/reader/block.c: looks ahead at the rows of a grid.
 *
 * One line cannot tell whether it is a row, a header or a note, but the lines around it can. So the
 * rows are gathered first, with the rules and gaps between them, and nothing is consumed until the
 * grid is known. The lookahead is bounded, so memory does not grow with the file. */
#include "sudoku/reader/block.h"

#include "sudoku/reader/frame.h"

#include <assert.h>

/* A line ahead of the input: where the next one starts, its number from 0, and its text. */
typedef struct cursor {
    size_t offset;
    int line;
    bsi_span span;
} cursor;

#define START ((cursor){.line = -1})

/* Peeks at the next line. Returns false at the end of the input. */
static bool advance(cursor *at, bsi_sudoku_block *block, bsi_text *text)
{
    bsi_span raw;

    if (!bsi_text_peek_line(text, at->offset, &raw))
        return false;
    at->offset += bsi_span_length(raw) + 1;
    at->line++;
    at->span = bsi_sudoku_normalize(raw, block->normalized);
    if (!block->undecoded && bsi_sudoku_find(at->span, "\3"))
        block->undecoded = text->line + (uint64_t)at->line;
    return true;
}

/* Measures the drawn frame ahead, if any. The first row may be a header without bars, so the
 * frame may start at the second. */
static bsi_sudoku_frame measure_frame(bsi_sudoku_block *block, bsi_text *text)
{
    bsi_sudoku_frame frame = {0};
    int unframed = 0;
    bsi_sudoku_row row;

    for (cursor at = START;
         frame.rows < BS_SUDOKU_MAX && at.line < BSI_BLOCK_ROWS && advance(&at, block, text);) {
        bsi_sudoku_split(&row, at.span, 0);
        if ((row.kind == BSI_ROW_TITLE && !bsi_sudoku_find(at.span, "|")) ||
            (row.kind == BSI_ROW_GAP && frame.rows >= frame.bars * 2))
            break;
        if (row.kind == BSI_ROW_GAP || (row.kind != BSI_ROW_CELLS && row.kind != BSI_ROW_NUMBER &&
                                        bsi_sudoku_find(at.span, "-=+_\2")))
            continue;
        if (!bsi_sudoku_frame_measure(&frame, bsi_sudoku_uncomment(at.span)) &&
            (frame.rows || ++unframed > 1))
            break;
    }
    return frame;
}

/* A bit for each kind of stroke in the line, so that heavy rules differ from light ones. */
static uint32_t kind_of_rule(bsi_span line)
{
    static const char *const strokes[] = {"-", "=", "\2", "."};
    uint32_t kind = 0;

    line = bsi_sudoku_uncomment(line);
    for (size_t i = 0; i < BSI_LENGTH(strokes); i++)
        kind = kind << 1 | (bsi_sudoku_find(line, strokes[i]) != NULL);
    return kind;
}

void bsi_sudoku_block_gather(bsi_sudoku_block *block, bsi_text *text, int most)
{
    bsi_sudoku_frame frame = measure_frame(block, text);
    bsi_sudoku_block_row *last = NULL;
    int width = 0;
    bsi_sudoku_row row;

    assert(most <= BSI_BLOCK_ROWS);
    block->count = block->ending_line = 0;
    for (cursor at = START; block->count < most && advance(&at, block, text);) {
        bsi_span line = at.span;

        if (!kind_of_rule(line) || bsi_sudoku_find(line, "0123456789"))
            line = bsi_sudoku_frame_fill(&frame, line, block->filled, sizeof block->filled);
        bsi_sudoku_split(&row, line, width);
        /* Gaps and rules are not rows. They are recorded on the row above them. */
        if (row.kind <= BSI_ROW_RULE && last) {
            last->gaps += row.kind == BSI_ROW_GAP;
            last->rule |= kind_of_rule(line);
            continue;
        }
        if (row.kind == BSI_ROW_TITLE)
            block->ending_line = at.line;
        if (row.kind <= BSI_ROW_TITLE || (last && row.count > BSI_BLOCK_COLUMNS))
            return;
        last = &block->rows[block->count++];
        *last = (bsi_sudoku_block_row){.kind = row.kind,
                                       .count = row.count,
                                       .box_width = row.box_width,
                                       .words = row.words,
                                       .line = at.line};
        memcpy(last->stray, row.stray, sizeof last->stray);
        memcpy(last->marks, row.marks, sizeof last->marks);
        if (!width && row.kind == BSI_ROW_CELLS && !row.words)
            width = row.count;
    }
}

bool bsi_sudoku_block_is_large(bsi_sudoku_block *block, bsi_text *text, int *lines)
{
    int rows = 0;
    bsi_sudoku_row row;

    *lines = 1;
    for (cursor at = START; rows < BSI_SUDOKU_SMALL && advance(&at, block, text);) {
        bsi_sudoku_split(&row, at.span, BSI_SUDOKU_SMALL);
        if (row.kind == BSI_ROW_RULE && at.line < BSI_BLOCK_ROWS)
            continue;

        /* A row of a 16x16 grid may have one more cell, which is its label. */
        int label = row.count - BSI_SUDOKU_SMALL;
        if (row.kind < BSI_ROW_VACANT || label < 0 || label > 1)
            return false;
        if (!bsi_sudoku_fits(row.marks, BSI_SUDOKU_SMALL, BSI_SUDOKU_LEAST) &&
            !bsi_sudoku_fits(row.marks + label, BSI_SUDOKU_SMALL, BSI_SUDOKU_LEAST))
            return true;
        *lines = at.line + 1;
        rows++;
    }
    return false;
}
