/* lib/gomoku/board/lines.h: pattern tables, which say what a stone at an empty point would make.
 *
 * A ray is the five points that lie one way from a point, cut off where neither colour could use
 * more of it: at the edge, or at a stone of a second colour. That leaves few enough rays for two
 * of them, back to back, to index a table of lines.
 *
 * Invariant: the tables never change once built, and a line reads the same from either end. */
#ifndef BSI_LINES_H
#define BSI_LINES_H

#include "gomoku/board/rules.h"

enum {
    BSI_RAYS = 172,                 /* The rays that differ after the cut. */
    BSI_SIDES = 2 * BSI_DIRECTIONS, /* Side 2d follows direction d, and side 2d + 1 opposes it. */
    BSI_PATTERNS = 1666, /* The values of bsi_line.pattern, which the network takes as input. */
    BSI_CODES = 5 * 5 * 5 * 5 * 5 * 5 /* The sums of four bsi_code() values. */
};

/* What the new stone would make of one line. Each is named for the best that can follow. */
typedef enum bsi_shape {
    BSI_SHAPE_DEAD, /* No five fits. */
    BSI_SHAPE_ONE,
    BSI_SHAPE_CLOSED_TWO,
    BSI_SHAPE_TWO,
    BSI_SHAPE_CLOSED_THREE, /* One more stone makes a four. */
    BSI_SHAPE_THREE,        /* One more stone makes an open four. */
    BSI_SHAPE_FOUR,
    BSI_SHAPE_OPEN_FOUR, /* No one stone stops it. */
    BSI_SHAPE_FIVE,
    BSI_SHAPE_FOUL, /* Black in Renju: an overline, or two fours on the line. */
    BSI_SHAPES
} bsi_shape;

/* The threat that the new stone would make on all four lines together: at most one of these, and
 * perhaps BSI_MAYBE_FOUL. */
enum {
    BSI_DOUBLE_THREE = 1 << 0,
    BSI_FOUR = 1 << 1,
    BSI_FOUR_PLUS = 1 << 2, /* A four, and a two or closed three to go on with. */
    BSI_FOUR_THREE = 1 << 3,
    BSI_OPEN_FOUR = 1 << 4, /* Or two fours. */
    BSI_FIVE = 1 << 5,
    BSI_THREE = 1 << 6,
    BSI_MAYBE_FOUL = 1 << 7, /* bsi_foul_at() must decide. Never more than a FOUR_PLUS. */
    BSI_ANY_FOUR = BSI_FOUR | BSI_FOUR_PLUS | BSI_FOUR_THREE | BSI_OPEN_FOUR
};

/* One of the four lines through an empty point. */
typedef struct bsi_line {
    /* The usable stones within four points, the same under every rule and read from either end.
     * It is 0 if there are none, and pattern ^ 1 is the same with the colours exchanged. */
    uint16_t pattern;
    uint8_t shape[2]; /* By bsi_index() of the colour. */
} bsi_line;

/* The tables by ray, which every rule shares. */
typedef struct bsi_rays {
    uint8_t points[BSI_RAYS][BSI_REACH];   /* Nearest first; BSI_WALL past the cut. */
    uint8_t empty[BSI_RAYS];               /* Bit i: the point at distance i + 1 is empty. */
    uint8_t after[2][BSI_REACH][BSI_RAYS]; /* With a stone added: by colour, then that i. */
    uint8_t of_key[1 << 2 * BSI_REACH];    /* From two bits a point, the nearest lowest. */
} bsi_rays;

/* The tables of one rule. */
typedef struct bsi_lines {
    const bsi_rays *rays;
    unsigned reach;                    /* The bits of `empty` that can matter under the rule. */
    const uint8_t *threats[2];         /* By colour, then the sum of a point's four codes. */
    uint16_t codes[BSI_SHAPES][16][2]; /* Both colours', by White's shape and then Black's. */
    bsi_line of[BSI_RAYS][BSI_RAYS];   /* By the rays on its two sides. */
} bsi_lines;

/* The tables of a rule, built on first use in a few milliseconds. Any thread may ask. */
const bsi_lines *bsi_lines_of(bs_rule rule);

/* Black is 0 and White is 1, in the arrays that go by colour. */
static inline int bsi_index(bs_colour colour)
{
    return (int)colour - BS_BLACK;
}

static inline int bsi_side_step(int side)
{
    return side & 1 ? -bsi_step(side / 2) : bsi_step(side / 2);
}

/* A digit in base 5 for each kind of shape, so that a sum of four codes counts each kind. */
static inline unsigned bsi_code(unsigned shape)
{
    static const uint16_t codes[BSI_SHAPES] = {
        [BSI_SHAPE_TWO] = 1,    [BSI_SHAPE_CLOSED_THREE] = 1, [BSI_SHAPE_THREE] = 5,
        [BSI_SHAPE_FOUR] = 25,  [BSI_SHAPE_OPEN_FOUR] = 125,  [BSI_SHAPE_FOUL] = 625,
        [BSI_SHAPE_FIVE] = 3125};

    return codes[shape];
}

#endif
