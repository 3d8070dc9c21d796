/* lib/sudoku/line.h: what one line of a Sudoku file holds. */
#ifndef BSI_SUDOKU_LINE_H
#define BSI_SUDOKU_LINE_H

#include "base/text.h"

#include <boardsearch/sudoku.h>

/* A cell as it was written: a number below 100, or one of these. What a letter or a zero stands
 * for depends on the rest of the puzzle. */
enum {
    BSI_MARK_BLANK = 100,
    BSI_MARK_DASH, /* A blank too, but rules are also made of these. */
    BSI_MARK_A,
    BSI_MARK_X = BSI_MARK_A + 'X' - 'A'
};

typedef enum bsi_line_kind {
    BSI_LINE_GAP,    /* White space. */
    BSI_LINE_RULE,   /* A comment, or part of the frame of a grid. */
    BSI_LINE_TITLE,  /* Words. */
    BSI_LINE_VACANT, /* A spreadsheet's empty row, which may be a row of the grid. */
    BSI_LINE_CELLS,  /* A row, or a puzzle and nothing else. */
    BSI_LINE_PUZZLE  /* A puzzle that was picked out from among notes. */
} bsi_line_kind;

typedef struct bsi_sudoku_line {
    bsi_line_kind kind;
    int count;  /* Of cells, even if there are more than fit. */
    char stray; /* The first character that has no place among cells, or NUL. */
    uint8_t marks[BS_SUDOKU_MAX_CELLS];
} bsi_sudoku_line;

/* `width` is the number of cells expected in a row, or 0 if that is not known yet. */
void bsi_sudoku_scan(bsi_sudoku_line *line, bsi_span text, int width);

/* Whether these are 16 cells with no digit above 4, and so could be a 4x4 puzzle. */
bool bsi_sudoku_is_small(const bsi_sudoku_line *line);

#endif
