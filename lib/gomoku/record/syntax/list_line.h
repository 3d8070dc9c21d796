/* lib/gomoku/record/syntax/list_line.h: one line of a move list. */
#ifndef BSI_RECORD_SYNTAX_LIST_LINE_H
#define BSI_RECORD_SYNTAX_LIST_LINE_H

#include "gomoku/record/syntax/list_token.h"

typedef enum bsi_line_kind {
    BSI_LINE_BLANK,
    BSI_LINE_REMARK, /* Only a number, a result, asides or separators. */
    BSI_LINE_MOVES,  /* Perhaps with mistakes. */
    BSI_LINE_TEXT,
    BSI_LINE_FOREIGN /* It opens a game in another format. */
} bsi_line_kind;

typedef struct bsi_list_line {
    bsi_line_kind kind;
    bsi_span label; /* As in "Game 1: h8 i9". It may be empty, and so may the tail. */
    bsi_span rest;
    bsi_span tail; /* The fields after the moves, if there are some before them too. */
    int depth;     /* As in bsi_tokens. */
    size_t moves;
    bs_colour colour; /* The side that the label names. */
    int number;       /* The move number that opens the line, or 0. */
    int serial;       /* Instead, a lone number before many moves, which may count games. */
    bool ends;        /* It has a result or a resignation, or is a link. */
    bool linked;      /* The moves are inside a link, and the label is the whole line. */
} bsi_list_line;

/* Whether a move list starts on this line. */
bool bsi_opens_moves(bsi_span line);

/* Takes the outermost moves for the list, however many brackets are round them. */
bsi_list_line bsi_classify_line(bsi_span line);

/* For a line that may go on with a list whose depth is known. */
bsi_list_line bsi_classify_at_depth(bsi_span line, int depth);

/* Whether `text` opens with a point that is set off from the moves after it, as an id would be:
 * by a delimiter that they lack, or by a capital before a game that starts at the centre. */
bool bsi_opens_with_id(bsi_span text, bsi_span *id);

#endif
