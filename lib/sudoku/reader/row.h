/* lib/sudoku/reader/row.h: what one line holds, when it is read as a row of cells. */
#ifndef BSI_SUDOKU_ROW_H
#define BSI_SUDOKU_ROW_H

#include "sudoku/reader/cell.h"

/* The order matters: the kinds from BSI_ROW_VACANT on may be rows of a grid. */
typedef enum bsi_sudoku_row_kind {
    BSI_ROW_GAP,       /* White space. */
    BSI_ROW_RULE,      /* A comment, or part of the frame of a grid. */
    BSI_ROW_TITLE,     /* Mostly words. */
    BSI_ROW_NUMBER,    /* Too few cells for a row, such as a size or a puzzle's number. */
    BSI_ROW_VACANT,    /* Only empty fields or dashes: a row, or else a gap or a rule. */
    BSI_ROW_CELLS,     /* A row, or a whole puzzle. */
    BSI_ROW_CANDIDATES /* Cells that hold several digits. */
} bsi_sudoku_row_kind;

typedef struct bsi_sudoku_row {
    bsi_sudoku_row_kind kind;
    int count;      /* Of cells, even if there are more than fit. A word counts as one. */
    int box_width;  /* As the separators show it, or 0. */
    uint32_t words; /* A hash of the letters of its label or first word, or 0 if it has none. */
    char stray[BSI_SUDOKU_QUOTED]; /* The last thing among the cells that is no cell, or "". */
    uint8_t marks[BS_SUDOKU_MAX_CELLS + 2];
} bsi_sudoku_row;

/* Whether `text` starts with what a spreadsheet shows for a failed formula, which is no comment. */
bool bsi_sudoku_is_sheet_error(bsi_span text);
/* The part of `text` before a comment, which starts with "#" or with "// ". */
bsi_span bsi_sudoku_uncomment(bsi_span text);

/* Splits a normalized line into cells, and says what kind of line it is. `width` is the number of
 * cells expected, or 0 if that is not known. */
void bsi_sudoku_split(bsi_sudoku_row *row, bsi_span text, int width);

/* The side of the puzzle that is all in `row`, or 0. Removes words and a spare delimiter from the
 * ends of such a row. */
int bsi_sudoku_whole(bsi_sudoku_row *row);

/* Whether a word has digits that rise, as the candidates "389" or "{1 2}" do. */
bool bsi_sudoku_is_digit_list(bsi_span word);

/* Refuses a row that has candidates or a stray word, and returns BS_OK for any other. */
bs_status bsi_sudoku_check_row(const bsi_sudoku_row *row, uint64_t line, bs_error *error);

/* separators[i] describes what is drawn after place i of `count`. Returns the distance between
 * those that differ from the first, if they divide the places evenly; otherwise 0. */
int bsi_sudoku_period(const uint32_t *separators, int count);

#endif
