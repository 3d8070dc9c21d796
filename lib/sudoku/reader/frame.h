/* lib/sudoku/reader/frame.h: where the cells are in a drawn grid that leaves empty ones unmarked.
 */
#ifndef BSI_SUDOKU_FRAME_H
#define BSI_SUDOKU_FRAME_H

#include "sudoku/reader/cell.h"

/* A compartment is the text after a bar, or before the first. Starts as zeros. */
typedef struct bsi_sudoku_frame {
    int rows;
    int bars;       /* In each row. */
    int width;      /* Of each compartment between two bars, or -1 if they differ. */
    int fullest;    /* The most symbols or numbers in one of those. */
    uint64_t used;  /* A bit for each compartment that has any width in some row. */
    uint64_t slots; /* A bit for each offset in a compartment at which a cell ends. */
    bool open;      /* Some row has cells after its last bar. */
    bool marked;    /* Some empty cell has a mark, or its candidates. */
} bsi_sudoku_frame;

/* Adds a row to the measurements. Returns false, and adds nothing, if its bars are not the frame's.
 */
bool bsi_sudoku_frame_measure(bsi_sudoku_frame *frame, bsi_span line);

/* Returns `line` with a sign in each unmarked cell. `buffer` has room for `room` bytes. */
bsi_span bsi_sudoku_frame_fill(const bsi_sudoku_frame *frame, bsi_span line, char *buffer,
                               size_t room);

#endif
