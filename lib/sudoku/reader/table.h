/* lib/sudoku/reader/table.h: lines that hold whole puzzles among other fields. */
#ifndef BSI_SUDOKU_TABLE_H
#define BSI_SUDOKU_TABLE_H

#include "sudoku/reader/field.h"
#include "sudoku/reader/suspects.h"

enum { BSI_TABLE_NAMED = 256 }; /* The columns whose names are kept. */

/* Starts as zeros. */
typedef struct bsi_sudoku_table {
    char delimiter;               /* NUL outside a table. */
    int fields;                   /* In the header or the last row. */
    int column;                   /* Of the first puzzle in the last row. */
    uint64_t filled;              /* A bit for each column that has had a puzzle with blanks. */
    uint32_t outline;             /* Of the last row, if only spaces part its fields, or 0. */
    uint64_t header;              /* Its line, or 0. */
    uint32_t header_hash;         /* To know the header if it is repeated. */
    bsi_sudoku_suspects suspects; /* The lines under the header that had no puzzle. */
    bool confirmed;               /* Those have proved to be rows, and are still to be reported. */
    uint64_t false_header;        /* The line of a header that has too, or 0. */
    bool looked_ahead;            /* The rows ahead have been searched for the column of puzzles. */
    bool named;                   /* The header names a column of puzzles. */
    bool begun;                   /* A row has had a puzzle. */
    bool numbered;                /* The last row started with a digit. */
    bool spaced;                  /* It had a space after each delimiter, as prose has. */
    bool only_full;               /* The last row had only a full grid. */
    bool broken;                  /* A blank line has come since the last row. */
    uint8_t roles[BSI_TABLE_NAMED];
    bool unnamed[BSI_TABLE_NAMED]; /* The header's field has no name, so the header may be a row. */
    int first_cell;                /* With a column for each cell, the first of those. */
    int cells;

    /* The puzzles of the last line: each is its side, and then its marks. A missing one has side 0.
     */
    size_t taken;
    size_t size;
    uint64_t line;
    uint8_t found[2 * BSI_SUDOKU_LONGEST_LINE];
} bsi_sudoku_table;

/* Finds the puzzles in the fields of a line. Returns BS_OK, BS_DONE if it has none, or a fault. */
bs_status bsi_sudoku_table_read(bsi_sudoku_table *table, bsi_span text, uint64_t line, int side,
                                bs_error *error);

/* A first row with only a full grid may have lost its puzzle, which a later row would show. Takes
 * the column of puzzles from such a row, and returns whether to try the one after it. The present
 * row must then be read again. */
bool bsi_sudoku_table_look_ahead(bsi_sudoku_table *table, bsi_span later);

/* Returns a fault for each earlier line that has proved to be a row without a puzzle, then BS_OK
 * and each puzzle of the last line, and then BS_DONE. */
bs_status bsi_sudoku_table_take(bsi_sudoku_table *table, bsi_sudoku_draft *draft, bs_error *error);

/* Notes a line that has no puzzle. It is a fault if that is a row of a table. */
bs_status bsi_sudoku_table_pass(bsi_sudoku_table *table, bsi_span text, bsi_sudoku_row_kind kind,
                                uint64_t line, bs_error *error);

/* Ends the table, at a grid or at the end of the input. */
void bsi_sudoku_table_end(bsi_sudoku_table *table);

/* At the end of the input, confirms the suspects after a labelled puzzle, or under a header that
 * names a column of puzzles. Returns whether there are any. */
bool bsi_sudoku_table_confirm_at_end(bsi_sudoku_table *table);

#endif
