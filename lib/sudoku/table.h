/* lib/sudoku/table.h: lines that hold whole puzzles among other fields. */
#ifndef BSI_SUDOKU_TABLE_H
#define BSI_SUDOKU_TABLE_H

#include "sudoku/field.h"

enum { BSI_TABLE_NAMED = 256 }; /* The columns whose names are kept. */

/* Starts as zeros. */
typedef struct bsi_table {
    char delimiter; /* NUL outside a table. */
    int fields;
    int column;      /* Of the first puzzle in the last row. */
    uint64_t header; /* Its line, or 0. */
    uint32_t header_hash;
    uint64_t orphan; /* The first line under the header that had no puzzle, or 0. */
    bool named;      /* The header names a column of puzzles. */
    bool begun;      /* A row has had a puzzle. */
    bool only_full;  /* The last row had only a full grid. */
    bool broken;     /* A blank line has come since the last row. */
    uint8_t roles[BSI_TABLE_NAMED];
    bool unnamed[BSI_TABLE_NAMED]; /* The header's field is empty or a number. */
    int first_cell;                /* With a column for each cell, the first of those. */
    int cells;

    /* The puzzles of the last line: each is its side, and then its marks. */
    size_t taken;
    size_t size;
    uint64_t line;
    uint8_t found[2 * BSI_SUDOKU_LONGEST_LINE];
} bsi_table;

/* Finds the puzzles in the fields of a line. Returns BS_OK, BS_DONE if it has none, or a fault. */
bs_status bsi_table_read(bsi_table *table, bsi_span text, uint64_t line, int side, bs_error *error);

/* Gives the next of those puzzles, if any is left. */
bool bsi_table_take(bsi_table *table, bsi_draft *draft);

/* Notes a line that has no puzzle. It is a fault if that is a row of a table. */
bs_status bsi_table_pass(bsi_table *table, bsi_span text, bsi_row_kind kind, uint64_t line,
                         bs_error *error);

/* Ends the table, at a grid or at the end of the input. */
void bsi_table_end(bsi_table *table);

/* Refuses a table that ends before any of its rows has had a puzzle. */
bs_status bsi_table_check_end(const bsi_table *table, bs_error *error);

#endif
