/* lib/sudoku/json.h: puzzles in JSON, and in the lists and dictionaries that programs print. */
#ifndef BSI_SUDOKU_JSON_H
#define BSI_SUDOKU_JSON_H

#include "sudoku/table.h"

enum { BSI_JSON_DEEPEST = 32, BSI_JSON_LONGEST_VALUE = 4096 };

/* An open list or object. Level 0 is the file, which is a list of values. */
typedef struct bsi_json_level {
    bool object;
    bool skipped;  /* It lies under a key for solutions. */
    bool fruitful; /* It has given a puzzle. */
    bsi_role key;
    uint64_t line;
    uint64_t barren; /* The line of its first item that gave no puzzle, or 0. */
} bsi_json_level;

/* Starts as zeros. */
typedef struct bsi_json {
    int depth;
    bsi_json_level levels[BSI_JSON_DEEPEST + 1];
    bsi_row cells; /* Of the grid being read. */
    int owner;     /* The depth of the list that holds them. */
    int rows;
    int width;
    uint64_t lines[BS_SUDOKU_MAX];
    char value[BSI_JSON_LONGEST_VALUE];
} bsi_json;

/* Whether the next line opens a value that cannot be read a line at a time. If so, consumes the
 * "name =" that may stand before it. */
bool bsi_json_starts(bsi_text *text);

/* Returns BS_OK and the next puzzle, BS_DONE when the value ends, or a fault in text->error. */
bs_status bsi_json_read(bsi_json *json, bsi_text *text, int side, bsi_draft *draft);

#endif
