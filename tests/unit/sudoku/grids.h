/* Grids for the tests, made and judged without the library. */
#ifndef TESTS_SUDOKU_GRIDS_H
#define TESTS_SUDOKU_GRIDS_H

#include <boardsearch/sudoku.h>

typedef struct shape {
    int height; /* Of a box. */
    int width;
} shape;

enum { SHAPES = 15 };
extern const shape shapes[SHAPES]; /* Every size, from the smallest. */

/* A solved grid, from which each cell is then emptied with a chance of `percent`. */
void random_grid(shape box, int percent, uint64_t *seed, uint8_t *cells);

bool completes(shape box, const uint8_t *puzzle, const uint8_t *solution);

/* Tries every digit in every empty cell. */
uint64_t count_naively(shape box, uint8_t *cells);

#endif
