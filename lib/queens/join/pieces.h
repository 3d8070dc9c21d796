/* lib/queens/join/pieces.h: every way to put queens, none attacking another, on a small square
 * board.
 *
 * Such a placement is a piece. Those that use the same set of rows and the same set of columns make
 * a cell, and lie together. A piece is one from an earlier cell with a queen added in its last row,
 * so the table is written in order, at a few nanoseconds for each piece. */
#ifndef BSI_QUEENS_PIECES_H
#define BSI_QUEENS_PIECES_H

#include <boardsearch/base.h>

enum {
    BSI_QUEENS_MAX_SIDE = 11,
    BSI_QUEENS_MAX_SETS = 462, /* The most sets of columns of one size: 11 choose 5. */
    BSI_QUEENS_MAX_PAIRS = 4   /* A piece has at most twice as many queens. */
};

/* The queens' columns from the top down, two to a byte: the first plus `side` times the second. */
typedef struct bsi_queens_piece {
    uint8_t pairs[BSI_QUEENS_MAX_PAIRS];
} bsi_queens_piece;

/* The column of a piece's queen, counted from the top, given the byte that holds it. */
static inline int bsi_queens_column(int side, int pair, int queen)
{
    return queen % 2 == 0 ? pair % side : pair / side;
}

typedef struct bsi_queens_pieces {
    int side;
    uint32_t *bounds; /* [rows << side | columns]: where the cell starts, and the last one ends. */
    bsi_queens_piece *all;
} bsi_queens_pieces;

/* The bytes of a table, and the most pieces that use one set of rows. */
size_t bsi_queens_pieces_size(int side);
size_t bsi_queens_most_pieces(int side);

/* Makes an empty table, or returns false for want of memory. A zeroed one may be freed too. */
bool bsi_queens_pieces_init(bsi_queens_pieces *pieces, int side, const bs_allocator *allocator);
void bsi_queens_pieces_free(bsi_queens_pieces *pieces, const bs_allocator *allocator);

/* Adds the pieces that use exactly these rows. Sets of rows must come in increasing order. */
void bsi_queens_pieces_add(bsi_queens_pieces *pieces, unsigned rows);

/* Where a cell's pieces start in `all`; the next number is where they end. */
static inline const uint32_t *bsi_queens_cell(const bsi_queens_pieces *pieces, unsigned rows,
                                              unsigned columns)
{
    return &pieces->bounds[rows << pieces->side | columns];
}

#endif
