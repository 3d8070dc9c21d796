/* lib/queens/find_one/presolve.h: analyses a board with placed queens, before any search. */
#ifndef BSI_QUEENS_PRESOLVE_H
#define BSI_QUEENS_PRESOLVE_H

#include <boardsearch/queens.h>

enum { BSI_QUEENS_TIGHT = 32 };

typedef struct bsi_queens_point {
    int row;
    int column;
} bsi_queens_point;

/* A row or column without a queen is tight if it has fewer than BSI_QUEENS_TIGHT open squares. */
typedef struct bsi_queens_line {
    int count;
    bsi_queens_point squares[BSI_QUEENS_TIGHT];
} bsi_queens_line;

typedef struct bsi_queens_presolved {
    bool impossible; /* The empty lines cannot each have a column or diagonal of their own. */
    bsi_queens_line *tight;
    size_t tight_count;
} bsi_queens_presolved;

/* Fills in a zeroed result. Returns false without memory; the caller frees `tight` either way. */
bool bsi_queens_presolve(bsi_queens_presolved *result, int n, const int *placed,
                         const bs_allocator *allocator);

#endif
