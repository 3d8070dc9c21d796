/* lib/gomoku/record/syntax/list_token.h: the words of a move list. */
#ifndef BSI_RECORD_SYNTAX_LIST_TOKEN_H
#define BSI_RECORD_SYNTAX_LIST_TOKEN_H

#include "gomoku/record/syntax/scan.h"

enum { BSI_DEEPEST_ASIDE = 16 };

typedef enum bsi_token_kind {
    BSI_TOKEN_MOVE,
    BSI_TOKEN_NUMBER,      /* Its colour is White if an ellipsis follows, as in "1...". */
    BSI_TOKEN_COLOUR,      /* "Black", "B" or "X". */
    BSI_TOKEN_RESULT,      /* "1-0" or "Black wins". */
    BSI_TOKEN_RESIGNATION, /* It has a colour if it names the loser. */
    BSI_TOKEN_ASIDE,       /* What is in ( ), [ ] or < >: a remark or a side line. */
    BSI_TOKEN_COMMENT,     /* What is in { }, or a comment as C or the shell has it. */
    BSI_TOKEN_LINK,
    BSI_TOKEN_UNCLOSED, /* An opening bracket without a partner, and all that follows. */
    BSI_TOKEN_WORD      /* Anything else. */
} bsi_token_kind;

typedef struct bsi_token {
    bsi_token_kind kind;
    bsi_span text;
    bs_point move;
    int number;
    char result; /* As bsi_scan_result() gives it. */
    bs_colour colour;
} bsi_token;

typedef struct bsi_tokens {
    bsi_span rest;
    int depth; /* How many levels of brackets are the list's own, as in "[h8, i9]". */
    int level; /* How many of those are open. */
} bsi_tokens;

/* Returns false at the end of the text. */
bool bsi_scan_token(bsi_tokens *tokens, bsi_token *token);

/* Whether `text` is one token, which it stores. */
bool bsi_is_one_token(bsi_span text, bsi_token *token);

/* Whether `text`, whatever its brackets, has a move and no more other words than moves. */
bool bsi_is_mostly_moves(bsi_span text);

/* The result that a value of RE states, in SGF's form or a move list's: B, W, 0 or ?. */
char bsi_result_named(bsi_span text);

/* Passes over `text` while any bracket is open, and returns how many still are. `open` is the
 * number before it. Gives up past BSI_DEEPEST_ASIDE. */
int bsi_close_brackets(bsi_span *text, int open);

#endif
