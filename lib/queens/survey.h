/* lib/queens/survey.h: what placed queens leave of a board, found before any search. */
#ifndef BSI_QUEENS_SURVEY_H
#define BSI_QUEENS_SURVEY_H

#include <boardsearch/queens.h>

enum { BSI_TIGHT = 32 };

typedef struct bsi_queens_square {
    int row;
    int column;
} bsi_queens_square;

/* A row or column without a queen is tight if it has fewer than BSI_TIGHT open squares. */
typedef struct bsi_queens_line {
    int count;
    bsi_queens_square squares[BSI_TIGHT];
} bsi_queens_line;

typedef struct bsi_queens_survey {
    bool impossible; /* The empty rows cannot each have a column of their own. */
    bsi_queens_line *tight;
    size_t tight_count;
} bsi_queens_survey;

/* Fills in a zeroed survey. Returns false without memory; the caller frees `tight` either way. */
bool bsi_queens_survey_board(bsi_queens_survey *survey, int n, const int *placed,
                             const bs_allocator *allocator);

#endif
