/* lib/queens/join/join.h: counts an empty board's solutions by a meet-in-the-middle join of its two
 * colours.
 *
 * A diagonal has squares of one colour, so the queens on black and those on white can clash only in
 * rows and columns. Let B(R, C) be the number of ways to fill exactly the rows R and the columns C
 * from black squares, and W the same for white. Then the number of solutions is
 *
 *     the sum over all R and C of B(R, C) * W(the other rows, the other columns),
 *
 * and no solution is ever put together: one product stands for many.
 *
 * To find B and W, split the lines into even and odd. That cuts the board into four interleaved
 * boards of half the side: even rows by even columns and odd by odd are black, and the other two
 * are white. Queens on one of them attack each other just as on an ordinary board, so one table of
 * pieces (pieces.h) serves all four. R and C are now four sets: the even rows, odd rows, even
 * columns and odd columns whose queens are on black. They select one cell of pieces for each small
 * board, and B is the number of pairs from the two black cells that share no diagonal.
 *
 * A job fixes both sets of rows. It matches (match.h) all the black pieces of the even rows with
 * all those of the odd rows, whatever their columns, and tallies the pairs by their two sets of
 * columns. It does the same for white, and adds up the products of the two tallies. Symmetry saves
 * seven eighths of all this (sets.h).
 *
 * The work is in sifting pairs of pieces, 512 at a time, and in tallying those that fit. Sifting
 * grows faster with n, about as the solutions do, and is most of the work on the largest boards. */
#ifndef BSI_QUEENS_JOIN_H
#define BSI_QUEENS_JOIN_H

#include "queens/join/match.h"
#include "queens/join/sets.h"

#include <boardsearch/backtrack.h>

enum { BSI_QUEENS_MAX_JOIN = 2 * BSI_QUEENS_MAX_SIDE };

/* What all workers share, and only read. */
typedef struct bsi_queens_join {
    bsi_queens_sets sets;
    bsi_queens_pieces pieces;
    bsi_queens_matcher *match;
} bsi_queens_join;

/* The bytes that each worker needs, for small boards of this side. */
size_t bsi_queens_join_scratch_size(int side);

/* Counts a job, whose sets of rows are balanced and agree in size, and of which the odd does not
 * outrank the even. Fills in `bulk`, whose scratch memory keeps what the next job with the same
 * even rows can use. Returns BS_OK or BS_STOPPED. */
int bsi_queens_join_count(const bsi_queens_join *join, const unsigned rows[BSI_QUEENS_PARITIES],
                          bs_bulk *bulk);

#endif
