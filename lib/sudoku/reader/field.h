/* lib/sudoku/reader/field.h: what a field of a table is, when it is no sound puzzle. */
#ifndef BSI_SUDOKU_FIELD_H
#define BSI_SUDOKU_FIELD_H

#include "sudoku/reader/row.h"

/* What a column's name, a key or a heading says about the grid under it. */
typedef enum bsi_sudoku_role {
    BSI_ROLE_NONE,
    BSI_ROLE_PUZZLE,
    BSI_ROLE_SOLUTION,
    BSI_ROLE_NOTES
} bsi_sudoku_role;

bsi_sudoku_role bsi_sudoku_role_of(bsi_span name);

/* Takes a field from the start of *rest, whose start is NULL after the last. */
bool bsi_sudoku_field_next(bsi_span *rest, char delimiter, bsi_span *field);

/* Whether `token` is a number such as 4.00003E+80. */
bool bsi_sudoku_field_is_rounded(bsi_span token);

/* Whether `token` was meant as a puzzle. An id or an address has many letters, and a damaged
 * puzzle next to none for its size. */
bool bsi_sudoku_field_is_damaged(bsi_span token);

/* Whether `text` is how programs write a missing value: NA, null or a spreadsheet's error. */
bool bsi_sudoku_field_is_missing(bsi_span text);

/* Says why `field`, where a puzzle should be, is none. */
bs_status bsi_sudoku_field_refuse(bsi_span field, uint64_t line, int side, bs_error *error);

/* Refuses a line that has a piece of a puzzle, of `least` to `most` bytes. */
bs_status bsi_sudoku_check_fragment(bsi_span text, size_t least, size_t most, uint64_t line,
                                    bs_error *error);

/* Whether a line of one word is a puzzle in digits or a shorthand that the reader does not know. */
bool bsi_sudoku_is_unknown_notation(bsi_span line);

#endif
