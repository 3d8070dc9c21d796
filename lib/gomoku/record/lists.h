/* lib/gomoku/record/lists.h: what move lists, tables and JSON leave for the reader's next game. */
#ifndef BSI_LISTS_H
#define BSI_LISTS_H

#include "gomoku/record/field.h"

enum { BSI_MOST_COLUMNS = 512 };

typedef struct bsi_table {
    size_t columns; /* 0 outside a table. */
    char delimiter;
    bool by_moves; /* A row is a move or a pair, not a game. */
    bool known;    /* The header names more than the moves, so it cannot be a title. */
    uint8_t fields[BSI_MOST_COLUMNS]; /* Each is a bsi_field. */
} bsi_table;

typedef struct bsi_lists {
    bsi_table table;
    bool in_array; /* Of games, in JSON. */
    char letter;   /* The latest label that was one letter. */
} bsi_lists;

/* Each passes over a header or punctuation, and tells whether a game comes next. */
bool bsi_finds_row(bs_reader *reader);
bool bsi_finds_json(bs_reader *reader);
void bsi_read_row(bs_reader *reader);
void bsi_read_json(bs_reader *reader);

#endif
