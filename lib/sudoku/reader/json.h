/* lib/sudoku/reader/json.h: puzzles in JSON, and in the lists and dictionaries that programs print.
 */
#ifndef BSI_SUDOKU_JSON_H
#define BSI_SUDOKU_JSON_H

#include "sudoku/reader/table.h"

enum { BSI_JSON_DEEPEST = 32, BSI_JSON_LONGEST_VALUE = 4096 };

/* An open list or object. Level 0 is the file, which is a list of values. */
typedef struct bsi_sudoku_json_level {
    bool object;
    bool skipped;        /* It lies under a key for solutions. */
    bool abandoned;      /* It is part of a grid that has had its fault. */
    bool answered;       /* It has given a puzzle or a fault. */
    bool record;         /* It is an object or an inner list, so it may have other fields. */
    bool uniform;        /* Even so, its items have shown that each should have a puzzle. */
    bool lost;           /* It has a missing value under a key for puzzles. */
    bool header;         /* It is a list that names a column of puzzles. */
    bool direct;         /* One of its own items was a puzzle. */
    bool keyed;          /* It has had a key. */
    bsi_sudoku_role key; /* What its last key says of the value. */
    uint64_t line;
    bsi_sudoku_suspects suspects; /* Its items that gave no puzzle. */
} bsi_sudoku_json_level;

/* Starts as zeros. */
typedef struct bsi_sudoku_json {
    bool open;        /* The reader is in a value, or has more of one to give. */
    bool after_colon; /* The last token was one. */
    int depth;
    uint64_t excess;       /* Open brackets past the deepest level. */
    bool holding;          /* `held` waits for the faults before it to be reported. */
    bsi_sudoku_draft held; /* The last puzzle. */
    bsi_sudoku_json_level levels[BSI_JSON_DEEPEST + 1];
    bsi_sudoku_row cells; /* Of the grid being read. */
    bool listed;          /* One of its strings could be a cell's candidates. */
    int owner;            /* The depth of the list that holds them. */
    int rows;             /* Its finished rows, */
    int width;            /* and the cells in each. */
    uint64_t lines[BS_SUDOKU_MAX];
    char value[BSI_JSON_LONGEST_VALUE];
} bsi_sudoku_json;

/* Whether the next line opens a value that cannot be read a line at a time. If so, consumes the
 * "name =" that may stand before it. */
bool bsi_sudoku_json_starts(bsi_text *text);

/* Returns BS_OK and the next puzzle, BS_DONE when the value ends, or a fault. After a fault, the
 * next call goes on with the next item. */
bs_status bsi_sudoku_json_read(bsi_sudoku_json *json, bsi_text *text, int side,
                               bsi_sudoku_draft *draft, bs_error *error);

#endif
