#include "shapes.h"

#include "boards.h"

static int row_end(const window *line, bs_colour colour, int step)
{
    int end = MIDDLE + step;

    while (end >= 0 && end < WINDOW && line->at[end] == colour)
        end += step;
    return end;
}

static bool wins(bs_rule rule, bs_colour colour, const window *line, int before, int after)
{
    bool caro = rule == BS_CARO || rule == BS_CARO_OVERLINE;
    int length = after - before - 1;

    if (length == 5)
        return !caro || line->at[before] != 3 - colour || line->at[after] != 3 - colour;
    return length > 5 && (rule == BS_FREESTYLE || rule == BS_CARO_OVERLINE ||
                          (rule == BS_RENJU && colour == BS_WHITE));
}

/* Whether one more stone of `mover` can leave `colour` a shape from `least` to `most`. */
static bool can_become(bs_rule rule, bs_colour colour, window line, bs_colour mover,
                       bsi_shape least, bsi_shape most)
{
    for (int i = 0; i < WINDOW; i++) {
        if (i == MIDDLE || line.at[i] != BS_EMPTY)
            continue;
        line.at[i] = (uint8_t)mover;
        bsi_shape shape = naive_shape(rule, colour, line);
        line.at[i] = BS_EMPTY;
        if (shape >= least && shape <= most)
            return true;
    }
    return false;
}

static bsi_shape work_out(bs_rule rule, bs_colour colour, window line)
{
    bool restricted = rule == BS_RENJU && colour == BS_BLACK;
    int before = row_end(&line, colour, -1);
    int after = row_end(&line, colour, 1);
    int length = after - before - 1;

    if (wins(rule, colour, &line, before, after))
        return BSI_SHAPE_FIVE;
    if (length >= 5)
        return restricted ? BSI_SHAPE_FOUL : BSI_SHAPE_DEAD;
    if (can_become(rule, colour, line, colour, BSI_SHAPE_FIVE, BSI_SHAPE_FIVE)) {
        if (can_become(rule, colour, line, 3 - colour, BSI_SHAPE_DEAD, BSI_SHAPE_THREE))
            return BSI_SHAPE_FOUR;
        return restricted && length != 4 ? BSI_SHAPE_FOUL : BSI_SHAPE_OPEN_FOUR;
    }
    /* Each lesser shape is one stone short of the shape that comes two after it. */
    for (bsi_shape next = BSI_SHAPE_OPEN_FOUR; next >= BSI_SHAPE_CLOSED_THREE; next--)
        if (can_become(rule, colour, line, colour, next, next))
            return next - 2;
    return can_become(rule, colour, line, colour, BSI_SHAPE_CLOSED_TWO, BSI_SHAPE_TWO)
               ? BSI_SHAPE_ONE
               : BSI_SHAPE_DEAD;
}

bsi_shape naive_shape(bs_rule rule, bs_colour colour, window line)
{
    static uint8_t known[RULE_COUNT][2][1 << 2 * (WINDOW - 1)]; /* The shape plus 1. */
    unsigned key = 0;

    for (int i = 0; i < WINDOW; i++)
        key = i == MIDDLE ? key : key << 2 | line.at[i];

    uint8_t *answer = &known[rule][colour == BS_WHITE][key];
    if (!*answer)
        *answer = (uint8_t)(work_out(rule, colour, line) + 1);
    return (bsi_shape)(*answer - 1);
}
