/* lib/gomoku/record/list_line.h: one line of a move list. */
#ifndef BSI_LIST_LINE_H
#define BSI_LIST_LINE_H

#include "gomoku/record/scan.h"

typedef enum bsi_token_kind {
    BSI_TOKEN_MOVE,
    BSI_TOKEN_NUMBER,
    BSI_TOKEN_RESULT,
    BSI_TOKEN_COLOUR, /* "Black" or "B", as before a move. */
    BSI_TOKEN_RESIGNATION,
    BSI_TOKEN_COMMENT,
    BSI_TOKEN_WORD /* Anything else. */
} bsi_token_kind;

typedef struct bsi_token {
    bsi_token_kind kind;
    bsi_span text;
    bool bracketed; /* A parenthesis opens just before it. */
    bs_point move;
    int number;
    char result;
    bs_colour colour;
} bsi_token;

/* Before anything else a colour is just a word. */
static inline bool bsi_takes_colour(bsi_token_kind kind)
{
    return kind == BSI_TOKEN_MOVE || kind == BSI_TOKEN_RESIGNATION;
}

/* Returns false at the end of the line. */
bool bsi_scan_token(bsi_span *line, bsi_token *token);

typedef enum bsi_line_kind {
    BSI_LINE_BLANK,
    BSI_LINE_REMARK, /* Only numbers, a result, a comment or separators. */
    BSI_LINE_MOVES,  /* Perhaps with mistakes. */
    BSI_LINE_TEXT,
    BSI_LINE_FOREIGN /* It opens a game in another format. */
} bsi_line_kind;

typedef struct bsi_list_line {
    bsi_line_kind kind;
    bsi_span label; /* As in "Game 1: h8 i9". It may be empty. */
    bsi_span rest;
    size_t moves;
    bool coloured; /* It has no stray words, and a colour before each move. */
    int number;    /* The move number that opens the line, or 0. */
    bool ends;     /* It has a result or a resignation. */
} bsi_list_line;

bsi_list_line bsi_classify_line(bsi_span line);

#endif
