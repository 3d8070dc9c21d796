/* lib/gomoku/board/rules.c: Renju's forbidden points, by sections 9.1 to 9.3 of the RIF rules.
 *
 * A three counts only if Black could really go on to make it a straight four, which is this same
 * question one level down. Each level adds a stone, so the recursion ends.
 *
 * Invariant: every stone that is tried on the grid is taken off again. */
#include "gomoku/board/rules.h"

#include <assert.h>

static bool makes_five(const uint8_t *point, ptrdiff_t step)
{
    return bsi_chain_wins(BS_RENJU, BS_BLACK, bsi_chain_through(point, step, BS_BLACK));
}

static bool wins_at(const uint8_t *point)
{
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++)
        if (makes_five(point, bsi_step(direction)))
            return true;
    return false;
}

/* The first point past the black row at *point. Only there can a stone join that row. */
static uint8_t *row_end(uint8_t *point, ptrdiff_t step)
{
    while (*point == BS_BLACK)
        point += step;
    return point;
}

/* How many of the two ends of the row at *point make it a five. */
static int winning_ends(uint8_t *point, ptrdiff_t step)
{
    const uint8_t *ends[] = {row_end(point, step), row_end(point, -step)};

    return (*ends[0] == BS_EMPTY && makes_five(ends[0], step)) +
           (*ends[1] == BS_EMPTY && makes_five(ends[1], step));
}

/* Four in a row, with a five at either end. */
static bool is_straight_four(uint8_t *point, ptrdiff_t step)
{
    return bsi_chain_through(point, step, BS_BLACK).length == 4 && winning_ends(point, step) == 2;
}

/* A straight four counts once. Any other line with two ways to five, such as X.XXX.X, has two. */
static int count_fours(uint8_t *point, ptrdiff_t step)
{
    return is_straight_four(point, step) ? 1 : winning_ends(point, step);
}

/* The empty point past the row's end if it makes a straight four, or else NULL. */
static uint8_t *straight_four_point(uint8_t *point, ptrdiff_t step)
{
    uint8_t *end = row_end(point, step);

    if (*end != BS_EMPTY)
        return NULL;
    *end = BS_BLACK;
    bool straight = is_straight_four(point, step);
    *end = BS_EMPTY;
    return straight ? end : NULL;
}

/* Whether Black could make a straight four at *point, with neither a five nor a foul. */
static bool can_extend_at(bsi_grid *grid, const uint8_t *point)
{
    return point && !wins_at(point) && bsi_foul_at(grid, (int)(point - grid->at)) == BS_FOUL_NONE;
}

/* Whether the black stone at *point makes real threes on two lines or more. */
static bool is_double_three(bsi_grid *grid, uint8_t *point)
{
    const uint8_t *ends[BSI_DIRECTIONS][2];
    int threes = 0;

    for (int direction = 0; direction < BSI_DIRECTIONS; direction++) {
        ends[direction][0] = straight_four_point(point, bsi_step(direction));
        ends[direction][1] = straight_four_point(point, -bsi_step(direction));
        threes += ends[direction][0] || ends[direction][1];
    }
    /* Recursion is the costly part, so false threes are struck off only while it matters. */
    for (int direction = 0; direction < BSI_DIRECTIONS && threes >= 2; direction++)
        if (ends[direction][0] || ends[direction][1])
            threes -= !can_extend_at(grid, ends[direction][0]) &&
                      !can_extend_at(grid, ends[direction][1]);
    return threes >= 2;
}

/* The foul that the black stone at *point makes, given that it makes no five. */
static bs_foul judge_stone(bsi_grid *grid, uint8_t *point)
{
    int fours = 0;

    for (int direction = 0; direction < BSI_DIRECTIONS; direction++) {
        if (bsi_chain_through(point, bsi_step(direction), BS_BLACK).length > 5)
            return BS_FOUL_OVERLINE;
        fours += count_fours(point, bsi_step(direction));
    }
    if (fours >= 2)
        return BS_FOUL_DOUBLE_FOUR;
    return is_double_three(grid, point) ? BS_FOUL_DOUBLE_THREE : BS_FOUL_NONE;
}

bs_foul bsi_foul_at(bsi_grid *grid, int cell)
{
    uint8_t *point = &grid->at[cell];

    assert(*point == BS_EMPTY);
    if (wins_at(point)) /* A five wins, whatever else the stone makes. */
        return BS_FOUL_NONE;
    *point = BS_BLACK;
    bs_foul foul = judge_stone(grid, point);
    assert(*point == BS_BLACK);
    *point = BS_EMPTY;
    return foul;
}
