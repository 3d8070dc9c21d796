/* lib/queens/border.c: finds a position's border and compares it with its images.
 *
 * Invariant: the weights of a border and its images add up to their number, so a weighted count is
 * exact. */
#include "queens/border.h"

#include "base/compiler.h"

#include <assert.h>

enum { SIDES = 4, SYMMETRIES = 8 };

typedef struct square {
    int row;
    int column;
} square;

/* The square at a place along a side. Sides go clockwise from the top. */
static square on_side(const bsi_queens_position *position, int side, int place)
{
    int last = position->size - 1;
    const square squares[SIDES] = {
        {0, place}, {place, last}, {last, last - place}, {last - place, 0}};

    return squares[side];
}

/* The place of a side's queen, or BS_QUEENS_EMPTY. */
static int find_queen(const bsi_queens_position *position, int side)
{
    for (int place = 0; place < position->size; place++) {
        square at = on_side(position, side, place);

        if (position->column[at.row] == at.column)
            return place;
    }
    return BS_QUEENS_EMPTY;
}

int bsi_queens_border_squares(const bsi_queens_position *position, uint32_t *squares)
{
    int count = 0;

    for (int side = 0; side < SIDES && count == 0; side++) {
        for (int place = 0; place < position->size; place++) {
            square at = on_side(position, side, place);

            if (bsi_queens_is_open(position, at.row, at.column))
                squares[count++] = bsi_queens_square(at.row, at.column);
        }
    }
    return count;
}

/* The border turned to start at side `first`, or reflected there, as a number to compare. */
static int image(const int border[SIDES], int size, int first, bool reflected)
{
    int digits = 0;

    for (int i = 0; i < SIDES; i++) {
        int place = reflected ? size - 1 - border[(first + SIDES - i) % SIDES]
                              : border[(first + i) % SIDES];

        digits = digits * size + place;
    }
    return digits;
}

/* Returns 0 if an image is less. Otherwise, by the orbit-stabiliser theorem, the distinct images
 * are the symmetries divided by those that leave the border as it is. */
static int count_images_if_least(const int border[SIDES], int size)
{
    int itself = image(border, size, 0, false);
    int same = 1;

    for (int i = 1; i < SYMMETRIES; i++) {
        int other = image(border, size, i % SIDES, i >= SIDES);

        if (other < itself)
            return 0;
        same += other == itself;
    }
    assert(SYMMETRIES % same == 0);
    return SYMMETRIES / same;
}

int bsi_queens_border_weight(const bsi_queens_position *position)
{
    int border[SIDES];

    for (int side = 0; side < SIDES; side++) {
        border[side] = find_queen(position, side);
        if (border[side] == BS_QUEENS_EMPTY)
            return BSI_QUEENS_UNDECIDED;
        /* The least image starts with the queen that is nearest to a corner. */
        if (BSI_MIN(border[side], position->size - 1 - border[side]) < border[0])
            return 0;
    }
    return count_images_if_least(border, position->size);
}
