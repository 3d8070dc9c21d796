/* lib/queens/border.h: uses the board's eight symmetries, by way of the queens on its sides.
 *
 * Each side of a solution has one queen; one in a corner serves two sides. Their places, measured
 * clockwise along the top, right, bottom and left, are the solution's border. A rotation shifts the
 * four numbers round, and a reflection reverses them and measures each from the other end.
 *
 * Borders that are images of each other have equally many solutions, so only the least of them
 * needs counting. Both calls cost O(n). */
#ifndef BSI_QUEENS_BORDER_H
#define BSI_QUEENS_BORDER_H

#include "queens/position.h"

enum { BSI_QUEENS_UNDECIDED = -1 };

/* Writes the open squares of the first side that has no queen, and returns how many. The position
 * is not stuck, so 0 means that all four have one. */
int bsi_queens_border_squares(const bsi_queens_position *position, uint32_t *squares);

/* How many borders this one stands for: 0 if it cannot be the least of its images. It may be
 * BSI_QUEENS_UNDECIDED while a side has no queen. */
int bsi_queens_border_weight(const bsi_queens_position *position);

#endif
